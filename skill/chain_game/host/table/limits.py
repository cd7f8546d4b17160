"""How much a household may keep. Past a limit she says what would go, and waits for a yes."""

from collections.abc import Iterator

from chain_game.games.frozen import replace
from chain_game.games.seats import MOST_PLAYERS
from chain_game.host.host import Host
from chain_game.host.saving.carrying import without
from chain_game.host.state.memory import Memory, Person
from chain_game.language.en.replies.requests import TITLES
from chain_game.language.speech import Part

MOST_PEOPLE = 200
MOST_SOLOS = 60
MOST_RULINGS = 1000


def is_near(host: Host) -> bool:
    memory = host.memory
    return (
        len(memory.people) > MOST_PEOPLE - MOST_PLAYERS
        or len(memory.solos) >= MOST_SOLOS
        or len(memory.rulings) >= MOST_RULINGS
        or host.setting.repository.oldest_game_if_full() is not None
    )


def losses(host: Host, after: Host) -> Iterator[Part]:
    """What would have to go, if things became as they are `after`.

    An outage can leave any list over its limit, and a yes trims them all, so all are named.
    """
    was, now, names = host.memory, after.memory, after.roster.names
    marked = [it.id for it in _spare_people(after) if _has_left_a_mark(now, it)]
    game, oldest = after.game, host.setting.repository.oldest_game_if_full()
    is_new = now.games > was.games and game and not game.is_for_one
    if not (
        (marked and len(now.people) > len(was.people))
        or len(now.solos) > max(MOST_SOLOS, len(was.solos))
        or len(now.rulings) > max(MOST_RULINGS, len(was.rulings))
        or (is_new and oldest)
    ):
        return
    if marked:
        yield from host.line("limit.people", most=MOST_PEOPLE, names=names(marked))
    if players := [it.turn for it in now.solos[:-MOST_SOLOS]]:
        yield from host.line("limit.solos", most=MOST_SOLOS, names=names(players))
    if len(now.rulings) > MOST_RULINGS:
        yield from host.line("limit.rulings", most=MOST_RULINGS, oldest=now.rulings[0].combination)
    if is_new and oldest:
        title = TITLES[oldest.game.kind]
        yield from host.line("limit.games", game=title, names=names(oldest.people))


def make_room(host: Host, *, has_consent: bool) -> None:
    """A name with nothing to it goes unasked. The shelf of saved games makes its own room."""
    memory = host.memory
    spare = (it for it in _spare_people(host) if has_consent or not _has_left_a_mark(memory, it))
    if gone := {it for person in spare for it in person.ids}:
        memory = without(memory, gone)
    if has_consent:
        rulings = memory.rulings[len(memory.rulings) > MOST_RULINGS :]
        memory = replace(memory, solos=memory.solos[-MOST_SOLOS:], rulings=rulings)
    host.memory = memory


def _spare_people(host: Host) -> list[Person]:
    """As many as are over the limit: first those who have left no mark, and then the oldest."""
    memory = host.memory
    if len(memory.people) <= MOST_PEOPLE:
        return []
    busy = {*memory.players, *(it.turn for it in memory.solos)}
    busy |= host.setting.repository.saved_players()
    idle = (it for it in memory.people[:-MOST_PLAYERS] if busy.isdisjoint(it.ids))
    in_order = sorted(idle, key=lambda it: _has_left_a_mark(memory, it))
    return in_order[: len(memory.people) - MOST_PEOPLE]


def _has_left_a_mark(memory: Memory, person: Person) -> bool:
    rules, records = memory.rules, memory.records
    marks = (rules.extra_links, rules.relaxed, rules.helped, records.wins, memory.soloists)
    return any(it in mark for mark in (*marks, records.top_scorers) for it in person.ids)
