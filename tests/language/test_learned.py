"""The learned models, and the examples that they are built from."""

from collections import Counter

import pytest

from chain_game.language.classifier import Classifier
from chain_game.language.en import learned
from tools.wordings import examples

FEWEST_EXAMPLES = 100


@pytest.mark.parametrize("name", ["commands", "offers", "sides"])
def test_the_model_is_built_from_the_examples_as_they_stand(name):
    built_from = Classifier(learned.FOLDER / f"{name}.weights").header.examples
    assert built_from == examples.digest(), "run: make wordings"


def test_every_command_that_is_taught_has_examples_enough():
    taught = Counter(command for _, command in examples.examples())
    assert [it for it, count in taught.items() if count < FEWEST_EXAMPLES] == []


@pytest.mark.parametrize(
    "said",
    [
        *("don't add Sam", "please don't take Ben out", "we don't want to stop yet"),
        *("no need to undo anything", "I'm not passing", "don't end the game yet"),
    ],
)
def test_a_negated_request_in_other_words_changes_nothing(family, said):
    home = family(deck=["fire truck"]).start("play the chain game with Ann, Ben and Cy")
    before = home.say("fire drill").table
    home.say(said)
    assert (home.say("no").table if home.asking == "confirm" else home.table) == before
