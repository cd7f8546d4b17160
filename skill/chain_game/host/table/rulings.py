"""A3: the household's rulings on what counts."""

from chain_game.games.frozen import replace
from chain_game.host.host import Host
from chain_game.host.question import BeforeDeleting, Outcome
from chain_game.host.state.memory import Ruling
from chain_game.host.state.session import Asked
from chain_game.language.acts import Act, Command
from chain_game.language.en.inflection import listed
from chain_game.words.forms import key
from chain_game.words.lexicon import is_combination

_RULINGS_READ = 8


class ForgetRulings(BeforeDeleting):
    def yes(self, host: Host, asked: Asked) -> None:
        if host.session.is_partial:
            host.say("forgotten.not now")
        else:
            host.memory = replace(host.memory, rulings=())
            host.say("rulings.forgot")


FORGET_RULINGS = ForgetRulings("forget_rulings")


def rule(host: Host, combination: str, counts: bool) -> None:
    rulings = (*_without(host, combination), Ruling(combination, counts))
    host.memory = replace(host.memory, rulings=rulings)


def read_out(host: Host) -> None:
    """The oldest first, of the latest few."""
    rulings = host.memory.rulings
    if not rulings:
        host.say("rulings.none")
    for counts, line in ((True, "rulings.allowed"), (False, "rulings.banned")):
        if ruled := [it.combination for it in rulings if it.counts == counts]:
            in_order = (*ruled[-_RULINGS_READ:], *ruled[:-_RULINGS_READ])
            host.say(line, combinations=listed(in_order, most=_RULINGS_READ))


def forget_one(host: Host, act: Act) -> Outcome:
    kept = _without(host, act.words)
    if gone := [it for it in host.memory.rulings if it not in kept]:
        host.memory = replace(host.memory, rulings=kept)
        host.say("rulings.forgot one", combination=gone[0].combination)
    elif is_combination(act.words):
        host.say("rulings.no such")
    else:
        return Outcome.IGNORED
    return Outcome.DONE


def ask_to_forget(host: Host) -> None:
    FORGET_RULINGS.ask(host, act=Act(Command.FORGET_RULINGS))


def _without(host: Host, combination: str) -> tuple[Ruling, ...]:
    return tuple(it for it in host.memory.rulings if key(it.combination) != key(combination))
