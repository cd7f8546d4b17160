"""Saves what one session has learned without wiping out what another has."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.state.memory import Memory, Person, Records

_Struct = TypeVar("_Struct", bound=Struct)
_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


def merged(stored: Memory, before: Memory, after: Memory) -> Memory:
    """`stored`, with the changes from `before` to `after`."""
    if before == after:
        return stored
    if stored == before:
        return after
    sides = stored, before, after
    has_seated = (after.players, after.sides) != (before.players, before.sides)
    days = stored.diary.played_on(after.diary.day)
    seating = after if has_seated else stored
    return replace(
        merged_fields(*sides),
        seed=stored.seed,
        generation=stored.generation,
        games=stored.games + after.games - before.games,
        people=_people(*sides),
        players=seating.players,
        sides=seating.sides,
        soloists=_listed([it.soloists for it in sides], str),
        solos=_solos(*sides),
        unrecorded=_listed([it.unrecorded for it in sides], lambda result: result),
        places=_places(*sides),
        rulings=_listed([it.rulings for it in sides], lambda it: it.combination),
        own_words=_listed([it.own_words for it in sides], lambda entry: entry),
        stuck=_listed([it.stuck for it in sides], lambda stuck: stuck),
        taught=_listed([it.taught for it in sides], str),
        rules=merged_fields(stored.rules, before.rules, after.rules),
        records=_records(stored.records, before.records, after.records),
        diary=replace(merged_fields(*(it.diary for it in sides)), day=days.day, streak=days.streak),
    )


def merged_fields(stored: _Struct, before: _Struct, after: _Struct) -> _Struct:
    """Field by field, and entry by entry."""
    old, new, fields = asdict(before), asdict(after), asdict(stored)
    for name, value in fields.items():
        if isinstance(value, dict):
            fields[name] = _entries(value, old[name], new[name])
        elif old[name] != new[name]:
            fields[name] = new[name]
    return type(stored)(**fields)


def tallied(
    stored: Mapping[str, int], before: Mapping[str, int], after: Mapping[str, int]
) -> dict[str, int]:
    """`stored`, with the rises and falls from `before` to `after`."""
    names = {**stored, **before, **after}
    counts = ((it, stored.get(it, 0) + after.get(it, 0) - before.get(it, 0)) for it in names)
    return {name: count for name, count in counts if count}


def _entries(
    stored: Mapping[_Key, _Value], before: Mapping[_Key, _Value], after: Mapping[_Key, _Value]
) -> dict[_Key, _Value]:
    """Those that this session changed come last, as the newest."""
    changed = {key: it for key, it in after.items() if before.get(key) != it}
    gone = before.keys() - after.keys() | changed.keys()
    return {key: it for key, it in stored.items() if key not in gone} | changed


def _listed(
    sides: Sequence[Sequence[_Value]], key: Callable[[_Value], Hashable]
) -> tuple[_Value, ...]:
    if sides[0] == sides[1]:
        return tuple(sides[2])
    stored, before, after = ({key(it): it for it in side} for side in sides)
    return tuple(_entries(stored, before, after).values())


def _people(stored: Memory, before: Memory, after: Memory) -> tuple[Person, ...]:
    """One whom two devices have changed has both changes."""
    people = _listed([it.people for it in (stored, before, after)], lambda person: person.id)
    theirs = {it.id: it for it in stored.people}
    base = {it.id: it for it in before.people if theirs.get(it.id, it) != it}
    return tuple(_person(theirs[it.id], base[it.id], it) if it.id in base else it for it in people)


def _person(*sides: Person) -> Person:
    return replace(merged_fields(*sides), solo_days=_listed([it.solo_days for it in sides], int))


def _solos(stored: Memory, before: Memory, after: Memory) -> tuple[Solo, ...]:
    """A game is taken whole. Where two devices have played one on, the misses stand."""
    theirs = {it.seed: it for it in stored.solos}
    solos = _listed([it.solos for it in (stored, before, after)], lambda game: game.turn)
    worst = (max(it, theirs.get(it.seed, it), key=lambda solo: -solo.score) for it in solos)
    return tuple(worst)


def _places(stored: Memory, before: Memory, after: Memory) -> dict[str, int]:
    """Where two sessions have drawn from one pile, the further place stands."""
    places = dict(stored.places)
    if after.seed == stored.seed:  # one that opened without storage has a shuffle of its own
        for pile, place in after.places.items():
            if places.get(pile) == before.places.get(pile):
                places[pile] = place
            elif place != before.places.get(pile):
                places[pile] = max(place, places.get(pile, 0))
    return places


def _records(stored: Records, before: Records, after: Records) -> Records:
    """Wins add up, and the better of two records stands."""
    if before == after:
        return stored
    if stored == before:
        return after
    wins = tallied(stored.wins, before.wins, after.wins)
    return replace(
        max(stored, after, key=lambda records: records.top_score),
        longest_chain=max(stored.longest_chain, after.longest_chain),
        together=max(stored.together, after.together),
        wins={name: it for name, it in wins.items() if it > 0},
        last_winners=(after if after.wins != before.wins else stored).last_winners,
    )
