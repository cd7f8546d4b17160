"""What the page must not show, and the table must not keep."""

import json

import pytest

from browser.games import (
    CHAIN_GAME,
    CHAIN_WORDS,
    CHAINS,
    DECK,
    play_to_the_wagers,
    solve_chain,
    solve_link,
    top_link,
)
from browser.page import Page


def test_forgetting_reaches_every_browser(visit, table):
    address = table(deck=DECK)
    tablet = visit(address).type("play the chain game with Zelda and Quentin", "truck stop")
    bystander = visit(address)
    assert "Zelda" in bystander["#transcript"].text_content()

    tablet.type("forget us", "yes")
    bystander.wait_until(lambda: bystander.step == tablet.step)
    for it in (tablet, bystander, visit(address)):
        shown = it.page.content() + it.page.request.get(f"{address}api/scene").text()
        assert [word for word in ("Zelda", "Quentin", "truck stop") if word in shown] == []


def test_declining_to_forget_keeps_the_transcript(family):
    page = Page(family(deck=DECK).echo).say(CHAIN_GAME, "forget us", "no")

    assert page.scene["transcript"][0]["text"] == CHAIN_GAME


def test_a_second_player_of_a_solo_chain_gets_a_clean_page(visit, table):
    tablet = visit(table(chains=CHAINS)).type("play solo as Ann")
    ends = tablet.texts(".column .words")
    solution = solve_link(solve_link(tablet)).touch("See the chain").texts(".solution .words")

    assert tablet.type("play solo as Ben").texts(".column .words") == ends
    shown = tablet["main"].text_content().lower()
    assert [word for word in solution[1:-1] if word in shown] == []


@pytest.mark.parametrize("finishes", [False, True])
@pytest.mark.parametrize(
    "lines",
    [("this is Ben",), ("stop", "play solo as Ben"), ("new game", "play solo as Ben")],
    ids=str,
)
def test_however_the_second_player_comes_to_it(family, finishes, lines):
    page = Page(family(chains=CHAINS).echo).say("play solo as Ann")
    ends = page.table["chain"]
    solve_chain(page) if finishes else page.say(top_link(ends))
    page.say(*lines)
    if page.table["winners"]:
        page.say("another chain")

    assert (page.table["turn"], page.table["chain"]) == ("Ben", ends)
    assert top_link(ends) not in json.dumps(page.scene).lower()


def test_a_wager_typed_at_ready_after_a_pause_is_not_shown(visit, table):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS))).type("pause").hear_alexa_out()
    assert tablet["#words"].get_attribute("type") == "password"

    tablet.press("Carry on by typing")
    assert tablet.texts(".line")[-1].endswith("Ready?")
    assert tablet["#words"].get_attribute("type") == "password"
    assert "seven" not in tablet.type("wager seven").reload().page.content()


@pytest.mark.parametrize(
    "interrupt",
    [
        Page.stay_silent,
        lambda page: page.say("pause"),
        lambda page: page.say("pause").post("open"),
        lambda page: page.say("new game"),
    ],
    ids=["too late", "paused", "at ready", "under another question"],
)
def test_a_wager_at_the_wrong_moment_is_not_kept(family, interrupt):
    page = Page(family(chains=CHAINS).echo).say(CHAIN_WORDS)
    while page.table["asking"] != "wager":
        page.say(top_link(page.table["chain"]))
    interrupt(page)

    assert "seventeen" not in json.dumps(page.say("wager seventeen").scene)
    assert not any("17" in (line["text"] or "") for line in page.scene["transcript"][-2:])
