"""The table's own ears and voice, with real sound going into Chromium and coming out of it."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS
from browser.laptop import open_laptop
from family import need_program
from tools.stand_ins.room import open_room

pytestmark = pytest.mark.room


@pytest.fixture
def sit_down(playwright, table):
    need_program("pulseaudio")
    with ExitStack() as stack:

        def sit_down(delay=None, **how):
            room = stack.enter_context(open_room(delay))
            address = table(local=True, deck=DECK, chains=CHAINS)
            return stack.enter_context(open_laptop(playwright, room, address, **how))

        yield sit_down


def test_she_is_heard_and_hears(sit_down):
    laptop = sit_down().press("Play by voice")

    assert laptop.say("Play the chain game with Peter and Susan.").table["asking"] != "game"
    assert laptop.around.her.sounds(0)
    assert laptop.page.evaluate("touched") == []


def assert_stopped_at_no_cost(laptop, advice):
    expect(laptop["#notice"]).to_contain_text(advice)
    laptop.wait_for("waiting")
    assert laptop.counts == FULL_LINKS
    assert laptop.press("Carry on by typing").type("fire station").player == "Ben"


def test_a_refused_microphone_costs_nothing(sit_down):
    laptop = sit_down(allowed=False).type(CHAIN_GAME, "repeat").reload()

    assert_stopped_at_no_cost(laptop.press("Carry on by voice"), "Allow it in the address bar")


def test_no_microphone_costs_nothing(sit_down):
    laptop = sit_down().type(CHAIN_GAME, "repeat").reload()
    laptop.around.unplug_microphone()

    assert_stopped_at_no_cost(laptop.press("Carry on by voice"), "Plug one in")


def test_a_microphone_unplugged_in_mid_game_costs_nothing(sit_down):
    laptop = sit_down(delay=0.06).press("Play by voice").hear_alexa_out()
    laptop.type(CHAIN_GAME, "repeat")["#words"].fill("this holds the clock")
    laptop.around.unplug_microphone()
    laptop["#words"].clear()

    assert_stopped_at_no_cost(laptop, "Plug it in")
