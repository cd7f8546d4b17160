"""The game's sounds, made from sine waves."""

from functools import cache

import numpy as np

from chain_game.language.speech import Sound
from chain_game.speech.audio import Samples, silence
from chain_game.speech.voice import VOICE_RATE

_G4, _C5, _E5, _G5, _C6, _E6 = 392, 523, 659, 784, 1047, 1319
_FADE_SECONDS = 0.02


@cache
def sound(name: Sound, seconds: float) -> Samples:
    """Only ticking is fitted to `seconds`."""
    notes = _notes(name, seconds)
    length = max(at + len(note) / VOICE_RATE for at, note in notes)
    mixed = silence(seconds if name is Sound.TICKING else length + 0.05, VOICE_RATE)
    for at, note in notes:
        start = round(at * VOICE_RATE)
        mixed[start : start + len(note)] += note
    return mixed


def _notes(name: Sound, seconds: float) -> list[tuple[float, Samples]]:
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
            ticks = range(int(2 * seconds))
            return [(tick / 2, _bell(0.05, 900 if tick % 2 else 1200)) for tick in ticks]


def _bell(seconds: float, pitch: float) -> Samples:
    at = _times(seconds)
    return _faded(0.3 * np.sin(2 * np.pi * pitch * at) * np.exp(-4 * at / seconds))


def _reeds(seconds: float, *pitches: float) -> Samples:
    """Squashing a sine wave adds the odd harmonics of a reed."""
    waves = np.sin(2 * np.pi * np.outer(pitches, _times(seconds)))
    return _faded(0.15 * np.tanh(4 * waves).sum(axis=0))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * VOICE_RATE), dtype=np.float32) / np.float32(VOICE_RATE)


def _faded(note: Samples) -> Samples:
    rise = np.arange(len(note)) / (_FADE_SECONDS * VOICE_RATE)
    faded: Samples = (note * np.minimum(1, np.minimum(4 * rise, rise[::-1]))).astype(np.float32)
    return faded
