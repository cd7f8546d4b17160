"""The end of a game: who won, if anyone did, and the awards."""

from chain_game.alexa.screens.lettering import nicknames
from chain_game.alexa.screens.parts import Colour, Emblem, Line, Notes, Row
from chain_game.alexa.screens.players import called
from chain_game.games.seats import ALEXA
from chain_game.host.view import Table

PLAY_AGAIN = Line("Play again?", 10, Colour.GOLD)
_AWARD_HEIGHT = 10


def victory(table: Table, height: float) -> Line:
    winner, *others = table.winners
    rivals = [it for it in table.links or table.scores or () if it != winner]
    if others:
        news = "A shared win!"
    elif not rivals:
        news = "Well played!"
    elif winner in table.teams and rivals == [ALEXA]:
        news = f"You beat {ALEXA}!"
    else:
        news = f"{called(winner)} wins!"
    return Line(news, height, Colour.TEAL)


def awards(table: Table) -> list[Notes]:
    names = nicknames(list(table.awards), 6)
    texts = [f"{name}: {it}" for name, it in zip(names, table.awards.values(), strict=True)]
    return [Notes(texts, _AWARD_HEIGHT * len(texts), Colour.CREAM)] if texts else []


def celebration(table: Table, *under: Row, is_round: bool) -> list[Row]:
    """On a round display the awards take the emblem's place."""
    emblem = [] if is_round and table.awards else [Emblem(18)]
    return [*emblem, victory(table, 28), *under, *awards(table), PLAY_AGAIN]
