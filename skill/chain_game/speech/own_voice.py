"""Takes her own voice out of what the microphone heard, and leaves anyone who spoke over it.

WebRTC's canceller would be the usual choice, but it mutes a player who overlaps her, and an answer
is too short to survive that.
"""

import numpy as np
import numpy.typing as npt

from chain_game.speech.audio import RATE, Samples

Spectra = npt.NDArray[np.complex128]  # by pitch, then by time
Powers = npt.NDArray[np.float64]

LONGEST_DELAY = 0.45  # seconds from the loudspeaker to the microphone, as over Bluetooth
OVERLAP = 0.7  # how long before she stops an answer may begin

_SIZE, _HOP = 1024, 256
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1] / 2)
_EARLIEST = -0.15  # a device may say late that she has stopped
_LAGS = range(-1, 5)  # in hops: the room's first reflections
_DRIFTS = np.arange(-300, 301, 6) * 1e-6  # between the loudspeaker's clock and the microphone's
_BLOCK = 8  # hops in which they drift too little to matter
_REFITS = 3
_BELOW_HISS = 4000 * _SIZE // RATE  # her hiss cancels worst, and a player's vowels lie below it
_FADE = 0.8  # how much of her lingers in the room from one hop to the next
_LEAST_LEAK = 0.003
_STANDS_OUT = 5
_SCRAP = 2
_FLOOR = 0.3
_SHORTEST_WORD = 7  # hops
_LEAD_IN = 12
_FAINT = 1e-9


def without_own_voice(heard: Samples, spoken: Samples, stopped: int) -> Samples:
    """She stopped at sample `stopped` of `heard`. The microphone need not have caught her."""
    room, hers = _spectra(heard), _spectra(_lined_up(spoken, heard, stopped))
    rest = _less_echo(room, _drifted(hers, room))
    alone = max(stopped - round(OVERLAP * RATE), stopped - len(spoken) // 2) // _HOP
    is_player = _is_player(_power(room), _power(rest), _power(hers), alone)
    return _samples(rest * is_player, len(heard))


def _lined_up(spoken: Samples, heard: Samples, stopped: int) -> Samples:
    size = 1 << (len(heard) + len(spoken)).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(spoken, size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.7 + _FAINT)))
    delays = np.arange(round(_EARLIEST * RATE), round(LONGEST_DELAY * RATE))
    starts = stopped - len(spoken) + delays
    start = int(starts[match[starts].argmax()])
    return np.roll(np.pad(spoken, (0, size - len(spoken))), start)[: len(heard)]


def _drifted(hers: Spectra, room: Spectra) -> Spectra:
    """A slip of one sample in the course of a sentence is enough to leave her last "s" behind."""
    cross = room * hers.conj()
    starts = np.arange(0, cross.shape[1], _BLOCK)
    blocks = np.add.reduceat(cross / (np.abs(cross) ** 0.5 + _FAINT), starts, axis=1)
    turns = 2j * np.pi * _HOP / _SIZE * np.outer(np.arange(len(hers)), np.arange(hers.shape[1]))
    turned = blocks * np.exp(_DRIFTS[0] * turns[:, starts])
    onward = np.exp((_DRIFTS[1] - _DRIFTS[0]) * turns[:, starts])
    fits = []
    for _ in _DRIFTS:
        fits.append(np.abs(turned.sum(axis=1)).sum())
        turned *= onward
    drifted: Spectra = hers * np.exp(-_DRIFTS[np.argmax(fits)] * turns)
    return drifted


def _less_echo(room: Spectra, hers: Spectra) -> Spectra:
    """Least squares at each pitch, refitted to pay less heed to moments when a player spoke."""
    lagged = np.stack([np.roll(hers, lag, axis=1) for lag in _LAGS], axis=2)
    rest = room
    for _ in range(_REFITS):
        power = np.abs(rest) ** 2
        weight = 1 / (power + power.mean(axis=0) + 1e-3 * power.mean() + _FAINT)
        heeded = (lagged.conj() * weight[..., None]).transpose(0, 2, 1)
        normal = heeded @ lagged
        normal += np.eye(len(_LAGS)) * (1e-4 * np.abs(normal).max((1, 2), keepdims=True) + _FAINT)
        rest = room - (lagged @ np.linalg.solve(normal, heeded @ room[..., None]))[..., 0]
    return rest


def _is_player(room: Powers, rest: Powers, hers: Powers, alone: int) -> npt.NDArray[np.bool_]:
    """From the first stretch that stands out from what was left of her while she spoke alone."""
    fading = _FADE ** np.arange(len(hers))
    lingering = np.maximum.accumulate(np.maximum(hers, np.roll(hers, -2)) / fading) * fading
    leak = max(rest[:alone].sum(), _LEAST_LEAK * room[:alone].sum()) / (hers[:alone].sum() + _FAINT)
    typical = hers.sum() / (np.count_nonzero(hers) + _FAINT)
    stands_out = rest > leak * (_STANDS_OUT * lingering + _FLOOR * typical)
    stands_out[:alone] = False
    runs = np.convolve(stands_out, np.ones(_SHORTEST_WORD))[_SHORTEST_WORD - 1 :]
    first = np.flatnonzero(runs >= _SHORTEST_WORD - 1)
    if not len(first):
        return np.zeros(len(rest), bool)
    # The lead-in is kept for a soft first sound, but a scrap of her there is heard as a word.
    is_not_her = rest > leak * _SCRAP * lingering
    hops = np.arange(len(rest))
    is_player: npt.NDArray[np.bool_] = hops >= first[0] - _LEAD_IN * is_not_her
    return is_player


def _power(spectra: Spectra) -> Powers:
    power: Powers = np.sum(np.abs(spectra[:_BELOW_HISS]) ** 2, axis=0)
    return power


def _spectra(samples: Samples) -> Spectra:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::_HOP]
    return np.fft.rfft(frames * _WINDOW).T


def _samples(spectra: Spectra, length: int) -> Samples:
    samples = np.zeros(length + 2 * _SIZE, np.float32)
    for hop, frame in enumerate(np.fft.irfft(spectra.T) * _WINDOW):
        samples[hop * _HOP : hop * _HOP + _SIZE] += frame
    return samples[_SIZE:-_SIZE]
