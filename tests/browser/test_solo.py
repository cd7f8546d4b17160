"""Solo chains, and their dashboard."""

import pytest

from browser.games import CHAINS, solve_chain, solve_link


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
    par = tablet.page.request.get(f"{tablet.address}api/scene").json()["table"]["par"]
    against_par = f"{1000 - par} better than the par of {par}"

    assert tablet.texts(".place") == [f"First to play it {against_par}"]
    assert tablet.touch("See the chain").texts(".ending .note") == [against_par]


def test_results_have_a_button_outside_a_game(tablet):
    solve_link(solve_link(play_as(tablet, "Ann"))).press("new game")

    assert tablet.press("my results").headline == "How Ann is doing"
    assert tablet.touch("Back").press("Solo").press("Results of Ann").texts(".points") == ["1000"]


def test_the_clock_waits_while_results_are_read_in_a_turn(tablet):
    solve_link(solve_link(play_as(tablet, "Ann"))).press("another chain").press("my results")
    assert tablet.skip().think(60)[".dashboard"].is_visible()
    assert (tablet.phase, tablet.counts) == ("listening", {"Ann": 1000})

    assert tablet.touch("Back").think(3.1).seconds == 5
    assert tablet[".column"].is_visible()


def test_results_make_way_by_themselves_for_those_who_play_by_voice(tablet):
    solve_link(solve_link(play_as(tablet.press("Play by voice"), "Ann")))
    assert tablet.say("another chain", "how am I doing")[".dashboard"].is_visible()

    assert tablet.skip()[".column"].is_visible()
