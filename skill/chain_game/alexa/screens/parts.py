"""What a screen is made of. Lengths are in units, and the stage is 100 units square."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from chain_game.games.board import Side


class Colour(StrEnum):
    INK = "#14213d"
    PANEL = "#1e3057"
    SLATE = "#7486b3"
    MIST = "#b4c0dc"
    CREAM = "#fff8e7"
    GOLD = "#fcbf49"
    TEAL = "#2ec4b6"
    TOMATO = "#ef476f"


class Line(Struct, frozen=True):
    """Text, as large as fits. It wraps if that makes it larger."""

    text: str
    height: float
    colour: Colour = Colour.CREAM


class Notes(Struct, frozen=True):
    """Sentences in small type, all of one size. They are cut only if they would be too small."""

    texts: Sequence[str]
    height: float
    colour: Colour = Colour.MIST


class Link(Struct, frozen=True):
    """Words in a link of the chain. Neighbouring links are joined."""

    text: str
    height: float
    colour: Colour = Colour.GOLD
    solid: bool = False
    picked_out: tuple[str, ...] = ()  # the words to show in gold
    width: float = 92
    touch: Side | None = None


class Emblem(Struct, frozen=True):
    height: float
    colour: Colour = Colour.GOLD
    broken: bool = False


class Bars(Struct, frozen=True):
    counts: tuple[int, ...]
    own: int  # which of them holds the player
    ends: tuple[str, str]
    height: float


class Days(Struct, frozen=True):
    days: tuple[tuple[str, bool], ...]  # each one's initial, and whether it is lit
    height: float


Row = Line | Notes | Link | Emblem | Bars | Days


class Item(Struct, frozen=True):
    """One line of the panel, such as a player and their score."""

    name: str
    figure: str = ""
    colour: Colour = Colour.CREAM
    lit: bool = False
    note: str = ""
    trim: Colour = Colour.GOLD  # of the note, or the links
    links: int = 0


class Panel(Struct, frozen=True):
    title: str
    entries: list[Item]
    is_of_names: bool = True  # which may be cut, as a thing to say may not


class Screen(Struct, frozen=True):
    """A rectangular display shows `stage` beside `panel`. A round one shows `disc` alone."""

    stage: Sequence[Row]
    panel: Panel | None
    disc: Sequence[Row]
