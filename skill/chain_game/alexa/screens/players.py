"""Players as both games show them: a name on the stage, a team, and everyone in brief."""

from collections.abc import Mapping, Sequence

from chain_game.alexa.screens.lettering import nicknames, shortened
from chain_game.alexa.screens.parts import Colour, Line, Notes
from chain_game.host.view import Table

_NAME_EMS = 11
_NO_HURRY = Line("Take your time", 7, Colour.TEAL)


def called(name: str) -> str:
    return " ".join(shortened(word, _NAME_EMS) for word in name.split())


def tally(figures: Mapping[str, int]) -> Line:
    """Everyone in a few lines, for a round display. The more players, the shorter the names."""
    players = len(figures)
    names = nicknames(list(figures), 2.6 if players > 4 else 4.4, ending="")
    pairs = (f"{name} {it}" for name, it in zip(names, figures.values(), strict=True))
    unbroken = (pair.replace(" ", "\N{NO-BREAK SPACE}") for pair in pairs)
    height = 8 if players <= 2 else 14 if players <= 6 else 21
    return Line(", ".join(unbroken), height, Colour.MIST)


def seat_in_turn(table: Table) -> str | None:
    """The turn may be that of one member of a shared seat."""
    return next((seat for seat, team in table.teams.items() if table.turn in team), table.turn)


def roll(names: Sequence[str]) -> str:
    return ", ".join(nicknames(names, 9 if len(names) <= 4 else 6))


def described(table: Table, seat: str) -> str:
    """Who shares the seat, and who there has a helping hand."""
    if table.teams.get(seat, (seat,)) == (seat,):
        return "helping hand" if seat in table.helped else ""
    helped = [it for it in table.teams[seat] if it in table.helped]
    return roll(table.teams[seat]) + (f"; a hand for {roll(helped)}" if helped else "")


def no_hurry(table: Table) -> list[Line]:
    return [_NO_HURRY] if table.turn in table.helped else []


def team_in_turn(table: Table) -> list[Notes]:
    """For a round display, which has no panel to list them."""
    members = table.teams.get(seat_in_turn(table) or "", ())
    if len(members) < 2:
        return []
    names = nicknames(members, 4.4 if len(members) <= 4 else 2.6, ending="")
    return [Notes([", ".join(names)], 7 if len(members) <= 4 else 13)]
