"""Speech as a device with a voice of its own performs it."""

from itertools import groupby

from msgspec import Struct

from chain_game.devices.playback import seconds_to_play
from chain_game.language.speech import Pause, Sound, Speech, aloud


class Cue(Struct, frozen=True, omit_defaults=True):
    """Words to speak, a sound to play, or with neither a pause."""

    words: str = ""
    sound: Sound | None = None
    seconds: float = 0


def cues_of(speech: Speech) -> tuple[Cue, ...]:
    """Words are spoken in one breath, and a sound that repeats is one longer sound."""
    cues: list[Cue] = []
    for kind, run in groupby(speech, lambda it: it if isinstance(it, Sound | Pause) else None):
        parts = tuple(run)
        if isinstance(kind, Sound):
            cues.append(Cue(sound=kind, seconds=seconds_to_play(parts)))
        elif isinstance(kind, Pause):
            cues.append(Cue(seconds=kind.seconds * len(parts)))
        else:
            cues.append(Cue(aloud(parts)))
    return tuple(cues)
