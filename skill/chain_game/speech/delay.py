"""Measures how late the loudspeaker is, by finding her own sound in what the microphone caught."""

import numpy as np

from chain_game.speech.audio import RATE, Samples, resampled

LATEST = 2.8  # seconds: a loudspeaker's 2.5, and the way back through the microphone
COMPARED = 3  # seconds of the microphone, before she stopped
RECALLED = COMPARED + LATEST  # seconds of her that may be in those

_EARLIEST = -0.5  # a busy machine may notice late that she has stopped
_RATE = 6000  # above half of this, drift between the two devices' clocks would blur the match
_HOP = 128
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1])
_SOFTEST = 0.003  # of the loudest
_SURE = 7  # standard deviations: other voices and noises come to about five
_AS_BEFORE = 0.05  # seconds
_TRUST = 1.5  # in a match that is as late as the last one
_FAINT = 1e-12


def delay_of(spoken: Samples, heard: Samples, stopped: int, expected: float = 0) -> float | None:
    """She stopped at sample `stopped` of `heard`. None if she is not in it, as with headphones.

    `spoken` must hold only words, since a steady note fits anywhere.
    """
    first = max(0, stopped - COMPARED * RATE)
    room = _evened(heard[first:])
    hers = _evened(spoken[-round(RECALLED * RATE) :])
    size = 1 << (len(room) + len(hers) + round(LATEST * _RATE)).bit_length()
    delays = np.arange(round(_EARLIEST * _RATE), round(LATEST * _RATE))
    starts = (stopped - first) * _RATE // RATE - len(hers) + delays
    chance = _correlated(room**2, hers**2, size)[starts]
    match = np.abs(_correlated(room, hers, size)[starts])
    match /= np.sqrt(np.abs(chance) + 0.01 * chance.max() + _FAINT)
    match[np.abs(delays / _RATE - expected) < _AS_BEFORE] *= _TRUST
    return max(0.0, float(delays[match.argmax()] / _RATE)) if match.max() >= _SURE else None


def _correlated(one: Samples, other: Samples, size: int) -> Samples:
    spectrum = np.fft.rfft(one, size) * np.fft.rfft(other, size).conj()
    return np.fft.irfft(spectrum).astype(np.float32)


def _evened(samples: Samples) -> Samples:
    """Equally loud at every moment and pitch, so that no bang or hum can pass for a match."""
    slow = resampled(samples, RATE, _RATE)
    padded = np.pad(slow, (_HOP, 2 * _HOP))
    frames = np.lib.stride_tricks.sliding_window_view(padded, 2 * _HOP)[::_HOP]
    spectra = np.fft.rfft(frames * _WINDOW)
    levels = np.abs(spectra)
    whitened = np.fft.irfft(spectra / (levels + _SOFTEST * levels.max() + _FAINT)) * _WINDOW
    evened: Samples = (whitened[:-1, _HOP:] + whitened[1:, :_HOP]).astype(np.float32)
    return evened.ravel()[: len(slow)]
