"""A3: the household's rulings on what counts."""

from chain_game.games.frozen import replace
from chain_game.host.memory import MOST_RULINGS, noted, without
from chain_game.host.state import Aside, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Command, ForgetRuling
from chain_game.language.en.inflection import listed
from chain_game.words.forms import key

_RULINGS_READ = 8


def rule(turn: Turn, combination: str, counts: bool) -> None:
    others = {old: it for old, it in turn.memory.rulings.items() if key(old) != key(combination)}
    turn.memory = replace(turn.memory, rulings=noted(others, combination, counts, MOST_RULINGS))


def read_out(turn: Turn) -> None:
    rulings = turn.memory.rulings
    if not rulings:
        turn.say("rulings.none")
    for counts, line in ((True, "rulings.allowed"), (False, "rulings.banned")):
        if ruled := [it for it in reversed(rulings) if rulings[it] == counts]:
            turn.say(line, combinations=listed(ruled, most=_RULINGS_READ))


def forget_one(turn: Turn, act: ForgetRuling) -> bool:
    for combination in turn.memory.rulings:
        if key(combination) == key(act.combination):
            turn.memory = replace(turn.memory, rulings=without(turn.memory.rulings, combination))
            turn.say("rulings.forgot one", combination=combination)
            return True
    if act.is_plain:
        turn.say("rulings.no such")
    return act.is_plain


def ask_to_forget(turn: Turn) -> None:
    turn.aside = Aside(Question.FORGET_RULINGS, act=Command.FORGET_RULINGS)


def forget_all(turn: Turn) -> None:
    turn.memory = replace(turn.memory, rulings={})
    turn.say("rulings.forgot")
