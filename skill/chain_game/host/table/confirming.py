"""Asking before a request is carried out, when she is not sure that it was meant."""

from chain_game.games.seats import ALEXA
from chain_game.host.state import Aside, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import AboutPeople, Act, Command
from chain_game.language.en.inflection import spoken_list
from chain_game.language.en.replies import LINES
from chain_game.language.speech import Speech


def ask_first(turn: Turn, act: Act, about: str = "") -> None:
    if isinstance(act, AboutPeople) and act.who.names:
        about = spoken_list(act.who.names)
    turn.aside = Aside(Question.CONFIRM, about, act)


def question(turn: Turn, aside: Aside) -> Speech:
    act = aside.act
    kind = act if isinstance(act, Command) else type(act).__name__
    key = f"confirm.{kind}{'.about' if aside.about else ''}"
    who = ALEXA if isinstance(act, AboutPeople) and act.who.names == (ALEXA,) else None
    return turn.line(key if key in LINES else "confirm", who, about=aside.about)
