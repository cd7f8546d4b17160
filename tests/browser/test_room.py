"""The table's own ears and voice, with real sound going into Chromium and coming out of it.

Time is real here. So a turn runs out only when a test lets it, and no word need be heard exactly.
"""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS
from browser.laptop import open_laptop
from family import need_program
from tools.stand_ins import noises
from tools.stand_ins.room import open_room

pytestmark = pytest.mark.room

STOPPED_CLOCK = """
  const every = setInterval;
  window.setInterval = (tick, ms) => every(() => window.clockRuns && tick(), ms);
"""


@pytest.fixture
def sit_down(playwright, table):
    need_program("pulseaudio")
    with ExitStack() as stack:

        def sit_down(allowed=True):
            room = stack.enter_context(open_room())
            address = table(local=True, deck=DECK, chains=CHAINS)
            laptop = stack.enter_context(
                open_laptop(playwright, room, address, allowed, STOPPED_CLOCK)
            )
            # pytest shows it if the test fails.
            stack.callback(lambda: print(*laptop.texts(".line, #notice"), sep="\n"))
            return laptop

        yield sit_down


def test_she_is_heard_and_hears(sit_down):
    laptop = sit_down().press("Play by voice").say("Play the chain game with Peter and Susan.")

    heard = " ".join(laptop.texts(".line:not(.alexa)"))
    assert re.search("(?i)chain|game|peter|susan", heard)
    assert laptop.around.her.sounds(0)
    assert laptop.page.evaluate("touched") == []


def assert_stopped_at_no_cost(laptop, advice):
    expect(laptop["#notice"]).to_contain_text(advice)
    laptop.wait_for("waiting")
    laptop.page.evaluate("window.clockRuns = false")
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
    laptop = sit_down().press("Play by voice").hear_alexa_out()
    laptop.around.play(0.002 * noises.fan(1))  # or the microphone would seem to be muted
    laptop.type(CHAIN_GAME, "repeat").hear_alexa_out()
    laptop.around.unplug_microphone()
    laptop.page.evaluate("window.clockRuns = true")

    assert_stopped_at_no_cost(laptop, "Plug it in")
