"""No single slip of a finger, and no lost reply, costs anyone anything."""

import pytest

from browser.games import CHAIN_GAME, CHAIN_WORDS, CHAINS, DECK, FULL_LINKS, play_to_the_wagers


def press_twice(tablet, first, second, seconds_apart, count):
    """The reply comes between the two presses, and puts another button under the finger."""
    step = tablet.press(first).step
    tablet.think(seconds_apart).button(second).dispatch_event("click", {"detail": count})
    assert tablet.phase != "sending" and tablet.step == step
    return tablet


twice = pytest.mark.parametrize(
    "how", [(0.3, 1), (0.8, 2)], ids=["double tap", "slow double click"]
)


@twice
def test_ready_does_not_land_on_pass(visit, table, how):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "pass")

    assert press_twice(tablet, "ready", "pass", *how).counts == {"Ann": 4, "Ben": 5}
    assert tablet.press("pass").counts == {"Ann": 4, "Ben": 4}


@twice
def test_top_does_not_land_on_hint(visit, table, how):
    tablet = visit(table(chains=CHAINS)).type(CHAIN_WORDS)

    assert press_twice(tablet, "top", "hint", *how)[".tile"].count() == 0


@twice
def test_nobody_wagers_for_the_next_player(visit, table, how):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    _, second = tablet.counts

    assert press_twice(tablet, "all of it", "all of it", *how).headline == (
        f"{second}\u2019s secret wager"
    )


def test_a_second_enter_does_not_start_the_next_players_clock(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "truck stop")
    tablet.page.keyboard.press("Enter")

    assert tablet.phase == "speaking"


def lose_the_reply(route):
    route.fetch()
    route.abort()


@pytest.mark.parametrize("stays_down", [False, True])
def test_an_answer_whose_reply_was_lost_is_not_played_again(visit, table, stays_down):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    if stays_down:
        tablet.page.route("**/api/{scene,events}", lambda route: route.abort())
    tablet.page.route("**/api/say", lose_the_reply)
    tablet["#words"].fill("truck stop")
    tablet["#words"].press("Enter")
    tablet.wait_for("waiting")
    tablet.page.unroute_all()
    if stays_down:
        tablet.answered(lambda: tablet["#words"].press("Enter"))

    assert tablet["#words"].input_value() == ""
    assert tablet.texts(".line.table")[1:] == ["Ann truck stop"]
    assert (tablet.think(60).player, tablet.counts) == ("Ben", FULL_LINKS)
