"""What Amazon requires of every response, and the questions that a response may ask."""

import json
import re
from importlib import import_module
from xml.etree import ElementTree

from chain_game.host.game import host_of
from chain_game.host.question import QUESTIONS
from chain_game.host.state.session import KINDS


def every_question():
    """A question is listed only once its file has been imported."""
    import_module("chain_game.host.front_door")
    for kind in KINDS:
        host_of(kind)
    return QUESTIONS


def check_response(heard):
    if heard.response is None:
        return
    if heard.clock_runs_on and not heard.speech:  # T7: a remark let pass, never on an Echo
        return
    assert len(json.dumps(heard.response).encode()) <= 24_000
    body = heard.response["response"]
    if heard.request["request"]["type"] == "SessionEndedRequest":
        assert not body
        return

    _check_ssml(body["outputSpeech"]["ssml"])
    assert body["shouldEndSession"] is not heard.listening
    assert ("reprompt" in body) is heard.listening
    if heard.listening:
        _check_ssml(body["reprompt"]["outputSpeech"]["ssml"])
    assert _ends_in_a_prompt(heard) is heard.listening, heard.text


def _ends_in_a_prompt(heard):
    """A question, an instruction to speak, or the words that a timed turn answers (T6)."""
    last = heard.speech[-1]
    if not isinstance(last, str):
        return False
    prompts = ["?", "whisper your wager."]
    if heard.table["asking"] == "combination":
        prompts = [f"{heard.table['combination']}."]
    return heard.text.lower().endswith(tuple(prompts))


def _check_ssml(ssml):
    speak = ElementTree.fromstring(ssml)
    assert speak.tag == "speak"
    assert len(ssml) <= 8000
    assert {element.tag for element in speak} <= {"audio", "break", "phoneme", "say-as", "sub"}
    assert len(speak.findall("audio")) <= 5
    assert all(int(ms) <= 10_000 for ms in re.findall(r'<break time="(\d+)ms"', ssml))
