"""What Amazon's renderer makes of the documents."""

from copy import deepcopy

import pytest
from playwright.sync_api import sync_playwright

from chain_game.alexa.envelope import TOUCH
from chain_game.alexa.screens import directive
from chain_game.games.frozen import replace
from chain_game.host.view import Played, Table
from family import need, need_program
from screens import scenes
from screens.display import VIEWHOST, VIEWPORTS, Display, misplaced, words_in, words_meant
from screens.scenes import LOOKALIKES, SCENES, TEN, document_in

SIZES = ("round", "small", "large")
GOLD, CREAM, INK = "rgb(252, 191, 73)", "rgb(255, 248, 231)", "rgb(20, 33, 61)"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

# What each scene must show on every display, whatever its shape.
SHOWN = {
    "lobby": ["Which game", "play the chain game", "play chain words"],
    "who_plays_solo": ["Who's playing?"],
    "saved_game": ["Resume your game? The Chain Game Ann 4, Ben 5, Cy 5"],
    "saved_solo": ["Solo Chain Words Player 1: 980"],
    "whose_solo": ["Solo Chain Words Ann: 980"],
    "overheard": ["Ben, did you hear the answers to that last chain?", "yes", "no"],
    "one_person": ["make Max and Cy one person", "yes", "no"],
    "no_room": ["drop the one for Ann", "Is that all right?"],
    "who_is_playing": ["Who's playing?"],
    "who_else": ["Who else? Ann, Max A helping hand for Max."],
    "lineup": ["Are these the players? Truck, Stop"],
    "arranged": ["Shall we start? Ann, Ben"],
    "who_is_me": ["And what's your own name?"],
    "confirm": ["Shall I end this chain, and fill in the rest as misses?", "yes", "no"],
    "longest_confirm": ["Shall I change the name Ann", "to MwMw"],
    "fullest_lobby": ["Ann, Ben, Cy, Dee", "more house rules"],
    "card": ["The card", "fire truck", "Ann"],
    "growing_chain": ["sign language body language Ben"],
    "vote": ["truck stop Does it count?", "yes", "no"],
    "horn": ["Ben loses a link Ready?"],
    "tiebreak_begins": ["Ann loses a link Tiebreak!"],
    "tiebreak": ["Tiebreak", "truck stop Cy"],
    "knocked_out": ["Cy is out"],
    "winner": ["Ben wins!", "Play again?"],
    "finished_early": ["Ann wins!", "Play again?"],
    "drawn": ["A shared win!"],
    "helping_hand": ["Max Take your time"],
    "quick": ["Quick: chain of 2"],
    "pressure": ["body language Ann Use “body”"],
    "pressure_together": ["4 answers", "Use “body”"],
    "tie_at_the_whistle": ["Tiebreak", "Ready?"],
    "offer": ["Max loses a link Would Max like a helping hand"],
    "themed_card": ["ilms and songs"],
    "themed_column": ["ilms and songs"],
    "stuck": ["Stuck on", "truck stop: Ben"],
    "together_horn": ["The team loses a link 1 answer Ready?"],
    "together_over": ["Well played! 2 answers"],
    "chasing_a_record": ["1 answer, record 2", "fire drill Ben", "Ann, Ben, Cy"],
    "new_record": ["3 answers, a record!"],
    "ten_together": [", ".join(TEN[:-1])],
    "survival_over": ["Well played! 1 answer"],
    "us_against_alexa": ["Ann, Ben, Cy", "Alexa 3"],
    "alexa_beaten": ["You beat Alexa!"],
    "teams": ["Cy, Flo, Ivy"],
    "clue": ["FIRE It's the big red vehicle that carries ladders and hoses to a blaze."],
    "longest_clues": ["New Year parades. (with", "gripping tail. (with"],
    "goodbye": ["Thanks for playing"],
    "most_links": ["18"],
    "ten_players": TEN,
    "longest_card": scenes.LONG_WORDS[:3],
    "column": ["ICE ?", "? SIDE"],
    "hints_and_streak": ["CHEESE ?", "with W, Y SIDE", "30"],
    "bonus": ["SUN ? POT", "150"],
    "final_first": ["Shall we play the final chain first?", "yes", "no"],
    "match_finished_early": ["Ben wins!", "Play again?"],
    "wager": ["Final clue HOT Ben Whisper your wager"],
    "final_chain": ["HOT ? HOUSE Ben"],
    "reveal": ["DOG", "Ann wins!", "+7 dog", "\N{MINUS SIGN}9 (no guess)", "1701"],
    "shared_win": ["A shared win!"],
    "solo": ["TRUCK with S, P", "980"],
    "unranked": ["FIRE", "BUS", "980", "par "],
    "first_to_play": ["980", "Streak: 1 day"],
    "day_s_chain": ["Chain 19", "1000", "par "],
    "daily_habit": ["Ann 990", "W T F S S M T Streak: 3 days Best 1000, made par", "of 4"],
    "dashboard": ["990", "2nd of 15, 86%"],
}


@pytest.fixture(scope="module")
def display():
    need(VIEWHOST.exists(), "needs npm ci in tests/")
    program = need_program("chromium")
    with sync_playwright() as playwright:
        yield Display(playwright.chromium.launch(executable_path=program, args=QUIET))


@pytest.fixture
def draw(display, scene):
    return lambda name, size: display.draw(document_in(scene(name)), size)


def reading(texts):
    return " ".join(words_in(texts))


def check(display, document, size):
    """Every word is drawn, unbroken, in its place, and large enough."""
    texts = display.draw(document, size)
    assert display.complaints == []
    assert words_in(texts) == words_meant(document, size)
    assert misplaced(texts, size) == []
    viewport = VIEWPORTS[size]
    assert min(it["size"] for it in texts) >= 0.03 * min(viewport.width, viewport.height)
    return texts


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", SCENES)
def test_every_screen_is_whole_and_legible(display, scene, name, size):
    texts = check(display, document_in(scene(name)), size)
    assert [it for it in SHOWN.get(name, ()) if it not in reading(texts)] == []


@pytest.mark.parametrize("size", ["television", "upright"])
@pytest.mark.parametrize("name", ["longest_chain", "longest_column", "longest_dashboard"])
def test_the_fullest_screens_suit_other_displays_too(display, scene, name, size):
    check(display, document_in(scene(name)), size)


def test_text_that_does_not_fit_would_be_noticed(display, scene):
    document = deepcopy(document_in(scene("longest_card")))
    document["layouts"]["Words"]["item"]["fontSize"] = "${size*@u*1.5}"
    texts = display.draw(document, "round")
    assert words_in(texts) != words_meant(document, "round")
    assert misplaced(texts, "round")


def test_link_words_are_picked_out(draw):
    texts = [(it["text"], it["colour"]) for it in draw("growing_chain", "large")]
    assert texts[1:9] == [
        *[("truck", GOLD), ("stop", CREAM)],
        *[("stop", GOLD), ("sign", CREAM)],
        *[("sign", GOLD), ("language", CREAM)],
        *[("body", CREAM), ("language", GOLD)],
    ]


def test_everyone_s_links_are_shown_and_the_turn_is_lit(draw):
    texts = draw("ten_players", "small")
    assert "Ann 3 Ben 2 Cy 3 Dee 3 Eve 3 Flo 3 Gus 3 Hal 3 Ivy 3 Jo 3" in reading(texts)
    assert {it["text"] for it in texts if it["colour"] == INK} == {"Cy", "3"}
    assert "Ann 3, Ben 2, Cy 3, Dee 3" in reading(draw("ten_players", "round"))


def test_a_shared_seat_is_lit_when_a_member_has_the_turn(draw):
    lit = {it["text"] for it in draw("us_against_alexa", "small") if it["colour"] == INK}
    assert lit == {"Ben", "The team", "3", "Ann, Ben, Cy; a hand for Cy"}


def test_a_helping_hand_is_marked_beside_the_name(draw):
    assert "Ann 5 Max 5 helping hand Cy 5" in reading(draw("helping_hand", "large"))
    assert "helping hand" in reading(draw("helped_guesser", "large"))


def test_a_helping_hand_is_shown_where_the_panel_cannot(draw):
    assert "A hand for Jo" in reading(draw("one_of_ten_helped", "small"))
    assert "Take your time" in reading(draw("helped_guesser", "round"))


def test_every_thing_to_say_is_shown_whole(draw, scene):
    assert " ".join(scene("lobby").view.suggestions) in reading(draw("lobby", "small"))


@pytest.mark.parametrize("name", ["ten_awards", "ten_together_over", "reveal"])
def test_everyone_s_award_is_shown_whole(draw, scene, name):
    shown, awards = reading(draw(name, "small")), scene(name).view.awards
    assert awards
    assert [it for it in awards.values() if f": {it}" not in shown] == []


def test_a_streak_is_shown(draw):
    assert "Ben 30 2 in a row" in reading(draw("hints_and_streak", "small"))
    assert "Ben \N{MULTIPLICATION SIGN}2" in reading(draw("hints_and_streak", "round"))


def test_the_days_played_are_lit_and_the_household_s_week_is_shown(draw):
    texts = draw("daily_habit", "small")
    days = [it["colour"] == INK for it in texts if len(it["text"]) == 1]
    assert days == [False, False, True, False, True, True, True]
    assert "This week Ann 1970 Ben 990 Cy 980" in reading(texts)
    assert "1st this week" in reading(draw("daily_habit", "round"))


@pytest.mark.parametrize(
    ("par", "words"), [(950, "30 above par"), (980, "Level with par"), (990, "10 below par")]
)
def test_a_score_is_set_against_par(display, scene, par, words):
    view = scene("first_to_play").view
    latest = replace(view.dashboard.chains[0], par=par)
    view = replace(view, dashboard=replace(view.dashboard, chains=(latest,)))
    assert f"980 {words}" in reading(display.draw(directive(view).document, "round"))


def test_a_player_far_down_the_week_is_listed_and_given_their_true_place(draw):
    assert reading(draw("fullest_week", "small")).endswith("… 990")
    assert "10th this week" in reading(draw("fullest_week", "round"))


def test_the_field_is_shown_only_when_there_is_one(draw):
    assert "930 1000 2 chains, average 77%" in reading(draw("dashboard", "small"))
    assert not {"first", "1st"} & set(words_in(draw("first_to_play", "small")))


def test_the_word_to_use_is_picked_out_and_not_the_one_that_is_spent(draw):
    texts = [(it["text"], it["colour"]) for it in draw("pressure", "round")]
    assert texts[1:3] == [("body", GOLD), ("language", CREAM)]


@pytest.mark.parametrize("size", SIZES)
def test_a_wager_of_nothing_has_no_sign(draw, scene, size):
    assert 0 in [it.wager for it in scene("longest_reveal").view.reveal]
    assert not {"+0", "\N{MINUS SIGN}0"} & set(words_in(draw("longest_reveal", size)))


@pytest.mark.parametrize("size", SIZES)
def test_the_winner_is_larger_than_any_award(draw, size):
    texts = draw("ten_awards", size)
    (winner,) = (it["size"] for it in texts if "wins!" in it["text"])
    assert winner > max(it["size"] for it in texts if ": " in it["text"])


def test_shortened_names_can_be_told_apart(draw):
    assert "Team 3, Alexa 3" in reading(draw("us_against_alexa", "round"))
    assert "G'ma 3, G'pa 3, P3 3, P4 3, Sue 3, Jo 3" in reading(draw("similar_names", "round"))


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_name_that_looks_like_code_stays_text(display, tmp_path, name):
    family = scenes.chain_game(tmp_path, [name, "Ben"])
    for size, times in (("round", 1), ("large", 2)):
        drawn = [it["text"] for it in display.draw(document_in(family.heard), size)]
        assert drawn.count(name) == times
    family.say("pass")
    assert name in [it["text"] for it in display.draw(document_in(family.heard), "round")]


def test_a_word_that_looks_like_code_stays_text(display):
    """No file or recogniser lets such a word through today, so the view is made by hand."""
    table = Table(
        "combination",
        turn="Ann",
        game="chain_game",
        links={"Ann": 3, "Ben": 3},
        played=(Played("${1+1} @u", None), Played("@u <i>&amp;</i>", "@u")),
        length=2,
    )
    texts = display.draw(directive(table).document, "small")
    assert "${1+1} @u @u <i>&amp;</i>" in reading(texts)


@pytest.mark.parametrize(
    ("size", "gap", "side", "place"),
    [
        ("round", 0, "top", 1),
        ("round", 1, "bottom", 5),
        ("small", 0, "top", 1),
        ("large", 1, "bottom", 5),
    ],
)
def test_a_touch_picks_the_link(display, tmp_path, size, gap, side, place):
    family = scenes.column(tmp_path)
    gaps = [it for it in display.draw(document_in(family.heard), size) if it["text"] == "?"]
    (arguments,) = display.touch(gaps[gap])
    assert arguments == [{"command": side}]

    heard = family.note(family.echo.send(TOUCH, arguments=arguments))
    assert (family.asking, family.table["playable"]) == ("guess", [place])
    (picked,) = (it for it in display.draw(document_in(heard), size) if it["text"] == "?")
    assert display.touch(picked) == []
