"""What is in the box: the deck and the puzzles, or a family's own in their place."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path

from chain_game.content.calendar import FIRST_MONDAY, SEASONS, THEMES
from chain_game.games.board import Puzzle
from chain_game.words.familiar import EASY_GRADE

BONUS_GRADE, FINAL_GRADE = 2, 3

_RETIRED = 0  # the grade of a chain that is kept only for its results
_ONE_LINK_WORDS = 3
_DATA = Path(__file__).with_name("data")

# Where a locale has no entry, only combinations that are said everywhere are used.
REGIONS = {"en-US": "us", "en-CA": "us", "en-GB": "gb"}


class Box:
    """Each method names a pile, under which a household's place is kept, and gives its contents."""

    def __init__(
        self, deck: Sequence[str] = (), chains: Sequence[tuple[str, ...]] = (), theme: str = ""
    ) -> None:
        self._deck = tuple(deck)
        self._chains = tuple(dict.fromkeys(chains))
        self._theme = theme if theme in (*THEMES, *SEASONS) else ""
        self.is_from_files = bool(deck or chains)

    def themed(self, theme: str, deck: Sequence[str], chains: Sequence[tuple[str, ...]]) -> "Box":
        """H9, H10. What came from a file comes before either."""
        return Box(self._deck or deck, self._chains or chains, theme)

    def cards(self, region: str | None, easy: bool) -> tuple[str, Sequence[str]]:
        if self._deck:
            return "own cards", self._deck
        return f"{self._theme} cards".strip(), _cards(self._theme, region, easy)

    def main_chains(self, grade: int, easy: bool = False) -> tuple[str, Sequence[Puzzle]]:
        """A theme has too few to deal them by grade, except to children."""
        if self._chains:
            return "own main", self._own[0]
        if self._theme:
            chains = _puzzles("theme_chains", EASY_GRADE, self._theme) if easy else ()
            return f"{self._theme} main", chains or self.solo_chains()
        grade = EASY_GRADE if easy else grade
        return f"main {grade}", _puzzles("main", grade)

    def one_link_chains(self, grade: int) -> tuple[str, Sequence[Puzzle]]:
        if self._chains:
            return "own one-link", self._own[1]
        return f"one-link {grade}", _puzzles("one_link", grade)

    def solo_chains(self) -> Sequence[Puzzle]:
        if self._chains:
            return self._own[0]
        return _puzzles("theme_chains", None, self._theme) if self._theme else _puzzles("solo")

    def solo_chain(self, id_: str) -> Puzzle | None:
        """Any that may have a result, even if it is no longer dealt."""
        own = (it for it in self._own[0] if it.id == id_)
        return _graded()[id_][1] if id_ in _graded() else next(own, None)

    def grade_of(self, puzzle: Puzzle) -> int | None:
        """None for a family's own, and for one that is retired."""
        return _graded().get(puzzle.id, (_RETIRED,))[0] or None

    def days_chain(self, day: int) -> Puzzle:
        """H8: it is the same on every install."""
        if self._chains:
            return self._own[0][day % len(self._own[0])]
        return _graded()[list(_days())[(day - FIRST_MONDAY) % len(_days())]][1]

    def number_of(self, id_: str) -> int | None:
        """Its place among the days' chains, which begin again when they have all been played."""
        return _days().get(id_)

    def days_until(self, puzzle: Puzzle, today: int) -> int | None:
        """How long it is before this is the day's chain."""
        number = self.number_of(puzzle.id)
        return number and (FIRST_MONDAY + number - 1 - today) % len(_days())

    @cached_property
    def _own(self) -> tuple[list[Puzzle], list[Puzzle]]:
        """Main and one-link chains. With only one-link chains, those are the main ones."""
        puzzles = [own_puzzle(" ".join(words)) for words in self._chains]
        main = [puzzle for puzzle in puzzles if len(puzzle.words) > _ONE_LINK_WORDS]
        one_link = [puzzle for puzzle in puzzles if len(puzzle.words) == _ONE_LINK_WORDS]
        return (main, one_link) if main else (one_link, [])


def own_puzzle(words: str) -> Puzzle:
    return Puzzle(f"own-{_digest(words):x}", tuple(words.split()))


def draw(names: Sequence[str], seed: int, place: int) -> tuple[int, int]:
    """C2: the index of the next in a shuffled pile, and the new place in it.

    The shuffle sorts by a hash, so a place still holds after the pile has grown.
    """
    order = _shuffled(tuple(names), seed)
    place, index = order[bisect(order, (place, len(order))) % len(order)]
    return index, place


@lru_cache(maxsize=8)
def _shuffled(names: tuple[str, ...], seed: int) -> list[tuple[int, int]]:
    return sorted((_digest(f"{seed}:{name}"), index) for index, name in enumerate(names))


def _digest(text: str) -> int:
    # Six bytes: JSON readers keep whole numbers exact only up to 53 bits.
    return int.from_bytes(blake2b(text.encode(), digest_size=6).digest())


def _rows(name: str) -> list[list[str]]:
    lines = (_DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@cache
def _cards(theme: str, region: str | None, easy: bool) -> list[str]:
    return [
        words
        for *its_theme, grade, only_in, words in _rows("theme_cards" if theme else "cards")
        if "".join(its_theme) == theme
        and only_in in ("", region)
        and (not easy or int(grade) == EASY_GRADE)
    ]


@cache
def _puzzles(name: str, grade: int | None = None, theme: str = "") -> list[Puzzle]:
    return [
        Puzzle(id_, tuple(words.split()))
        for id_, its, *its_theme, words in _rows(name)
        if "".join(its_theme) == theme and int(its) != _RETIRED and grade in (None, int(its))
    ]


@cache
def _graded() -> dict[str, tuple[int, Puzzle]]:
    """Every chain that can be played solo, with its grade."""
    rows = (*_rows("solo"), *_rows("theme_chains"))
    return {id_: (int(grade), Puzzle(id_, tuple(words.split()))) for id_, grade, *_, words in rows}


@cache
def _days() -> dict[str, int]:
    return {id_: number for number, (id_,) in enumerate(_rows("days"), 1)}
