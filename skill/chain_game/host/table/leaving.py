"""The ways that a session ends: stop, pause and "forget us"."""

from chain_game.host.memory import Memory
from chain_game.host.state import Aside, Question, Session
from chain_game.host.turn import Turn
from chain_game.language.acts import Command


def stop(turn: Turn) -> None:
    turn.close("stop.saved" if _is_saved(turn) else "goodbye")


def pause(turn: Turn) -> None:
    turn.close("pause" if _is_saved(turn) else "goodbye")


def ask_to_forget(turn: Turn) -> None:
    turn.aside = Aside(Question.FORGET_US, act=Command.FORGET_US)


def forget(turn: Turn) -> None:
    if turn.setting.repository.forget():
        turn.take_up(Session(Memory(), Question.GAME))
        turn.forgotten = True
        turn.close("forgotten")
    else:
        turn.say("forgotten.not now")


def _is_saved(turn: Turn) -> bool:
    return turn.live_game is not None and not turn.setting.repository.is_down
