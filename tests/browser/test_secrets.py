"""What the page must not show, and the table must not keep."""

import json
import re

import pytest
from playwright.sync_api import expect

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


@pytest.mark.parametrize("state", ["open", "paused", "asleep", "offline"])
def test_forgetting_on_another_device_reaches_the_page(visit, table, family, state):
    tablet = visit(table(deck=DECK)).press("The Chain Game").add_player("Zelda", "Quentin")
    tablet.page.get_by_label("Add a player").fill("Xavier")
    if state == "paused":
        tablet.type("stop")
    tablet.set_hidden(state == "asleep").page.context.set_offline(state == "offline")
    family(deck=DECK, name="kitchen").start("forget us").say("yes")
    tablet.set_hidden(False).page.context.set_offline(False)

    expect(tablet["#notice"]).to_contain_text("started afresh")
    tablet.press("Play by typing").press("The Chain Game")
    kept = tablet.page.content() + tablet.page.evaluate("JSON.stringify(sessionStorage)")
    assert [name for name in ("Zelda", "Quentin", "Xavier") if name in kept] == []
    assert tablet.page.get_by_label("Add a player").input_value() == ""
    tablet.add_player("Ann", "Ben").press("Start")
    assert "Ann" in family(deck=DECK).launch().text  # so it saves again


def test_declining_to_forget_keeps_the_transcript(family):
    page = Page(family(deck=DECK).echo).say(CHAIN_GAME, "forget us", "no")

    assert page.scene["transcript"][0]["text"] == CHAIN_GAME


def test_a_second_player_of_a_solo_chain_gets_a_clean_page(visit, table):
    tablet = visit(table(chains=CHAINS)).type("play solo as Ann")
    ends = tablet.texts(".column .words")
    solution = solve_link(solve_link(tablet)).touch("See the chain").texts(".solution .words")

    for words in ("play solo as Ben", "no"):  # he did not hear her play it
        shown = tablet.type(words)["main"].text_content().lower()
        assert [word for word in solution[1:-1] if word in shown] == []
    assert tablet.texts(".column .words") == ends


@pytest.mark.parametrize("links", [1, 2], ids=["half played", "finished"])
def test_whoever_opens_the_page_sees_nothing_of_a_solo_chain(visit, table, links):
    address = table(chains=CHAINS)
    ann = visit(address).type("play solo as Ann", "hint")
    words = next(it for it in CHAINS if it.startswith(ann.texts(".column .words")[0])).split()
    for _ in range(links):
        solve_link(ann)

    ben = visit(address).press(re.compile("by typing"))
    shown = ben["main"].text_content() + ben.page.request.get(f"{address}api/scene").text()
    hers = words[1:]  # the first is also in the picture on the Solo button
    assert [it for it in hers if re.search(rf"\b{it}\b", shown, re.IGNORECASE)] == []
    assert ben[".column"].count() == 0
    if links == 1:
        ann.reload().press("Carry on by typing").type("resume")
        assert (ann.counts, ann.texts(".column .solved .words")) == ({"Ann": 990}, [words[1]])


def test_a_wager_that_is_clicked_leaves_no_trace(visit, table):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    orders = {tuple(tablet.type("what's the score").suggestions) for _ in range(12)}
    assert len(orders) > 1  # so where the pointer rests says nothing

    tablet.press("all of it")
    assert sorted(tablet.suggestions) == ["all of it", "half", "nothing"]
    assert tablet[".chip:is(:hover, :focus, :active)"].count() == 0
    tablet.page.mouse.down()
    assert tablet[".chip:is(:hover, :focus, :active)"].count() == 0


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
    assert page.table["asking"] == "overheard" or lines[0] != "this is Ben"
    if page.table["asking"] == "overheard":
        page.say("no")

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
