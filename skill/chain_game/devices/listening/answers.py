"""Listening for an answer in The Chain Game: the combinations that hold a link word.

A reach is how far a combination may fall short of the free reading, and still be taken.
"""

from functools import lru_cache, partial

from chain_game.devices.listening.requests import RequestListener
from chain_game.speech.ears import Transcription
from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Found, Phrases, search
from chain_game.words.forms import words_of
from chain_game.words.judge import Verdict, judge
from chain_game.words.lexicon import Source, is_combination, is_word
from chain_game.words.links import Links
from chain_game.words.near import likeness, neighbours_of
from chain_game.words.tries import tries_in, without_hesitations

HANDICAPS = {
    Source.FAMILIAR: 0.0,
    **dict.fromkeys((Source.ACCEPTED, Source.DICTIONARIES, Source.COMPOUND), 1.0),
    **dict.fromkeys((Source.DICTIONARY_AND_SPEECH, Source.INFLECTION), 1.5),
    **dict.fromkeys((Source.DICTIONARY, Source.SPEECH), 3.0),
}

_FROM_A_CLEAR_TRY = 2.2  # "fire thrill" may well be what was said
_FROM_A_GARBLE = 7.5
_AMID_A_SENTENCE = 4.0
_USUAL_LIKENESS = 70  # out of 100; a step of ten is worth one of reach
_MOST_FOR_LIKENESS = 2
_LONGEST_GARBLE = 3  # words
NARROWLY = 2.0  # of reach to spare


class CombinationListener:
    patience = 0.7
    longest = 6.0
    quick = True

    def __init__(self, previous: str, request: RequestListener) -> None:
        self._previous = previous
        self._links = Links(previous)
        self._request = request

    def read(self, decoding: Decoding) -> Transcription:
        text, words = decoding.text, words_of(decoding.text)
        if judge(self._previous, text).verdict in (Verdict.ACCEPTED, Verdict.REPEATED):
            return Transcription(text, expected=True, whole=True)
        if request := self._request.plainly(decoding):
            return request._replace(whole=False)  # "stop" may be on its way to "stop sign"
        if not tries_in(without_hesitations(words), self._links.holds):
            return Transcription(text)
        if len(words) == 1:  # most often a pause before the second word
            return Transcription(text, closer=partial(self._read_closely, decoding, words))
        return self._read_closely(decoding, words)

    def _read_closely(self, decoding: Decoding, words: list[str]) -> Transcription:
        is_sentence, is_clear = len(words) > _LONGEST_GARBLE, self._is_clear(words)
        if mended := self._mended(decoding, is_sentence, is_clear):
            # A lone link word is often only the start of an answer.
            return mended._replace(whole=not is_clear or len(words) > 1)
        if not (is_sentence or is_clear) and (request := self._request.nearly(decoding)):
            return request._replace(whole=False)
        return Transcription(decoding.text, doubtful=not (is_sentence or is_clear))

    def _is_clear(self, words: list[str]) -> bool:
        text = " ".join(words)
        is_a_try = bool(self._links.within(text)) or is_combination(text)
        return len(words) <= 2 and is_a_try and all(map(is_word, words))

    def _mended(
        self, decoding: Decoding, is_sentence: bool, is_clear: bool
    ) -> Transcription | None:
        sources, phrases = _holding(self._links.words)
        reach = _FROM_A_CLEAR_TRY if is_clear else _FROM_A_GARBLE
        reach, bonus = (_AMID_A_SENTENCE, 0) if is_sentence else (reach, _MOST_FOR_LIKENESS)

        def to_spare(found: Found) -> float:
            alike = likeness(words_of(decoding.text), found.phrase.split())
            for_likeness = min(bonus, (alike - _USUAL_LIKENESS) / 10) if bonus else 0
            return reach + for_likeness - HANDICAPS[sources[found.phrase]] - found.shortfall

        found = search(decoding, phrases, reach + bonus, amid=is_sentence)
        best = max(found, key=to_spare, default=None)
        if best is None or to_spare(best) <= 0:
            return None
        return Transcription(best.in_place(), expected=True, narrow=to_spare(best) < NARROWLY)


@lru_cache(maxsize=2)
def _holding(links: tuple[str, ...]) -> tuple[dict[str, Source], Phrases]:
    sources = {it: source for link in links for it, source in neighbours_of(link).items()}
    return sources, Phrases(sources)
