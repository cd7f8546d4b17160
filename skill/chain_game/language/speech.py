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


class Pronounced(Struct, frozen=True):
    """Words that are shown one way and said another."""

    written: str
    said: str  # respelled
    ipa: str = ""  # for a voice that can read it

    def __str__(self) -> str:
        return self.written


Part = str | Sound | Pause | Letters | Pronounced
Speech = tuple[Part, ...]


def plain(speech: Iterable[Part]) -> str:
    """The words alone."""
    text = "".join([" " if isinstance(part, (Sound, Pause)) else str(part) for part in speech])
    return " ".join(text.split())


def aloud(speech: Iterable[Part]) -> str:
    """The words alone, spelled for a voice and not for a screen."""
    return plain(part.said if isinstance(part, Pronounced) else part for part in speech)


def playable(speech: Speech) -> Speech:
    """A device plays five clips at most, so the least needed go: first those that only decorate."""
    parts = list(speech)
    for spare in (Sound.DING, Sound.BUZZ, Sound.OPENING, Sound.FANFARE, Sound.TICKING):
        while spare in parts and sum(isinstance(part, Sound) for part in parts) > MOST_CLIPS:
            parts[parts.index(spare)] = " "
    return tuple(parts)
