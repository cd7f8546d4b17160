"""How much work the ears do, counted in runs of the recogniser."""

import numpy as np
import pytest

from chain_game.devices.hearing import hear_answer
from chain_game.speech.audio import silence
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser
from tools.stand_ins.room import spoken


@pytest.fixture
def hear(monkeypatch):
    """Gives the words, and what each decoding made of them."""
    recogniser, decodings = Recogniser(), []
    decode = recogniser.decode
    monkeypatch.setattr(
        recogniser, "decode", lambda it: decodings.append(decode(it)) or decodings[-1]
    )

    def hear(*sounds):
        samples = np.concatenate([silence(0.3), *sounds, silence(1)])
        return hear_answer(Ears(recogniser), samples, "fire truck"), [it.text for it in decodings]

    return hear


def trimmed(words):
    loud = np.flatnonzero(np.abs(spoken(words)) > 0.02)
    return spoken(words)[loud[0] : loud[-1]]


def test_a_pause_between_two_words_brings_no_second_listen(hear):
    words, decodings = hear(trimmed("Garbage"), silence(0.45), trimmed("truck"))

    assert "garbage" in words.lower() and "truck" in words.lower()
    assert len(decodings) == 2, decodings


def test_a_doubtful_word_that_stands_alone_gets_one(hear):
    _, decodings = hear(trimmed("Garbage"))

    assert len(decodings) == 2, decodings
