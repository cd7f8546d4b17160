"""The table has the last word (A1, A2): appeals and challenges."""

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.games.seats import ALEXA
from chain_game.host.chain_game.judging import disputable, is_an_answer, judged
from chain_game.host.chain_game.turns import play
from chain_game.host.records.endings import reopen_game
from chain_game.host.state import Aside, Question
from chain_game.host.table.rulings import rule
from chain_game.host.turn import Turn
from chain_game.language.acts import Said
from chain_game.words.forms import key
from chain_game.words.links import Links


def appeal(turn: Turn, game: ChainGame, words: str = "", *, was_unheard: bool = False) -> bool:
    """The answer may be named: "fire banana counts". Words that name none that links are talk."""
    named = disputable(judged(turn, words)) if words else None
    unheard = game.broken_by in (Fault.SILENCE, Fault.UNCLEAR)
    if words and not (named and (game.disputed or unheard)):
        return False
    if game.disputed and not (unheard and was_unheard):
        _allow(turn, game, named or game.disputed)
    elif unheard:
        reopen_game(turn)
        turn.say("appeal.again")
        play(turn, (chain.mend(game), ()))
    else:
        was_refused = game.refused or game.broken_by not in (None, Fault.STUMPED, Fault.PASSED)
        turn.say("appeal.against the rules" if was_refused else "appeal.nothing")
    return True


def hear_claim(turn: Turn, game: ChainGame, said: Said) -> bool:
    """After a horn, what somebody says that they said is an appeal."""
    if game.broken_by:
        return appeal(turn, game, said.words, was_unheard=True)
    if game.linker and said.instead_of == game.combination:
        turn.say("appeal.nothing")
        return True
    return False


def challenge(turn: Turn, game: ChainGame, words: str) -> bool:
    """The last answer; or, if it is named, the one that Alexa has just answered."""
    if not game.linker or game.broken_by not in (None, Fault.STUMPED):
        turn.say("challenge.nothing")
        return True
    answers = game.chain[1:][-2 if game.linker == ALEXA else -1 :]
    named = [it for it in answers if not words or key(it) == key(words)]
    if named:
        turn.aside = Aside(Question.VOTE, named[-1])
    return bool(named)


def count_vote(turn: Turn, game: ChainGame, counts: bool) -> None:
    assert turn.aside is not None
    combination = turn.aside.about
    rule(turn, combination, counts)
    if counts:
        turn.say("challenge.stands")
    else:
        reopen_game(turn)
        play(turn, chain.vote_down(game, 1 if combination == game.combination else 2))


def _allow(turn: Turn, game: ChainGame, combination: str) -> None:
    reopen_game(turn)
    # A late answer that the judge accepts needs no ruling.
    if not is_an_answer(turn, combination):
        rule(turn, combination, counts=True)
    turn.say("appeal.allowed.link back" if game.broken_by else "appeal.allowed")
    link = Links(game.combination).first_in(combination)
    play(turn, chain.link_up(chain.mend(game) if game.broken_by else game, combination, link))
