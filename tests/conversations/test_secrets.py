"""A4, M7: no choice is reopened, and nothing is shown, once something hidden has been told."""

import pytest

from scripts import CHAINS, solve

FINAL = ("tree house boat race", "ice cream cheese")


@pytest.mark.parametrize(
    "said",
    [
        ["house"],
        ["house", "boat"],
        ["house", "boat", "ten"],
        ["house", "boat", "ten", "cream", "dream"],
        ["pass"] * 5,
        ["clue"],
    ],
    ids=[
        "an answer",
        "the final's clue",
        "the final chain",
        "the reveal",
        "a filled link",
        "a clue",
    ],
)
def test_undo_reopens_nothing_that_has_been_told(chain_words, said):
    home = chain_words(chains=FINAL)
    before = home.say(*said).table
    assert "can't be taken back" in home.say("undo").text
    assert home.table == before


def test_nor_a_miss_that_alexa_has_since_put_right(chain_words):
    home = chain_words(
        "Ann against Alexa on hard", chains=["peanut butter knife edge piece", "ice cream cheese"]
    )
    while not home.table["scores"]["Alexa"]:
        home.say("pass")
    assert "can't be taken back" in home.say("undo").text


def test_a_wager_can_be_taken_back_until_the_final_chain_is_read(chain_words):
    home = chain_words(chains=FINAL)
    first = home.say("house", "pass", "boat").table["turn"]
    assert home.say("five", "undo").table["turn"] == first


def test_a_missed_bonus_chain_stays_missed(chain_words):
    home = chain_words(chains=CHAINS)
    solve(home, 5)
    assert home.say("pass", "undo").table["round"] == 2


@pytest.mark.parametrize("minutes", [1, 60])
def test_whatever_is_typed_during_the_final_is_secret(chain_words, minutes):
    home = chain_words(chains=FINAL)
    home.say("house", "boat", "pause")
    assert home.launch(minutes_later=minutes).table["secret"]
    assert "17" not in str(home.say("17").response["response"])
    assert home.say("resume", "start over").table["secret"]
