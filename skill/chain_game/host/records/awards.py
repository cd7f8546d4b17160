"""H6: sharing out awards. She says the best two, and a screen may show a third."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from chain_game.host.host import Host
from chain_game.language.speech import Speech, plain

_MOST_SAID, _MOST_SHOWN = 2, 3


class Award(NamedTuple):
    line: str
    merit: Mapping[str, int]  # it goes to whoever has most, if that is any
    about: Mapping[str, object] | None = None  # what the line says of each; else their merit
    is_a_title: bool = False  # so they must have more than anyone else


def shown(host: Host, players: Iterable[str], awards: Sequence[Award]) -> dict[str, str]:
    given = islice(_share_out(tuple(players), awards), _MOST_SHOWN)
    return {player: plain(_worded(host, it, player)) for player, it in given}


def give(host: Host, players: Iterable[str], awards: Sequence[Award]) -> None:
    for player, award in islice(_share_out(tuple(players), awards), _MOST_SAID):
        host.say("award", names=host.roster.name_of(player), award=_worded(host, award, player))


def _share_out(players: Sequence[str], awards: Sequence[Award]) -> Iterator[tuple[str, Award]]:
    """The rarest first, and at most one each."""
    waiting = list(players)
    for award in awards:
        merit = {it: award.merit.get(it, 0) for it in (*players, *award.merit)}
        player = max(waiting, key=merit.__getitem__, default=None)
        if player is None or not merit[player]:
            continue
        others = [it for other, it in merit.items() if other != player]
        if not award.is_a_title or (others and merit[player] > max(others)):
            waiting.remove(player)
            yield player, award


def _worded(host: Host, award: Award, player: str) -> Speech:
    return host.line(award.line, about=(award.about or award.merit)[player])
