"""A question is an object that knows what it expects, who may answer, and what an answer does.

To add one, subclass `Question` or `YesOrNo` beside the code that asks it, and make one instance.
Its lines are `ask.NAME`, and optionally `help.NAME` and `heading.NAME`.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from chain_game.games.seats import people
from chain_game.host.host import Host
from chain_game.host.state.session import Asked
from chain_game.language.acts import Act, Command, Risk, commands
from chain_game.language.en.interpreter import is_a_question, is_said_to_her
from chain_game.language.en.replies import LINES
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.interpreting import Expectation, Expected
from chain_game.language.speech import Pause, Sound, Speech

QUESTIONS: dict[str, "Question"] = {}  # a game's own are added when it is first played

_TIME_TO_THINK = Pause(4)


class Outcome(Enum):
    DONE = auto()
    IGNORED = auto()  # the act means nothing here, so the next candidate is tried
    PASSED_ON = auto()  # from the question to the game, or from the game to the table


class Prompt(NamedTuple):
    """An Echo must be told beforehand what to say if nobody answers a timed question."""

    question: Speech
    time_up: Speech = ()
    then: Speech = ()  # the question that follows a silence


class Silence(NamedTuple):
    is_announced: bool = False  # by the prompt's own `time_up`, so it is not to be said again
    then: Act | None = None  # what was said next, unless the session closed


class Question:
    kind: ClassVar[Expected]
    is_aside: ClassVar[bool] = False
    is_timed: ClassVar[bool] = False
    is_secret: ClassVar[bool] = False
    reads_back: ClassVar[bool] = False  # it is about the players named so far
    is_for_phones: ClassVar[bool] = False  # any player may answer it from their own
    holds_the_game: ClassVar[bool] = False  # it stays open while seats change

    def __init__(self, name: str) -> None:
        self.name = name
        QUESTIONS[name] = self

    def ask(self, host: Host, about: str = "", act: Act | None = None) -> None:
        session, is_typed = host.session, act is not None and host.setting.is_typed
        asked = Asked(self.name, about, act, is_typed=is_typed)
        session.asked, session.aside = (session.asked, asked) if self.is_aside else (asked, None)

    def is_asked(self, host: Host) -> bool:
        return host.session.asking.question == self.name

    def shown_as(self, host: Host) -> str:
        """Its name in the public view, and in her lines."""
        return self.name

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, frozenset())

    def answerers(self, host: Host) -> tuple[str, ...]:
        """Empty if anyone may answer."""
        return host.roster.answering if self.is_timed else ()

    def prompt(self, host: Host) -> Prompt:
        key = host.script.prompt_key or host.script.own(f"ask.{self.name}")
        return Prompt(host.line(key, about=host.session.asking.about))

    def suggestions(self, host: Host) -> tuple[str, ...]:
        name, plan = self.shown_as(host), host.session.plan or host.game
        return SUGGESTIONS.get(f"{name}.{plan and plan.kind}", SUGGESTIONS.get(name, ("yes", "no")))

    def answer(self, host: Host, act: Act) -> Outcome:
        return Outcome.PASSED_ON

    def time_up(self, host: Host, silence: Silence) -> Outcome:
        """What a timed question's silence costs. DONE if what came next needs no more reply."""
        return Outcome.PASSED_ON

    def let_pass(self, host: Host, words: str) -> None:
        """T5, C7: talk costs nothing. To what may be meant for her, she says what would work."""
        name, script = self.shown_as(host), host.script
        is_for_her = is_said_to_her(words) or (is_a_question(words) and not host.setting.keeps_time)
        if not self.is_timed and self.kind is not Expected.GO_AHEAD:
            script.say("cannot" if is_for_her else "not understood")
            if self.kind is not Expected.GAME:
                self.give_help(host)
        elif is_for_her:
            script.say("cannot")
            script.say(f"try.{name}")
        else:
            script.let_pass(f"remark.{name}" if self.is_timed else None)

    def give_help(self, host: Host) -> None:
        key = host.script.own(f"help.{self.shown_as(host)}")
        host.say(key if key in LINES else "help.yes or no")


class YesOrNo(Question):
    kind: ClassVar[Expected] = Expected.YES_OR_NO
    means: ClassVar[Mapping[Command, Command]] = {
        Command.READY: Command.YES,
        Command.UNFAIR: Command.NO,
    }
    risks: ClassVar[Mapping[Command, Risk]] = {}

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("yes no"), self.means, self.risks)

    def answer(self, host: Host, act: Act) -> Outcome:
        asked = host.session.asking
        is_yes = act.command is Command.YES or act == asked.act  # the same request again
        if not is_yes and act.command is not Command.NO:
            return Outcome.PASSED_ON
        host.session.aside = None
        (self.yes if is_yes else self.no)(host, asked)
        return Outcome.DONE

    def yes(self, host: Host, asked: Asked) -> None:
        raise NotImplementedError

    def no(self, host: Host, asked: Asked) -> None:
        host.say("carry on")


class BeforeDeleting(YesOrNo):
    """Only a plain yes will do."""

    kind = Expected.CONSENT
    is_aside = True
    means: ClassVar = dict.fromkeys(commands("ready cancel never_mind unfair"), Command.NO)
    risks: ClassVar = {Command.YES: Risk.DELETION}


def timed(host: Host, question: Speech, time_up: Speech, then: Speech) -> Prompt:
    """H1: an Echo closes at the second silence, so a helped player's reprompt offers to wait."""
    if host.roster.is_helped:
        return Prompt(question, then=(*host.line("encourage.echo"), _TIME_TO_THINK, *question))
    return Prompt(question, time_up, then)


def without_a_clock(host: Host, key: str) -> str:
    """The line as it is worded for a table where nobody is hurried."""
    memory, present = host.memory, people(host.roster.present)
    is_unhurried = all(memory.is_relaxed(it) or memory.is_helped(it) for it in present)
    return own if present and is_unhurried and (own := f"{key}.no clock") in LINES else key


def unhurried(host: Host, question: Speech, again: Speech) -> Speech:
    """An Echo's window cannot be lengthened, so a relaxed clock ticks before it opens."""
    if host.roster.is_unhurried and not host.roster.is_helped and not host.setting.keeps_time:
        return (*question, Sound.TICKING, *again)
    return question
