"""The table has the last word (A1, A2): appeals and challenges."""

from chain_game.games import chain, feats
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.games.seats import ALEXA
from chain_game.host.chain_game import turns
from chain_game.host.chain_game.judging import disputable, fingerprint, judged
from chain_game.host.records.endings import reopen_game
from chain_game.host.state import Aside, Question
from chain_game.host.table.confirming import ask_first
from chain_game.host.table.rulings import rule
from chain_game.host.turn import Turn
from chain_game.language.acts import Appeal, Command, Said
from chain_game.words.forms import key
from chain_game.words.judge import Verdict
from chain_game.words.links import Links

_UNHEARD = (Fault.SILENCE, Fault.UNCLEAR)


def appeal(turn: Turn, game: ChainGame, words: str = "", *, was_unheard: bool = False) -> bool:
    """The answer may be named: "fire banana counts". Words that name no try are talk."""
    named = _named(turn, game, words) if words and game.played else None
    unheard = game.broken_by in _UNHEARD
    if words and not (named and (game.disputed or unheard)):
        return False
    if (named and not was_unheard) or (game.disputed and not (unheard and was_unheard)):
        _allow(turn, game, named or game.disputed or "")
    elif unheard:
        reopen_game(turn)
        turn.say("appeal.again")
        turn.move(_mended(turn, game))
        turns.settle(turn)
    else:
        turn.say("appeal.nothing")
    return True


def offer_appeal(turn: Turn, game: ChainGame) -> bool | None:
    """To "that's not fair"."""
    if game.disputed:
        ask_first(turn, Appeal(), game.disputed)
    elif game.broken_by in _UNHEARD:
        ask_first(turn, Command.I_SAID_IT)
    else:
        return None
    return True


def hear_claim(turn: Turn, game: ChainGame, said: Said) -> bool:
    """After a buzz or a horn, what somebody says that they said is an appeal."""
    if game.broken_by:
        return appeal(turn, game, said.words, was_unheard=True)
    if is_from_the_last_player(game, said):
        turn.say("appeal.needless")
        return True
    if game.linker and said.instead_of == game.combination:
        turn.say("appeal.nothing")
        return True
    return False


def is_from_the_last_player(game: ChainGame, said: Said) -> bool:
    """Whoever has not tried yet has no first thought to take back."""
    has_tried = game.refused or game.doubted
    return said.is_second_thought and game.linker not in (None, ALEXA) and not has_tried


def challenge(turn: Turn, game: ChainGame, words: str) -> bool:
    """A2: the last answer; or, if it is named, the one that Alexa has just answered."""
    answers = game.chain[1:][-2 if game.linker == ALEXA else -1 :] if game.linker else ()
    if named := [it for it in answers if not words or key(it) == key(words)]:
        turn.aside = Aside(Question.VOTE, named[-1])
    elif words:
        return False
    elif not offer_appeal(turn, game):
        turn.say("challenge.nothing")
    return True


def count_vote(turn: Turn, game: ChainGame, counts: bool) -> None:
    assert turn.aside is not None
    combination = turn.aside.about
    rule(turn, combination, counts)
    if counts:
        turn.say("challenge.stands")
        return
    reopen_game(turn)
    game = _mended(turn, game) if game.broken_by else game
    game, events = chain.vote_down(game, 1 if combination == game.combination else 2)
    members = turn.members(game.turn)
    person = members[game.goes % len(members)]
    turns.penalise(turn, (feats.discredit_answer(game, person, combination), events), person)


def _named(turn: Turn, game: ChainGame, words: str) -> str | None:
    judgement = judged(turn, words, as_said=True)
    was_tried = fingerprint(judgement) in (*game.doubted, key(game.disputed or ""))
    return disputable(judgement) if judgement.link or was_tried else None


def _mended(turn: Turn, game: ChainGame) -> ChainGame:
    return feats.count_break(chain.mend(game), turn.answering[0], by=-1)


def _allow(turn: Turn, game: ChainGame, combination: str) -> None:
    reopen_game(turn)
    # Only what she does not know needs a ruling. The rest is let off this once.
    if judged(turn, combination, as_said=True).verdict is Verdict.UNKNOWN:
        rule(turn, combination, counts=True)
    turn.say("appeal.allowed.link back" if game.broken_by else "appeal.allowed")
    link = Links(game.combination).first_in(combination)
    turns.accept(turn, _mended(turn, game) if game.broken_by else game, combination, link)
