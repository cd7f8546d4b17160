"""The end of a game: who won, if anyone did, and the awards."""

from chain_game.alexa.screens.lettering import nicknames
from chain_game.alexa.screens.parts import Colour, Emblem, Line, Notes, Row
from chain_game.alexa.screens.players import called
from chain_game.games.seats import ALEXA
from chain_game.host.view import Table

PLAY_AGAIN = Line("Play again?", 10, Colour.GOLD)
_MOST_AWARDS_ON_A_DISC = 4
_AWARD_HEIGHT = 10
_AWARDS_HEIGHT = 62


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
    height = min(_AWARDS_HEIGHT, _AWARD_HEIGHT * len(texts))
    return [Notes(texts, height, Colour.CREAM)] if texts else []


def celebration(table: Table, *under: Row, is_round: bool) -> list[Row]:
    """The awards take the emblem's place when there is no room for both."""
    are_few = len(table.awards) <= _MOST_AWARDS_ON_A_DISC
    if not table.awards or (is_round and not are_few):
        return [Emblem(22), victory(table, 28), *under, PLAY_AGAIN]
    emblem = [Emblem(14)] if are_few and not is_round else []
    return [*emblem, victory(table, 14 if is_round else 20), *under, *awards(table), PLAY_AGAIN]
