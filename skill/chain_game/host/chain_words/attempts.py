"""What words amount to at a board: a guess or not, and at which gap (T5, W2, W3).

Whether words are a guess never depends on the answer, beyond that the chain's own pairs are known.
"""

from itertools import pairwise

from chain_game.games.board import Board, Gap, Side
from chain_game.language.interpreting import Fit, Try
from chain_game.words.family_filter import is_masked
from chain_game.words.forms import fold, key, words_of
from chain_game.words.guess import Guess, Kind
from chain_game.words.lexicon import is_combination
from chain_game.words.sameness import same_word
from chain_game.words.sounds import sound_of

_ALIKE = 55  # percent


def try_in(board: Board, words: str, guess: Guess) -> Try | None:
    """The part of the words that would be judged, and how well it fits."""
    if not guess.word:
        return Try(words, Fit.GOOD) if is_masked(words) else None
    said, is_fitting = words_of(words), fits(board, gap_for(board, guess), guess)
    if _is_certain(board, said):
        return Try(words, Fit.EXACT)
    if guess.kind in (Kind.SPELLED, Kind.LETTERS):
        letters = sum(len(it) == 1 and it not in "ia" for it in said)
        is_short = board.attempt.spelling and len(said) < 3
        is_plain = is_fitting or letters > 1 or is_short or max(map(len, said)) == 1
        return Try(words, Fit.GOOD if is_plain else Fit.STRAY)
    last = guess.word.split()[-1]
    is_one_word = len(guess.readings) > 1 and not guess.beside  # heard as two
    tried = " ".join(said[-2:] if is_one_word else filter(None, (guess.beside, last)))
    return Try(tried, Fit.GOOD if is_fitting else Fit.PLAUSIBLE if guess.beside else Fit.STRAY)


def _is_certain(board: Board, said: list[str]) -> bool:
    """Whether the words are a guess even if they are a request too, as "hold on" is below HOLD."""
    if len(said) == 1:
        is_a_command = said[0] in ("stop", "cancel") or (
            board.needs_pick and said[0] in tuple(Side)
        )
        return not is_a_command and any(said[0] == board.answer_at(it.side) for it in board.gaps)
    if len(said) != 2:
        return False
    is_beside = any(said[0] == gap.above or said[1] == gap.below for gap in board.gaps)
    is_a_pick = not {"blank", "after", "before", "below", "above", "under"}.isdisjoint(said)
    return is_beside and (not is_a_pick or is_combination(" ".join(said)))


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


def fits_both_sides(gap: Gap, guess: Guess) -> bool:
    """W3: at the last gap such a word is as good as hers, so it costs nothing."""
    pairs = gap.pairs(guess.word)
    return len(pairs) == 2 and guess.kind is not Kind.LETTERS and all(map(is_combination, pairs))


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
