"""The table's own ears and voice, in a simulated room that runs on the page's clock."""

import json
from pathlib import Path

import pytest

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS, play_to_the_wagers
from browser.tablet import Tablet
from chain_game.devices.browser import local_speech
from family import EVENING
from tools.stand_ins.room import spoken
from tools.stand_ins.speaker import steady_voice

STEP_SECONDS = 0.256
MOST_STEPS = 240


class InRoom(Tablet):
    stand_ins = Path(__file__).with_name("room.js").read_text(encoding="utf-8")

    @property
    def table(self):
        return self.page.request.get(f"{self.address}api/scene").json()["table"]

    def change(self, **room):
        self.page.evaluate("it => void Object.assign(room, it)", room)
        return self

    def until(self, condition):
        """No time passes while the table is working, however busy the machine."""
        for _ in range(MOST_STEPS):
            if self.page.evaluate(f"room.settle().then(() => {condition})"):
                return self
            self.think(STEP_SECONDS)
        raise AssertionError(f"never {condition}: {self.texts('.line')} {self.notice}")

    def hear_alexa_out(self):
        return self.until("document.body.dataset.phase != 'speaking' && room.now > room.heardUntil")

    def let_pass(self, seconds):
        return self.until(f"room.now >= {self.room('now') + seconds}")

    def until_next_step(self):
        return self.until(f"document.body.dataset.step != {self.step}")

    def say(self, words, after=0):
        self.hear_alexa_out().let_pass(after)
        self.page.evaluate("it => room.play(JSON.parse(it))", json.dumps(spoken(words).tolist()))
        return self.until_next_step()

    def thinking_time(self):
        """From when the players heard her stop until the clock ran out."""
        heard_out = self.hear_alexa_out().room("heardUntil")
        return self.until_next_step().room("now") - heard_out


@pytest.fixture
def laptop(chromium, table, monkeypatch):
    monkeypatch.setattr(local_speech, "Voice", lambda _: steady_voice())
    monkeypatch.setattr(local_speech, "_MOST_TENTHS", 10**6)  # the room outruns real time
    context = chromium.new_context(reduced_motion="reduce")
    context.clock.install(time=EVENING)
    context.clock.pause_at(EVENING + 3600)
    laptop = InRoom(context, table(local=True, deck=DECK, chains=CHAINS))
    yield laptop
    context.close()
    laptop.check_behaviour()


def in_mid_game(laptop):
    return laptop.type(CHAIN_GAME, "repeat").reload()


def test_a_whole_game_by_sound_alone_through_a_late_loudspeaker(laptop):
    laptop.change(delay=0.9).press("Play by voice")
    laptop.say("Play the chain game with Tom and Jack").say("One link each")
    laptop.say("Truck driver", after=4.2).say("Bus driver", after=4.2)
    assert (laptop.table["combination"], laptop.counts) == ("bus driver", {"Tom": 1, "Jack": 1})

    assert 4.9 < laptop.thinking_time() < 5.8
    assert laptop.headline == "Jack wins!"
    assert "Time's up" in laptop.texts(".line.horn")[-1]
    assert len(laptop.texts(".line.table")) == 4
    assert laptop.room("touched") == []


@pytest.mark.parametrize(
    "room",
    [{}, {"delay": 2.5}, {"delay": 2, "reported": 2}, {"delay": 1, "reported": 1, "echo": 0}],
    ids=["prompt", "late", "known to be late", "late headphones"],
)
def test_she_never_answers_herself_and_the_clock_waits_for_her(laptop, room):
    laptop.change(**room).press("Play by voice").hear_alexa_out().let_pass(2)
    laptop.type(CHAIN_GAME, "repeat")

    assert 4.9 < laptop.thinking_time() < 5.8
    laptop.hear_alexa_out().let_pass(2)
    assert laptop.texts(".line.table") == [f"You {CHAIN_GAME}", "Ann repeat"]
    assert laptop.counts == {"Ann": 4, "Ben": 5}


def test_a_whispered_wager_never_reaches_the_page(laptop):
    play_to_the_wagers(laptop).type("what is the score")["#microphone"].click()
    first, answers = laptop.player, []
    laptop.page.on("requestfinished", lambda request: answers.append(request.response()))

    assert laptop.say("I wager seven.", after=0.5).table["turn"] != first
    texts = [it.text() for it in list(answers) if "api/voice" not in it.url]
    assert any('"whispered":true' in text for text in texts)
    assert not any('"words":"' in text for text in texts if '"hearing"' in text)
    assert "seven" not in "".join([*texts, laptop.page.content()]).lower()
    assert laptop.texts(".line.table")[-1] == f"{first} Kept secret"


@pytest.mark.parametrize(
    ("before", "after", "advice"),
    [
        ({"echo": 0, "hiss": 0}, {}, "Unmute it"),
        ({"isStalled": True}, {}, "Check that it is working"),
        ({}, {"inputs": 1, "hiss": 0}, "Plug it in"),
    ],
    ids=["muted", "stalled", "unplugged"],
)
def test_a_microphone_that_gives_nothing_costs_nothing(laptop, before, after, advice):
    in_mid_game(laptop).change(**before).press("Carry on by voice").hear_alexa_out().change(**after)
    laptop.until("document.body.dataset.phase == 'waiting'")

    assert advice in laptop.notice
    assert laptop.counts == FULL_LINKS
    assert laptop.press("Carry on by typing").type("fire station").player == "Ben"


def test_play_goes_on_when_an_unused_headset_leaves(laptop):
    in_mid_game(laptop).press("Carry on by voice").hear_alexa_out().change(inputs=1)
    laptop.page.evaluate("navigator.mediaDevices.dispatchEvent(new Event('devicechange'))")

    assert laptop.say("Truck driver").player == "Ben"
    assert laptop.notice == ""
