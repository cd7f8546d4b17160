"""A3: the household's rulings on what counts."""

from chain_game.games.frozen import replace
from chain_game.host.memory import MOST_RULINGS, Ruling
from chain_game.host.state import Aside, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Command, ForgetRuling
from chain_game.language.en.inflection import listed
from chain_game.words.forms import key

_RULINGS_READ = 8


def rule(turn: Turn, combination: str, counts: bool) -> None:
    rulings = (*_without(turn, combination), Ruling(combination, counts))
    turn.memory = replace(turn.memory, rulings=rulings[-MOST_RULINGS:])


def read_out(turn: Turn) -> None:
    """The oldest first, of the latest few."""
    rulings = turn.memory.rulings
    if not rulings:
        turn.say("rulings.none")
    for counts, line in ((True, "rulings.allowed"), (False, "rulings.banned")):
        if ruled := [it.combination for it in rulings if it.counts == counts]:
            in_order = (*ruled[-_RULINGS_READ:], *ruled[:-_RULINGS_READ])
            turn.say(line, combinations=listed(in_order, most=_RULINGS_READ))


def forget_one(turn: Turn, act: ForgetRuling) -> bool:
    kept = _without(turn, act.combination)
    if gone := [it for it in turn.memory.rulings if it not in kept]:
        turn.memory = replace(turn.memory, rulings=kept)
        turn.say("rulings.forgot one", combination=gone[0].combination)
    elif act.is_plain:
        turn.say("rulings.no such")
    return bool(gone) or act.is_plain


def ask_to_forget(turn: Turn) -> None:
    turn.aside = Aside(Question.FORGET_RULINGS, act=Command.FORGET_RULINGS)


def forget_all(turn: Turn) -> None:
    turn.memory = replace(turn.memory, rulings=())
    turn.say("rulings.forgot")


def _without(turn: Turn, combination: str) -> tuple[Ruling, ...]:
    return tuple(it for it in turn.memory.rulings if key(it.combination) != key(combination))
