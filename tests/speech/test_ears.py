"""What the ears hear in a room, and how much work they do, counted in runs of the recogniser."""

import numpy as np
import pytest

from chain_game.devices.hearing import hear_answer, hear_guess
from chain_game.language.unheard import UNCLEAR
from chain_game.speech.audio import RATE, silence
from chain_game.speech.recogniser import Decoding, Recogniser
from chain_game.speech.search import Phrases, letters_of, search
from tools.stand_ins import noises, television
from tools.stand_ins.room import spoken


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser()


@pytest.fixture
def hear(recogniser, monkeypatch):
    """Gives the words, and what each decoding made of them."""
    decode, decodings = recogniser.decode, []
    monkeypatch.setattr(
        recogniser, "decode", lambda it: decodings.append(decode(it)) or decodings[-1]
    )

    def hear(*sounds):
        samples = np.concatenate([silence(0.3), *sounds, silence(1)])
        return hear_answer(recogniser, samples, "fire truck"), [it.text for it in decodings]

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


def test_a_short_first_word_is_not_decoded_alone(hear):
    words, decodings = hear(trimmed("Truck"), silence(0.35), trimmed("driver"))

    assert letters_of(words) == "truckdriver"
    assert len(decodings) == 1, decodings


def amid(sound, seconds=2):
    samples = np.concatenate([silence(seconds), sound, silence(seconds)])
    return samples + 1e-4 * np.random.default_rng(1).standard_normal(len(samples), np.float32)


@pytest.mark.parametrize("below", [15, 26])
def test_an_answer_over_a_newsreader_is_heard_alone(recogniser, below):
    sound = amid(spoken("Truck stop"), seconds=5.5)
    sound += television.talk(len(sound) / RATE, below)
    assert letters_of(hear_answer(recogniser, sound, "fire truck")) == "truckstop"


def test_a_quiet_microphone_with_an_offset_is_heard(recogniser):
    sound = 0.01 * amid(spoken("Truck stop")) + 0.05
    assert letters_of(hear_answer(recogniser, sound, "fire truck")) == "truckstop"


def test_a_whisper_is_heard_as_a_guess(recogniser):
    sound = amid(noises.whispered(spoken("House")))
    assert letters_of(hear_guess(recogniser, sound, "tree")) == "house"


@pytest.mark.parametrize(
    ("word", "above"), [("Pass", "foot"), ("Next", "hair"), ("Skip", "space"), ("Mouse", "tree")]
)
def test_a_plain_word_is_not_bent_into_a_partner_that_sounds_like_it(recogniser, word, above):
    assert letters_of(hear_guess(recogniser, amid(spoken(word)), above)) == word.lower()


@pytest.mark.parametrize(("second", "heard"), [("I am Ann.", UNCLEAR), ("Iron man.", "iron man")])
def test_a_request_becomes_an_answer_only_if_a_second_take_heard_one(
    recogniser, monkeypatch, second, heard
):
    """The sound fits the answer, whatever each take is made to write down."""
    takes = (type("Misheard", (Decoding,), {"text": it}) for it in ("I am Dan.", second))
    monkeypatch.setattr(recogniser, "decode", lambda it: next(takes)(recogniser, it))
    assert hear_answer(recogniser, amid(spoken("Iron man")), "cast iron") == heard


def test_a_handicap_counts_against_a_phrase_and_not_against_its_beginning(recogniser):
    decoding = recogniser.decode(amid(spoken("Truck stop"), seconds=0.3))

    def shortfalls(phrases):
        return {it.phrase: it.shortfall for it in search(decoding, Phrases(phrases), reach=6)}

    even = shortfalls(["truck stop"])["truck stop"]
    assert shortfalls({"truck stop": 3, "truck stop cafe": 0})["truck stop"] > even + 2.5
    assert "truck stop" in shortfalls({"truck stop": 0, "truck stop cafe": 20})
    assert "truck stop" not in shortfalls({"truck stop": 20})


@pytest.mark.parametrize("above", ["tree", "fire", "hair", "ice"])
@pytest.mark.parametrize("noise", [noises.cough, noises.clatter])
def test_a_noise_is_no_guess(recogniser, noise, above):
    assert hear_guess(recogniser, amid(noise()), above) in ("", UNCLEAR)


def test_nothing_carries_over_from_one_recording_to_the_next(recogniser, monkeypatch):
    decode, given = recogniser.decode, []
    monkeypatch.setattr(recogniser, "decode", lambda it: given.append(it) or decode(it))
    soft, loud = 0.05 * spoken("Truck driver"), television.talk(5, below=0)
    hear_answer(recogniser, soft, "fire truck")
    hear_answer(recogniser, loud, "fire truck")
    assert letters_of(hear_answer(recogniser, soft, "fire truck")) == "truckdriver"
    assert np.array_equal(given[0], given[-1])
