"""Ears that open only when her words have come out of the loudspeaker, however late it is."""

import numpy as np

from chain_game.speech.audio import RATE, Samples, silence
from chain_game.speech.delay import COMPARED, LATEST, delay_of
from chain_game.speech.ears import Ears, Listener, Spoken
from chain_game.speech.recogniser import Recogniser

_LOOKED_FOR = LATEST + 0.5  # seconds after she stops
_SLIGHT = 0.1  # so short a delay is left to the echo canceller


class LateEars(Ears):
    """The delay is measured at every reply, since a loudspeaker may be changed in mid-game.

    A short reply may be over before any of it comes back. Then they go by the last delay, and look
    for her again before they believe any words. So with headphones there is never a wait.
    """

    def __init__(self, recogniser: Recogniser) -> None:
        super().__init__(recogniser)
        self.delay = 0.0  # seconds
        self.is_waiting = False  # for her to be heard
        self.is_measured = False  # from the last reply
        self._reply: tuple[Listener, Spoken] | None = None  # while it may be needed again
        self._her_voice = self._tape = silence(0)
        self._stopped = self._fed = 0  # places on the tape

    def listen(
        self, expectation: Listener, after: Spoken | None = None, voice: Samples | None = None
    ) -> None:
        """If her reply had other sounds in it than words, `voice` is the same without them."""
        super().listen(expectation)
        self._reply, self.is_waiting = None, False
        if after:
            self._reply, self.is_waiting = (expectation, after), True
            self._her_voice = after.samples if voice is None else voice
            self._tape = np.concatenate([silence(COMPARED), after.overheard])[-COMPARED * RATE :]
            self._stopped = len(self._tape)
            self.is_measured = not self._her_voice.any() or self._measure()
            self._open_if_heard(*self._reply)

    def feed(self, samples: Samples) -> str | None:
        if not self._reply:
            return super().feed(samples)
        self._tape = np.concatenate([self._tape, samples])
        if self.is_waiting:
            self._open_if_heard(*self._reply)
            return None
        words, self._fed = super().feed(self._tape[self._fed :]), len(self._tape)
        is_overdue = self._since_she_stopped > _LOOKED_FOR
        if not self.is_measured and (words or is_overdue):
            self.is_measured = self._measure()
            if self.delay > _SLIGHT:
                super().listen(self._reply[0])
                self.is_waiting = True
                return None
        if self.is_measured or is_overdue:
            self._reply = None
        return words

    @property
    def _since_she_stopped(self) -> float:
        return (len(self._tape) - self._stopped) / RATE

    def _measure(self) -> bool:
        found = delay_of(self._her_voice, self._tape, self._stopped, self.delay)
        self.delay = self.delay if found is None else found
        return found is not None

    def _open_if_heard(self, expectation: Listener, spoken: Spoken) -> None:
        if not self.is_measured and 0 < self.delay <= self._since_she_stopped:
            self.is_measured = self._measure()
            self.delay *= self.is_measured  # she never came, so nothing said meanwhile is her
        if self.delay <= self._since_she_stopped:
            self._fed, self.is_waiting = self._stopped + round(self.delay * RATE), False
            super().listen(expectation, spoken._replace(overheard=self._tape[: self._fed]))
