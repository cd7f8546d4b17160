"""A loudspeaker that plays seconds late, one that is changed in mid-game, and headphones."""

import pytest

from tools.stand_ins import noises
from tools.stand_ins.room import spoken

RESUME = "Alexa, ask The Chain Game to resume"
FULL = {"Ann": 5, "Ben": 5}


@pytest.fixture
def in_mid_game(speaker, command):
    def resume(**how):
        command.play("play the chain game with Ann and Ben", "be brief")
        at = speaker(**how)
        at.say(RESUME)
        return at

    return resume


def thinking_time(at):
    """From when the players heard her stop until she decides on the horn."""
    replies, heard_out = len(at.printed), at.room.hers[-1][1]
    at.room.wait_until(lambda: len(at.printed) > replies)
    assert at.lines[-1]["horn"]
    return at.room.hers[-1][0] - at.room.delay - heard_out


def test_a_whole_game_through_a_late_loudspeaker(speaker):
    at = speaker(delay=0.9)
    at.say("Alexa, start The Chain Game")
    at.say("Play the chain game with Tom and Jack")
    at.say("Two links each")
    for answer in ("Truck driver", "Bus driver", "Bus station"):
        at.room.let_pass(4.6)
        at.say(answer)
    assert (at.table["combination"], at.table["links"]) == ("bus station", {"Tom": 2, "Jack": 2})

    assert 5 <= thinking_time(at) < 5.3
    at.hear_her_out()
    at.say("I'm ready")
    at.say("I don't know")
    assert at.table["winners"] == ["Tom"]
    at.say("Goodbye")
    at.room.let_pass(5)
    assert len(at.lines) == 10  # one for each thing that a player said, and one for the horn


@pytest.mark.parametrize(
    "room",
    [{"delay": 2.5}, {"delay": 1.5, "echo": 0.1, "background": noises.fan(9) / 5}, {"echo": 0}],
    ids=["latest", "faint", "headphones"],
)
def test_the_clock_starts_when_she_has_been_heard(in_mid_game, room):
    at = in_mid_game(**room)
    at.say("Truck driver")

    assert at.speech == "Ben: truck driver."
    assert 4.9 < thinking_time(at) < 5.3


@pytest.mark.parametrize("echo", [0.5, 0], ids=["from the laptop's own", "from headphones"])
def test_a_change_to_a_loudspeaker_that_is_later_than_her_reply_is_long(in_mid_game, echo):
    at = in_mid_game(echo=echo)
    at.room.delay, at.room.echo = 2.4, 0.5
    at.say("Truck driver")

    assert 5 <= thinking_time(at) < 5.3
    assert len(at.lines) == 3


def test_an_answer_is_kept_though_she_waited_for_a_loudspeaker_that_has_gone(in_mid_game):
    at = in_mid_game(delay=2.4)
    at.room.delay, at.room.echo = 0, 0
    at.room.play(spoken("Truck driver"))
    at.room.wait_until(lambda: len(at.room.hers) == 2 and at.room.now > at.room.hers[-1][1])
    at.room.play(spoken("Bus driver"))
    at.room.wait_until(lambda: len(at.printed) == 3)

    assert (at.table["combination"], at.table["links"]) == ("bus driver", FULL)


def test_with_headphones_she_replies_without_waiting_for_herself(in_mid_game):
    at = in_mid_game(echo=0)
    at.room.play(spoken("Truck driver"))
    answered = at.room.now
    at.hear_her_out()

    assert at.table["combination"] == "truck driver"
    assert at.room.hers[-1][0] - answered < 1
