"""Listening in Chain Words: for every known partner of a gap's neighbours, or for a wager."""

import re
from collections.abc import Sequence
from functools import cached_property

from chain_game.devices.listening.choosing import (
    AGAINST_A_REQUEST,
    HANDICAPS,
    OUT_OF_REACH,
    Spare,
    agreed,
)
from chain_game.devices.listening.requests import RequestListener
from chain_game.language.en.amounts import wager_in
from chain_game.speech.cutting import Voices
from chain_game.speech.ears import Transcription
from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Phrases, search
from chain_game.speech.takes import Takes
from chain_game.words.digits import number_words
from chain_game.words.forms import fold, words_of
from chain_game.words.guess import Guess, Kind, hear_guess
from chain_game.words.letters import is_letter_name
from chain_game.words.near import neighbours_of
from chain_game.words.tries import is_sentence

_FROM_A_WORD = 7.0
_FROM_A_WHOLE_SPELLING = 2.5  # which is final, and so should be what they spelled
_FROM_A_WHISPER = 5.0
_LEAD = 0.5  # less than for an answer, since short words are seldom told apart by much
_CHAINS_ARE_FAMILIAR = 1.5  # so a handicap counts for more


class GuessListener:
    patience = 1.1  # a child takes a while over each letter
    longest = 12.0
    quick = (0.0, 2.5)

    def __init__(
        self, above: Sequence[str], below: Sequence[str], request: RequestListener, is_secret: bool
    ) -> None:
        self.voices = Voices.SECRETS if is_secret else Voices.WHISPERS
        self._neighbours = [*above, *below]
        self._request = request
        self._handicaps: dict[str, float] = {}  # of each partner, alone and with its neighbour
        for place, neighbours in enumerate((above, below)):
            for neighbour in neighbours:
                self._add_partners(neighbour, place)
        self._phrases = Phrases(self._handicaps)

    def read(self, takes: Takes) -> Transcription:
        text, words = takes.first.text, words_of(takes.first.text)
        guess = hear_guess(text, neighbours=self._neighbours)
        fits = guess.kind in (Kind.WORD, Kind.SPELLED) and guess.word in self._handicaps
        if fits or (words and all(word in self._neighbours for word in words)):
            return Transcription(text, expected=True, whole=fits and not _may_go_on(words))
        if guess.kind in (Kind.WORD, Kind.NOISE) and is_sentence(words) and not _is_spelled(text):
            request = self._request.plainly(takes.first)
            return request._replace(whole=False) if request else Transcription(text)
        return Transcription(text, closer=self._read_closely)

    def _read_closely(self, takes: Takes) -> Transcription:
        text, request = takes.first.text, self._request.plainly(takes.first)
        is_believed = request and takes.is_made_out  # "next" may have been "net"
        if not is_believed and (best := agreed(takes, self._to_spare, lead=_LEAD)):
            is_spelled = _is_spelled(best.written) and " " not in best.phrase
            said = " ".join(best.phrase) if is_spelled else best.phrase
            return Transcription(said, expected=True, mended=True)
        if request:
            return request._replace(whole=False)  # "top", and then the guess
        first, second = map(self._guess_in, (takes.first, takes.second))
        is_clear = first.kind is Kind.LETTERS or (
            first.word == second.word if first.kind is Kind.SPELLED else takes.is_made_out
        )
        return self._request.nearly(takes.first) or Transcription(text, unclear=not is_clear)

    def _guess_in(self, decoding: Decoding) -> Guess:
        return hear_guess(decoding.text, neighbours=self._neighbours)

    def _to_spare(self, decoding: Decoding) -> Spare:
        is_final = self._guess_in(decoding).kind is Kind.SPELLED
        reach = _FROM_A_WHOLE_SPELLING if is_final else _FROM_A_WORD
        reach += AGAINST_A_REQUEST * bool(self._request.plainly(decoding))
        found = search(decoding, self._phrases, reach - OUT_OF_REACH)
        return {it: reach - it.shortfall for it in found}

    def _add_partners(self, neighbour: str, place: int) -> None:
        for combination, source in neighbours_of(neighbour).items():
            pair = combination.split()
            if len(pair) == 2 and fold(pair[place]) == fold(neighbour):
                for said in (pair[1 - place], combination):
                    self._handicaps.setdefault(said, _CHAINS_ARE_FAMILIAR * HANDICAPS[source])


class WagerListener:
    patience = 0.8
    longest = 6.0
    quick = (0.0, 0.0)
    voices = Voices.SECRETS

    def __init__(self, score: int, request: RequestListener) -> None:
        self._score = score
        self._request = request

    def read(self, takes: Takes) -> Transcription:
        text = takes.first.text
        if wager_in(text) is not None:
            return Transcription(text, expected=True)
        if request := self._request.plainly(takes.first):
            return request
        if wager_in(takes.second.text) is not None:
            return Transcription(takes.second.text, expected=True, mended=True)
        if found := agreed(takes, self._to_spare):
            return Transcription(found.phrase, expected=True, mended=True)
        return Transcription(text, unclear=not is_sentence(words_of(text)) or not takes.is_made_out)

    def _to_spare(self, decoding: Decoding) -> Spare:
        found = search(decoding, self._phrases, _FROM_A_WHISPER - OUT_OF_REACH)
        return {it: _FROM_A_WHISPER - it.shortfall for it in found}

    @cached_property
    def _phrases(self) -> Phrases:
        numbers = [str(points) for points in range(0, self._score + 1, 5)]
        in_words = (" ".join(number_words(number)) for number in numbers)
        return Phrases([*numbers, *in_words, "all of it", "half", "nothing"])


def _is_spelled(text: str) -> bool:
    pieces = re.findall(r"\w+", text)
    return len(pieces) > 1 and 2 * sum(len(piece) == 1 for piece in pieces) >= len(pieces)


def _may_go_on(words: list[str]) -> bool:
    """C, A, R may be on its way to CARPET, and "bee" to B, A, T."""
    return is_letter_name(words[-1])
