"""Listening to be called: her name, a word for starting, and the game. A request may follow."""

import re
from collections.abc import Iterator
from math import inf

from chain_game.devices.listening.requests import CALLED
from chain_game.name import NAME
from chain_game.speech.cutting import Voices
from chain_game.speech.ears import Transcription
from chain_game.speech.search import Phrases, search
from chain_game.speech.takes import Takes

PHRASE = f"Alexa, start {NAME}"

_HER_NAME = r"(?:[ae]l+[ei](?:x|ks|cs)(?:ah?|er|ia|is)|a lexa|lexa)\b\W*"
# After one of these she is spoken of, and not to: "did Alexa start the chain game?"
_SPOKEN_OF = (
    "did didn't does doesn't can can't could couldn't will won't would should shall let make made "
    "have help heard say says said saying tell told ask asked if when why how the"
)
_WAKE = r"(?i)\b" + "".join(rf"(?<!\b{it} )" for it in _SPOKEN_OF.split()) + _HER_NAME
_POLITELY = (
    r"(?:(?:please|now|u[mh]+|erm?|ok|okay|just|go on|let's|let us|(?:can|could|will|would) you"
    r"|(?:can|could|may|shall) (?:we|i)|(?:i|we)(?: want|'d like| would like) to|i wanna)\b\W*)*"
)
_STARTING = (
    r"(?:starts?|open|launch|play|begin|run|load|resume|continue|ask|tell|talk to"
    r"|asked(?= the))\b\W*"  # "ask the" and "asked the" sound the same
    r"(?:(?:up|playing|us|a game of|a round of|the|a|our|my|u[mh]+|erm?)\b\W*)*"
)
_GAME = r"\W*".join(re.findall(r"\w+", CALLED))
_CALL = re.compile(
    rf"{_WAKE}{_POLITELY}{_STARTING}(?:{_GAME}\b\W*(?:skill\W*)?(?:to\W+)?(?P<request>.*)"
    r"|(?P<other>(?:solo\W+)?chain\W*words\b.*))"
)
_BEGUN = re.compile(rf"{_WAKE}{_POLITELY}(?:{_STARTING}(?:{CALLED.split()[0]}\W*)?)?$")
_REFUSAL = re.compile(r"(?i)n't\b|\b(?:not|never|stop|close|quit|end|cancel|pause)\b")
_ABOUT_HER = re.compile(rf"(?i)\b(?:{'|'.join(_SPOKEN_OF.split())}) {_HER_NAME}")
_SOMEBODY_ELSE = re.compile(r"(?i)\bale(?:c|x|xander|xandra)\b")
_LIKE_HER_NAME = re.compile(r"(?i)\b(?:[aeio]l+[aei][xck]|le[xc])")
_ASKING = [
    f"{verb} {game}"
    for verb in ("start", "open", "play", "ask")
    for game in (f"the {CALLED}", CALLED, "chain words")
]
_WHOLE = Phrases(f"alexa {it}" for it in _ASKING)
_FIRST_PARTS = Phrases(["alexa", "alexa start", "alexa open", "alexa play"])
_LAST_PARTS = Phrases([*_ASKING, f"the {CALLED}", "start", "open", "play"])

_REACH, _FROM_ANOTHER_NAME = 4.0, 1.0
_LONGEST_PAUSE = 4.0  # seconds, between the parts of a call
_FAINTER = 8  # decibels: talk so far below the caller does not interrupt them


class CallListener:
    patience = 0.7
    longest = inf
    quick = (0.0, 0.0)  # a room may talk for hours before anyone calls
    voices = Voices.ANY

    def __init__(self) -> None:
        self._begun, self._ended, self._peak = "", -inf, 0.0  # a call that has paused

    def read(self, takes: Takes) -> Transcription:
        utterance, text = takes.utterance, takes.first.text
        is_soon = 0 < takes.ended - self._ended < utterance.seconds + _LONGEST_PAUSE
        begun = self._begun if is_soon else ""
        for heard in _readings(takes, is_going_on=bool(begun)):
            words = f"{begun} {heard}".strip()
            if _CALL.search(words):
                return Transcription(words, expected=True)
            if part := _BEGUN.search(words):
                self._begun, self._ended, self._peak = part[0], takes.ended, utterance.peak
                return Transcription(text)
        if utterance.peak > self._peak - _FAINTER:
            self._begun = ""
        return Transcription(text)

    def request_in(self, words: str) -> str | None:
        """What she is asked to do, which may be nothing. None if she was not called."""
        if not (call := _CALL.search(words)):
            return None
        request = f"play {call['other']}" if call["other"] else call["request"].strip(" .!?")
        if re.match(r"(?i)(with|for|against)\b", request):
            return f"play the chain game {request}"
        return request if len(request.split()) > 1 or request.lower() == "resume" else ""


def _readings(takes: Takes, is_going_on: bool) -> Iterator[str]:
    """The words as freely heard, and then as the call or the part of one that they come near."""
    decoding, text = takes.first, takes.first.text
    if text:
        yield text
    if _REFUSAL.search(text) or _ABOUT_HER.search(text):
        return
    if is_going_on:
        yield from (it.in_place() for it in search(decoding, _LAST_PARTS, _REACH)[:1])
    if _LIKE_HER_NAME.search(text):
        reach = _FROM_ANOTHER_NAME if _SOMEBODY_ELSE.search(text) else _REACH
        yield from (it.in_place() for it in search(decoding, _WHOLE, reach, amid=True)[:1])
        yield from (it.in_place() for it in search(decoding, _FIRST_PARTS, reach)[:1])
