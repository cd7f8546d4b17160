"""The Chain Game: the growing chain, the horn and the end."""

from collections.abc import Mapping

from chain_game.alexa.screens.endings import celebration
from chain_game.alexa.screens.lettering import shortened
from chain_game.alexa.screens.parts import (
    Colour,
    Emblem,
    Item,
    Line,
    Link,
    Notes,
    Panel,
    Row,
    Screen,
)
from chain_game.alexa.screens.players import (
    called,
    described,
    no_hurry,
    roll,
    seat_in_turn,
    tally,
    team_in_turn,
)
from chain_game.host.view import Table
from chain_game.language.en.inflection import counted

_EARLIER_ON_THE_STAGE = 3
_EARLIER_ON_A_DISC = 1
_SHORT_QUESTION = 20  # letters
_MOST_SEATS_WITH_NOTES = 5  # in the panel


def screen(table: Table) -> Screen | None:
    links = table.links
    if not (links and (table.played or table.broken_by)):
        return None
    score = _score(table)
    if table.winners:
        stage = celebration(table, *score, is_round=False)
        disc = celebration(table, *score, is_round=True)
    elif table.broken_by:
        stage = disc = _horn(table, table.broken_by, links)
    else:
        title = Line(_title(table), 7, Colour.MIST)
        advice = no_hurry(table) or _pressure(table)
        chain = _chain(table, _EARLIER_ON_THE_STAGE - len(score))
        stage = [title, *score, *chain, *(advice or _helped(table, links))]
        is_news = table.contenders or table.length == 1 or table.quick
        heading = score or ([title] if is_news else [])
        if table.theme and not table.contenders:
            heading = [Line(table.theme.capitalize(), 7, Colour.MIST), *score]
        chain = _chain(table, 0 if score or (heading and advice) else _EARLIER_ON_A_DISC)
        disc = [*heading, *chain, *(advice or team_in_turn(table))]
    return Screen(stage, _panel(table, links), [*disc, *_in_brief(table, links)])


def _in_brief(table: Table, links: Mapping[str, int]) -> list[Line]:
    if len(links) == 1:
        (held,) = links.values()
        return [] if table.winners else [Line(counted(held, "link"), 8, Colour.MIST)]
    still_in = {name: links[name] for name in table.contenders}
    return [tally(still_in if still_in and not table.winners else links)]


def _title(table: Table) -> str:
    if table.contenders:
        return "Tiebreak"
    length = "The card" if table.length == 1 else f"Chain of {table.length}"
    kind = ", ".join(filter(None, ("quick" if table.quick else "", table.theme)))
    return f"{kind[0].upper()}{kind[1:]}: {length.lower()}" if kind else length


def _pressure(table: Table) -> list[Line]:
    word = table.required_link
    return [Line(f"Use “{shortened(word, 10)}”", 9, Colour.GOLD)] if word else []


def _helped(table: Table, links: Mapping[str, int]) -> list[Notes]:
    if not table.helped or len(links) <= _MOST_SEATS_WITH_NOTES:
        return []
    return [Notes([f"A hand for {roll(table.helped)}"], 8, Colour.TEAL)]


def _score(table: Table) -> list[Line]:
    """That of those who play together, against their record."""
    if table.answers is None:
        return []
    score = counted(table.answers, "answer").replace(" ", "\N{NO-BREAK SPACE}")
    if table.record and table.answers > table.record:
        return [Line(f"{score}, a\N{NO-BREAK SPACE}record!", 11, Colour.TEAL)]
    to_beat = f", record\N{NO-BREAK SPACE}{table.record}" if table.record else ""
    return [Line(score + to_beat, 11, Colour.TEAL)]


def _chain(table: Table, earlier: int) -> list[Row]:
    """The chain hangs downwards, and its next link bears the name of whoever must fill it."""
    *before, last = table.played[-earlier - 1 :]
    rows: list[Row] = [
        Link(it.combination, 12, Colour.SLATE, picked_out=_words(it.link), width=80)
        for it in before
    ]
    rows.append(Link(last.combination, 27, picked_out=_words(table.required_link or last.link)))
    rows.append(Link(called(table.turn) if table.turn else "Ready?", 17, solid=True, width=72))
    return rows


def _words(link: str | None) -> tuple[str, ...]:
    return (link,) if link else ()


def _horn(table: Table, player: str, links: Mapping[str, int]) -> list[Row]:
    # The break that begins a tiebreak takes a last link. Those after it take none.
    is_knocked_out = table.contenders and links.get(player)
    cost = "is out" if is_knocked_out else "loses a link"
    question = called(table.heading or "Ready?")  # it may be the offer of a helping hand
    question = f"Tiebreak! {question}" if table.contenders else question
    return [
        Emblem(24, Colour.TOMATO, broken=True),
        Line(called(player), 18, Colour.TOMATO),
        Line(cost, 11),
        *_score(table),
        Line(question, 11 if len(question) <= _SHORT_QUESTION else 24, Colour.GOLD),
    ]


def _panel(table: Table, links: Mapping[str, int]) -> Panel:
    entries = []
    for name, held in links.items():
        if name in table.winners:
            colour, lit = Colour.TEAL, True
        elif name == table.broken_by:
            colour, lit = Colour.TOMATO, not table.winners
        elif name == seat_in_turn(table):
            colour, lit = Colour.GOLD, True
        elif table.contenders and name not in table.contenders:
            colour, lit = Colour.SLATE, False
        else:
            colour, lit = Colour.CREAM, False
        trim = Colour.GOLD if colour is Colour.CREAM else colour
        entries.append(Item(name, str(held), colour, lit, described(table, name), trim, held))
    return Panel("Links", entries)
