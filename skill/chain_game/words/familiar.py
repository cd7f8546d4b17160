"""The familiar list: the only combinations that Alexa offers herself. It is model-labelled."""

from functools import lru_cache
from typing import NamedTuple

from chain_game.words.forms import fold
from chain_game.words.tables import FAMILIAR

EASY_GRADE = 1


class Familiar(NamedTuple):
    combination: str
    grade: int  # known to 1, a six-year-old; 2, a ten-year-old; 3, an adult
    region: str | None  # "us" or "gb", when it is said only there
    closed: bool  # written as one word


@lru_cache(maxsize=256)
def holding(word: str) -> tuple[Familiar, ...]:
    """The combinations in which this word, singular or plural, is a link."""
    return tuple(map(_parse, FAMILIAR.get(fold(word)) or []))


def everything() -> list[Familiar]:
    """The whole list, in alphabetical order. This reads the whole file."""
    return [_parse(cell) for cell in sorted({cell for _, *cells in FAMILIAR for cell in cells})]


def _parse(cell: str) -> Familiar:
    combination, grade, region, closed = cell.split(",")
    return Familiar(combination, int(grade), region or None, bool(closed))
