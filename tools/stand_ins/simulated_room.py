"""A room with a clock of its own, which stands in for the microphone and the loudspeaker.

Time passes only while she waits for sound, so thinking takes none. A game goes the same way on any
machine, however busy, and as fast as she can hear it.
"""

import threading
from collections.abc import Callable

import numpy as np

from chain_game.speech.audio import RATE, Samples, resampled, silence
from chain_game.speech.trouble import SpeechTrouble
from chain_game.speech.voice import VOICE_RATE

PATIENCE_SECONDS = 120  # by the room's clock

_PERIOD = RATE // 50


class _Closed(BaseException):
    """Unwinds whatever is running in the room."""


class SimulatedRoom:
    """Each setting may be changed in mid-game.

    `delay` is how late the loudspeaker is, in seconds. `echo` is how much of her reaches the
    microphone, and is 0 with headphones. `background` plays round and round, as a television does.
    """

    name = "Simulated"

    def __init__(
        self,
        delay: float = 0.06,
        echo: float = 0.5,
        background: Samples | None = None,
        hiss: float = 1e-4,
    ) -> None:
        self.delay, self.echo, self.background, self.hiss = delay, echo, background, hiss
        self.is_plugged_in = True
        self.has_stopped = False
        self.hers: list[tuple[float, float]] = []  # when the players hear each reply begin and end
        self._passed = 0  # samples
        self._coming = silence(0)
        self._caught: list[Samples] = []
        self._queued: list[Samples] = []
        self._luck = np.random.default_rng(1)
        self._is_due: Callable[[], object] = lambda: True
        self._her_go, self._our_go = threading.Semaphore(0), threading.Semaphore(0)
        self._is_closed = False
        self._fault: BaseException | None = None

    # What the players do.

    @property
    def now(self) -> float:
        return self._passed / RATE

    def begin_playing(self, samples: Samples, after: float = 0) -> None:
        start = round(after * RATE)
        self._coming = np.pad(self._coming, (0, max(0, start + len(samples) - len(self._coming))))
        self._coming[start : start + len(samples)] += samples

    def play(self, samples: Samples) -> None:
        self.begin_playing(samples)
        self.let_pass(len(samples) / RATE)

    def let_pass(self, seconds: float) -> None:
        end = self.now + seconds
        self.wait_until(lambda: self.now >= end, seconds + 1)

    def wait_until(
        self, has_happened: Callable[[], object], seconds: float = PATIENCE_SECONDS
    ) -> None:
        """Or until she has stopped. Only now does she run, so nothing is ever a race."""
        deadline = self.now + seconds
        self._is_due = lambda: has_happened() or self.now > deadline
        if not (self.has_stopped or has_happened()):
            self._her_go.release()
            self._our_go.acquire()
        if self._fault:
            raise self._fault
        if not (self.has_stopped or has_happened()):
            raise TimeoutError("it did not happen")

    def start(self, program: Callable[[], object]) -> None:
        def run() -> None:
            try:
                self._await_her_go()
                program()
            except _Closed:
                pass
            except BaseException as fault:
                self._fault = fault
            self.has_stopped = True
            self._our_go.release()

        threading.Thread(target=run, daemon=True).start()

    def close(self) -> None:
        self._is_closed = True
        self.wait_until(lambda: False)

    # What she does, through her microphone and her loudspeaker.

    def read(self) -> Samples:
        if not self._caught:
            self._tick()
        caught, self._caught = self._caught, []
        return np.concatenate(caught)

    def check(self) -> None:
        if not self.is_plugged_in:
            raise SpeechTrouble("The simulated microphone was unplugged.")

    def queue(self, samples: Samples) -> float:
        self._queued.append(samples)
        return 0

    def drain(self) -> None:
        played, self._queued = np.concatenate([silence(0), *self._queued]), []
        if len(played):
            sound = resampled(played, VOICE_RATE)
            end = self.now + len(sound) / RATE
            self.hers.append((self.now + self.delay, end + self.delay))
            self.begin_playing(self.echo * reverberant(sound), after=self.delay)
            while self.now < end:
                self._tick()

    def _tick(self) -> None:
        if self._is_due():
            self._our_go.release()
            self._await_her_go()
        sound = self.hiss * self._luck.standard_normal(_PERIOD, np.float32)
        near, self._coming = self._coming[:_PERIOD], self._coming[_PERIOD:]
        sound[: len(near)] += near
        if self.background is not None:
            sound += self.background.take(self._passed + np.arange(_PERIOD), mode="wrap")
        self._caught.append(np.clip(sound, -1, 1) * self.is_plugged_in)
        self._passed += _PERIOD

    def _await_her_go(self) -> None:
        self._her_go.acquire()
        if self._is_closed:
            raise _Closed


def reverberant(sound: Samples, seconds: float = 0.3, share: float = 0.1) -> Samples:
    """With reflections that have so much of its energy, and fall 60 dB in so many seconds."""
    times = np.arange(round(seconds * RATE)) / RATE
    response = np.random.default_rng(2).standard_normal(len(times)) * 1000 ** (-times / seconds)
    response *= np.sqrt(share / np.sum(response**2))
    response[0] = 1
    length = len(sound) + len(response)
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum)[:length].astype(np.float32)
