"""H6: sharing out awards, so that each player gets one and each is true."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chain_game.host.turn import Turn
from chain_game.language.speech import Speech


class Award(NamedTuple):
    line: str
    merit: Mapping[str, int]  # it goes to whoever has most, if that is any
    about: Mapping[str, object] | None = None  # what the line says of each; else their merit
    is_a_title: bool = True  # so nobody may have more; otherwise any merit will do


def share_out(turn: Turn, players: Iterable[str], awards: Sequence[Award]) -> dict[str, Speech]:
    """The rarest first. The last ones had better fit anybody."""
    waiting, given = list(players), dict[str, Speech]()
    order = list(waiting)
    for award in awards:
        best = max(award.merit.values(), default=0)
        deserving = (
            it for it in waiting if award.merit.get(it, 0) >= (best if award.is_a_title else 1)
        )
        if best and (player := max(deserving, key=lambda it: award.merit.get(it, 0), default=None)):
            given[player] = turn.line(award.line, about=(award.about or award.merit)[player])
            waiting.remove(player)
    for place, player in enumerate(waiting):
        given[player] = turn.line(f"award.spirit {place % 3}")
    return {player: given[player] for player in order}
