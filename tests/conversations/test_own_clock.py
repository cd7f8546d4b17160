"""T7, and T4 on a device that keeps its own time."""

import pytest

from scripts import CHAINS, solve

FULL = {"Ann": 5, "Ben": 5}


@pytest.fixture
def own_clock(family):
    def start(words="play the chain game with Ann and Ben"):
        home = family(deck=["fire truck"], chains=CHAINS)
        home.echo.keep_time()
        return home.start(words)

    return start


def time_up(home):
    return home.note(home.echo.time_up())


def test_the_horn_sounds_when_the_device_says_that_time_is_up(own_clock):
    home = own_clock()
    assert time_up(home).horn
    assert (home.asking, home.table["links"]) == ("ready", {"Ann": 4, "Ben": 5})
    assert not home.echo.time_up().horn
    assert home.table["links"] == {"Ann": 4, "Ben": 5}


def test_any_number_of_wrong_tries_only_buzz_while_the_clock_runs_on(own_clock):
    home = own_clock()
    for wrong in ("ice cream", "banana truck", "fire trucks", "tea pot"):
        heard = home.say(wrong)
        assert heard.clock_runs_on and not heard.horn
    assert not home.say("truck stop").clock_runs_on
    assert (home.table["turn"], home.table["links"]) == ("Ben", FULL)


def test_the_time_stamps_are_not_a_clock(own_clock):
    home = own_clock()
    home.echo.now += 60
    assert not home.say("truck stop").horn
    assert home.table["combination"] == "truck stop"


def test_remarks_get_no_reply(own_clock):
    home = own_clock()
    for _ in range(5):
        heard = home.echo.say("mom he's looking at me")
        assert (heard.text, heard.listening, heard.clock_runs_on) == ("", True, True)
    assert (home.asking, home.table["links"]) == ("combination", FULL)


def test_a_long_request_to_a_neighbour_gets_no_reply_unless_it_names_her(own_clock):
    home = own_clock()
    talk = "could you get me the biscuits and then fetch my glasses from the kitchen"
    assert home.echo.say(talk).text == ""
    assert "didn't follow" in home.echo.say(f"alexa {talk}").text


def test_a_request_is_answered_and_the_turn_asked_again(own_clock):
    heard = own_clock().say("what's the score")
    assert heard.text.endswith("Ann: fire truck.") and not heard.clock_runs_on


def test_a_silence_can_be_appealed(own_clock):
    home = own_clock()
    time_up(home)
    home.say("I said it")
    assert (home.table["turn"], home.table["links"]) == ("Ann", FULL)


def test_a_relaxed_player_cannot_run_out_of_time(own_clock):
    home = own_clock()
    home.say("give Ann more time")
    assert not home.echo.time_up().horn
    assert home.table["links"] == FULL


def test_a_silent_pick_is_free_and_a_silent_guess_is_one_miss(own_clock):
    home = own_clock("play solo chain words")
    time_up(home)
    assert (home.asking, *home.table["scores"].values()) == ("guess", 1000)
    time_up(home)
    assert (home.asking, *home.table["scores"].values()) == ("ready", 990)
    home.say("ready")
    solve(home)
    assert list(home.table["scores"].values()) == [990]
