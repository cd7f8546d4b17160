"""She never says, shows or keeps a slur or a sexual term, even one that she heard."""

import re

import pytest


def leaks(home, word):
    """Whether the word is in anything that she said, or on the table."""
    shown = f"{[heard.text for heard in home.transcript]} {home.table}"
    return re.search(rf"(?i){word}s?\b", shown)


@pytest.mark.parametrize(
    ("card", "said", "word"),
    [
        ("yellow card", "yellow peril", "peril"),
        ("paper boy", "nancy boy", "nancy"),
        ("red card", "redskin", "skin"),
        ("red card", "red skins", "skin"),
        ("film star", "snuff film", "snuff"),
        ("fire truck", "fire gyppo", "gyppo"),
        ("fire truck", "firewog", "wog"),
        ("fire truck", "fire w o g", "w o g"),
        ("fire truck", "guido", "guido"),
        ("dirty dishes", "dirty jew", "jew"),
    ],
)
def test_an_offensive_answer_cannot_be_played_or_allowed(chain_game, card, said, word):
    home = chain_game(card=card)
    home.say(said, said, "that counts", "our rulings")
    assert home.table["combination"] == card
    assert not leaks(home, word)


@pytest.mark.parametrize(
    ("card", "said"), [("blue sky", "blue tit"), ("willow tree", "pussy willow")]
)
def test_an_innocent_answer_is_played(chain_game, card, said):
    assert chain_game(card=card).say(said).table["combination"] == said


@pytest.mark.parametrize("said", ["redskin", "tree redskin", "r e d s k i n"])
def test_an_offensive_guess_is_not_read_back(solo, said):
    home = solo()
    home.say("top", said, said)
    assert not leaks(home, "skin")
    assert not leaks(home, "s, k, i, n")


def test_a_slur_is_no_name_but_a_real_name_is(chain_game):
    home = chain_game("Dick, Redskin and Guido")
    assert list(home.table["links"]) == ["Dick", "Player 2", "Guido"]
    assert not leaks(home, "skin")
