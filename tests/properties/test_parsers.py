import pytest
from hypothesis import given
from hypothesis import strategies as st

from chain_game.language.en.amounts import number_in, wager_in
from chain_game.language.en.lineup import lineup_in
from chain_game.language.en.names import LONGEST_NAME, told_apart
from chain_game.words.digits import number_words


@given(st.integers(0, 9999))
def test_a_number_is_the_same_in_digits_and_in_words(number):
    assert number_in(f"wager {number}") == number_in(" ".join(number_words(str(number)))) == number


@pytest.mark.parametrize(
    ("said", "wager"),
    [
        ("a hundred and five", 105),
        ("one fifty", 150),
        ("a couple of hundred", 200),
        ("ten no twenty", 20),
        ("I bet the lot", 400),
        ("all in", 400),
        ("I want to wager", None),
    ],
)
def test_wagers_as_people_say_them(said, wager):
    heard = wager_in(said)
    assert (heard and heard.out_of(400)) == wager


@given(st.text(max_size=80))
def test_any_text_gives_printable_names_that_can_be_told_apart(text):
    names = told_apart(lineup_in(text, asked_who=True).players)
    assert len({name.casefold() for name in names}) == len(names)
    assert all(name.isprintable() and 0 < len(name) <= LONGEST_NAME + 3 for name in names)
