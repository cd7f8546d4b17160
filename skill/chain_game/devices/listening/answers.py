"""Listening for an answer in The Chain Game: the combinations that hold a link word.

A reach is how far a combination may fall short of the free reading, and still be taken.
"""

from functools import lru_cache

from chain_game.devices.listening.choosing import AGAINST_A_REQUEST, HANDICAPS, Spare, agreed
from chain_game.devices.listening.requests import RequestListener
from chain_game.language.unheard import UNCLEAR
from chain_game.speech.cutting import Voices
from chain_game.speech.ears import Transcription
from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Found, Phrases, search
from chain_game.speech.takes import Takes
from chain_game.words.forms import words_of
from chain_game.words.judge import Verdict, judge
from chain_game.words.lexicon import is_combination, is_word
from chain_game.words.links import Links
from chain_game.words.near import likeness, neighbours_of
from chain_game.words.sounds import sound_of
from chain_game.words.tries import tries_in, without_hesitations

_FROM_A_CLEAR_TRY = 3.5  # "fire thrill" may well be what was said
_FROM_A_GARBLE = 6.7
_AMID_A_SENTENCE = 3.5
_FROM_THE_JUDGE = 7.0  # for an answer that the judge has mended from the text alone
_BEYOND = 2  # so much past a reach is searched, since the other take may make up for it
_FOR_NOISE = 1.7
_FOR_A_PLURAL = 1.0
_FOR_AN_ENDING = -1.5  # the last words of any remark are tried, so they must be nearer
_USUAL_LIKENESS = 70  # out of 100; a step of ten is worth one of reach
_MOST_FOR_LIKENESS = 2
_LONGEST_GARBLE = 3  # words
_LONGEST_ANSWER = 2.0  # seconds

_ASK_AGAIN = Transcription(UNCLEAR, unclear=True)


class CombinationListener:
    patience = 0.7
    longest = 6.0
    quick = (0.55, 1.6)  # less is likely a first word, and more a sentence
    voices = Voices.NEAREST

    def __init__(self, previous: str, request: RequestListener) -> None:
        self._previous = previous
        self._links = Links(previous)
        self._request = request

    def read(self, takes: Takes) -> Transcription:
        text = takes.first.text
        if not (answer := self._answer_in(text)):
            return Transcription(text, closer=self._read_closely)
        if self._is_far_fetched(answer, takes.first):
            return _ASK_AGAIN
        return Transcription(text, expected=True, whole=True)

    def _read_closely(self, takes: Takes) -> Transcription:
        text, words = takes.first.text, words_of(takes.first.text)
        request = self._request.plainly(takes.first)
        if request or (words and not tries_in(without_hesitations(words), self._links.holds)):
            # "I am man" may have been "iron man", and "stop" may be on its way to "stop sign".
            if takes.is_made_out or not (mended := self._mended(takes, AGAINST_A_REQUEST)):
                return Transcription(text, expected=bool(request))
            # It could be either, so she asks again unless the second take plainly heard an answer.
            return mended if self._answer_in(takes.second.text, as_said=True) else _ASK_AGAIN
        if takes.utterance.seconds > _LONGEST_ANSWER:  # somebody may have talked until just before
            for ending in takes.endings():
                if self._answer_in(ending.first.text):
                    return Transcription(ending.first.text, expected=True, whole=True)
                if mended := self._mended(ending, _FOR_AN_ENDING):
                    return mended
        if mended := self._mended(takes, _FOR_NOISE * takes.is_noisy):
            return mended
        if self._is_clear(words):
            return Transcription(text, unclear=not takes.is_made_out)
        if request := self._request.nearly(takes.first):
            return request._replace(whole=False)
        return Transcription(text, unclear=len(words) <= 2 or not takes.is_made_out)

    def _answer_in(self, text: str, as_said: bool = False) -> str | None:
        judgement = judge(self._previous, text, as_said=as_said)
        is_answer = judgement.verdict in (Verdict.ACCEPTED, Verdict.REPEATED)
        return judgement.combination if is_answer else None

    def _is_far_fetched(self, answer: str, decoding: Decoding) -> bool:
        """The judge mends a garble from its text alone, and the sound may not bear that out."""
        words = words_of(decoding.text)
        if len(words) > _LONGEST_GARBLE or sound_of(" ".join(words)) == sound_of(answer):
            return False
        is_mended = not self._answer_in(decoding.text, as_said=True)
        return is_mended and not search(decoding, Phrases([answer]), _FROM_THE_JUDGE)

    def _is_clear(self, words: list[str]) -> bool:
        text = " ".join(words)
        is_a_try = bool(self._links.within(text)) or is_combination(text)
        return len(words) <= 2 and is_a_try and all(map(is_word, words))

    def _mended(self, takes: Takes, further: float) -> Transcription | None:
        words = len(takes.first.text.split())
        once = words > _LONGEST_GARBLE and not takes.is_noisy  # likely table talk, and costly
        if not (found := agreed(takes, self._to_spare, further, once=once)):
            return None
        is_whole = words > 1  # one word is often only a beginning
        return Transcription(found.in_place(), expected=True, whole=is_whole, mended=True)

    def _to_spare(self, decoding: Decoding) -> Spare:
        words = words_of(decoding.text)
        is_sentence = len(words) > _LONGEST_GARBLE
        reach = _FROM_A_CLEAR_TRY if self._is_clear(words) else _FROM_A_GARBLE
        reach, bonus = (_AMID_A_SENTENCE, 0) if is_sentence else (reach, _MOST_FOR_LIKENESS)

        def to_spare(found: Found) -> float:
            alike = likeness(words, found.phrase.split())
            for_likeness = min(bonus, (alike - _USUAL_LIKENESS) / 10) if bonus else 0
            return reach + for_likeness - found.shortfall

        found = search(decoding, _holding(self._links.words), reach + bonus + _BEYOND, is_sentence)
        return {it: to_spare(it) for it in found}


@lru_cache(maxsize=2)
def _holding(links: tuple[str, ...]) -> Phrases:
    """The lexicon lists "ankle sock", and players say "ankle socks"."""
    listed = {it: HANDICAPS[source] for link in links for it, source in neighbours_of(link).items()}
    plurals = {f"{it}s": _FOR_A_PLURAL + handicap for it, handicap in listed.items()}
    return Phrases(listed | plurals | listed)
