"""Whole games, played on the page."""

import pytest

from browser.games import (
    BONUS_CHAINS,
    CHAIN_GAME,
    CHAIN_WORDS,
    CHAINS,
    DECK,
    FULL_LINKS,
    REMARK,
    play_to_the_wagers,
    solve_link,
)
from chain_game.language.acts import Command
from chain_game.language.speech import Sound
from chain_game.speech.sounds import sound

HORN, BUZZ = (len(sound(it)) // 2 for it in (Sound.HORN, Sound.BUZZ))


def test_the_chain_game_by_typing(visit, table):
    tablet = visit(table(deck=DECK), motion="no-preference").press("Play by typing")
    tablet.press("The Chain Game").type("Ann and Ben", "truck stop", "stop sign")

    assert tablet.texts(".growing .words") == ["fire truck", "truck stop", "stop sign"]
    assert tablet.texts(".growing mark") == ["truck", "stop"]
    assert tablet.player == "Ann"

    tablet.type("pass")
    for _ in range(4):
        tablet.press("ready")
        if tablet.player == "Ben":
            tablet.type("truck stop")
        tablet.type("pass")

    assert tablet.counts == {"Ann": 0, "Ben": 5}
    assert tablet.headline == "Ben wins!"
    assert tablet.room("microphone") is None


def test_the_chain_game_by_voice(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").hear_alexa_out()
    tablet.room("spoken.length = 0")
    tablet.say(f"{CHAIN_GAME}, two links each", "truck stop", "pass", "ready", "pass")
    tablet.hear_alexa_out()

    assert tablet.headline == "Ann wins!"
    assert tablet.room("overheard") == []
    spoken = " ".join(tablet.room("spoken"))
    lines = tablet[".line.alexa"].evaluate_all("all => all.map(it => it.lastChild.textContent)")
    assert spoken == " ".join(lines)


def test_chain_words_by_typing_keeps_its_secrets_until_the_reveal(visit, table):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    before, answers = tablet.counts, []
    first, second = before
    tablet.page.on("response", lambda response: answers.append(response))

    for secret in ("wager seven", "wager thirteen", "banana"):
        assert tablet["#words"].get_attribute("type") == "password"
        tablet.type(secret)
    in_view = tablet.page.content() + "".join(answer.text() for answer in answers)
    assert [word for word in ("seven", "thirteen", "banana", "flower") if word in in_view] == []
    assert tablet[".line.secret"].count() == 3

    tablet.type("flower")
    assert tablet.texts(".reveal .guess") == ["banana", "flower"]
    assert tablet.counts == {first: before[first] - 7, second: before[second] + 13}
    assert tablet.headline == f"{second} wins!"
    assert tablet["#words"].get_attribute("type") == "text"


def test_a_whispered_wager_is_not_shown_as_it_is_heard(visit, table):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)).press("Play by voice")).skip()
    tablet.room("say('seven', false)")

    assert tablet["body"].get_attribute("data-ears") == "hearing"
    assert "seven" not in tablet.page.content()


def test_a_buzz_offers_that_counts(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    assert "that counts" not in tablet.suggestions

    tablet.type("truck banana").press("that counts")
    assert (tablet.player, tablet.texts(".latest .words")) == ("Ben", ["truck banana"])


def test_that_counts_outlasts_the_horn_that_follows_a_buzz(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "truck banana").stay_silent(5)

    assert tablet.press("that counts").counts == FULL_LINKS
    assert tablet.texts(".latest .words") == ["truck banana"]


@pytest.mark.parametrize(
    ("tries", "presses", "links"),
    [
        (["truck banana"], ["that counts"], {"Ann": 1, "Ben": 1}),
        ([], ["I said it"], {"Ann": 1, "Ben": 1}),
        (["truck stop"], ["challenge", "no"], {"Ann": 0, "Ben": 1}),
    ],
    ids=["that counts", "I said it", "challenge"],
)
def test_the_last_horn_can_be_overruled_by_touch(visit, table, tries, presses, links):
    tablet = visit(table(deck=DECK)).type(f"{CHAIN_GAME}, one link each", *tries).stay_silent(5)
    assert tablet[".ending"].is_visible()

    for name in presses:
        tablet.press(name)
    assert tablet.counts == links


def test_buttons_send_acts_and_only_the_ears_send_speech(visit, table):
    tablet, moves = visit(table(deck=DECK)).press("Play by voice"), []
    tablet.page.on("request", lambda it: it.post_data and moves.append(it.post_data_json))
    tablet.type(CHAIN_GAME).say("truck stop").press("pass")

    assert [it.get("spoken") for it in moves] == [False, True, None]
    assert moves[-1]["act"] == {"command": "pass"}


def test_typed_words_are_never_mended_by_sound(visit, table):
    tablet = visit(table(deck=["potato walrus"])).type(CHAIN_GAME, "Purple octopus")

    assert (tablet.player, tablet.texts(".growing .words")) == ("Ann", ["potato walrus"])
    assert BUZZ in tablet.room("sounds")
    assert "potatos" not in tablet["main"].text_content()


@pytest.mark.parametrize("others", ["Ben", "Ben and Cy"])
def test_nobody_is_blamed_for_the_break_of_one_who_has_left(visit, table, others):
    tablet = visit(table(deck=DECK)).type(f"play the chain game with Ann, {others}", "pass")
    assert tablet.headline == "Ann broke the chain"

    assert "Ann" not in tablet.type("Ann is leaving").counts
    assert (tablet.headline, tablet[".breaker"].count()) == ("Ready?", 0)


def test_other_requests_are_on_a_menu_that_holds_the_clock(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "truck stop").skip()
    tablet["#more"].focus()
    assert tablet.think(60).seconds == 5

    assert tablet.choose("More requests", "Undo").player == "Ann"
    assert tablet.stay_silent(5).choose("More requests", "Finish the game").headline == "Ben wins!"


def test_every_request_on_the_menu_is_one_that_she_knows(visit, table):
    tablet = visit(table(deck=DECK))
    commands = tablet["#more option:not([hidden])"].evaluate_all("all => all.map(it => it.value)")

    assert commands and set(commands) <= set(Command)


def test_a_bonus_chain_offers_no_hint(visit, table):
    tablet = visit(table(chains=[*CHAINS, *BONUS_CHAINS])).type(CHAIN_WORDS)
    assert {"hint", "clue"} <= set(tablet.suggestions)

    solve_link(solve_link(tablet))
    assert tablet.texts("#caption") == ["Bonus chain"]
    assert tablet.suggestions == ["let me think", "read the chain"]


def test_nobody_is_told_to_wait_for_the_light(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME).stay_silent(5).press("I said it")
    said = " ".join(tablet.type("truck banana").stay_silent(5).texts(".line.alexa"))

    assert "I said it" in said and "that counts" in said
    assert "light" not in said


def test_the_keyboard_keeps_its_place_after_a_suggestion(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "pass").settle()
    tablet.answered(lambda: tablet.button("ready").press("Enter"))

    assert tablet.focus == "Type your answer"


def test_touch_picks_a_link(visit, table):
    tablet = visit(table(chains=CHAINS)).type(CHAIN_WORDS)
    tablet.answered(tablet.settle()[".pick"].last.click)

    assert "wanted" in tablet[".column .link"].nth(2).get_attribute("class")
    assert tablet[".column .wanted"].count() == 1


def test_silence_sounds_the_horn_and_costs_one_link(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME).skip().think(4.9)
    assert (tablet.phase, tablet["#clock"].text_content()) == ("listening", "1")
    assert HORN not in tablet.room("sounds")

    tablet.answered(lambda: tablet.think(0.2)).hear_alexa_out()
    assert HORN in tablet.room("sounds")
    assert tablet[".snapped"].is_visible()
    assert tablet["#clock"].is_hidden()
    assert tablet.counts == {"Ann": 4, "Ben": 5}

    tablet.think(600).press("ready")
    assert (tablet.player, tablet.counts) == ("Ben", {"Ann": 4, "Ben": 5})


def test_a_remark_gets_no_reply_and_the_clock_runs_on(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME).skip()
    spoken = tablet.room("spoken")
    for _ in range(4):
        tablet.think(1.1).say(REMARK).wait_for("listening")

    assert (tablet.room("spoken"), tablet.texts(".line")[-1]) == (spoken, f"Ann {REMARK}")
    assert (tablet["#clock"].text_content(), tablet.counts) == ("1", FULL_LINKS)
    assert tablet.answered(lambda: tablet.think(0.7)).counts == {"Ann": 4, "Ben": 5}


def test_wrong_tries_buzz_until_the_skill_is_told_that_time_is_up(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    for wrong in ("ice cream", "hot dog", "banana split", "rain coat"):
        tablet.skip().think(1.1).type(wrong)
    assert (tablet.room("sounds").count(BUZZ), tablet.counts) == (4, FULL_LINKS)

    held = []
    tablet.page.route("**/api/silence", lambda route: held.append(route))
    with tablet.page.expect_request("**/api/silence"):
        tablet.skip().think(0.7)
    assert HORN not in tablet.think(5).room("sounds")

    tablet.answered(held[0].continue_)
    assert HORN in tablet.room("sounds")
    assert tablet.counts == {"Ann": 4, "Ben": 5}


def test_typing_time_is_not_thinking_time(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME).skip().think(4.5)
    tablet["#words"].blur()
    tablet.page.keyboard.type("tr")
    tablet.think(30).page.keyboard.type("uck stop")
    with tablet.page.expect_request("**/api/say") as sent:
        tablet.answered(lambda: tablet.page.keyboard.press("Enter"))

    assert round(sent.value.post_data_json["after"], 1) == 4.5
    assert (tablet.player, tablet.counts) == ("Ben", {"Ann": 5, "Ben": 5})


def test_a_reload_comes_back_to_the_same_turn_at_no_cost(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "truck stop").skip().think(4)
    transcript = tablet.texts(".line")

    tablet.reload().think(60)
    assert (tablet.player, tablet.texts(".line")) == ("Ben", transcript)

    tablet.press("Carry on by typing").skip().think(4).type("stop sign")
    assert (tablet.player, tablet.counts) == ("Ann", {"Ann": 5, "Ben": 5})


def test_a_closed_session_opens_again(visit, table):
    tablet = visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME, "truck stop", "pause")
    assert tablet["#more"].is_hidden()
    assert tablet.hear_alexa_out().phase == "waiting"
    assert tablet.room("microphone") is None

    tablet.press("Carry on by voice").say("resume")
    assert tablet.player == "Ben"


def test_markup_stays_text(visit, table):
    tablet = visit(table(deck=DECK)).type("play the chain game with <img src=x> and Ben")

    assert tablet.player == "<img src=x>"
    assert "<img src=x>" in tablet.headline
    assert "<img src=x>" in tablet.type("<b>truck</b> stop").texts(".line.table")[-1]
    assert tablet["main img, .line b:not(.speaker)"].count() == 0
