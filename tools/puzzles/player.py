"""A simulated player, who knows every familiar pair but cannot think of them all at once.

The player thinks of one pair in 2.5 seconds: three in a turn, and eight in a final. Only words
that hold the hint letters and have not yet missed come to mind. Each is checked, without error,
against the gap's other neighbour if there is one. The guess is the first word that fits, or else
the first that came to mind. Of two gaps, the player takes the one that fewer words could fill.
None of this has been measured on people.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random
from statistics import fmean

from chain_game.games import board as boards
from chain_game.games.board import GUESS_SECONDS, Gap, Puzzle
from chain_game.games.match import FINAL_SECONDS
from chain_game.words.forms import fold
from tools.puzzles.collection import Chain, Words
from tools.puzzles.pairs import Pairs


def by_grade(word: str, grade: int) -> float:
    """A six-year-old's pair comes twice as readily as a ten-year-old's, and so on."""
    return 0.5**grade


@dataclass(frozen=True)
class Player:
    pairs: Pairs
    readiness: Callable[[str, int], float] = by_grade  # of a partner, and its pair's grade
    from_both_words: bool = True  # in turn, or else from only one of a gap's two neighbours
    seconds_a_pair: float = 2.5

    def play(self, puzzle: Puzzle, luck: Random) -> Iterator[tuple[Gap, bool]]:
        """Each guess at a chain: its gap, and whether it was right."""
        board = boards.lay_out(puzzle)
        while board.missing:
            gap = min(board.gaps, key=lambda it: sum(map(len, self._partners(it))))
            board = boards.pick(board, gap.side)
            guess = self._guess(self._partners(gap), GUESS_SECONDS, luck)
            is_right = guess == fold(board.answer)
            board, _ = boards.solve(board) if is_right else boards.miss(board, guess)
            yield gap, is_right

    def mean_misses(self, it: Chain, plays: int, seed: str) -> float:
        puzzle, luck = Puzzle(it.id, it.words), Random(f"{seed} {it.id}")
        return fmean(sum(not right for _, right in self.play(puzzle, luck)) for _ in range(plays))

    def solved(self, words: Words, plays: int, seed: str, seconds: float = FINAL_SECONDS) -> float:
        """How often one guess finds the middle one of three words."""
        above, link, below = map(fold, words)
        sides, luck = [self.pairs.after[above], self.pairs.before[below]], Random(f"{seed} {words}")
        return fmean(self._guess(sides, seconds, luck) == link for _ in range(plays))

    def _partners(self, gap: Gap) -> list[dict[str, int]]:
        sides = ((self.pairs.after, gap.above), (self.pairs.before, gap.below))
        return [
            {
                word: grade
                for word, grade in partners[fold(neighbour)].items()
                if not gap.tried or (word not in gap.tried and _could_be(word, gap.letters))
            }
            for partners, neighbour in sides
            if neighbour
        ]

    def _guess(self, sides: list[dict[str, int]], seconds: float, luck: Random) -> str:
        def recalled(side: dict[str, int]) -> list[str]:
            return sorted(side, key=lambda it: luck.expovariate(self.readiness(it, side[it])))

        searched = luck.sample(sides, len(sides) if self.from_both_words else 1)
        in_turn = filter(None, chain.from_iterable(zip_longest(*map(recalled, searched))))
        thought_of = list(in_turn)[: max(1, int(seconds / self.seconds_a_pair))]
        fitting = [word for word in thought_of if all(word in side for side in sides)]
        return next(iter(fitting + thought_of), "")


def _could_be(word: str, letters: str) -> bool:
    """Words are folded, and a hint may be of the plural."""
    return boards.holds_in_order(word, letters.removesuffix("s"))
