import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chain_game.words.familiar import everything
from chain_game.words.guess import (
    LONGEST_HEARD,
    GuessVerdict,
    Kind,
    check_guess,
    hear_guess,
)

GAP = ("tree", "ring")


@pytest.mark.parametrize(
    "heard",
    [
        "house",
        "House!",
        "is it house",
        "um is it house",
        "I think it's house",
        "house please",
        "could it be a house",
        "house is my guess",
        "house, er",
        "house I think",
        "mouse no wait house",
        "mouse or house",
        "banana apple pear plum house",
        "house house",
    ],
)
def test_the_last_word_offered_is_the_guess(heard):
    guess = hear_guess(heard, neighbours=GAP)
    assert (guess.kind, guess.word, guess.beside) == (Kind.WORD, "house", None)
    assert guess.matches("house")
    assert not guess.matches("mouse")


@pytest.mark.parametrize(
    ("heard", "word"),
    [
        ("well", "well"),
        ("oh well", "well"),
        ("is it well please", "well"),
        ("is it guess", "guess"),
        ("top", "top"),
        ("double", "double"),
        ("double bed", "bed"),
        ("a hotel", "hotel"),
        ("a bee", "bee"),
        ("the sea", "sea"),
        ("sea sea", "sea"),
        ("I like cheese", "cheese"),
        ("7", "seven"),
    ],
)
def test_a_word_that_looks_like_a_filler_or_a_letter_is_still_a_word(heard, word):
    guess = hear_guess(heard)
    assert (guess.kind, guess.word) == (Kind.WORD, word)


@pytest.mark.parametrize(
    ("heard", "neighbours", "word", "beside"),
    [
        ("tree house", GAP, "house", "tree"),
        ("treehouse", GAP, "house", "tree"),
        ("um is it tree house please", GAP, "house", "tree"),
        ("key ring", GAP, "key", "ring"),
        ("keyring", GAP, "key", "ring"),
        ("key rings", GAP, "key", "ring"),
        ("tree of life", GAP, "life", "tree"),
        ("tree house no wait key ring", GAP, "key", "ring"),
        ("tree house banana", GAP, "banana", None),
        ("tree", GAP, "tree", None),
        ("the ring", GAP, "ring", None),
        ("maybe ring", GAP, "ring", None),
        ("tree ring", GAP, "ring", "tree"),
        ("string", GAP, "string", None),
        ("carpet", ("car",), "carpet", None),
        ("tree house", ("TREE", "RING"), "house", "TREE"),
        ("peanut butter knife", ("peanut", "knife"), "butter", "knife"),
        ("knight owl", ("night",), "owl", "night"),
        ("bed of roses", ("roses",), "bed", "roses"),
        ("well done", ("done",), "well", "done"),
        ("wishing well", ("wishing",), "well", "wishing"),
        ("hang on", ("hang",), "on", "hang"),
        ("sea horse", ("sea",), "horse", "sea"),
        ("tea for two", ("tea",), "two", "tea"),
        ("t shirt", ("shirt",), "t", "shirt"),
    ],
)
def test_a_neighbour_is_taken_off_a_phrase(heard, neighbours, word, beside):
    guess = hear_guess(heard, neighbours=neighbours)
    assert (guess.kind, guess.word, guess.beside) == (Kind.WORD, word, beside)
    assert guess.matches(word)


def test_familiar_pairs_are_heard_from_either_side():
    pairs = [entry.combination.split() for entry in everything()]
    pairs = [pair for pair in pairs if len(pair) == 2 and "'" not in "".join(pair)]
    for first, second in random.Random(1).sample(pairs, 300):
        heard = f"{first} {second}"
        below, above = (hear_guess(heard, neighbours=[given]) for given in (first, second))
        assert below.matches(second) and below.beside == first, heard
        assert above.matches(first) and above.beside is not None, heard


@pytest.mark.parametrize(
    ("answer", "heard"),
    [
        ("sea", "see"),
        ("sea", "c"),
        ("SEA", "s e a"),
        ("sea", "s e e"),
        ("tea", "T."),
        ("night", "knight"),
        ("base", "bass"),
        ("house", "houses"),
        ("mice", "mouse"),
        ("fried", "fry"),
        ("fry", "f r i e d"),
        ("swimming", "swim"),
        ("freeze", "frozen"),
        ("doggy", "dog"),
        ("half", "1/2"),
        ("five", "5:00"),
        ("color", "colour"),
        ("colour", "c o l o r"),
        ("sunset", "sun set"),
        ("x-ray", "x ray"),
        ("seven", "7"),
        ("hello", "hello"),
        ("zorblax", "is it zorblax"),
        ("zorblax", "zor blax"),
        ("zorblax", "z o r b l a x"),
        ("Zoë", "zoe"),
    ],
)
def test_right(answer, heard):
    assert check_guess(answer, heard) is GuessVerdict.RIGHT


@pytest.mark.parametrize("heard", ["tree zorblax", "treezorblax", "tree z o r b l a x"])
def test_a_familys_own_word_is_right_with_its_neighbour(heard):
    guess = hear_guess(heard, neighbours=GAP)
    assert guess.matches("zorblax")
    assert guess.beside == "tree"


@pytest.mark.parametrize(
    ("answer", "heard"),
    [
        ("house", "mouse"),
        ("house", "horse"),
        ("house", "m o u s e"),
        ("house", "house no mouse"),
        ("house", "treehouse"),
        ("pat", "okay b a t"),
        ("mine", "n i n e"),
        ("win", "when"),
        ("add", "ads"),
        ("corner", "corn"),
        ("part", "party"),
        ("see", "saw"),
        ("hop", "hoping"),
        ("two", "1/2"),
        ("at", "tree c a t"),
        ("zorblax", "banana"),
    ],
)
def test_a_clearly_different_word_is_wrong(answer, heard):
    assert check_guess(answer, heard) is GuessVerdict.WRONG


@pytest.mark.parametrize(
    "heard",
    ["", "?", "um", "frare", "yeah", "ha ha ha", "I think", "mom he's looking at me", "日本語"],
)
def test_what_is_no_word_is_noise(heard):
    assert hear_guess(heard).kind is Kind.NOISE
    assert check_guess("house", heard) is GuessVerdict.UNSURE


@pytest.mark.parametrize(
    ("heard", "neighbour", "answer"),
    [
        ("deep fry", "deep", "fried"),
        ("swim pool", "swimming", "pool"),
        ("1/2 moon", "moon", "half"),
    ],
)
def test_a_phrase_is_right_in_another_form(heard, neighbour, answer):
    guess = hear_guess(heard, neighbours=[neighbour])
    assert guess.matches(answer)
    assert guess.beside == neighbour


@pytest.mark.parametrize("heard", ["s***", "tree s***", "sh*t"])
def test_a_masked_word_is_no_letter(heard):
    assert hear_guess(heard, neighbours=GAP)[:2] == (Kind.NOISE, "")


def test_nothing_matches_an_empty_answer():
    assert not hear_guess("").matches("")


def test_text_past_the_limit_is_noise():
    longest = "house".rjust(LONGEST_HEARD)
    assert hear_guess(longest).kind is Kind.WORD
    assert hear_guess(" " + longest).kind is Kind.NOISE


TRICKY = st.sampled_from(
    [
        *("a", "b", "e", "h", "o", "x", "ray", "you", "double", "as", "in", "for", "like", "oh"),
        *("and", "then", "or", "no", "um", "er", "is", "it", "please", "capital", "the", "of"),
        *("tree", "ring", "sea", "house", "golf", "okay", "it's", "0", "é", "日本", "frare"),
    ]
)
TEXT = st.text(max_size=40) | st.lists(TRICKY, max_size=8).map(" ".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(heard=TEXT, neighbours=st.lists(TRICKY | TEXT, max_size=2), letters=TEXT)
def test_any_text_gives_a_guess(heard, neighbours, letters):
    guess = hear_guess(heard, neighbours=neighbours, letters=letters)
    assert guess.beside in (None, *neighbours)
    assert guess.word or guess.kind is Kind.NOISE
    if guess.kind in (Kind.WORD, Kind.SPELLED):
        assert guess.matches(guess.word)
    assert not guess.matches("quizzically")
