"""Questions that change nothing, where every game gives the same kind of answer."""

from chain_game.host.state import TIMED, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Command
from chain_game.language.en.replies import for_game


def give_help(turn: Turn) -> None:
    turn.say(turn.own(f"help.{turn.asking}"))


def read_rules(turn: Turn, kind: str | None) -> None:
    turn.say(for_game("rules", kind) if kind else turn.own("rules"))


def repeat(turn: Turn) -> None:
    """The words without their sounds, since a second horn would be taken for a second break."""
    if turn.asking is not Question.COMBINATION and turn.said:
        turn.speech += (turn.said, " ")


def read_turn(turn: Turn) -> None:
    game = turn.live_game
    if game is None:
        turn.say("turn.no game")
    elif turn.asking not in TIMED or game.is_for_one:  # a timed prompt names the player
        turn.say("turn", game.turn)


def ask_how_long(turn: Turn) -> None:
    if not turn.tell(Command.HOW_LONG):
        say_how_long(turn)


def say_how_long(turn: Turn) -> None:
    turn.say(turn.own("length") if turn.live_game else "length")
