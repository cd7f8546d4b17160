"""What the ears listen for, at questions that the host really asks."""

import pytest

from chain_game.devices.listening import expected_at
from chain_game.devices.listening.answers import CombinationListener
from chain_game.devices.listening.guesses import GuessListener, WagerListener
from chain_game.devices.listening.requests import RequestListener
from chain_game.games.frozen import replace
from screens.scenes import SCENES


@pytest.mark.parametrize(
    ("scene", "listener"),
    [
        ("card", CombinationListener),
        ("vote", RequestListener),
        ("column", GuessListener),
        ("picked", GuessListener),
        ("solo", GuessListener),
        ("final_first", RequestListener),
        ("wager", WagerListener),
        ("final_chain", GuessListener),
        ("who_is_me", RequestListener),
    ],
)
def test_the_ears_go_by_what_is_expected_whatever_the_question_is_called(tmp_path, scene, listener):
    view = SCENES[scene](tmp_path).heard.view
    assert type(expected_at(replace(view, asking="a new question"))) is listener
