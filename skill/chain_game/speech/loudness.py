"""How loud the room is, and how loud the players are. Levels are in decibels below full scale."""

from collections import deque
from math import log10
from statistics import median

import numpy as np

from chain_game.speech.audio import RATE, Samples

FRAME = 512
FRAME_SECONDS = FRAME / RATE
SILENT = -100.0

_WINDOW = np.hanning(FRAME)
_BAND = slice(150 * FRAME // RATE, 5000 * FRAME // RATE)  # above hum, and below hiss
_STRETCH = 32  # frames: long enough to hold a stressed syllable of any talk
_FEWEST_STRETCHES, _MOST_STRETCHES = 3, 10
_LULL = 2 * _STRETCH  # ends the background
_BREATHER = 20  # will do for that while she has no player's level to go by
_STANDS_OUT = 4
_CLEAR_OF_IT = 9
_AS_LOUD = 7  # one player's words differ by this much
_WHISPER = 12  # softer than speech


def power_of(frame: Samples) -> float:
    band = np.fft.rfft(frame * _WINDOW)[_BAND]
    return float(np.vdot(band, band).real) * 16 / 3 / FRAME**2


def decibels(power: float) -> float:
    return max(SILENT, 10 * log10(power + 1e-12))


class Loudness:
    """A television is told from the players because it never stops, and is fainter than they."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_MOST_STRETCHES * _STRETCH)
        self._answers: deque[float] = deque(maxlen=5)

    def note(self, level: float) -> None:
        self._levels.append(level)

    def note_answer(self, peak: float, frames: int) -> None:
        """The last so many frames were meant for her, and so are no part of the room."""
        self._answers.append(peak)
        for _ in range(min(frames, len(self._levels))):
            self._levels.pop()

    @property
    def background(self) -> float:
        """The usual peak of whatever has been going on, and still is."""
        count = len(self._levels) // _STRETCH
        if count < _FEWEST_STRETCHES:
            return SILENT
        levels = np.array(self._levels)[-count * _STRETCH :]
        peaks = np.sort(levels.reshape(count, -1).max(axis=1))
        lull = _LULL if self._answers else _BREATHER
        return float(min(peaks[(count - 1) // 2], levels[-lull:].max()))

    def least_heard(self) -> float:
        """A voice below this is part of the background."""
        return min(self.background + _STANDS_OUT, self._a_player)

    def least_trusted(self) -> float:
        """A voice below this may be a loud moment of the background."""
        return min(self.background + _CLEAR_OF_IT, self._a_player)

    def drowns(self, whispers: bool) -> bool:
        """Whether a player could have spoken, and not stood out."""
        return self.background > self._a_player - _WHISPER * whispers

    @property
    def _a_player(self) -> float:
        return median(self._answers) - _AS_LOUD if self._answers else 0
