"""A session rides in every response, so it carries only the latest of a large household's lists.

What it carries is for playing on through an outage. Otherwise each request takes the people, and
all that they have, from the stored record, which another device may have changed.
"""

from collections.abc import Collection, Mapping
from typing import TypeVar

import msgspec

from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.saving.merging import merged, merged_fields, tallied
from chain_game.host.state.memory import HouseRules, Memory, Records
from chain_game.host.state.session import Session, Undo
from chain_game.language.en.names import spelling, told_apart

PEOPLE, SOLOS, RULINGS, OWN_WORDS = 24, 12, 60, 60

# Fewer are carried if they are long.
_PEOPLE_BYTES, _RULINGS_BYTES, _OWN_BYTES = 2500, 3000, 1500
_SHARED = ("people", "soloists", "solos", "rulings", "own_words", "rules", "records")
_Value = TypeVar("_Value")


def carried(session: Session) -> Session:
    """In an outage no memory is left out, since the record could not give it back."""
    memory, sitting = session.memory, session.sitting
    if (undo := session.undo and _light(session.undo)) is not session.undo:
        session = replace(session, undo=undo)
    people = _latest(memory.people, PEOPLE, _PEOPLE_BYTES)
    rulings = _latest(memory.rulings, RULINGS, _RULINGS_BYTES)
    own_words = _latest(memory.own_words, OWN_WORDS, _OWN_BYTES)
    is_whole = (people, rulings, own_words) == (memory.people, memory.rulings, memory.own_words)
    if (is_whole and not memory.solos[SOLOS:]) or session.last_saved:
        return session
    at_hand = {*memory.players, *session.named, memory.solo_player, *(it.id for it in people)}
    if sitting:
        at_hand |= {*sitting.everyone, *(it.captain for it in sitting.teams)}
    gone = {id_ for it in memory.people if at_hand.isdisjoint(it.ids) for id_ in it.ids}
    memory = without(memory, gone)
    people = tuple(replace(it, formerly=(), overheard=(), solo_days=()) for it in memory.people)
    theirs = [it for it in memory.solos if it.turn not in gone]
    solos = tuple(it for it in theirs if it in theirs[-SOLOS:] or (sitting and it == sitting.game))
    return replace(
        session,
        memory=replace(memory, people=people, solos=solos, rulings=rulings, own_words=own_words),
        sitting=sitting and replace(sitting, records=_records_without(sitting.records, gone)),
        is_partial=True,
    )


def filled_in(session: Session, stored: Memory, landed: Mapping[str, int]) -> Session:
    """`landed` are the wins of saves that seemed to fail, which must not count twice."""
    own, sitting = session.memory, session.sitting
    base = session.last_saved or own
    shared = {name: getattr(stored, name) for name in _SHARED}
    if not (session.last_saved or session.is_partial) and replace(own, **shared) == own:
        return session
    counted = replace(base.records, wins=tallied(base.records.wins, {}, landed))
    now = merged(stored, replace(base, records=counted), own)
    memory = replace(own, **{name: getattr(now, name) for name in _SHARED})
    for person in (it for it in own.people if it not in base.people):
        is_new = all(it.id != person.id for it in (*base.people, *stored.people))
        memory = _recognised(memory, person.id, is_new=is_new)
    if sitting:
        wins = tallied(sitting.records.wins, own.records.wins, memory.records.wins)
        records = merged_fields(sitting.records, own.records, memory.records)
        sitting = replace(sitting, records=replace(records, wins=wins))
    last_saved = session.last_saved and replace(base, **shared)
    return replace(session, memory=memory, sitting=sitting, last_saved=last_saved, is_partial=False)


def without(memory: Memory, gone: Collection[str]) -> Memory:
    return replace(
        memory,
        people=tuple(it for it in memory.people if it.id not in gone),
        soloists=tuple(it for it in memory.soloists if it not in gone),
        rules=_rules_without(memory.rules, gone),
        records=_records_without(memory.records, gone),
    )


def _latest(entries: tuple[_Value, ...], most: int, most_bytes: int) -> tuple[_Value, ...]:
    entries = entries[-most:]
    while len(msgspec.json.encode(entries)) > most_bytes:
        entries = entries[len(entries) // 4 + 1 :]
    return entries


def _recognised(memory: Memory, player: str, *, is_new: bool) -> Memory:
    """Somebody who was met or named in an outage may be known already."""
    person = next(it for it in memory.people if it.id == player)
    others = tuple(it for it in memory.people if it is not person)
    alike = (it for it in others if player in it.also or spelling(it.name) == spelling(person.name))
    if (known := min(alike, key=lambda it: player not in it.also, default=None)) is None:
        return memory
    if not is_new and player not in known.also:  # two people, who now need two names
        name = told_apart((*(it.name for it in others), person.name))[-1]
        return replace(memory, people=(*others, replace(person, renamed=name)))
    # Their saved chain stands, if it has been dealt to them again.
    saved = {_chain(it) for it in memory.solos if it.turn in {*known.ids} - {*person.ids}}
    one = replace(known, also=tuple(dict.fromkeys((*known.also, *person.ids))))
    return replace(
        memory,
        people=(*(it for it in others if it is not known), one),
        solos=tuple(
            it for it in memory.solos if it.turn not in person.ids or _chain(it) not in saved
        ),
        unrecorded=tuple(
            it for it in memory.unrecorded if it.player not in person.ids or it.chain not in saved
        ),
    )


def _chain(solo: Solo) -> str:
    return solo.board.puzzle.id


def _light(undo: Undo) -> Undo | None:
    """Only the rules that changed. The clearing of a long list is too large to take back."""
    old, new = undo.rules, undo.new_rules
    if old and new and len(players := _ruled(old) | _ruled(new)) > PEOPLE:
        same = {it for it in players if _rules_for(old, it) == _rules_for(new, it)}
        if len(players - same) > PEOPLE:
            return None
        undo = replace(undo, rules=_rules_without(old, same), new_rules=_rules_without(new, same))
    lists = (*undo.unmade, *undo.added, *undo.removed)
    return undo if _latest(lists, RULINGS, _RULINGS_BYTES) == lists else None


def _ruled(rules: HouseRules) -> set[str]:
    return {*rules.extra_links, *rules.relaxed, *rules.helped}


def _rules_for(rules: HouseRules, player: str) -> tuple[int | None, ...]:
    return rules.extra_links.get(player), rules.relaxed.get(player), rules.helped.get(player)


def _rules_without(rules: HouseRules, gone: Collection[str]) -> HouseRules:
    return replace(
        rules,
        extra_links=_kept(rules.extra_links, gone),
        relaxed=_kept(rules.relaxed, gone),
        helped=_kept(rules.helped, gone),
    )


def _records_without(records: Records, gone: Collection[str]) -> Records:
    return replace(records, wins=_kept(records.wins, gone))


def _kept(entries: Mapping[str, _Value], gone: Collection[str]) -> dict[str, _Value]:
    return {player: value for player, value in entries.items() if player not in gone}
