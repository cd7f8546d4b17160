"""What comes in at the front door, and what goes back."""

from enum import Enum, auto

from msgspec import Struct

from chain_game.host.state.session import Session
from chain_game.host.view import Table
from chain_game.language.acts import Act, Command
from chain_game.language.speech import Speech


class Signal(Enum):
    """A message in which nothing was said."""

    LAUNCH = auto()
    CLOSED = auto()
    CLOSED_IN_SILENCE = auto()  # both listening windows ran out
    TIME_UP = auto()  # from a device that keeps its own time
    PHONES_CHANGED = auto()


class Timing(Enum):
    """When words came, as far as the device can tell."""

    IN_TIME = auto()
    LATE = auto()
    TIME_WAS_UP = auto()  # and the reprompt has said so
    UNSURE = auto()  # whether it was


class Utterance(Struct, frozen=True):
    """Words; or a command that the device recognised, with its slot's words; or a touch."""

    words: str = ""
    command: Command | None = None
    touch: Act | None = None
    is_typed: bool = False  # so nothing in it is matched by sound
    is_drowned: bool = False  # there are no words, since the room is too loud to tell


class Phones(Struct, frozen=True):
    """P1: the players who have a phone, by their ids. Only the browser table has any."""

    seated: tuple[str, ...] = ()
    sender: str | None = None  # whose phone this message is from
    is_alone: bool = False  # the session is that phone's own, for a solo chain


class Message(Struct, frozen=True):
    heard: Utterance | Signal
    user_id: str
    device: str
    session_id: str
    request_id: str
    at: int  # the request's time stamp, in seconds
    locale: str
    session: Session | None  # None at the start of a session
    keeps_time: bool = False  # T7
    timing: Timing = Timing.IN_TIME
    utc_offset: int | None = None  # in minutes, where the device's time zone is known
    phones: Phones = Phones()


class Reply(Struct, frozen=True):
    speech: Speech
    reprompt: Speech  # empty when the session ends
    table: Table
    session: Session
    time_up: Speech = ()  # comes before the reprompt, if the question is timed by an Echo
    clock_runs_on: bool = False  # T7: the player has what was left of their time, not a fresh turn
    held: int = 0  # whole seconds that the host took, which are nobody's thinking time
    slates: dict[str, Table] = {}  # the table as each player who has a phone may see it
