"""What wakes her, and what does not."""

from functools import cache
from itertools import cycle

import numpy as np
import pytest

from chain_game.devices.listening.call import CallListener
from chain_game.speech.audio import RATE, resampled, silence
from chain_game.speech.ears import Ears
from chain_game.speech.loudness import FRAME
from chain_game.speech.recogniser import Recogniser
from tools.stand_ins import television
from tools.stand_ins.room import spoken

CALL = "Alexa, start The Chain Game"
NEAR_MISSES = (
    "Alec is really good at chain words.",
    "Alexa, don't start the chain game.",
    "Alexa, stop the chain game.",
    "Alexa is really good at the chain game.",
    "Alexa, what is the chain game?",
    "Alexander, start the chain game.",
    "Did Alexa start the chain game?",
    "I asked Alexa to play the chain game yesterday.",
    "Alexa, start the washing machine.",
    "Alexa, play some music.",
    "Shall we start the chain game?",
    "Alexa.",
    "Start the chain game.",
    "The election will start a chain reaction.",
    "Alexa, start the timer for the game.",
)

recogniser = cache(Recogniser)


class Waiting:
    def __init__(self):
        self.call, self.ears, self.heard, self.requests = CallListener(), Ears(recogniser()), [], []
        self.ears.listen(self.call)

    def hear(self, sound):
        for second in np.split(sound, range(RATE, len(sound), RATE)):
            if words := self.ears.feed(second):
                self.heard.append(words)
                if (request := self.call.request_in(words)) is not None:
                    self.requests.append(request)
        return self


def said(*parts):
    """Words, and pauses in seconds."""
    parts = (5, *parts, 2)
    return np.concatenate([spoken(it) if isinstance(it, str) else silence(it) for it in parts])


@pytest.mark.parametrize(
    ("words", "request_"),
    [
        ("Hey Alexa, please open the chain game.", ""),
        ("It's nearly tea time. Alexa, can we play the chain game?", ""),
        ("Alexa, ask the Chain Game to resume.", "resume"),
        ("Alexa asked the chain game to resume.", "resume"),
        ("Alexa asked a chain game question.", None),
        ("Alexa, let's play Chain Words", "play Chain Words"),
        ("Alexa, play the chain game with Ann and Ben.", "play the chain game with Ann and Ben"),
        ("Alexa, the chain game.", None),
        ("Alex, start the chain game.", None),
        ("Alexa, start the chain gameshow", None),
        *((it, None) for it in NEAR_MISSES),
    ],
)
def test_a_call_is_her_name_a_word_for_starting_and_the_game(words, request_):
    assert CallListener().request_in(words) == request_


@pytest.mark.parametrize("has_television", [False, True])
@pytest.mark.parametrize(
    "parts",
    [
        [CALL],
        ["Alexa, start", 1, "the chain game"],
        ["Alexa", 2, "start the chain game"],
        ["Alexa", 1, "open", 1, "the chain game"],
    ],
    ids=["whole", "after start", "after her name", "two pauses"],
)
def test_a_call_may_have_pauses(parts, has_television):
    sound = said(*parts)
    sound += has_television * television.talk(len(sound) / RATE, below=18)
    waiting = Waiting().hear(sound)
    assert waiting.requests == [""], waiting.heard


@pytest.mark.parametrize(
    ("words", "request_"), [(CALL, ""), ("Alexa, ask The Chain Game to resume", "resume")]
)
def test_a_call_is_heard_wherever_it_falls_in_a_frame(words, request_):
    for late in range(0, FRAME, 32):
        waiting = Waiting().hear(np.pad(spoken(words), (RATE + late, RATE)))
        assert waiting.requests == [request_], (late, waiting.heard)


def test_a_call_at_the_end_of_long_talk_is_heard():
    waiting = Waiting().hear(said(*television.NEWS[:3], television.NEWS[4], 0.3, CALL))
    assert waiting.requests == [""], waiting.heard


@pytest.mark.parametrize(
    "between", [[10], [1, "What time is it?", 1]], ids=["a long wait", "other words"]
)
def test_her_name_is_soon_forgotten(between):
    waiting = Waiting().hear(said("Alexa", *between, "Start the chain game"))
    assert waiting.requests == [] and len(waiting.heard) >= 2, waiting.heard


def test_an_hour_of_talk_with_near_misses_never_wakes_her():
    waiting, luck = Waiting(), np.random.default_rng(1)
    for minute, words in zip(range(60), cycle(NEAR_MISSES), strict=False):
        sound = television.talk(60, below=18, seed=minute)
        near = resampled(spoken(words), RATE * luck.uniform(0.92, 1.15))
        sound[20 * RATE : 20 * RATE + len(near)] += near
        assert waiting.hear(sound).requests == [], waiting.heard[-3:]
    assert sum("alexa" in it.lower() for it in waiting.heard) >= 30
    assert waiting.hear(said(CALL)).requests == [""]
