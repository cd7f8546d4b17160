"""Listening to be called: "Alexa, start" and the name, with or without a request after it."""

import re

from chain_game.devices.listening.requests import CALLED, RequestListener
from chain_game.host.view import Table
from chain_game.name import NAME
from chain_game.speech.ears import Transcription
from chain_game.speech.recogniser import Decoding

PHRASE = f"Alexa, start {NAME}"

_WAKE_WORD = r"(?i)\b(?:[ae]l+[ei]x\w*|a lex\w*|lex[ae]|elect[ae]|alec\w*)\b\W*"
_NAME = r"\W*".join(re.findall(r"\w+", CALLED))
_CALL = (
    rf"{_WAKE_WORD}(?:[\w']+\W+){{0,5}}?"
    rf"(?:{_NAME}\W*(?:skill\W*)?(?:to\W+)?(?P<request>.*)|(?P<other>(?:solo\W+)?chain\W*words.*))"
)


class CallListener:
    patience = 0.7
    longest = 8.0
    quick = False  # a room may talk for hours before anyone calls

    def __init__(self) -> None:
        self._request = RequestListener(Table(None))
        self._is_awake = False  # the last utterance was her name alone

    def read(self, decoding: Decoding) -> Transcription:
        if self._is_awake or re.search(_WAKE_WORD, decoding.text):
            return self._request.read(decoding)
        return Transcription(decoding.text)

    def request_in(self, words: str) -> str | None:
        """What she is asked to do, which may be nothing. None if she was not called."""
        words = f"Alexa, {words}" if self._is_awake else words
        self._is_awake = bool(re.search(f"{_WAKE_WORD}$", words))
        if not (call := re.search(_CALL, words)):
            return None
        request = f"play {call['other']}" if call["other"] else call["request"].strip(" .!?")
        if re.match(r"(?i)(with|for|against)\b", request):
            return f"play the chain game {request}"
        return request if len(request.split()) > 1 or request.lower() == "resume" else ""
