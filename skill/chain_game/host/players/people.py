"""The household's people: meeting one, and knowing them again under any spelling."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import TypeVar

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.host import Host
from chain_game.host.state.memory import EVERYONE, Memory, Person
from chain_game.language.en.names import find_name, spelling
from chain_game.language.en.spoken_names import is_said_like

_NAMES_KEPT = 3
_Value = TypeVar("_Value")


def find(host: Host, name: str, among: Iterable[str] | None = None) -> str | None:
    """The id of whoever has that name. One that was heard may be spelled in any way."""
    memory = host.memory
    people = [*(reversed(memory.people) if among is None else map(memory.person, among))]
    ids = {it.name: it.id for it in people}
    found = find_name(name, list(ids), is_typed=host.setting.is_typed)
    if found is None and not host.setting.is_typed:
        respelled = (it for it in people if it.spoken != it.name)
        return next((it.id for it in respelled if is_said_like(name, it.spoken)), None)
    return None if found is None else ids[found]


def known(host: Host, ids: Iterable[str]) -> tuple[str, ...]:
    """Those of the ids from a touch that are somebody's."""
    every = {ALEXA, *(it.id for it in host.memory.people)}
    return tuple(it for it in dict.fromkeys(ids) if it in every)


def meet(host: Host, names: Iterable[str], beside: Collection[str] = ()) -> tuple[str, ...]:
    """An id for each name. If heard, Ann and Anne are one person, unless they are at one table."""
    names, memory = tuple(names), host.memory
    free = {spelling(it.name): it.id for it in memory.people if it.id not in beside}
    ids = [ALEXA if name == ALEXA else free.pop(spelling(name), None) for name in names]
    for seat, name in enumerate(names):
        if ids[seat] is None and (alike := find(host, name, free.values())):
            ids[seat] = free.pop(spelling(memory.person(alike).name))
    met = tuple(it or _newcomer(host, name) for it, name in zip(ids, names, strict=True))
    for player, name in zip(met, names, strict=True):
        if player != ALEXA:
            person = host.memory.person(player)
            # A recogniser may add an accent, but not turn John into Jon, or undo a correction.
            stands = person.renamed or spelling(name) != spelling(person.name)
            keep(host, person if stands else _called(person, name))
    return met


def rename(host: Host, player: str, name: str, said: str = "") -> None:
    person = host.memory.person(player)
    formerly = (*person.formerly, person.name)[-_NAMES_KEPT:]
    said = said or (person.said if spelling(name) == spelling(person.name) else "")
    keep(host, replace(_called(person, name), formerly=formerly, said=said))


def merge(host: Host, player: str, other: str) -> None:
    """They are one person, under the other's name. Whatever either had is now theirs."""
    one, two = host.memory.person(player), host.memory.person(other)
    host.memory = replace(host.memory, people=tuple(it for it in host.memory.people if it != two))
    days = tuple(sorted({*one.solo_days, *two.solo_days}))
    keep(host, replace(one, also=(*one.also, *two.ids), solo_days=days))
    rename(host, player, two.name, two.said)


def keep(host: Host, person: Person) -> None:
    others = (it for it in host.memory.people if it.id != person.id)
    host.memory = replace(host.memory, people=(*others, person))


def setting(
    memory: Memory, entries: Mapping[str, _Value], player: str, value: _Value | None
) -> dict[str, _Value]:
    """`entries`, with this value in place of any that the person had under any id."""
    person = memory.person(player)
    others = {it: old for it, old in entries.items() if it not in person.ids}
    return others if value is None else {**others, person.id: value}


def _called(person: Person, name: str) -> Person:
    return replace(person, renamed="" if name == person.id else name)


def _newcomer(host: Host, name: str) -> str:
    """No name holds a tab, so a second person's id is nobody's name.

    In an outage the name may be the id of somebody whom she cannot see.
    """
    taken = {EVERYONE, *(it for person in host.memory.people for it in person.ids)}
    first = host.setting.at if host.session.last_saved else 1
    ids = (f"{name}\t{copy}" if copy > 1 else name for copy in count(first))
    player = next(it for it in ids if it not in taken)
    keep(host, _called(Person(player), name))
    return player
