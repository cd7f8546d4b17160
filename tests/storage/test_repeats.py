"""Requests that come twice, or late."""

from random import Random

import pytest

from stores import contents, finish_solo
from tools.stand_ins.family import GAMES, play

GAME = "play the chain game with Ann and Ben"


def check_repeated(family, store, turns):
    before = contents(store)
    for heard in turns:
        assert family.skill.invoke(heard.request) == heard.response
    assert contents(store) == before


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """A reply notes any whole seconds that the skill took, as it may on a busy machine."""
    monkeypatch.setattr("chain_game.host.front_door._held", lambda began: 0)


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
@pytest.mark.parametrize("game", GAMES)
def test_every_request_of_a_game_can_come_again_at_once_and_at_the_end(family, store, game):
    home, turns = family(store=store, screen=True), []
    for heard in play(home.echo, game, Random(3)):
        check_repeated(home, store, [heard])
        turns.append(heard)
    check_repeated(home, store, turns)


def test_a_repeated_launch_is_answered_as_it_was_before_the_game_began(home, storage):
    family = home().start(GAME)
    family.say("pass", "pause")
    family.start("resume").say("truck stop")
    check_repeated(family, storage, family.transcript)
    assert home().start("resume").table["links"] == {"Ann": 4, "Ben": 5}


def test_a_repeated_one_shot_starts_no_second_game(home, storage):
    family = home()
    first = family.launch(GAME)
    family.say("truck stop")
    check_repeated(family, storage, [first])


def test_a_repeated_last_guess_keeps_its_ranking_though_others_have_played_since(home, storage):
    family = home().start("play solo chain words")
    finish_solo(family)
    family.say("how am I doing", "yes")
    finish_solo(home(user="neighbours").start("play solo chain words"))
    check_repeated(family, storage, family.transcript)


def test_a_repeated_resume_is_answered_as_it_was(home, storage):
    family = home().start("resume")
    home(name="kitchen").start(GAME)
    check_repeated(family, storage, family.transcript)


def test_a_request_that_overtakes_its_own_first_copy_counts_once(home, storage):
    family = home().start("play the chain game with Ann and Ben, one link each")
    copies = []

    def with_a_copy(request):
        def send_copy(method):
            if method == "save":
                storage.before = lambda method: None
                copies.append((family.skill.invoke(request), contents(storage)))

        storage.before = send_copy
        return family.skill.invoke(request)

    family.echo._skill = with_a_copy
    assert [(family.say("pass").response, contents(storage))] == copies


def test_a_repeated_end_of_session_takes_one_link(home, storage):
    family = home().start(GAME)
    family.stay_silent()
    check_repeated(family, storage, [family.stay_silent()] * 2)
    assert home().start("resume").table["links"] == {"Ann": 4, "Ben": 5}


@pytest.mark.parametrize("device", ["terminal", "kitchen"])
def test_an_end_of_session_that_comes_after_the_game_has_gone_on_changes_nothing(
    home, storage, device
):
    old = home().start(GAME)
    old.stay_silent()
    home(name=device).start("resume").say("truck stop")
    before = contents(storage)
    old.stay_silent()
    assert contents(storage) == before
    table = home().start("resume").table
    assert (table["combination"], table["links"]) == ("truck stop", {"Ann": 5, "Ben": 5})


def test_a_late_end_of_an_unsaved_session_spares_a_later_game(home, storage):
    storage.is_down = True
    old = home().start(GAME)
    storage.is_down = False
    home(now=old.echo.now + 60).start("play the chain game with Cy and Di")
    old.echo.close()
    assert list(home().start("resume").table["links"]) == ["Cy", "Di"]
