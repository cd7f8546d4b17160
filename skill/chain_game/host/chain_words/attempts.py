"""What words amount to at a board: a guess or not, and at which gap (T5, W2, W3).

Whether words are a guess never depends on the answer, beyond that the chain's own pairs are known.
"""

from itertools import pairwise

from chain_game.games.board import Board, Gap
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import FIRM, Command, kind_of
from chain_game.language.en.heard import Heard
from chain_game.language.en.names import find_name
from chain_game.words.family_filter import is_masked
from chain_game.words.forms import fold, key, words_of
from chain_game.words.guess import Guess, Kind
from chain_game.words.lexicon import is_combination
from chain_game.words.sameness import same_word
from chain_game.words.sounds import sound_of

_ALIKE = 55  # percent


def is_a_guess(turn: Turn, board: Board, heard: Heard) -> bool:
    """Whether a request's own words are a guess here, as "hold on" is below HOLD."""
    words, act = words_of(heard.words), heard.act
    if act in (Command.STOP, Command.CANCEL) and heard.length < 2:
        return False
    is_pick = board.needs_pick and isinstance(act, acts.Pick) and act.side
    if len(words) == 1 and not is_pick:
        is_firm = kind_of(act) in FIRM or act in (Command.READY, Command.AGAIN)
        is_a_request = heard.is_a_slot or is_firm
        return not is_a_request or any(words[0] == board.answer_at(it.side) for it in board.gaps)
    names_a_gap = isinstance(act, acts.Pick) and not act.side
    if len(words) != 2 or (names_a_gap and not is_combination(heard.words)):
        return False
    return any(words[0] == gap.above or words[1] == gap.below for gap in board.gaps)


def is_an_attempt(turn: Turn, board: Board, heard: Heard, guess: Guess) -> bool:
    if not guess.word:
        return is_masked(heard.words)
    gap, offers = gap_for(board, guess), heard.offers
    is_fitting = fits(board, gap, guess)
    if guess.kind in (Kind.SPELLED, Kind.LETTERS):
        return is_fitting or heard.is_spelling or (board.attempt.spelling and offers is not None)
    if guess.beside:
        is_ended_on = is_fitting and any(map(heard.ends_on, gap.pairs(guess.word)))
        is_bare = offers is not None and (len(offers[-1]) <= 2 or is_fitting)
        return is_bare or is_ended_on or heard.length <= 2
    if offers is None:
        return is_fitting and heard.frames(guess.word)
    if len(offers[-1]) > 1:  # several words offered, or one that was heard as two
        return (is_fitting or len(guess.readings) > 1) and heard.is_one_offer
    players = turn.members(*turn.game.players) if turn.game else ()
    is_called = find_name(guess.word, [turn.name_of(it) for it in players])
    return is_fitting or (heard.is_one_offer and not is_called)


def gap_for(board: Board, guess: Guess) -> Gap:
    """W2: the gap whose neighbour was said; else one that it answers, or fits; else the last."""
    named = [gap for gap in board.gaps if guess.beside in gap.neighbours] or board.gaps
    answered = (gap for gap in named if guess.matches(board.answer_at(gap.side)))
    whole = (gap for gap in board.gaps if _is_whole(guess, board.answer_at(gap.side)))
    fitting = (gap for gap in named if fits(board, gap, guess))
    return next(answered, None) or next(whole, None) or next(fitting, named[0])


def _is_whole(guess: Guess, answer: str) -> bool:
    """Whether the answer takes in what seemed a neighbour: BUTTERFLY, with BUTTER on the board."""
    return guess.matches(answer) and not same_word(guess.word, answer)


def fits(board: Board, gap: Gap, guess: Guess) -> bool:
    """A chain's own pairs count as known, since a family's need not be in the lexicon."""
    if guess.matches(board.answer_at(gap.side)):
        return True
    is_a_word = guess.kind in (Kind.WORD, Kind.SPELLED)
    return is_a_word and any(map(is_combination, gap.pairs(guess.word)))


def has_missed(board: Board, gap: Gap, guess: Guess) -> bool:
    """W3. A bare word may have been meant for either gap."""
    gaps = (gap,) if guess.beside else board.gaps
    return any(same_word(word, guess.word) for it in gaps for word in it.tried if word)


def mends(first: str, guess: Guess) -> bool:
    """W3: whether a second try is the first one's spelling, or a word that sounds like it."""
    from rapidfuzz.fuzz import ratio  # slow to import, and seldom needed

    return max(ratio(first, guess.word), ratio(sound_of(first), sound_of(guess.word))) >= _ALIKE


def is_solved(board: Board, words: str) -> bool:
    solved = (f"{upper} {lower}" for upper, lower in pairwise(board.shown) if upper and lower)
    return key(words) in map(key, solved)


def may_be_hidden(board: Board, combination: str) -> bool:
    """Whether she knows a pair's meaning could tell them that it is the answer."""
    beside_a_gap = {fold(word) for gap in board.gaps for word in gap.neighbours}
    is_near = not combination or not beside_a_gap.isdisjoint(key(combination).split())
    return is_near and not is_solved(board, combination)
