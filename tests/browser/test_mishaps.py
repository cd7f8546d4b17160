"""Microphones, windows and connections that do not behave."""

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, play_to_the_wagers


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ("room.refusal = 'audio-capture'", "No microphone"),
        ("room.refusal = 'not-allowed'", "blocked"),
        ("room.refusal = 'service-not-allowed'", "dictation"),
        ("room.refusal = 'network'", "can't reach"),
    ],
)
def test_a_page_that_cannot_listen_says_so(visit, table, script, notice):
    tablet = visit(table(deck=DECK), script).press("Play by voice").skip()

    assert notice in tablet["#notice"].text_content()
    assert tablet["#microphone"].get_attribute("aria-pressed") == "false"
    assert tablet.type(CHAIN_GAME).stay_silent(5).counts == {"Ann": 4, "Ben": 5}


@pytest.mark.parametrize(
    "script", ["delete window.speechSynthesis", "speechSynthesis.speak = () => {}"]
)
def test_a_page_that_cannot_speak_still_starts_the_clock(visit, table, script):
    tablet = visit(table(deck=DECK), script).type(CHAIN_GAME, "truck stop").hear_alexa_out()

    assert "running" in tablet["#clock"].get_attribute("class")


def test_speech_holds_the_clock_and_a_noise_only_for_a_while(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME).skip().think(4.5)
    tablet.room("beginSpeaking()")
    tablet.think(3).say("truck stop")
    assert (tablet.player, tablet.counts) == ("Ben", {"Ann": 5, "Ben": 5})

    tablet.skip().room("beginSpeaking()")
    tablet.think(9).answered(lambda: tablet.think(5))
    assert tablet.counts == {"Ann": 5, "Ben": 4}


def test_words_that_arrive_after_the_microphone_shut_are_dropped(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME).skip()
    tablet.page.evaluate("window.earlier = room.microphone")
    tablet.type("truck stop")
    tablet.page.evaluate("room.say.call({ microphone: earlier }, 'Ben truck stop')")

    assert tablet.phase == "speaking"
    assert tablet[".line.table"].count() == 2


def test_the_microphone_goes_off_in_an_empty_room(visit, table):
    tablet = visit(table()).press("Play by voice").skip().think(119)
    assert tablet.room("microphone !== null")

    assert tablet.think(2).room("microphone") is None
    assert tablet.phase == "listening"


def test_a_hidden_page_holds_the_clock_and_does_not_listen(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME).skip().think(2.5)
    tablet.set_hidden(True)
    assert tablet.think(60).room("microphone") is None

    tablet.set_hidden(False)
    assert tablet.think(1)["#clock"].text_content() == "2"


def test_a_forgotten_window_sounds_no_horn(visit, table):
    address = table(deck=DECK)
    forgotten = visit(address).type(CHAIN_GAME).skip()
    visit(address).press("Carry on by typing")

    forgotten.think(6).wait_for("waiting")
    assert forgotten.counts == {"Ann": 5, "Ben": 5}
    assert "moved on" in forgotten["#notice"].text_content()


def test_an_answer_outlasts_a_lost_connection(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    tablet.page.route("**/api/*", lambda route: route.abort())
    tablet["#words"].fill("truck stop")
    tablet["#words"].press("Enter")
    expect(tablet["#notice"]).to_contain_text("can't be reached")
    tablet.wait_for("waiting")

    tablet.page.unroute("**/api/*")
    assert tablet.press("Say").player == "Ben"


def test_an_error_goes_when_the_connection_comes_back(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    tablet.page.route("**/api/*", lambda route: route.abort())
    tablet.touch("pass").wait_for("waiting")
    assert "can't be reached" in tablet.notice

    tablet.page.unroute("**/api/*")
    assert tablet.wait_until(lambda: not tablet.notice).counts == {"Ann": 5, "Ben": 5}


def test_a_saved_game_is_shown_after_a_restart(visit, table):
    address = table(deck=DECK)
    tablet = visit(address).type(CHAIN_GAME, "truck stop", "pass")
    table(in_place_of=address, deck=DECK)

    tablet.wait_until(lambda: tablet.headline == "Resume your game?")
    assert (tablet.notice, tablet.counts) == ("", {"Ann": 5, "Ben": 4})

    table(in_place_of=address, deck=DECK)
    assert tablet.reload().texts("#caption") == ["Saved game · The Chain Game"]
    assert tablet.press("Carry on by typing").press("resume").counts == {"Ann": 5, "Ben": 4}
    assert tablet.headline != "Resume your game?"


def test_a_reload_keeps_the_finals_thinking_time(visit, table):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS))).type("half", "half")
    tablet.reload().press("Carry on by typing")

    tablet.wait_until(lambda: tablet.seconds > 15)
    assert tablet.think(15).phase == "speaking"
    assert tablet.hear_alexa_out().seconds == 8
