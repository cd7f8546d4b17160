"""The lobby, and every other question that has no turn of a game to show."""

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
from chain_game.alexa.screens.players import called, roll, tally
from chain_game.host.view import Lobby, Table

_SUGGESTIONS_ON_A_DISC = 2
_RULES_ON_THE_STAGE = 4
_RULES_ON_A_DISC = 2


def question(table: Table, saved_game: str | None) -> Screen:
    subject: Row = Emblem(22)
    if table.asking == "vote" and table.combination:
        subject = Link(table.combination, 26)
    quoted = [f"“{words}”" for words in table.suggestions]
    heading = called(table.heading or "")  # it may name players, and one long word would shrink it
    stage, disc = [subject, Line(heading, 32)], [subject, Line(heading, 28)]
    if lobby := table.lobby:
        if lobby.is_read_back:
            stage = disc = [Line(heading, 18), _players(lobby)]
        elif saved_game:
            stage = disc = [Line(heading, 20), *_saved(table, saved_game)]
        stage = [*stage, *_rules(lobby, _RULES_ON_THE_STAGE)]
        disc = [*disc, *_rules(lobby, _RULES_ON_A_DISC)]
    things_to_say = [Item(words, colour=Colour.GOLD) for words in table.suggestions]
    return Screen(
        stage,
        Panel("You can say", things_to_say, is_of_names=False),
        [*disc, *(Line(words, 8, Colour.GOLD) for words in quoted[:_SUGGESTIONS_ON_A_DISC])],
    )


def _players(lobby: Lobby) -> Line:
    names = " against ".join(map(roll, lobby.sides or [lobby.players]))
    return Line(names, 20 if len(lobby.players) <= 3 else 36, Colour.TEAL)


def _saved(table: Table, title: str) -> list[Line]:
    figures = table.links or table.scores or {}
    standings = [Line(f"{called(name)}: {it}", 11, Colour.MIST) for name, it in figures.items()]
    return [Line(title, 16, Colour.TEAL), *(standings if len(figures) < 2 else [tally(figures)])]


def _rules(lobby: Lobby, most: int) -> list[Notes]:
    rules = list(lobby.house_rules)
    if len(rules) > most:
        rules[most - 1 :] = [f"And {len(rules) - most + 1} more house rules."]
    return [Notes(rules, 9 * len(rules))] if rules else []


def goodbye() -> Screen:
    rows: list[Row] = [Emblem(22), Line("Thanks for playing", 30)]
    return Screen(rows, None, rows)
