"""The untimed "Ready?", and time that has run out (T2, T7, W5)."""

from typing import ClassVar

from chain_game.games.frozen import replace
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.message import Signal
from chain_game.host.question import Outcome, Silence, YesOrNo
from chain_game.host.state.session import Asked
from chain_game.language.acts import Act, Command, Risk, commands
from chain_game.language.interpreting import Expectation, Expected


class Ready(YesOrNo):
    kind = Expected.GO_AHEAD
    means: ClassVar = {**dict.fromkeys(commands("ready resume"), Command.YES)}
    risks: ClassVar = {Command.YES: Risk.LOSS}  # it starts somebody's clock

    def expects(self, host: Host) -> Expectation:
        return replace(super().expects(host), commands=commands("yes answer"))

    def answer(self, host: Host, act: Act) -> Outcome:
        if act.command is not Command.ANSWER:
            return super().answer(host, act)
        host.say("ready first")
        return Outcome.DONE

    def yes(self, host: Host, asked: Asked) -> None:
        assert host.game is not None
        host_of(host.game.kind).go_on(host)

    def no(self, host: Host, asked: Asked) -> None:
        host.say("take your time")


READY = Ready("ready")


def stop_the_clock(host: Host) -> None:
    if question_of(host, under_an_aside=True).is_timed:
        host.say("clock stopped.waiting")
        READY.ask(host)
    else:
        host.say("waiting")


def fall_silent(host: Host, signal: Signal) -> None:
    """The device says that time is up or the session is over, and the question says what it costs."""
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
