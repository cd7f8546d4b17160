import subprocess
import sys

import pytest

from chain_game.words import familiar, tables
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import key
from chain_game.words.lexicon import is_combination, is_word, split_compound
from chain_game.words.sounds import frequency, homophones, sound_alike, sound_of


@pytest.mark.parametrize("name", ["WORDS", "HOMOPHONES", "COMBINATIONS", "FAMILIAR", "OFFENSIVE"])
def test_a_table_finds_its_rows_and_nothing_between_them(name):
    table = getattr(tables, name)
    rows = list(table)
    for first, *rest in [*rows[::97], rows[-1]]:
        assert table.get(first) == rest
        assert table.get(first + "!") is None
    assert table.get("") is table.get("\N{FIRE}") is None


def test_words():
    assert all(map(is_word, ["truck", "Trucks", "colour", "cat's", "london"]))
    assert not any(map(is_word, ["zqxv", "", "fire truck"]))


@pytest.mark.parametrize(
    "combination",
    ["ice cream", "lighthouse", "peter pan", "give up", "gave up", "bed of roses", "fun size"],
)
def test_combinations(combination):
    assert is_combination(combination)


@pytest.mark.parametrize(
    "text", ["truck", "carpet", "car pet", "home less", "cake marble", "people say", "very good"]
)
def test_not_combinations(text):
    assert not is_combination(text)


@pytest.mark.parametrize(
    ("scrap", "alike"),
    [
        ("i'm trying", "cat's cradle"),  # a contraction, not a possessive
        ("cheapest toy", "higher power"),
        ("favorite rapper", "favorite color"),
        ("akron ohio", "new mexico"),
        ("resulted in", "checked in"),
        ("cream van", "ice cream van"),  # a phrase cut short
        ("pots pans", "sports car"),
        ("how do", "how come"),  # on the list of scraps
        ("soup salad", "soup spoon"),  # on the list of loose pairs
    ],
)
def test_a_scrap_is_no_combination_but_its_real_neighbour_is(scrap, alike):
    assert not is_combination(scrap)
    assert is_combination(alike)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        *(("lighthouse", "light house"), ("fireflies", "fire flies"), ("carpet", None)),
        *(("pumpkin", None), ("tearing", None), ("hopeless", None), ("zqxv", None)),
    ],
)
def test_split_compound(word, parts):
    assert split_compound(word) == parts


def test_sounds():
    assert sound_alike("night", "knight")
    assert not sound_alike("night", "light")
    assert not sound_alike("zqxv", "vxqz")
    assert "see" in homophones("sea")
    assert frequency("the") > frequency("truck") > frequency("zqxv") == 0


@pytest.mark.parametrize(
    ("made_up", "word"),
    [("phyre", "fire"), ("kake", "cake"), ("truk", "truck"), ("sheap", "sheep")],
)
def test_a_made_up_spelling_is_sounded_out(made_up, word):
    assert sound_of(made_up) == sound_of(word)


def test_the_familiar_list_is_large_clean_and_has_no_repeats():
    combinations = [found.combination for found in familiar.everything()]
    assert len(set(map(key, combinations))) == len(combinations) >= 8000
    assert not any(map(is_offensive, combinations))


def test_familiar_combinations_by_link_word():
    held = {found.combination: found for found in familiar.holding("fires")}
    assert held["fire fly"].closed
    assert held["camp fire"].grade == 1
    assert held["fire brigade"].region == "gb"
    assert familiar.holding("of") == familiar.holding("zqxv") == ()


def test_a_good_answer_does_not_import_rapidfuzz():
    code = (
        "import sys; from chain_game.words.judge import judge;"
        "print(judge('fire truck', 'um truck stop').verdict, 'rapidfuzz' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.split() == ["accepted", "False"]
