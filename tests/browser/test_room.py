"""The table's own ears and voice, with real sound going into Chromium and coming out of it."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS, play_to_the_wagers
from browser.laptop import open_laptop
from family import need_program
from tools.stand_ins.room import open_room, spoken

pytestmark = pytest.mark.room

WAYS_ON = {
    "fire truck": ("fire station", "fire engine", "fire alarm"),
    "fire station": ("police station", "railway station"),
    "fire engine": ("search engine", "steam engine"),
    "fire alarm": ("alarm clock", "burglar alarm"),
}
WAGER = "I wager seven."
MOST_MOVES = 40
NO_SAMPLES = "Object.defineProperty(MessagePort.prototype, 'onmessage', { set() {} })"


@pytest.fixture
def sit_down(playwright, table):
    need_program("pulseaudio")
    with ExitStack() as stack:

        def sit_down(hears_herself=False, **how):
            room = stack.enter_context(open_room(hears_herself))
            address = table(local=True, deck=DECK, chains=CHAINS)
            return stack.enter_context(open_laptop(playwright, room, address, **how))

        yield sit_down


def test_a_whole_game_by_sound_alone(sit_down):
    """The players add two links, however many tries it takes, and then let the time run out."""
    laptop = sit_down(hears_herself=True).press("Play by voice")
    has_grown = False
    for move in range(MOST_MOVES):
        table = laptop.hear_alexa_out().table
        ways = WAYS_ON.get(table["combination"])
        if table["winners"] and has_grown:
            break
        if table["asking"] == "combination":
            has_grown = has_grown or not ways
            laptop.let_time_run_out() if has_grown else laptop.say(ways[move % len(ways)])
        elif table["asking"] in ("game", "players"):
            laptop.say("Play the chain game with Peter and Susan, one link each.")
        else:
            laptop.say("I'm ready." if table["asking"] == "ready" else "Yes please.")

    assert has_grown, laptop.texts(".line")
    assert laptop.headline == f"{table['winners'][0]} wins!"
    assert "Time's up" in laptop.texts(".line.horn")[-1]
    assert laptop.page.evaluate("touched") == []


def test_she_never_answers_herself(sit_down):
    laptop = sit_down(hears_herself=True).press("Play by voice")
    laptop.hear_alexa_out().page.wait_for_timeout(2500)
    assert laptop.texts(".line.table") == []

    laptop.type(CHAIN_GAME, "repeat").let_time_run_out()
    laptop.hear_alexa_out().page.wait_for_timeout(2500)

    assert laptop.around.air.sounds(0), "her voice never reached the microphone"
    assert laptop.texts(".line.table") == [f"You {CHAIN_GAME}", "Ann repeat"]
    assert laptop.counts == {"Ann": 4, "Ben": 5}


def test_a_whispered_wager_never_reaches_the_page(sit_down):
    laptop = sit_down()
    spoken(WAGER)  # made before any clock runs
    play_to_the_wagers(laptop).type("what is the score")["#microphone"].click()
    first, answers = laptop.player, []
    laptop.page.on("requestfinished", lambda request: answers.append(request.response()))

    laptop.insist(WAGER, until=lambda table: table["turn"] != first)
    laptop["#microphone"].click()
    texts = [it.text() for it in list(answers) if "api/voice" not in it.url]
    assert any('"whispered":true' in text for text in texts)
    assert not any('"words":"' in text for text in texts if '"hearing"' in text)
    assert "seven" not in "".join([*texts, laptop.page.content()]).lower()
    assert laptop.texts(".line.table")[-1] == f"{first} Kept secret"


def assert_stopped_at_no_cost(laptop, advice):
    expect(laptop["#notice"]).to_contain_text(advice)
    laptop.wait_for("waiting")
    assert laptop.counts == FULL_LINKS
    assert laptop.press("Carry on by typing").type("fire station").player == "Ben"


@pytest.mark.parametrize(
    ("how", "advice"),
    [
        ({"allowed": False}, "Allow it in the address bar"),
        ({}, "Unmute it"),
        ({"script": NO_SAMPLES}, "Check that it is working"),
    ],
    ids=["refused", "muted", "stalled"],
)
def test_a_microphone_that_gives_nothing_costs_nothing(sit_down, how, advice):
    laptop = sit_down(**how).type(CHAIN_GAME, "repeat").reload().press("Carry on by voice")

    assert_stopped_at_no_cost(laptop, advice)


def test_no_microphone_costs_nothing(sit_down):
    laptop = sit_down().type(CHAIN_GAME, "repeat").reload()
    laptop.around.unplug_microphone()

    assert_stopped_at_no_cost(laptop.press("Carry on by voice"), "Plug one in")


def test_a_microphone_unplugged_in_mid_game_costs_nothing(sit_down):
    laptop = sit_down(hears_herself=True).press("Play by voice").hear_alexa_out()
    laptop.type(CHAIN_GAME, "repeat")["#words"].fill("this holds the clock")
    laptop.around.unplug_microphone()
    laptop["#words"].clear()

    assert_stopped_at_no_cost(laptop, "Plug it in")
