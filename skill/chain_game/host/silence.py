"""Time that has run out (T2, T7, W5). The device says so, and the game says what it costs."""

from chain_game.host.call import Timing
from chain_game.host.game import TimeUp
from chain_game.host.state import TIMED, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import GOING_ON, Command
from chain_game.language.en.heard import Heard


def takes_the_words(turn: Turn, heard: Heard) -> bool:
    """Pays first for any silence before these words. True when they only answered the reprompt."""
    if turn.asking not in TIMED:
        return False
    if turn.timing is Timing.UNSURE and heard.act in (*GOING_ON, Command.I_SAID_IT):
        turn.timing = Timing.TIME_WAS_UP
    if turn.timing is Timing.TIME_WAS_UP:
        return bool(turn.tell(TimeUp(announced=True, heard=heard)))
    # T1: where the skill cannot tell whether the horn played, the turn is asked again.
    is_an_answer = heard.act is None and not heard.is_too_long
    return turn.timing is Timing.UNSURE and turn.asking is Question.COMBINATION and is_an_answer


def time_up(turn: Turn) -> None:
    if turn.live_game is None or turn.asking not in TIMED:
        turn.let_pass()
    elif turn.is_helped:
        _encourage(turn)
    elif turn.is_unhurried:
        turn.let_pass()
    else:
        turn.tell(TimeUp())


def pay_at_close(turn: Turn) -> None:
    if turn.asking in TIMED and not turn.setting.keeps_time and not turn.is_helped:
        turn.tell(TimeUp(announced=True))
        turn.speech.clear()


def _encourage(turn: Turn) -> None:
    """H1: a silence gets encouragement, and a second one an offer to wait."""
    if turn.silences:
        turn.say("offer to wait")
        turn.ask(Question.READY)
    else:
        turn.say("encourage")
    turn.silences = 0 if turn.silences else 1
