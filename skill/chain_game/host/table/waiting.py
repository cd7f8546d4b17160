"""The untimed "Ready?", and time that has run out (T2, T7, W5)."""

from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.message import Signal
from chain_game.host.question import Outcome, Question, Silence
from chain_game.language.acts import GOING_ON, Act, Command, Risk, commands
from chain_game.language.interpreting import Expectation, Expected


class Ready(Question):
    """A yes that no pattern accounts for is likelier to be meant for somebody else."""

    kind = Expected.GO_AHEAD
    is_for_phones = True

    def expects(self, host: Host) -> Expectation:
        means, risks = {Command.RESUME: Command.READY}, {Command.READY: Risk.LOSS}
        return Expectation(self.kind, commands("ready answer"), means, risks)

    def answer(self, host: Host, act: Act) -> Outcome:
        if act.command in GOING_ON and host.game:
            host_of(host.game.kind).go_on(host)
        elif act.command in (Command.NO, Command.ANSWER):
            host.say("take your time" if act.command is Command.NO else "ready first")
        else:
            return Outcome.PASSED_ON
        return Outcome.DONE


READY = Ready("ready")


def stop_the_clock(host: Host) -> None:
    if question_of(host, under_an_aside=True).is_timed:
        host.say("clock stopped.waiting")
        READY.ask(host)
    else:
        host.say("waiting")


def fall_silent(host: Host, signal: Signal) -> None:
    """Time is up or the session is over, and the question says what that costs."""
    question = question_of(host)
    if signal is not Signal.TIME_UP:
        host.script.listening = False
        is_owed = signal is Signal.CLOSED_IN_SILENCE and not host.setting.keeps_time
        if is_owed and question.is_timed and not host.roster.is_helped:
            question.time_up(host, Silence(is_announced=True))
    elif question.is_timed and host.roster.is_helped:
        _encourage(host)
    elif question.is_timed and not host.roster.is_unhurried:
        question.time_up(host, Silence())
    else:
        host.script.let_pass()


def _encourage(host: Host) -> None:
    """H1: a silence gets encouragement, and a second one an offer to wait."""
    is_second = bool(host.session.silences)
    host.say("offer to wait" if is_second else "encourage")
    host.session.silences = 0 if is_second else 1
    if is_second:
        READY.ask(host)
