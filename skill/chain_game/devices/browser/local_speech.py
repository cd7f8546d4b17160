"""Lends the speaker's ears and voice to the page. Sound stays in memory, for a few seconds."""

import io
import threading
from pathlib import Path

import numpy as np
import soundfile
from msgspec import Struct, convert
from werkzeug.exceptions import BadRequest, NotFound, TooManyRequests

from chain_game.devices.browser.scene import Scene
from chain_game.devices.browser.stand_in import MovedOn
from chain_game.devices.listening import expected_at
from chain_game.host.view import Table
from chain_game.speech.audio import RATE, Samples, from_pcm, resampled, silence
from chain_game.speech.ears import Spoken
from chain_game.speech.late_ears import LateEars
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.voice import VOICE_RATE, Voice
from chain_game.web.rate_limit import RateLimit

_TENTH = RATE // 10
_MOST_TENTHS = 600
_NOTICEABLE = 0.2  # seconds: for less, stopping the clock would only make the page flicker
_TOO_FAST = "The table takes at most 60 seconds of audio in any 10. Wait a moment, and carry on."


class Hearing(Struct):
    hearing: bool  # somebody is speaking
    words: str | None = None
    whispered: bool = False  # words were heard, and are too secret to be sent to the page
    late: bool = False  # her words are still on their way through the loudspeaker


class LocalSpeech:
    def __init__(self, models: Path | None = None) -> None:
        self._ears, self._voice = LateEars(Recogniser(models)), Voice(models)
        self._limit = RateLimit(_MOST_TENTHS, "tenths of a second of audio")
        self._hearing, self._speaking = threading.Lock(), threading.Lock()
        self._open_at: int | None = None  # the step at which the ears were opened
        self._said: dict[tuple[int, int], Samples] = {}  # by step and cue
        self._whispers: dict[int, str] = {}  # the latest only, by step

    def say(self, scene: Scene, cue: int) -> bytes:
        """One of the scene's own cues, as a WAV file."""
        if cue >= len(scene.cues) or not scene.cues[cue].words:
            raise NotFound("The scene has no such words.")
        with self._speaking:
            self._said = {at: it for at, it in self._said.items() if at[0] == scene.step}
            if (scene.step, cue) not in self._said:
                pieces = self._voice.say(scene.cues[cue].words)
                self._said[scene.step, cue] = np.concatenate([silence(0.01, VOICE_RATE), *pieces])
            wave = io.BytesIO()
            soundfile.write(wave, self._said[scene.step, cue], VOICE_RATE, format="WAV")
        return wave.getvalue()

    def hear(self, scene: Scene, pcm: bytes, overheard: int | None, last: bool) -> Hearing:
        """`overheard` opens the ears: so many of these samples were caught while she spoke."""
        if len(pcm) % 2:
            raise BadRequest("The audio is damaged: 16-bit samples take two bytes each.")
        samples = from_pcm(pcm)
        if self._limit.refusal(None, cost=max(1, round(len(samples) / _TENTH))):
            raise TooManyRequests(_TOO_FAST)
        with self._hearing:
            if overheard is not None and scene.listening:
                spoken = self._spoken(scene, samples[:overheard]) if overheard else None
                self._ears.listen(expected_at(convert(scene.table, Table)), spoken)
                self._open_at, samples = scene.step, samples[overheard:]
            if self._open_at != scene.step:
                raise MovedOn
            words = self._ears.feed(samples) or (self._ears.finish() if last else None)
            hearing = bool(self._ears.is_hearing)
            if words and scene.table and scene.table["secret"]:
                self._whispers = {scene.step: words}
                return Hearing(hearing, whispered=True)
            late = self._ears.is_waiting and self._ears.delay > _NOTICEABLE
            return Hearing(hearing, words, late=late)

    def take_whisper(self, step: int) -> str:
        if words := self._whispers.pop(step, None):
            return words
        raise MovedOn

    def _spoken(self, scene: Scene, overheard: Samples) -> Spoken | None:
        samples = self._said.get((scene.step, len(scene.cues) - 1))
        if samples is None:
            return None
        return Spoken(scene.cues[-1].words, resampled(samples, VOICE_RATE), overheard)
