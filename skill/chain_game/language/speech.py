"""What the table hears: words, sounds, pauses and letters. A plain string is always just text."""

from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

MOST_CLIPS = 5


class Sound(Enum):
    HORN = "horn"
    BUZZ = "buzz"
    DING = "ding"
    OPENING = "opening"
    FANFARE = "fanfare"
    TICKING = "ticking"


class Pause(Struct, frozen=True, tag=True):
    seconds: float


class Letters(Struct, frozen=True, tag=True):
    letters: str

    def __str__(self) -> str:
        return ", ".join(self.letters.upper())


Part = str | Sound | Pause | Letters
Speech = tuple[Part, ...]


def plain(speech: Iterable[Part]) -> str:
    """The words alone."""
    text = "".join([str(part) if isinstance(part, (str, Letters)) else " " for part in speech])
    return " ".join(text.split())


def playable(speech: Speech) -> Speech:
    """A device plays five clips at most, so the least needed go: first those that only decorate."""
    parts = list(speech)
    for spare in (Sound.DING, Sound.BUZZ, Sound.OPENING, Sound.FANFARE, Sound.TICKING):
        while spare in parts and sum(isinstance(part, Sound) for part in parts) > MOST_CLIPS:
            parts[parts.index(spare)] = " "
    return tuple(parts)
