"""All that a browser is told: speech, sounds, the transcript and the public view."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from chain_game.alexa.skill import Json
from chain_game.devices.cues import Cue


class TranscriptLine(Struct, frozen=True):
    number: int
    by: Literal["alexa", "table"]
    text: str | None  # None for a secret
    player: str | None = None  # whose turn it was
    horn: bool = False


class Invited(Struct, frozen=True):
    url: str
    phones: dict[str, str]  # the name of each player who has one, by id


class Scene(Struct, frozen=True):
    locale: str
    run: str = ""  # differs after a restart
    step: int = 0  # a move must answer the latest
    lead: int = 0  # the latest step that a page made, and not a phone
    revision: int = 0  # counts every change, even one that is not spoken of
    forgettings: int = 0  # how often the household has been forgotten
    listening: bool = False
    cues: tuple[Cue, ...] = ()
    table: Json | None = None
    transcript: tuple[TranscriptLine, ...] = ()
    clock_runs_on: Literal[True] | UnsetType = UNSET
    is_typing: bool = False  # the player has begun an answer on their phone
    invitation: Invited | None = None
