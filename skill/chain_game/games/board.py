"""One Chain Words chain as it is being solved: its gaps and hints (W1, W2, W4)."""

from enum import StrEnum

from msgspec import Struct

from chain_game.games.events import Event, FilledIn, HintRevealed
from chain_game.games.frozen import replace
from chain_game.games.seats import rng

GUESS_SECONDS = 8  # W5: as long as an Echo listens


class Side(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"


class Puzzle(Struct, frozen=True):
    id: str
    words: tuple[str, ...]


class Gap(Struct, frozen=True):
    """What everyone knows about a missing link that can be played."""

    side: Side
    above: str | None
    below: str | None
    letters: str
    tried: tuple[str, ...]

    @property
    def neighbours(self) -> tuple[str, ...]:
        return tuple(word for word in (self.above, self.below) if word)

    def pairs(self, word: str) -> tuple[str, ...]:
        """The combinations that `word` would make here."""
        over = (f"{self.above} {word}",) if self.above else ()
        return (*over, f"{word} {self.below}") if self.below else over


class Attempt(Struct, frozen=True):
    """How far this turn's guess has got (W3)."""

    thought: bool = False
    spelling: bool = False
    letters: str = ""
    breaths: int = 0


class Board(Struct, frozen=True):
    puzzle: Puzzle
    top: int  # the place of the highest missing link
    bottom: int  # and of the lowest
    tried: tuple[tuple[str, ...], ...]  # each place's wrong guesses; "" where none was said
    side: Side = Side.TOP  # the link picked, or else the one last played
    picked: bool = False
    attempt: Attempt = Attempt()

    @property
    def missing(self) -> int:
        return self.bottom - self.top + 1

    @property
    def needs_pick(self) -> bool:
        return self.missing > 1 and not self.picked

    @property
    def answer(self) -> str:
        return self.answer_at(self.side)

    @property
    def shown(self) -> tuple[str | None, ...]:
        words = enumerate(self.puzzle.words)
        return tuple(None if self.top <= place <= self.bottom else word for place, word in words)

    @property
    def gaps(self) -> tuple[Gap, ...]:
        """The links that the player may guess at now, the likelier first."""
        if not self.needs_pick:
            return (self.gap(self.side),)
        return tuple(map(self.gap, sorted(Side, key=lambda side: side is not self.side)))

    def place(self, side: Side) -> int:
        return self.top if side is Side.TOP else self.bottom

    def answer_at(self, side: Side) -> str:
        return self.puzzle.words[self.place(side)]

    def gap(self, side: Side) -> Gap:
        place, shown = self.place(side), self.shown
        return Gap(side, shown[place - 1], shown[place + 1], self.hint(place), self.tried[place])

    def hint(self, place: int) -> str:
        """W4: one letter for each wrong guess, from anywhere in the word, in the word's order."""
        if not self.tried[place]:
            return ""
        word = self.puzzle.words[place]
        order = rng(self.puzzle.id, place).sample(range(len(word)), len(word))
        return "".join(word[at] for at in sorted(order[: len(self.tried[place])]))


def lay_out(puzzle: Puzzle) -> Board:
    """W1: the first and last words are given."""
    return Board(puzzle, top=1, bottom=len(puzzle.words) - 2, tried=((),) * len(puzzle.words))


def pick(board: Board, side: Side) -> Board:
    return replace(board, side=side, picked=True)


def think(board: Board) -> Board:
    return replace(board, attempt=replace(board.attempt, thought=True))


def ask_for_spelling(board: Board, side: Side) -> Board:
    """W3: the second try, which may still be for either gap."""
    return replace(board, side=side, attempt=replace(board.attempt, spelling=True))


def spell_on(board: Board, letters: str) -> Board:
    attempt = board.attempt
    return replace(board, attempt=Attempt(attempt.thought, True, letters, attempt.breaths + 1))


def afresh(board: Board) -> Board:
    """The same turn, as if nothing had been tried yet."""
    return replace(board, attempt=Attempt())


def unpick(board: Board) -> Board:
    return replace(afresh(board), picked=False)


def solve(board: Board) -> tuple[Board, str]:
    """The board with the picked link in place, and the pair that it makes."""
    pair = board.gap(board.side).pairs(board.answer)[0]
    if board.side is Side.TOP:
        return replace(unpick(board), top=board.top + 1), pair
    return replace(unpick(board), bottom=board.bottom - 1), pair


def miss(board: Board, guess: str) -> tuple[Board, Event]:
    """W4: one more letter, unless it would be the last, which fills the word in."""
    place = board.place(board.side)
    tried = (*board.tried[place], guess)
    if len(tried) >= len(board.answer):
        board, pair = solve(board)
        return board, FilledIn(pair)
    everywhere = (*board.tried[:place], tried, *board.tried[place + 1 :])
    board = replace(unpick(board), tried=everywhere)
    return board, HintRevealed(board.hint(place))
