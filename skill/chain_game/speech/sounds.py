"""The game's sounds, for the speaker, the page and the terminal. It needs no library."""

import math
import struct
from functools import cache

from chain_game.language.speech import Sound

SOUND_RATE = 22_050

_G4, _C5, _E5, _G5, _C6, _E6 = 392, 523, 659, 784, 1047, 1319
_FADE_SECONDS = 0.02
_FULL_SCALE = 32_767
_Note = list[float]


def sound(name: Sound, seconds: float = 1) -> bytes:
    """As 16-bit little-endian mono. Only ticking, which repeats each second, fits `seconds`."""
    if name is Sound.TICKING:
        return (_mixed(name) * math.ceil(seconds))[: 2 * round(seconds * SOUND_RATE)]
    return _mixed(name)


@cache
def _mixed(name: Sound) -> bytes:
    notes = _notes(name)
    length = max(at + len(note) / SOUND_RATE for at, note in notes)
    mixed = [0.0] * round(SOUND_RATE * (1 if name is Sound.TICKING else length + 0.05))
    for at, note in notes:
        for step, level in enumerate(note, round(at * SOUND_RATE)):
            mixed[step] += level
    return struct.pack(f"<{len(mixed)}h", *(round(_FULL_SCALE * level) for level in mixed))


def _notes(name: Sound) -> list[tuple[float, _Note]]:
    """Each with the time at which it starts."""
    match name:
        case Sound.HORN:
            return [(0, _reeds(0.2, 349, 440)), (0.25, _reeds(0.6, 349, 440))]
        case Sound.BUZZ:
            return [(0, _reeds(0.3, 110, 116))]
        case Sound.DING:
            return [(0, _bell(0.12, _C6)), (0.07, _bell(0.18, _E6))]
        case Sound.OPENING:
            tune = (_C5, _E5, _G5, _E5, _C6)
            return [(0.16 * beat, _bell(0.5, pitch)) for beat, pitch in enumerate(tune)]
        case Sound.FANFARE:
            run = [(0.17 * beat, _reeds(0.14, pitch)) for beat, pitch in enumerate((_G4, _C5, _E5))]
            return [*run, (0.51, _reeds(0.9, _C5, _E5, _G5))]
        case Sound.TICKING:
            return [(0, _bell(0.05, 1200)), (0.5, _bell(0.05, 900))]


def _bell(seconds: float, pitch: float) -> _Note:
    wave = _sine(seconds, pitch)
    return _faded([0.3 * it * math.exp(-4 * step / len(wave)) for step, it in enumerate(wave)])


def _reeds(seconds: float, *pitches: float) -> _Note:
    """Squashing a sine wave adds the odd harmonics of a reed."""
    waves = ([math.tanh(4 * it) for it in _sine(seconds, pitch)] for pitch in pitches)
    return _faded([0.15 * sum(levels) for levels in zip(*waves, strict=True)])


def _sine(seconds: float, pitch: float) -> _Note:
    turn = math.tau * pitch / SOUND_RATE
    return [math.sin(turn * step) for step in range(round(seconds * SOUND_RATE))]


def _faded(note: _Note) -> _Note:
    fade, last = _FADE_SECONDS * SOUND_RATE, len(note) - 1
    return [it * min(1, 4 * step / fade, (last - step) / fade) for step, it in enumerate(note)]
