"""One Chain Words chain as it is being solved: its gaps and hints (W1, W2, W4)."""

from enum import StrEnum

from msgspec import Struct

from chain_game.games.events import Event, FilledIn, HintRevealed
from chain_game.games.frozen import Plain, replace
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


class Attempt(Plain, frozen=True):
    """How far this turn's guess has got (W3)."""

    thought: bool = False
    spelling: bool = False
    letters: str = ""
    breaths: int = 0
    first: str = ""  # the word that she asked to have spelled


class Board(Plain, frozen=True):
    puzzle: Puzzle
    top: int  # the place of the highest missing link
    bottom: int  # and of the lowest
    tried: tuple[tuple[str, ...], ...]  # each place's wrong guesses; "" where none was said
    revealed: tuple[tuple[int, ...], ...]  # where each place's hints are in its word
    side: Side = Side.TOP  # the link picked, or else the one last played
    picked: bool = False
    attempt: Attempt = Attempt()
    clued: tuple[int, ...] = ()  # the places whose meaning has been told

    @property
    def is_sound(self) -> bool:
        words = self.puzzle.words
        if not len(words) == len(self.tried) == len(self.revealed) or not all(words):
            return False
        has_letters = all(
            0 <= at < len(it) for it, ats in zip(words, self.revealed, strict=True) for at in ats
        )
        return has_letters and 1 <= self.top <= self.bottom + 1 <= len(words) - 1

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

    @property
    def misses(self) -> tuple[int, ...]:
        """At each link, with a clue counting as one."""
        return tuple(len(it) + (at in self.clued) for at, it in enumerate(self.tried))[1:-1]

    def place(self, side: Side) -> int:
        return self.top if side is Side.TOP else self.bottom

    def answer_at(self, side: Side) -> str:
        return self.puzzle.words[self.place(side)]

    def gap(self, side: Side) -> Gap:
        place, shown = self.place(side), self.shown
        return Gap(side, shown[place - 1], shown[place + 1], self.hint(place), self.tried[place])

    def hint(self, place: int) -> str:
        """W4: one letter for each wrong guess, from anywhere in the word, in the word's order."""
        return "".join(self.puzzle.words[place][at] for at in sorted(self.revealed[place]))


def lay_out(puzzle: Puzzle) -> Board:
    """W1: the first and last words are given."""
    nothing = ((),) * len(puzzle.words)
    return Board(puzzle, top=1, bottom=len(puzzle.words) - 2, tried=nothing, revealed=nothing)


def pick(board: Board, side: Side) -> Board:
    return replace(board, side=side, picked=True)


def think(board: Board) -> Board:
    return replace(board, attempt=replace(board.attempt, thought=True))


def ask_for_spelling(board: Board, side: Side, word: str) -> Board:
    """W3: the second try, which may still be for either gap."""
    return replace(board, side=side, attempt=replace(board.attempt, spelling=True, first=word))


def spell_on(board: Board, letters: str) -> Board:
    attempt = board.attempt
    attempt = replace(attempt, spelling=True, letters=letters, breaths=attempt.breaths + 1)
    return replace(board, attempt=attempt)


def afresh(board: Board) -> Board:
    """The same turn, as if nothing had been tried yet."""
    return replace(board, attempt=Attempt())


def unpick(board: Board) -> Board:
    return replace(afresh(board), picked=False)


def give_clue(board: Board) -> Board:
    """H5: the meaning of the picked link's pair."""
    return replace(board, clued=(*board.clued, board.place(board.side)))


def holds_in_order(word: str, letters: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in letters)


def solve(board: Board) -> tuple[Board, str]:
    """The board with the picked link in place, and the pair that it makes."""
    pair = board.gap(board.side).pairs(board.answer)[0]
    if board.side is Side.TOP:
        return replace(unpick(board), top=board.top + 1), pair
    return replace(unpick(board), bottom=board.bottom - 1), pair


def miss(board: Board, guess: str) -> tuple[Board, Event]:
    """W4: one more letter, unless it would be the last, which fills the word in."""
    place = board.place(board.side)
    if len(board.revealed[place]) + 1 >= len(board.answer):
        board, pair = solve(board)
        return board, FilledIn(pair)
    tried, revealed = list(board.tried), list(board.revealed)
    tried[place] += (guess,)
    revealed[place] += (_next_letter(board, guess),)
    board = replace(unpick(board), tried=tuple(tried), revealed=tuple(revealed))
    return board, HintRevealed(board.hint(place))


def _next_letter(board: Board, guess: str) -> int:
    """H5: the first in the chain's own order that rules the guess out, if any does."""
    place, word = board.place(board.side), board.answer
    order = rng(board.puzzle.id, place).sample(range(len(word)), len(word))
    hidden = [at for at in order if at not in board.revealed[place]]

    def rules_out(at: int) -> bool:
        letters = "".join(word[it] for it in sorted((*board.revealed[place], at)))
        return not holds_in_order(guess, letters)

    return next(filter(rules_out, hidden), hidden[0])
