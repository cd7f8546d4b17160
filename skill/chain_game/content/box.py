"""What is in the box: the deck and the puzzles, or a family's own in their place."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path

from chain_game.games.board import Puzzle
from chain_game.words.familiar import EASY_GRADE

_ONE_LINK_WORDS = 3
_DATA = Path(__file__).with_name("data")

# Where a locale has no entry, only combinations that are said everywhere are used.
REGIONS = {"en-US": "us", "en-CA": "us", "en-GB": "gb"}


class Box:
    """Each method names a pile, under which a household's place is kept, and gives its contents."""

    def __init__(self, deck: Sequence[str] = (), chains: Sequence[tuple[str, ...]] = ()) -> None:
        self._deck = tuple(deck)
        self._chains = tuple(dict.fromkeys(chains))

    def cards(self, region: str | None, easy: bool) -> tuple[str, Sequence[str]]:
        if self._deck:
            return "own cards", self._deck
        return "cards", _cards(region, easy)

    def main_chains(self, grade: int) -> tuple[str, Sequence[Puzzle]]:
        if self._chains:
            return "own main", self._own[0]
        return f"main {grade}", _puzzles("main", grade)

    def one_link_chains(self, easy: bool) -> tuple[str, Sequence[Puzzle]]:
        if self._chains:
            return "own one-link", self._own[1]
        return "one-link", _puzzles("one_link", EASY_GRADE if easy else None)

    def solo_chains(self, easy: bool = False) -> Sequence[Puzzle]:
        return self._own[0] if self._chains else _puzzles("solo", EASY_GRADE if easy else None)

    @cached_property
    def _own(self) -> tuple[list[Puzzle], list[Puzzle]]:
        """Main and one-link chains. With only one-link chains, those are the main ones."""
        puzzles = [Puzzle(f"own-{_digest(' '.join(words)):x}", words) for words in self._chains]
        main = [puzzle for puzzle in puzzles if len(puzzle.words) > _ONE_LINK_WORDS]
        one_link = [puzzle for puzzle in puzzles if len(puzzle.words) == _ONE_LINK_WORDS]
        return (main, one_link) if main else (one_link, [])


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
def _cards(region: str | None, easy: bool) -> list[str]:
    return [
        words
        for grade, only_in, words in _rows("cards")
        if only_in in ("", region) and (not easy or int(grade) == EASY_GRADE)
    ]


@cache
def _puzzles(name: str, grade: int | None) -> list[Puzzle]:
    rows = _rows(name)
    return [
        Puzzle(id_, tuple(words.split())) for id_, its, words in rows if grade in (None, int(its))
    ]
