"""What can happen in a game. Wording, sounds and screens are all made from these."""

from enum import StrEnum

from msgspec import Struct


class Fault(StrEnum):
    """Why an answer was refused, or a chain broke."""

    NO_LINK = "no_link"
    SAME_LINK = "same_link"
    REPEATED = "repeated"
    UNKNOWN = "unknown"
    BANNED = "banned"
    UNCLEAR = "unclear"
    LATE = "late"
    SILENCE = "silence"
    PASSED = "passed"
    HONKED = "honked"  # by the Timekeeper
    VOTED_DOWN = "voted_down"
    STUMPED = "stumped"
    STOPPED = "stopped"  # nobody who is still playing broke it


class Event(Struct, frozen=True):
    pass


class Linked(Event, frozen=True):
    player: str
    combination: str


class Refused(Event, frozen=True):
    player: str
    fault: Fault


class ChainBroken(Event, frozen=True):
    player: str
    fault: Fault


class LinkLost(Event, frozen=True):
    player: str
    left: int


class Tightened(Event, frozen=True):
    """H3: the chain has grown, and the next answer is harder."""

    seconds: int | None = None  # or else the link word must now change


class WhistleNear(Event, frozen=True):
    pass


class WhistleBlown(Event, frozen=True):
    longest: str | None = None  # the pair that decides a tiebreak


class TiebreakBegan(Event, frozen=True):
    contenders: tuple[str, ...]


class KnockedOut(Event, frozen=True):
    player: str


class GameWon(Event, frozen=True):
    winners: tuple[str, ...]


class Solved(Event, frozen=True):
    player: str
    pair: str
    points: int = 0
    streak: int = 0


class Missed(Event, frozen=True):
    player: str


class HintRevealed(Event, frozen=True):
    letters: str


class FilledIn(Event, frozen=True):
    pair: str


class ChainCompleted(Event, frozen=True):
    words: tuple[str, ...]


class LeadTaken(Event, frozen=True):
    player: str
    score: int


class FinalRevealed(Event, frozen=True):
    words: tuple[str, ...]


Events = tuple[Event, ...]
