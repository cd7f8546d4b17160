"""The one question that the host is waiting on."""

from chain_game.games.seats import people
from chain_game.host.game import Prompt
from chain_game.host.state import TIMED, Question
from chain_game.host.table import confirming
from chain_game.host.turn import Turn
from chain_game.language.speech import Pause, Sound, Speech

_TIME_TO_THINK = Pause(4)


def prompt_of(turn: Turn) -> Prompt:
    if turn.asking not in TIMED:
        return Prompt(untimed(turn))
    prompt = turn.host.prompt(turn, turn.game)
    if not turn.is_helped:
        return prompt
    # H1. An Echo closes at the second silence, so its one reprompt must also offer to wait.
    encouragement = turn.line("encourage.echo")
    return Prompt(prompt.question, then=(*encouragement, _TIME_TO_THINK, *prompt.question))


def untimed(turn: Turn) -> Speech:
    if turn.aside and turn.asking is Question.CONFIRM:
        return confirming.question(turn, turn.aside)
    if turn.asking is Question.RESUME and turn.just_left:
        return turn.line("ask.ready")
    if turn.wants_name and turn.asking is Question.PLAY_AGAIN:
        return (*turn.line("ask.name"), *turn.line(turn.own("ask.play_again")))
    if turn.asking is Question.MORE_PLAYERS and not people(turn.named):
        return turn.line("ask.players")
    usual = turn.names(turn.memory.players) if turn.asking is Question.SAME_PLAYERS else ""
    about = turn.aside and turn.aside.about
    return turn.line(turn.own(f"ask.{turn.asking}"), about=about, names=usual)


def unhurried(turn: Turn, question: Speech, again: Speech) -> Speech:
    """An Echo's window cannot be lengthened, so a relaxed clock ticks before it opens."""
    if turn.is_unhurried and not turn.is_helped and not turn.setting.keeps_time:
        return (*question, Sound.TICKING, *again)
    return question
