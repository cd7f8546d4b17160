"""The lobby, and every other question that has no turn of a game to show."""

from chain_game.alexa.screens.parts import Colour, Emblem, Entry, Line, Link, Panel, Row, Screen
from chain_game.host.state import Question
from chain_game.host.view import Table
from chain_game.name import NAME

HEADINGS = {
    Question.GAME: "Which game shall we play?",
    Question.CHAIN_GAME: f"Shall we play {NAME}?",
    Question.PLAYERS: "Who's playing?",
    Question.MORE_PLAYERS: "Who else?",
    Question.LINEUP: "Are these the players?",
    Question.CONFIRM: "Is that what you meant?",
    Question.COUNT: "How many are playing?",
    Question.SAME_PLAYERS: "The same players again?",
    Question.RESUME: "Resume your game?",
    Question.PLAY_AGAIN: "Play again?",
    Question.READY: "Ready?",
    Question.NEW_GAME: "Leave this game for a new one?",
    Question.WHICH: "Is that your answer?",
    Question.VOTE: "Does it count?",
    Question.WHO_SAID: "Who said that?",
    Question.FORGET_RULINGS: "Forget all your rulings?",
    Question.FORGET_US: "Forget everything about you?",
}
_SUGGESTIONS_ON_A_DISC = 2


def question(table: Table, asking: Question) -> Screen:
    subject: Row = Emblem(22)
    if asking is Question.VOTE and table.combination:
        subject = Link(table.combination, 26)
    quoted = [f"“{words}”" for words in table.suggestions]
    heading = HEADINGS[asking]
    return Screen(
        stage=[subject, Line(heading, 32)],
        panel=Panel(
            "You can say", [Entry(words, colour=Colour.GOLD) for words in table.suggestions]
        ),
        disc=[
            subject,
            Line(heading, 28),
            *(Line(words, 8, Colour.GOLD) for words in quoted[:_SUGGESTIONS_ON_A_DISC]),
        ],
    )


def goodbye() -> Screen:
    rows: list[Row] = [Emblem(22), Line("Thanks for playing", 30)]
    return Screen(rows, None, rows)
