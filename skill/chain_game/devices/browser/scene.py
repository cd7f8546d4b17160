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


class Scene(Struct, frozen=True):
    locale: str
    step: int = 0
    listening: bool = False
    cues: tuple[Cue, ...] = ()
    table: Json | None = None
    transcript: tuple[TranscriptLine, ...] = ()
    clock_runs_on: Literal[True] | UnsetType = UNSET
