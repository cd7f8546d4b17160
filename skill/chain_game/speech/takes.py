"""One utterance, as the recogniser hears it cut and paced in two ways.

The recogniser is fickle. A word that one take favours by chance, the other seldom does.
"""

from collections.abc import Iterator
from functools import cached_property

from chain_game.speech.audio import RATE, resampled
from chain_game.speech.cutting import NearVoice
from chain_game.speech.recogniser import Decoding, Recogniser
from chain_game.speech.search import letters_of

TAIL = 0.22  # seconds kept after the voice, which is also how soon it can be heard
LONGER_TAIL = 0.35  # and in the second take

_SLOWER = 0.9  # lowers a child's pitch too
_NOISY = 27  # decibels from the room to the voice's peak, or fewer
_LONGEST_NOISE = 22  # frames
_SURELY_WORDLESS = 0.995
_LONGEST_TRY = 1.2  # seconds: a garbled answer can come out as a short sentence
_SURE = -2.0  # a logarithm of the chance of a few words
_SURE_OF_EACH = -0.5  # and of each token in a sentence


class Takes:
    def __init__(self, recogniser: Recogniser, utterance: NearVoice, ended: float) -> None:
        self._recogniser = recogniser
        self.utterance = utterance
        self.ended = ended  # seconds since she began to listen
        self.first = recogniser.decode(utterance.sound(before=0.33, after=TAIL))

    @cached_property
    def second(self) -> Decoding:
        sound = self.utterance.sound(before=0.22, after=LONGER_TAIL)
        return self._recogniser.decode(resampled(sound, RATE * _SLOWER))

    def endings(self) -> "Iterator[Takes]":
        return (Takes(self._recogniser, it, self.ended) for it in self.utterance.endings())

    @property
    def may_be_noise(self) -> bool:
        return self.first.wordless > 0.5 and self.utterance.voiced < _LONGEST_NOISE

    @property
    def is_noise(self) -> bool:
        """The recogniser doubts that a whisper has words in it, but is sure about a cough."""
        return self.may_be_noise and self.first.wordless > _SURELY_WORDLESS

    @property
    def is_noisy(self) -> bool:
        return self.utterance.peak - self.utterance.room < _NOISY

    @property
    def is_made_out(self) -> bool:
        """Whether the free reading can be believed, though it is nothing that was expected."""
        chances = self.first.chances
        if self.utterance.seconds > _LONGEST_TRY:
            return sum(chances) > _SURE_OF_EACH * len(chances)
        return sum(chances) > _SURE and letters_of(self.first.text) == letters_of(self.second.text)
