"""Turns a stream of sound into utterances, and each of those into the words that were expected."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from chain_game.language.unheard import DROWNED, UNCLEAR
from chain_game.speech.audio import RATE, Samples, silence
from chain_game.speech.cutting import Cutter, NearVoice, Voices
from chain_game.speech.loudness import FRAME, FRAME_SECONDS
from chain_game.speech.own_voice import LONGEST_DELAY, OVERLAP, without_own_voice
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.search import letters_of
from chain_game.speech.takes import LONGER_TAIL, TAIL, Takes

OVERHEARD_SECONDS = 3  # as much of her speech as it takes to know her echo

# In seconds.
_SHORTEST_PAUSE = 0.28  # ends words that are whole
_LONG_PAUSE = 0.5  # more than most people leave between the words of a pair
_CLOSER_LISTEN = 0.15  # to a lone word, begins this long before patience ends
_LONG_TALK, _LULL = 3.5, 1.5  # a caller waits for her, and a television only draws breath
_ECHO_GONE = LONGEST_DELAY + 0.15
_ECHO_JUDGED = _ECHO_GONE + 0.15  # a word that begins as the echo goes needs time to stand out


class Transcription(NamedTuple):
    words: str
    expected: bool = False  # it is one of the things that could be said
    whole: bool = False  # so there is no need to wait for more
    mended: bool = False  # it was taken for that, and not freely heard so
    unclear: bool = False  # it may have been meant for her, and was not made out
    closer: "Callable[[Takes], Transcription] | None" = None  # costly, so put off for a while


class Listener(Protocol):
    """What could be said now."""

    patience: float  # the pause, in seconds, that ends words which might go on
    longest: float  # an utterance is cut off after so many seconds
    quick: tuple[float, float]  # the seconds that whole words take: these are heard at any pause
    voices: Voices

    def read(self, takes: Takes) -> Transcription: ...


class Spoken(NamedTuple):
    """The last thing that she said, and what the microphone caught until she stopped."""

    words: str
    samples: Samples
    overheard: Samples


class Ears:
    """They keep a few seconds of sound in memory, and none anywhere else."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._cutter = Cutter()
        self._expectation: Listener | None = None
        self._voices = Voices.NEAREST
        self._waiting = silence(0)
        self._missed: str | None = None  # what to say of an answer that may have been lost
        self._has_asked_again = False
        self.peak = 0.0  # of the last words, in decibels
        self._begin(None)

    def listen(self, expectation: Listener, after: Spoken | None = None) -> None:
        self._expectation, self._voices = expectation, expectation.voices
        self._cutter.begin(expectation.voices)
        self._begin(after)

    @property
    def is_hearing(self) -> bool:
        """Whether an utterance has begun, and has not yet been heard out."""
        return self._cutter.utterance is not None

    def feed(self, samples: Samples) -> str | None:
        """The words, once an utterance ends. Sound past its end waits for the next call."""
        self._waiting = np.concatenate([self._waiting, samples])
        if self._echoing and len(self._waiting) >= _ECHO_JUDGED * RATE:
            self._take_out_echo(self._echoing)
        while not self._echoing and len(self._waiting) >= FRAME:
            frame, self._waiting = self._waiting[:FRAME], self._waiting[FRAME:]
            if words := self._take(frame):
                return words
        return None

    def finish(self) -> str | None:
        """There is no more sound, or no more time: whatever has begun is heard as it stands.

        If an answer may have been lost, that is told, so that no horn follows it.
        """
        if self._echoing and (words := self.feed(silence(_ECHO_JUDGED))):
            return words
        if self._cutter.utterance and (words := self._end(self._cutter.utterance)):
            return words
        missed, self._missed = self._missed, None
        return DROWNED if self._cutter.loudness.drowns(self._voices is Voices.SECRETS) else missed

    def _begin(self, after: Spoken | None) -> None:
        self.elapsed = 0.0  # seconds since she stopped
        self.quiet = 0.0  # of those, the ones in which nothing was being heard
        self._echoing = after
        self._her_words = letters_of(after.words) if after else ""
        self._waiting = silence(0)
        self._missed = None
        self._reading: tuple[Takes, Transcription] | None = None

    def _take_out_echo(self, spoken: Spoken) -> None:
        kept, cut = OVERHEARD_SECONDS * RATE, round(_ECHO_GONE * RATE)
        caught = np.concatenate(
            [spoken.overheard[-kept:], self._waiting[: round(_ECHO_JUDGED * RATE)]]
        )
        offset = caught.mean()
        room = np.pad(caught - offset, (max(0, kept - len(spoken.overheard)), 0))
        clean = without_own_voice(room, spoken.samples[-kept:], stopped=kept)[: kept + cut] + offset
        self._waiting = np.concatenate([clean[kept - round(OVERLAP * RATE) :], self._waiting[cut:]])
        self.elapsed, self._echoing = -OVERLAP, None

    def _take(self, frame: Samples) -> str | None:
        assert self._expectation is not None
        self.elapsed += FRAME_SECONDS
        self._cutter.take(frame, is_room=not self._her_words or self.elapsed > _ECHO_GONE)
        if not (utterance := self._cutter.utterance):
            self.quiet += FRAME_SECONDS * (self.elapsed > 0)
            return None
        if self._cutter.pause < TAIL:
            self._reading = None
        return self._end(utterance) if self._has_ended(utterance, self._expectation) else None

    def _has_ended(self, utterance: NearVoice, expectation: Listener) -> bool:
        pause = self._cutter.pause
        if self._voices is Voices.ANY and utterance.seconds > _LONG_TALK:
            return pause >= _LULL
        if pause >= expectation.patience or utterance.seconds >= expectation.longest:
            return True
        least, most = expectation.quick
        is_early = pause < (_LONG_PAUSE if utterance.seconds < least else TAIL)
        if is_early or utterance.seconds > most or utterance.is_a_click:
            return False
        _, reading = self._read(utterance, closely=False)
        is_lone = len(reading.words.split()) < 2  # most often a pause before the second word
        if pause >= (expectation.patience - _CLOSER_LISTEN if is_lone else LONGER_TAIL):
            _, reading = self._read(utterance, closely=True)
        return reading.whole and pause >= _SHORTEST_PAUSE

    def _end(self, utterance: NearVoice) -> str | None:
        words = "" if utterance.is_a_click else self._believed(utterance)
        self._cutter.forget()
        self._reading = None
        if words:
            self.peak, self._has_asked_again = utterance.peak, words in (UNCLEAR, DROWNED)
        return words or None

    def _believed(self, utterance: NearVoice) -> str:
        takes, reading = self._read(utterance, closely=True)
        if self._is_her(reading.words, utterance):
            return ""
        is_plain = reading.whole and not reading.mended
        if not reading.expected or (utterance.is_faint and not is_plain):
            return self._unexpected(takes, reading)
        if utterance.has_voice and not utterance.is_faint and self._voices is not Voices.SECRETS:
            frames = round((utterance.seconds + self._cutter.pause) / FRAME_SECONDS)
            self._cutter.loudness.note_answer(utterance.peak, frames)
        return reading.words

    def _unexpected(self, takes: Takes, reading: Transcription) -> str:
        """Talk is passed on. What may have been an answer is remembered, or asked for again."""
        utterance, may_whisper = takes.utterance, self._voices.may_whisper
        if not utterance.has_voice and not (may_whisper and reading.words):
            self._missed = UNCLEAR if self._voices is Voices.SECRETS else self._missed
            return ""
        has_words = any(map(str.isalnum, reading.words)) and not takes.may_be_noise
        words = reading.words if has_words and not utterance.is_faint else ""
        if self._voices is Voices.ANY or (words and not reading.unclear):
            return words
        self._missed = missed = DROWNED if takes.is_noisy else UNCLEAR
        # A wrong guess ends the turn, so a doubtful one is believed only the second time.
        is_guess = may_whisper and reading.words and not utterance.is_faint
        return missed if is_guess and not (self._has_asked_again and words) else words

    def _is_her(self, words: str, utterance: NearVoice) -> bool:
        """A loudspeaker that distorts can leave a little of her behind."""
        ended = self.elapsed - self._cutter.pause
        is_within_echo = ended - utterance.seconds < 0 and ended < _ECHO_GONE
        return (
            bool(self._her_words) and is_within_echo and self._her_words.endswith(letters_of(words))
        )

    def _read(self, utterance: NearVoice, closely: bool) -> tuple[Takes, Transcription]:
        assert self._expectation is not None
        if not self._reading:
            takes = Takes(self._recogniser, utterance, self.elapsed - self._cutter.pause)
            self._reading = (
                takes,
                Transcription("") if takes.is_noise else self._expectation.read(takes),
            )
        takes, reading = self._reading
        takes.utterance = utterance  # more may have been caught of its tail
        if closely and reading.closer:
            self._reading = takes, reading.closer(takes)
        return self._reading
