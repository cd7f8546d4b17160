"""Solo Chain Words, scored in duplicate (S1, S2, S4)."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from chain_game.games import board as boards
from chain_game.games.board import Board
from chain_game.games.events import ChainCompleted, Events, Missed, Solved
from chain_game.games.frozen import Plain, replace
from chain_game.games.game import Game

OPENING_SCORE = 1000
COST_OF_A_MISS = 10


class Solo(Plain, Game, frozen=True, tag_field="kind", tag="solo"):
    kind: ClassVar[str] = "solo"
    is_for_one: ClassVar[bool] = True
    away: ClassVar[tuple[str, ...]] = ()  # nobody leaves it and comes back

    seed: int
    turn: str  # the one player
    board: Board
    score: int = OPENING_SCORE

    @property
    def players(self) -> tuple[str, ...]:
        return (self.turn,)

    @property
    def has_begun(self) -> bool:
        """S4: a chain that has been seen is never dealt again."""
        return True

    @property
    def is_sound(self) -> bool:
        return self.board.is_sound and 0 <= self.score <= OPENING_SCORE

    @property
    def is_over(self) -> bool:
        return not self.board.missing

    @property
    def winners(self) -> tuple[str, ...]:
        return self.players if self.is_over else ()


class Standing(Struct, frozen=True):
    rank: int
    players: int
    percentage: int | None  # None while nobody else has played the chain


Moved = tuple[Solo, Events]


def guess_right(solo: Solo) -> Moved:
    board, pair = boards.solve(solo.board)
    return _after(replace(solo, board=board), (Solved(solo.turn, pair),))


def guess_wrong(solo: Solo, guess: str) -> Moved:
    board, hint = boards.miss(solo.board, guess)
    solo = replace(solo, board=board, score=max(0, solo.score - COST_OF_A_MISS))
    return _after(solo, (Missed(solo.turn), hint))


def with_board(solo: Solo, board: Board) -> Solo:
    """For what happens on the way to a guess: a pick, or a spelling."""
    return replace(solo, board=board)


def pay_for_clue(solo: Solo) -> Solo:
    """H5: a hint's price."""
    return replace(solo, board=boards.unpick(solo.board), score=max(0, solo.score - COST_OF_A_MISS))


def give_up(solo: Solo) -> Moved:
    """It costs what it would to take hints to the end."""
    while not solo.is_over:
        solo, _ = guess_wrong(solo, "")
    return _after(solo, ())


def standing(score: int, others: Mapping[int, int]) -> Standing:
    """S4: the share of other players beaten, ties counting half. `others` counts by score."""
    field = sum(others.values())
    ahead = sum(count for theirs, count in others.items() if theirs > score)
    beaten = field - ahead - others.get(score, 0) / 2
    return Standing(ahead + 1, field + 1, round(100 * beaten / field) if field else None)


def _after(solo: Solo, events: Events) -> Moved:
    return solo, (*events, ChainCompleted(solo.board.puzzle.words)) if solo.is_over else events
