"""Players as both games draw them: a seat, what is to be said of it, and who shares it."""

from collections.abc import Iterator, Mapping

from prompt_toolkit.utils import get_cwidth

from chain_game.devices.terminal.lines import Line, wrapped
from chain_game.host.view import Table


def seat(view: Table, player: str, players: Mapping[str, int]) -> Line:
    padding = " " * (max(map(get_cwidth, players)) - get_cwidth(player) + 2)
    has_turn = view.turn in (player, *view.teams.get(player, ()))
    name = ("class:player", f"▸ {player}") if has_turn else ("", f"  {player}")
    return [name, ("", padding)]


def remark(view: Table, player: str) -> tuple[str, str]:
    if player in view.winners:
        return ("class:gap", "  ★ winner" if len(view.links or view.scores or ()) > 1 else "")
    if player == view.broken_by:
        return ("class:buzz", "  broke the chain")
    if view.contenders and player not in view.contenders:
        return ("class:faint", "  out")
    if player == view.streaker and view.streak > 1 and not view.winners:
        return ("class:faint", f"  {view.streak} in a row")
    return ("class:faint", "  helping hand" if player in view.helped else "")


def teams(view: Table, width: int) -> Iterator[Line]:
    shared = {team: members for team, members in view.teams.items() if members != (team,)}
    if shared:
        yield []
    for team, members in shared.items():
        yield from wrapped("", f"{team}: {', '.join(_member(view, it) for it in members)}", width)


def _member(view: Table, name: str) -> str:
    mark = "▸" if name == view.turn else ""
    return f"{mark}{name} (helping hand)" if name in view.helped else mark + name
