"""The pick and the guess, on TREE, HOUSE, BOAT, RACE, TRACK unless another chain is named."""

import pytest

from chain_game.language.speech import Sound


def score(home):
    return home.table["scores"]["Player 1"]


def test_the_question_reads_only_the_words_next_to_the_gaps(solo):
    home = solo()
    assert home.text.endswith("Tree blank, or blank track?")
    assert (home.asking, home.table["chain"]) == ("link", ["tree", None, None, None, "track"])


@pytest.mark.parametrize(
    ("said", "place"),
    [("top", 1), ("after tree", 1), ("tree blank", 1), ("the bottom one", 3), ("before track", 3)],
)
def test_picking_alone(solo, said, place):
    home = solo()
    home.say(said)
    assert (home.asking, home.table["playable"], score(home)) == ("guess", [place], 1000)


@pytest.mark.parametrize(
    "said", ["tree house", "treehouse", "is it house", "top house", "h o u s e", "frog no house"]
)
def test_a_right_guess_at_the_top(solo, said):
    assert solo().say(said).table["chain"] == ["tree", "house", None, None, "track"]


@pytest.mark.parametrize("said", ["race track", "race", "the bottom is race"])
def test_a_right_guess_at_the_bottom(solo, said):
    assert solo().say(said).table["chain"] == ["tree", None, None, "race", "track"]


@pytest.mark.parametrize(
    ("chain", "said"),
    [
        *(("deep sea horse shoe", said) for said in ("see", "c", "s e a")),
        *(
            ("snow ball park bench", it)
            for it in ("b a double l", "bee a el el", "b as in boy a l l")
        ),
        ("snow ball park bench", "bravo alpha lima lima"),
        ("work hard hat trick", "hard"),
        ("bus stop sign post", "bus stop"),
        ("hold on time out", "hold on"),
        ("grandma zorp kitchen table", "zorp"),
    ],
)
def test_other_ways_to_be_right(solo, chain, said):
    home = solo(chains=[chain])
    assert home.say(said).table["chain"][1] == chain.split()[1]
    assert score(home) == 1000


def test_start_over_that_would_be_a_guess_asks_which_was_meant(solo):
    home = solo(chains=["head start over time"])
    assert home.say("start", "start over").table["asking"] == "which"
    assert home.say("yes").table["chain"][2] == "over"


def test_a_spelling_may_take_two_breaths_and_a_good_start_is_not_let_on(solo):
    home = solo()
    assert home.say("h o u").speech == solo(user="other").say("x q r").speech
    assert home.say("s e").table["chain"][1] == "house"


def test_endless_letters_become_a_miss(solo):
    home = solo()
    home.say(*["x q"] * 5)
    assert score(home) == 990


def test_a_word_that_does_not_fit_is_asked_for_its_spelling_once_a_turn(solo):
    home = solo()
    assert home.say("mouse").speech == solo(user="other").say("carburetor").speech
    assert "spell" in home.text
    assert score(home) == 1000
    home.say("mouse")
    assert score(home) == 990


def test_a_whole_spelled_word_is_final(solo):
    assert solo().say("m o u s e").table["scores"] == {"Player 1": 990}


def test_a_fitting_wrong_word_gets_its_due(solo):
    assert "Tree trunk is good, but it isn't mine" in solo().say("trunk").text


def test_a_pick_can_be_changed_and_is_never_judged_as_a_guess(solo):
    home = solo()
    table = home.say("top", "top", "bottom", "bottom").table
    assert (table["playable"], table["scores"]) == ([3], {"Player 1": 1000})
    assert "Tree top is good" in home.say("tree top").text


def test_a_bare_word_that_fits_nowhere_is_for_the_link_last_played(solo):
    home = solo()
    hints = home.say("bottom", "pass", "m o u s e").table["hints"]
    assert hints[1] is None
    assert len(hints[3]) == 2


def test_hints_are_read_as_letters_and_explained_once(solo):
    home = solo()
    assert "gaps" in home.say("hint").text
    assert "gaps" not in home.say("hint").text
    letters = ", ".join(home.table["hints"][1].upper())
    assert letters in home.text
    assert letters in home.say("what are the letters").text


def test_the_last_hidden_letter_fills_the_word_in(solo):
    home = solo()
    assert len(home.say(*["pass"] * 4).table["hints"][1]) == 4
    assert home.say("pass").table["chain"][1] == "house"
    assert score(home) == 950


def test_read_the_chain(solo):
    assert "tree, house, 2 blanks, track" in solo().say("house", "read the chain").text


def test_thinking_time_is_given_once_a_turn(solo):
    home = solo()
    assert Sound.TICKING in home.say("let me think").speech
    assert Sound.TICKING not in home.say("let me think").speech
    assert Sound.TICKING in home.say("house", "let me think").speech


@pytest.mark.parametrize("seed", range(4))
def test_a_silent_pick_is_made_at_random(solo, seed):
    home = solo(seed=seed)
    named = 1 if "tree blank" in home.stay_silent().text else 3
    assert home.say("pass").table["hints"][named]


def test_a_silent_guess_is_wrong_and_its_hint_comes_next(solo):
    home = solo()
    home.say("top")
    reprompt = home.stay_silent()
    assert Sound.BUZZ in reprompt.speech
    assert not reprompt.horn
    assert reprompt.text.endswith("Ready?")

    home.say("house")

    assert score(home) == 990
    assert f"with {home.table['hints'][1].upper()}" in home.text


@pytest.mark.parametrize(("first", "left_with"), [("top", 990), ("repeat", 1000)])
def test_a_session_that_closes_costs_one_guess_at_most(solo, first, left_with):
    home = solo()
    home.say(first)
    home.stay_silent()
    home.stay_silent()
    assert score(home.start("resume")) == left_with
