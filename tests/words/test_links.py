"""The forms of a word are one word, and a word that sounds the same carries over (C4)."""

import pytest

from chain_game.words.judge import Verdict, judge
from chain_game.words.links import Links


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("jump rope", "jumping jacks"),
        ("swim suit", "swimming pool"),
        ("top dog", "doggy bag"),
        ("stir fry", "fried egg"),
        ("ice skate", "skating rink"),
        ("freeze tag", "frozen yogurt"),
        ("sun hat", "sunny day"),
        ("high five", "higher power"),
        ("good night", "knight errant"),
        ("hot dog", "snoop dogg"),
    ],
)
def test_a_form_links(one, other):
    assert judge(one, other).verdict is Verdict.ACCEPTED
    assert other == "snoop dogg" or judge(other, one).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("word", "other"),
    [
        *(("king", "k"), ("early", "ear"), ("party", "part"), ("corner", "corn")),
        *(("seed", "see"), ("wing", "we"), ("evening", "even"), ("hammer", "ham")),
        *(("hoping", "hop"), ("staring", "star"), ("saw", "see"), ("ground", "grind")),
        *(("wicked", "wick"), ("stocking", "stock"), ("bunny", "bun"), ("number", "numb")),
        *(("cruise", "crew"), ("nose", "know"), ("forest", "for"), ("singing", "singe")),
    ],
)
def test_a_false_stem_does_not_link(word, other):
    assert not Links(word).has(other)
    assert not Links(other).has(word)


@pytest.mark.parametrize(("previous", "heard"), [("give up", "gave up"), ("ice tea", "iced tea")])
def test_another_form_of_a_played_combination_is_a_repeat(previous, heard):
    assert judge(previous, heard).verdict is Verdict.REPEATED


def test_a_spent_link_is_spent_in_every_form():
    assert judge("jump rope", "jumping jacks", spent_link="jump").verdict is Verdict.NO_LINK
