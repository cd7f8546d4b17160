"""`speaker --check`: she speaks, asks for a few words, and measures what comes back."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from chain_game.devices.listening import expected_at
from chain_game.devices.listening.call import PHRASE, CallListener
from chain_game.devices.speaker.findings import Findings, Trial
from chain_game.devices.speaker.senses import Senses
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.language.speech import Sound, Speech
from chain_game.speech.audio import RATE, Samples, silence
from chain_game.speech.delay import LATEST
from chain_game.speech.ears import Listener
from chain_game.speech.hardware import Microphone
from chain_game.speech.search import letters_of

_OPENING = "This is a sound check. Sit where you will play, and stay quiet until I ask for words."
_ANSWERS = {
    "truck driver": "fire truck",
    "railway station": "fire station",
    "fire engine": "fire truck",
}

# In seconds.
_QUIET = 3
_TO_ANSWER = 7
_LONGEST_ANSWER = 12
_MOMENT = 0.1
_DYING_AWAY = 0.3  # her voice, in the room

_CLIPPED = 0.99


class _Tapped(Microphone):
    """Keeps what is read from a microphone, until it is taken."""

    def __init__(self, microphone: Microphone) -> None:
        self._microphone = microphone
        self._kept = silence(0)

    def read(self) -> Samples:
        samples = self._microphone.read()
        self._kept = np.concatenate([self._kept, samples])
        return samples

    def take(self, at_least: float = 0) -> Samples:
        while len(self._kept) < at_least * RATE:
            self.read()
        taken, self._kept = self._kept, silence(0)
        return taken


class Check:
    def __init__(self, senses: Senses, show: Callable[[str], None]) -> None:
        self._devices = senses.microphone.name, senses.loudspeaker.name
        self._tap = _Tapped(senses.microphone)
        self._senses, self._show = replace(senses, microphone=self._tap), show
        self._delays: list[float] = []

    def run(self) -> Findings:
        self._ask((Sound.OPENING, _OPENING), CallListener())
        if not self._delays:
            self._tap.take(LATEST)  # a loudspeaker that she cannot hear may still be playing
        self._tap.take(_DYING_AWAY)
        noise = float(np.percentile(_levels(self._tap.take(_QUIET)), 75))
        trials = [self._try_answer(*it) for it in _ANSWERS.items()]
        call = CallListener()
        trials.append(self._try(PHRASE, call, lambda it: call.request_in(it) is not None))
        return Findings(*self._devices, noise, self._delays, trials)

    def tell(self, words: str) -> None:
        self._senses.ask((words,), CallListener())

    def _try_answer(self, answer: str, previous: str) -> Trial:
        table = Table("combination", expects=Expected.COMBINATION, combination=previous)
        return self._try(
            answer, expected_at(table), lambda it: letters_of(answer) in letters_of(it)
        )

    def _try(self, asked: str, expectation: Listener, is_right: Callable[[str], bool]) -> Trial:
        ears, heard, is_heard = self._senses.ears, [], False
        self._ask((f"Please say: {asked}.",), expectation)
        while not is_heard and (
            words := self._senses.listen_until(
                lambda: ears.elapsed > (_LONGEST_ANSWER if ears.is_hearing else _TO_ANSWER)
            )
        ):
            heard.append(words)
            is_heard = is_right(words)
        sound = self._tap.take(_DYING_AWAY + _MOMENT)[round(_DYING_AWAY * RATE) :]
        is_clipped = int(np.count_nonzero(np.abs(sound) > _CLIPPED)) > RATE // 1000
        return Trial(asked, " ".join(heard), is_heard, float(_levels(sound).max()), is_clipped)

    def _ask(self, speech: Speech, expectation: Listener) -> None:
        self._show(str(speech[-1]))
        self._senses.ask(speech, expectation)
        self._tap.take()
        if self._senses.ears.is_measured:
            self._delays.append(self._senses.ears.delay)


def _levels(samples: Samples) -> Samples:
    """Of each moment, in decibels below full scale. A microphone's steady offset is no sound."""
    size = round(_MOMENT * RATE)
    moments = samples[: len(samples) // size * size].reshape(-1, size)
    levels: Samples = 20 * np.log10(moments.std(axis=1) + 1e-6)
    return levels
