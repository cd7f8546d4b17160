"""Solo chains, and their dashboard."""

import re

import pytest
from playwright.sync_api import expect

from browser.games import CHAINS, solve_chain, solve_link
from browser.test_phones import view
from family import EVENING

DAY = 24 * 3600


@pytest.fixture
def tablet(visit, table):
    return visit(table(chains=CHAINS))


def play_as(tablet, name):
    tablet.press("Solo")[".naming input"].fill(name)
    return tablet.answered(lambda: tablet.page.keyboard.press("Enter"))


def test_who_plays_is_chosen_by_touch(tablet):
    assert play_as(tablet, "Ann").press("hint").counts == {"Ann": 990}
    assert play_as(tablet.type("new game"), "Ben").counts == {"Ben": 1000}
    assert tablet.type("new game").press("Solo").press("Play as Ann").counts == {"Ann": 990}


def test_the_last_of_all_gets_a_dashboard_that_can_be_read_and_no_win(tablet, family):
    for house, misses in enumerate((0, 0, 1)):
        solve_chain(family(chains=CHAINS, user=str(house)).start("play solo as Zed"), misses)
    solve_link(solve_link(play_as(tablet, "Ann").type("hint", "hint")))

    assert "Rank 4 of 4" in tablet.texts(".place")[0]
    assert tablet.texts(".made") == ["980\nyou", "990", "1000"]
    read_out = tablet[".spread"].aria_snapshot()
    assert "1 player scored 980, including you" in read_out
    assert "2 players scored 1000" in read_out

    assert tablet.touch("See the chain").headline == "Ann scored 980"
    assert "wins" not in tablet["main"].text_content()
    assert tablet[".winner"].count() == 0


def test_the_first_to_play_a_chain_is_measured_against_par(tablet):
    solve_link(solve_link(play_as(tablet, "Ann")))
    par = view(tablet)["par"]
    against_par = f"{1000 - par} better than the par of {par}"

    assert (tablet.headline, tablet.texts(".verdict")) == ("Ann scored 1000", [against_par])
    assert "first to play" not in tablet["#stage"].text_content().lower()
    assert tablet.touch("See the chain").texts(".ending .note") == [against_par]


def test_results_have_a_button_outside_a_game(tablet):
    solve_link(solve_link(play_as(tablet, "Ann"))).press("new game")

    assert tablet.press("my results").headline == "How Ann is doing"
    assert tablet.touch("Back").press("Solo").press("Results of Ann").texts(".points") == ["1000"]


def test_the_clock_waits_while_results_are_read_in_a_turn(tablet):
    solve_link(solve_link(play_as(tablet, "Ann"))).press("another chain").press("my results")
    assert tablet.skip().think(60)[".dashboard"].is_visible()
    assert tablet.phase == "listening"

    assert tablet.touch("Back").think(3.1).seconds == 5
    assert (tablet[".column"].is_visible(), tablet.counts) == (True, {"Ann": 1000})


def test_results_make_way_by_themselves_for_those_who_play_by_voice(tablet):
    solve_link(solve_link(play_as(tablet.press("Play by voice"), "Ann")))
    assert tablet.say("another chain", "how am I doing")[".dashboard"].is_visible()

    assert tablet.skip()[".column"].is_visible()


def test_a_habit_has_a_streak_a_calendar_and_lines_to_copy(visit, table, family):
    for days_ago, name, misses in ((4, "Ann", 4), (2, "Ben", 0), (1, "Ann", 1)):
        earlier = family(chains=CHAINS, now=EVENING - days_ago * DAY)
        solve_chain(earlier.start(f"play solo as {name}"), misses)
    tablet = visit(table(chains=CHAINS)).type("play solo as Ann")
    while not tablet[".dashboard"].count():
        solve_link(tablet)

    assert tablet.texts(".figures li")[:3] == ["3 played", "2 day streak", "2 best streak"]
    days = ["11 January: 960", "14 January: 990", "15 January: 1000"]
    assert tablet.texts(".played .unseen") == days
    assert tablet["tr:last-child td:nth-child(5).today"].count() == 1  # a Friday
    assert tablet.texts("ul.rows .length") == ["1", "1", "1", "0", "0", "0"]
    assert tablet.texts("ol.rows li") == ["Ann2950: 2950 points", "Ben1000: 1000 points"]

    tablet.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(tablet.touch("Copy").button("Copied")).to_be_visible()
    copied = tablet.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[-1] == "2 days running"
    assert not {*copied.lower().split()} & {*" ".join(CHAINS).split()}


def test_todays_chain_has_a_number_and_a_par_and_others_can_be_asked_for(visit, table):
    tablet = visit(table()).press("Play by typing")
    number = view(tablet)["lobby"]["days_chain"]
    tablet.press("today's chain")
    assert re.fullmatch(rf"Chain No\. {number} · Par \d+", tablet.texts("#caption")[0])

    tablet.type("give up", "yes")
    assert tablet.texts("#board .actions button") == [
        "See the chain",
        "An easier one",
        "A harder one",
    ]
    assert re.search("an easy one|a medium one", tablet.press("An easier one").texts(".line")[-1])
    tablet.type("give up", "yes").press(f"Today\u2019s chain, No. {number}")
    assert "You've had today's chain" in tablet.texts(".line")[-1]
