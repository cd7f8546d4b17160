"""A session rides in every response, so it carries only the latest of a large household's lists.

Each request puts the rest back from the stored record. That is also how a session that began in an
outage comes to know the household.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from chain_game.games.frozen import replace
from chain_game.host.state.memory import Memory, Person
from chain_game.host.state.session import Session
from chain_game.language.en.names import spelling

PEOPLE, SOLOS, RULINGS = 24, 12, 100

_Entry = TypeVar("_Entry")


def carried(session: Session) -> Session:
    """In an outage nothing is left out, since the record could not give it back."""
    memory, sitting = session.memory, session.sitting
    is_small = not (memory.people[PEOPLE:] or memory.solos[SOLOS:] or memory.rulings[RULINGS:])
    if is_small or session.last_saved:
        return session
    solos = memory.solos[-SOLOS:]
    at_hand = {*memory.players, *session.named, *(it.id for it in memory.people[-PEOPLE:])}
    if sitting:
        at_hand |= {*sitting.people, *(it.captain for it in sitting.teams)}
        solos = tuple(it for it in memory.solos if it in solos or it == sitting.game)
    people = tuple(it for it in memory.people if not at_hand.isdisjoint(it.ids))
    memory = replace(memory, people=people, solos=solos, rulings=memory.rulings[-RULINGS:])
    return replace(session, memory=memory, is_partial=True)


def filled_in(session: Session, stored: Memory) -> Session:
    if not session.is_partial:
        return session
    saved = session.last_saved or session.memory

    def filled(memory: Memory) -> Memory:
        return replace(
            memory,
            people=_with_rest(memory.people, saved.people, stored.people, lambda it: it.id),
            solos=_with_rest(memory.solos, saved.solos, stored.solos, lambda it: it.turn),
            rulings=_with_rest(
                memory.rulings, saved.rulings, stored.rulings, lambda it: it.combination
            ),
        )

    memory = filled(session.memory)
    known = {it.id for it in (*saved.people, *stored.people)}
    for stranger in (it for it in session.memory.people if it.id not in known):
        memory = _recognised(memory, stranger, stored)
    last_saved = session.last_saved and filled(saved)
    return replace(session, memory=memory, last_saved=last_saved, is_partial=False)


def _with_rest(
    own: Sequence[_Entry],
    saved: Sequence[_Entry],
    stored: Sequence[_Entry],
    key: Callable[[_Entry], Hashable],
) -> tuple[_Entry, ...]:
    seen = {*map(key, own), *map(key, saved)}
    return (*(it for it in stored if key(it) not in seen), *own)


def _recognised(memory: Memory, stranger: Person, stored: Memory) -> Memory:
    """Somebody who was met in an outage may be known already, and then their saved chain stands."""
    namesakes = (it for it in stored.people if spelling(it.name) == spelling(stranger.name))
    if (namesake := next(namesakes, None)) is None:
        return memory
    person, solo = memory.person(namesake.id), stored.solo_of(namesake.id)
    others = (it for it in memory.people if it not in (person, stranger))
    chain = solo and solo.board.puzzle.id
    return replace(
        memory,
        people=(*others, replace(person, also=(*person.also, *stranger.ids))),
        solos=tuple(it for it in memory.solos if not (solo and it.turn in stranger.ids)),
        unrecorded=tuple(
            it for it in memory.unrecorded if it.player not in stranger.ids or it.chain != chain
        ),
    )
