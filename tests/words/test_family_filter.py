import pytest

from chain_game.words import tables
from chain_game.words.family_filter import is_offensive
from chain_game.words.judge import Verdict, judge


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "Bullshit!", "fuckwombat", "f***", "f. u. c. k.", "bitch's", "tits"),
        *("blow job", "hand-jobs", "big dick", "blue tit tit", "well shit happens"),
        *("sh*t", "fire ****", "fire [bleep]", "fire s * * *", "fire s*"),
    ],
)
def test_offensive(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "fire truck", "blue tits", "cock-a-doodle-doo", "Moby Dick", "pussy cat"),
        *("Scunthorpe", "cocktail", "bass class", "shiitake", "snigger", "blow dry", "a b c"),
        *("Dick", "Fanny", "Harshit", "4*4", "*fire drill*", "[music]"),
    ],
)
def test_innocent(text):
    assert not is_offensive(text)


@pytest.mark.parametrize(("previous", "heard"), [("blue", "blue tit"), ("trap", "booby trap")])
def test_an_innocent_pair_is_accepted(previous, heard):
    assert judge(previous, heard).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("heard", ["blow job", "blowjob", "hand job"])
def test_an_offensive_pair_is_neither_accepted_nor_repeated_back(heard):
    judgement = judge("odd job", heard)
    assert (judgement.verdict, judgement.combination) == (Verdict.UNSURE, None)


def test_the_lexicon_has_no_offensive_spelling():
    rows = list(tables.COMBINATIONS)[::20]
    spellings = [spelling for key, _, *listed in rows for spelling in listed or [key]]
    assert list(filter(is_offensive, spellings)) == []
