"""What both games share: who sits at the table, and chance that a saved game can repeat."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from random import Random

ALEXA = "Alexa"
FEWEST_SEATS = 2
MOST_PLAYERS = 10


class Level(StrEnum):
    """How well Alexa plays when she takes a seat."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def rng(*seeds: object) -> Random:
    """The same seeds give the same draws, in every process."""
    return Random(":".join(map(str, seeds)))


def people(players: Iterable[str]) -> tuple[str, ...]:
    """Everyone but Alexa."""
    return tuple(name for name in players if name != ALEXA)


def renaming(old: str, new: str) -> Callable[[str], str]:
    return lambda name: new if name == old else name


def swapped(names: tuple[str, ...], one: str, other: str) -> tuple[str, ...]:
    return tuple({one: other, other: one}.get(name, name) for name in names)


def leftwards(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Everyone in the ring, starting on `name`'s left and ending with `name`."""
    left = names.index(name) + 1
    return names[left:] + names[:left]
