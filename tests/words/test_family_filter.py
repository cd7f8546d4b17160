import pytest

from chain_game.words import tables
from chain_game.words.family_filter import Rating, is_offensive
from chain_game.words.judge import Verdict, judge


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "Bullshit!", "fuckwombat", "f***", "f. u. c. k.", "bitch's", "tits"),
        *("blow job", "hand-jobs", "big dick", "blue tit tit", "well shit happens"),
        *("sh*t", "fire ****", "fire [bleep]", "fire s * * *", "fire s*"),
        *("yellow peril", "nancy boy", "snuff film", "redskin", "red skin", "Nancyboys"),
        *("chinamen", "batty men", "trannies", "firenigger", "dicks", "dirty Jews", "Mexican scum"),
        *("k k k", "nancy b o y", "y e l l o w p e r i l", "d i c k"),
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
        *("Guido", "Gaylord", "Shota", "Shital", "Siriporn", "Nancy", "Randy", "Willy", "Gay"),
        *("wristwatch", "Essex", "therapist", "raccoon", "cream cracker", "cream pie", "blue gum"),
        *("Jewish holiday", "gay pride", "dirty dishes", "Indian elephant", "guinea pig"),
    ],
)
def test_innocent(text):
    assert not is_offensive(text)


@pytest.mark.parametrize(
    "heard",
    [
        *("blue tit", "booby trap", "pussy willow", "dick whittington", "cocktail party"),
        *("wood pecker", "gypsy moth", "paint stripper", "naked eye", "chicken breast"),
    ],
)
def test_an_innocent_pair_is_accepted(heard):
    assert judge(f"{heard.split()[0]} zebra", heard).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("heard", ["guido", "firewog", "fire wog", "fire w o g"])
def test_no_slur_can_be_allowed(heard):
    assert judge("fire truck", heard).allowable is None


def test_no_listed_pair_is_accepted_or_allowable_open_or_closed():
    rows = [row[0].split() for row in tables.OFFENSIVE if row[1] == Rating.OFFENSIVE]
    pairs = [words for words in rows if len(words) == 2]
    assert len(pairs) > 1000
    for first, second in pairs:
        for heard in {f"{first} {second}", first + second} - {"triplex", "triplexes", "redman"}:
            judgement = judge(f"zebra {first}", heard, as_said=True)
            assert not is_offensive(judgement.allowable or ""), heard
            assert heard not in (judgement.combination, judgement.allowable)


@pytest.mark.parametrize("heard", ["blow job", "blowjob", "hand job"])
def test_an_offensive_pair_is_neither_accepted_nor_repeated_back(heard):
    judgement = judge("odd job", heard)
    assert (judgement.verdict, judgement.combination) == (Verdict.UNSURE, None)


def test_the_lexicon_has_no_offensive_spelling():
    rows = list(tables.COMBINATIONS)[::20]
    spellings = [spelling for key, _, *listed in rows for spelling in listed or [key]]
    assert list(filter(is_offensive, spellings)) == []
