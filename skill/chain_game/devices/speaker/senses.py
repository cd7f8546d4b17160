"""Her voice and her ears, at a loudspeaker and a microphone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from chain_game.devices.cues import Cue, cues_of
from chain_game.language.speech import Speech, plain
from chain_game.speech.audio import Samples, from_pcm, resampled, silence
from chain_game.speech.delay import RECALLED
from chain_game.speech.ears import Listener, Spoken
from chain_game.speech.hardware import Loudspeaker, Microphone
from chain_game.speech.late_ears import LateEars
from chain_game.speech.sounds import SOUND_RATE, sound
from chain_game.speech.voice import VOICE_RATE, Voice


@dataclass
class Senses:
    microphone: Microphone
    loudspeaker: Loudspeaker
    ears: LateEars
    voice: Voice
    has_heard_anything: bool = False

    def ask(self, speech: Speech, expectation: Listener) -> None:
        """Returns once she has been heard, which may be seconds after she has stopped."""
        played: list[Samples] = []
        words: list[Samples] = []
        for cue in cues_of(speech):
            for piece in self._pieces(cue):
                idle = self.loudspeaker.play(piece)  # her voice may not have kept up
                gap = silence(idle if played else 0, VOICE_RATE)
                played += [gap, piece]
                words += [gap, piece * bool(cue.words)]
        ending, voice = _ending(played), _ending(words)
        self.loudspeaker.wait()
        spoken = Spoken(plain(speech), ending, self.microphone.read())
        self.ears.listen(expectation, spoken if played else None, voice)
        self.listen_until(lambda: not self.ears.is_waiting)

    def listen_until(self, has_run_out: Callable[[], bool]) -> str | None:
        while not has_run_out():
            samples = self.microphone.read()
            self.has_heard_anything |= bool(samples.any())
            if words := self.ears.feed(samples):
                return words
        return None

    def _pieces(self, cue: Cue) -> Iterator[Samples]:
        if cue.words:
            yield from self.voice.say(cue.words)
        elif cue.sound:
            yield resampled(from_pcm(sound(cue.sound, cue.seconds)), SOUND_RATE, VOICE_RATE)
        else:
            yield silence(cue.seconds, VOICE_RATE)


def _ending(pieces: list[Samples]) -> Samples:
    whole = np.concatenate([silence(0), *pieces])
    return resampled(whole[-round(RECALLED * VOICE_RATE) :], VOICE_RATE)
