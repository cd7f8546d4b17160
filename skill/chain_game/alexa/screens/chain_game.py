"""The Chain Game: the growing chain, the horn and the winner."""

from collections.abc import Mapping

from chain_game.alexa.screens.parts import Colour, Emblem, Entry, Line, Link, Panel, Row, Screen
from chain_game.alexa.screens.players import called, celebration, tally
from chain_game.host.view import Table

_EARLIER_ON_THE_STAGE = 3
_EARLIER_ON_A_DISC = 1


def screen(table: Table) -> Screen | None:
    links = table.links
    if not (links and (table.played or table.broken_by)):
        return None
    if table.winners:
        stage = disc = celebration(table.winners)
    elif table.broken_by:
        stage = disc = _horn(table, table.broken_by, links)
    else:
        title = "Tiebreak" if table.contenders else _length(table)
        stage = [Line(title, 7, Colour.MIST), *_chain(table, _EARLIER_ON_THE_STAGE)]
        disc = _chain(table, _EARLIER_ON_A_DISC)
        if table.contenders or table.length == 1:
            disc = [stage[0], *disc]
    still_in = {name: links[name] for name in table.contenders}
    shown = still_in if still_in and not table.winners else links
    return Screen(stage, _panel(table, links), [*disc, tally(shown)])


def _length(table: Table) -> str:
    return "The card" if table.length == 1 else f"Chain of {table.length}"


def _chain(table: Table, earlier: int) -> list[Row]:
    """The chain hangs downwards, and its next link bears the name of whoever must fill it."""
    *before, last = table.played[-earlier - 1 :]
    rows: list[Row] = [
        Link(it.combination, 12, Colour.SLATE, picked_out=_words(it.link), width=80)
        for it in before
    ]
    rows.append(Link(last.combination, 27, picked_out=_words(last.link)))
    rows.append(Link(called(table.turn) if table.turn else "Ready?", 17, solid=True, width=72))
    return rows


def _words(link: str | None) -> tuple[str, ...]:
    return (link,) if link else ()


def _horn(table: Table, player: str, links: Mapping[str, int]) -> list[Row]:
    # The break that begins a tiebreak takes a last link. Those after it take none.
    is_knocked_out = table.contenders and links.get(player)
    cost = "is out" if is_knocked_out else "loses a link"
    return [
        Emblem(24, Colour.TOMATO, broken=True),
        Line(called(player), 18, Colour.TOMATO),
        Line(cost, 11),
        Line("Tiebreak! Ready?" if table.contenders else "Ready?", 11, Colour.GOLD),
    ]


def _panel(table: Table, links: Mapping[str, int]) -> Panel:
    entries = []
    for name, held in links.items():
        if name in table.winners:
            colour, lit = Colour.TEAL, True
        elif name == table.broken_by:
            colour, lit = Colour.TOMATO, not table.winners
        elif name == table.turn:
            colour, lit = Colour.GOLD, True
        elif table.contenders and name not in table.contenders:
            colour, lit = Colour.SLATE, False
        else:
            colour, lit = Colour.CREAM, False
        trim = Colour.GOLD if colour is Colour.CREAM else colour
        entries.append(Entry(name, str(held), colour, lit, trim=trim, links=held))
    return Panel("Links", entries)
