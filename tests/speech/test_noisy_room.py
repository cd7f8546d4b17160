"""Games in a room that is not quiet, by the room's own clock."""

import numpy as np

from chain_game.speech.audio import silence
from chain_game.words.judge import judge
from tools.stand_ins import noises, television
from tools.stand_ins.room import spoken

CALL = "Alexa, start The Chain Game"
RESUME = "Alexa, ask The Chain Game to resume"
TWO = "play the chain game with Ann and Ben"
TO_THE_WAGER = ("play chain words with Ann and Ben", "truck", "driver", "seat")


def after(seconds, words):
    return np.concatenate([silence(seconds), spoken(words)])


def horns(speaker):
    return sum(line["horn"] for line in speaker.lines)


def mumbled(words):
    """Played backwards, it is a voice and no words."""
    return spoken(words)[::-1]


def test_a_whole_game_with_the_television_on_loses_no_link_unfairly(speaker):
    at = speaker(background=television.talk(150, below=15))
    at.room.let_pass(8)
    assert "Welcome" in at.say(CALL)
    at.say("Play the chain game with Tom and Jack")
    at.say("Two links each")
    answers = ("truck driver", "bus driver", "bus station", "police station", "police officer")
    for thinking, answer in zip((0.3, 4.6, 2, 1, 3.5), answers, strict=True):
        at.say(after(thinking, answer))
        assert at.table["combination"] == answer
    assert (at.table["links"], horns(at)) == ({"Tom": 2, "Jack": 2}, 0)

    asked = at.room.hers[-1][1]
    at.hear_her_out()
    assert horns(at) == 1 and 5 <= at.room.hers[-1][0] - asked < 6
    assert at.table["links"] == {"Tom": 2, "Jack": 1}
    at.say(after(6, "I'm ready"))
    at.say(after(1, "I don't know"))
    assert at.table["winners"] == ["Tom"]


def test_a_room_too_loud_to_tell_is_said_to_be_and_nobody_pays(speaker, command):
    command.play(TWO)
    at = speaker()
    at.say(RESUME)
    at.room.background = television.talk(40, below=0)
    at.room.wait_until(lambda: "too loud" in at.speech)
    assert (at.table["links"], horns(at)) == ({"Ann": 5, "Ben": 5}, 0)
    at.room.background = None
    at.hear_her_out()
    at.room.wait_until(lambda: horns(at), seconds=8)


def test_no_horn_follows_a_mumble_until_she_has_asked_again(speaker, command):
    command.play(TWO)
    at = speaker()
    at.say(RESUME)
    at.say(mumbled("Truck driver"))
    assert at.speech.endswith("fire truck.") and not horns(at)
    at.hear_her_out()
    assert horns(at) == 1


def test_a_mending_that_the_sound_does_not_bear_out_is_neither_taken_nor_honked(speaker, command):
    assert judge("fire truck", "garbage trunk").combination == "garbage truck"
    command.play(TWO)
    at = speaker()
    at.say(RESUME)
    at.say("Garbage trunk")
    assert at.table["combination"] == "fire truck" and not horns(at)
    at.say("Garbage truck")
    assert at.table["combination"] == "garbage truck"


def test_a_whisper_that_is_not_made_out_is_asked_for_again(speaker, command):
    command.play(*TO_THE_WAGER)
    at = speaker()
    at.say(RESUME)
    at.say(noises.whispered(mumbled("Marmalade")))
    assert at.table["asking"] == "wager"
    at.say(noises.whispered(spoken("Half")))
    assert at.table["asking"] == "guess"
