"""The real `chain-game speaker`, in a simulated room, played by a synthetic voice."""

import json

import numpy as np
import pytest

from chain_game.speech.audio import silence
from tools.stand_ins import noises
from tools.stand_ins.room import spoken

CALL = "Alexa, start The Chain Game"
RESUME = "Alexa, ask The Chain Game to resume"
TWO = "play the chain game with Ann and Ben"


def words_heard(speaker):
    intents = (line["request"]["request"].get("intent", {}) for line in speaker.lines)
    return [slot["value"] for intent in intents for slot in intent.get("slots", {}).values()]


def kinds_of_request(speaker):
    return [line["request"]["request"]["type"] for line in speaker.lines]


def test_a_whole_chain_game_in_which_she_hears_herself(speaker):
    at = speaker()
    at.room.play(spoken("Is the chain on my bike?"))
    at.room.play(silence(1))
    assert "Welcome" in at.say(CALL)
    at.say("Play the chain game with Tom and Jack")
    at.say("Two links each")
    assert at.table["links"] == {"Tom": 2, "Jack": 2}

    assert at.say("Truck driver").endswith("Jack: truck driver.")
    for _ in range(2):
        assert at.say("Swimming pool").endswith("Jack: truck driver.")
    assert not any(line["horn"] for line in at.lines)
    at.hear_her_out()
    assert at.lines[-1]["horn"]
    assert at.table["links"] == {"Tom": 2, "Jack": 1}

    at.say("I'm ready")
    assert at.table["turn"] == "Jack"
    at.say("I don't know")
    assert at.table["winners"] == ["Tom"]
    at.say("Goodbye")
    assert not at.lines[-1]["listening"]
    assert CALL in at.notices[-1]
    # One request for each thing that a player said to her, and one for the clock.
    assert kinds_of_request(at) == [
        "LaunchRequest",
        *["IntentRequest"] * 5,
        "ChainGame.Clock.TimeUp",
        *["IntentRequest"] * 3,
    ]


def test_a_solo_chain_with_a_spelled_guess(speaker):
    at = speaker()
    at.say(CALL)
    at.say("Play solo chain words")
    at.say("Fire truck")
    letters = [part for it in "DRIVER" for part in (spoken(f"{it}."), silence(0.3))]
    at.say(np.concatenate(letters))
    assert at.table["chain"][:3] == ["fire", "truck", "driver"]
    assert "1,000" in at.say("Seat belt") or "1000" in at.speech
    at.say("Goodbye")
    assert not at.lines[-1]["listening"]


@pytest.mark.parametrize("delay", [0.06, 2])
def test_an_answer_over_her_last_word_is_not_lost(speaker, command, delay):
    command.play(TWO, "be brief", "truck driver")
    at = speaker(delay=delay)
    at.say(RESUME)
    at.room.play(spoken("Taxi driver"))
    at.room.wait_until(lambda: len(at.room.hers) == 2)
    at.room.let_pass(at.room.hers[-1][1] - 0.45 - at.room.now)
    at.room.play(spoken("Bus driver"))
    at.room.wait_until(lambda: len(at.printed) == 3)
    assert at.table["combination"] == "bus driver"


def test_noises_and_chatter_cost_nobody_a_link(speaker, command):
    command.play(TWO)
    chatter = noises.together(
        spoken("There are biscuits in the tin, and my glasses are somewhere in the kitchen."),
        spoken("I think the dog wants to go outside, because he has been at the door for ages."),
    )
    answers = [spoken(it) for it in ("Truck driver", "Bus driver", "Bus station")]
    at = speaker()
    at.say(RESUME)
    for noise, answer in zip((noises.cough(), noises.clatter(), chatter), answers, strict=True):
        at.say(np.concatenate([noise, silence(1), answer]))
    assert at.table["combination"] == "bus station"
    assert at.table["links"] == {"Ann": 5, "Ben": 5}
    assert [line["speech"] for line in at.lines[1:] if line["speech"]] == [
        "Ben: truck driver.",
        "Ann: bus driver.",
        "Ben: bus station.",
    ]


@pytest.mark.parametrize("kind", ["fan", "television"])
def test_steady_noise_cannot_hold_the_clock(speaker, command, kind):
    command.play(TWO)
    news = spoken("And in other news it will be cloudy in the north with showers later on")
    noise = noises.fan(10) if kind == "fan" else 0.15 * news
    at = speaker()
    at.say(RESUME)
    at.room.background = noise
    at.room.wait_until(lambda: at.lines[-1]["horn"], seconds=80)


def test_a_whispered_wager_is_secret_and_no_audio_is_kept(speaker, command, tmp_path, monkeypatch):
    command.play("play chain words with Ann and Ben", "truck", "driver", "seat")
    (tmp_path / "temporary").mkdir()
    wager = noises.whispered(spoken("Seventeen"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    at = speaker()
    at.say(RESUME)
    assert at.table["secret"]
    at.say(wager)
    assert at.table["asking"] == "guess"
    shown = json.dumps([at.notices, words_heard(at), [it["speech"] for it in at.lines]])
    assert "17" not in shown and "seventeen" not in json.dumps(at.lines).lower()
    assert all("state" not in it["response"]["sessionAttributes"] for it in at.lines)
    at.say("Butter")
    at.say("Butter")
    assert 17 in [it["wager"] for it in at.table["reveal"]]
    kept = {it.name for it in tmp_path.rglob("*") if it.is_file() and "sqlite" not in it.name}
    assert kept == {"deck.txt", "chains.txt"}


def test_a_microphone_unplugged_in_mid_game_costs_nothing(speaker, command):
    command.play(TWO)
    at = speaker()
    at.say(RESUME)
    at.room.is_plugged_in = False
    at.hear_her_out()
    assert at.status == 2 and "unplugged" in at.notices[-1]
    assert not any(line["horn"] for line in at.lines)
    table = command.play("resume")[-1]["table"]
    assert (table["turn"], table["links"]) == ("Ann", {"Ann": 5, "Ben": 5})


def test_a_refused_microphone_gives_perfect_silence_and_she_says_so(speaker):
    at = speaker(hiss=0)
    at.room.wait_until(lambda: "privacy settings" in at.notices[-1])
    assert "Welcome" in at.say(CALL)
