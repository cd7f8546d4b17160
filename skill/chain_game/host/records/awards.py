"""H6: sharing out awards, so that each player gets one and each is true."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chain_game.host.turn import Turn
from chain_game.language.speech import Speech

FOR_ANYBODY = "award.spirit"


class Award(NamedTuple):
    line: str
    merit: Mapping[str, int]  # it goes to whoever has most, if that is any
    about: Mapping[str, object] | None = None  # what the line says of each; else their merit
    is_a_title: bool = False  # so they must have more than anyone else


def share_out(turn: Turn, players: Iterable[str], awards: Sequence[Award]) -> dict[str, Speech]:
    """The rarest first."""
    waiting, given = list(players), dict[str, Speech]()
    order = list(waiting)
    for award in awards:
        merit = {it: award.merit.get(it, 0) for it in (*order, *award.merit)}
        player = max(waiting, key=merit.__getitem__, default=None)
        if player is None or not merit[player]:
            continue
        others = [it for other, it in merit.items() if other != player]
        if not award.is_a_title or (others and merit[player] > max(others)):
            given[player] = turn.line(award.line, about=(award.about or award.merit)[player])
            waiting.remove(player)
    return {player: given.get(player) or turn.line(FOR_ANYBODY) for player in order}
