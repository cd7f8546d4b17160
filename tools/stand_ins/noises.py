"""Sounds of a room that are not answers, and a whisper. All are synthetic, and seeded."""

import numpy as np
import numpy.typing as npt

from chain_game.speech.audio import RATE, Samples


def cough() -> Samples:
    """Two bursts of breath through a throat's resonances."""
    burst = _noise(0.3, peaks=(500, 1500, 2600)) * np.exp(-_times(0.3) / 0.07)
    return _at(0.7, np.concatenate([burst, 0.7 * burst]))


def clatter() -> Samples:
    """A spoon that bounces on a plate."""
    times = _times(1.2)
    ring = sum(np.sin(2 * np.pi * pitch * times) for pitch in (1870, 3110, 4730))
    bounces = (0.0, 0.28, 0.47, 0.6, 0.69, 0.75)
    return _at(0.7, ring * sum(np.exp(-abs(times - at) / 0.04) * (times >= at) for at in bounces))


def fan(seconds: float) -> Samples:
    return _at(0.15, _noise(seconds, peaks=(120, 400, 900)))


def together(*sounds: Samples) -> Samples:
    longest = max(map(len, sounds))
    return _at(0.7, np.sum([np.pad(it, (0, longest - len(it))) for it in sounds], axis=0))


def whispered(voice: Samples) -> Samples:
    """Random phases in frames shorter than a pitch period keep the words and lose the voice."""
    size, hop = 96, 24
    window = np.hanning(size)
    spectra = np.abs(np.fft.rfft(np.lib.stride_tricks.sliding_window_view(voice, size) * window))
    spectra = spectra[::hop] * np.minimum(1, np.fft.rfftfreq(size, 1 / RATE) / 800)
    phases = np.exp(2j * np.pi * np.random.default_rng(1).random(spectra.shape))
    whisper = np.zeros(len(voice))
    for place, frame in enumerate(np.fft.irfft(spectra * phases) * window):
        whisper[place * hop : place * hop + size] += frame
    return _at(0.12, whisper)


def _times(seconds: float) -> npt.NDArray[np.float64]:
    return np.arange(round(seconds * RATE)) / RATE


def _noise(seconds: float, peaks: tuple[int, ...]) -> npt.NDArray[np.float64]:
    white = np.random.default_rng(1).standard_normal(round(seconds * RATE))
    pitches = np.fft.rfftfreq(len(white), 1 / RATE)
    shape = sum(1 / (1 + ((pitches - peak) / 200) ** 2) for peak in peaks)
    return np.fft.irfft(np.fft.rfft(white) * shape, len(white))


def _at(peak: float, sound: npt.ArrayLike) -> Samples:
    samples = np.asarray(sound, np.float32)
    return samples * np.float32(peak / np.abs(samples).max())
