"""H7: a solo chain's par, which is what Alexa scores on it."""

from functools import lru_cache

from chain_game.games import board as boards
from chain_game.games import rival
from chain_game.games import solo as solos
from chain_game.games.board import Puzzle
from chain_game.games.seats import ALEXA, rng

_RUNS = 3
# She knows every pair, or a hard chain's par could be made by taking hints to the end.
_ABILITY = rival.Ability(grade=3, blanks=0, slips=0.3)


@lru_cache(maxsize=64)
def par_of(puzzle: Puzzle) -> int:
    """The same for everyone, everywhere."""
    return sorted(_score(puzzle, run) for run in range(_RUNS))[_RUNS // 2]


def _score(puzzle: Puzzle, run: int) -> int:
    solo, draws = solos.Solo(run, ALEXA, boards.lay_out(puzzle)), rng(puzzle.id, "par", run)
    while not solo.is_over:
        board = solo.board
        side, word = rival.guess(board.gaps, board.shown, _ABILITY, None, draws)
        solo = solos.with_board(solo, boards.pick(board, side))
        is_right = word == solo.board.answer
        solo, _ = solos.guess_right(solo) if is_right else solos.guess_wrong(solo, word or "")
    return solo.score
