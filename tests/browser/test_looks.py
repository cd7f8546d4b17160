"""Every kind of screen passes axe-core, and fits a phone, a tablet and a television."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, TEN, play_to_the_wagers, solve_chain, solve_link
from browser.phone import invite
from browser.tablet import SIZES
from browser.test_own_words import paste
from family import need

PHONES = ("small phone", "phone")
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
# The page's timers stand still, so axe is given a setTimeout of its own.
LOAD_AXE = """() => {
  const setTimeout = (act, delay) => delay ? 0 : queueMicrotask(act);
  %s
}"""
# It cannot measure contrast on a gradient, so the ground becomes the gradient's lightest colour.
RUN_AXE = """async () => {
  document.body.style.background = "var(--glow)";
  const { violations } = await axe.run({ preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
SPILLS = """(mayScroll) => {
  const outside = (it, frame) => {
    const [inner, outer] = [it.getBoundingClientRect(), frame.getBoundingClientRect()];
    return inner.left < outer.left - 1 || inner.right > outer.right + 1;
  };
  const isCut = (it, frame) => {
    const [inner, outer] = [it.getBoundingClientRect(), frame.getBoundingClientRect()];
    return outside(it, frame) || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTooWide = (it) => it.scrollWidth > it.clientWidth + 1;
  const isTooTall = (it) => it.scrollHeight > it.clientHeight + 1;
  return [
    ...all("html, #board, #own-words, #seats, #suggestions, .who").filter(isTooWide),
    ...all(mayScroll ? "html" : "html, #board, #seats").filter(isTooTall),
    ...all(".side, .latest, #stage .actions").filter((it) => isCut(it, it.closest("#board"))),
    ...all(".chip").filter((it) => it.offsetParent && isCut(it, document.body)),
    ...all(".words, .tiles").filter((it) => outside(it, it.closest(".plate"))),
    ...all(".count, .seat .name, .members li").filter((it) => outside(it, it.closest(".seat"))),
  ].map((it) => it.outerHTML.slice(0, 80));
}"""


@pytest.fixture
def inspect():
    need(AXE.exists(), "needs axe-core: run npm install in tests/")

    def inspect(tablet, may_scroll=False, sizes=SIZES):
        """Only a long list may scroll."""
        page = tablet.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(LOAD_AXE % AXE.read_text(encoding="utf-8"))
        for size in sizes:
            width, height = SIZES[size]
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SPILLS, may_scroll) == [], size
            if size in ("small phone", "tablet"):  # the others are laid out as these are
                assert page.evaluate(RUN_AXE) == [], size

    return inspect


def test_the_lobby_and_the_chain_game(visit, table, inspect):
    tablet = visit(table(deck=DECK))
    inspect(tablet)
    inspect(tablet.press("Play by voice").skip())
    inspect(tablet.type(f"{CHAIN_GAME}, one link each", "truck stop").skip().think(4))
    inspect(tablet.type("pass"))


def test_ten_players_long_words_and_a_tiebreak(visit, table, inspect):
    tablet = visit(table(deck=["internationally superintendents"]), "room.refusal = 'network'")
    tablet.type(f"play the chain game with {TEN}, one link each").stay_silent(5).skip()
    tablet["#microphone"].click()
    expect(tablet["#notice"]).to_contain_text("can't reach")
    inspect(tablet)
    assert tablet[".seat.out"].count() == 1


def test_chain_words(visit, table, inspect):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    inspect(tablet)
    inspect(tablet.type("nothing", "half", "banana", "flower"))
    assert tablet.texts(".wager")[0] == "0"


def test_ten_players_are_seated_in_teams(visit, table, inspect):
    tablet = visit(table()).press("Chain Words").add_player(*re.split(", | and ", TEN))
    inspect(tablet.press("Teams"), may_scroll=True)
    inspect(tablet.press("Start").skip())
    assert tablet.texts(".side") == ["top", "bottom"]


def test_every_control_for_setting_up(visit, table, inspect):
    tablet = visit(table()).press("The Chain Game").add_player("Ann", "Grandma Josephine")
    tablet.press("Add Alexa").press("An extra link for Grandma").touch("Rename Ann")
    inspect(tablet, may_scroll=True)
    inspect(tablet.choose("More requests", "Forget us"), may_scroll=True)


def test_ten_players_together(visit, table, inspect):
    tablet = visit(table(deck=DECK)).type(f"play the chain game together with {TEN}")
    inspect(tablet.type("Christopher is six", "truck stop"))


def test_hints_and_the_dashboard(visit, table, family, scan, inspect):
    solve_chain(family(chains=CHAINS, user="next door").start("play solo as Zed"))
    tablet = visit(table(chains=CHAINS)).press("Solo")
    inspect(tablet)
    tablet.type("play solo as Ann", "hint", "clue")
    inspect(tablet)
    inspect(solve_link(solve_link(tablet)), may_scroll=True)

    phone = scan(invite(tablet), "Ben").press("Play solo")
    phone.shows("Ben, did you hear the answers to that last chain?").press("no").shows("Your turn")
    expect(phone.send("give up")["#headline"]).not_to_have_text("Your turn")
    expect(phone.press("yes")[".dashboard"]).to_be_visible()
    inspect(phone, may_scroll=True, sizes=PHONES)


def test_our_own_words(visit, table, inspect):
    tablet = visit(table()).type("play the chain game with Ann and Ben", "pass", "new game", "yes")
    tablet.press("The Chain Game").touch("Our own words")
    paste(tablet, f"rock pool\ncrab\n{'superintendent ' * 19}").press("Keep 1 card")
    expect(tablet["#lines li"]).to_have_count(2)
    inspect(tablet)
    inspect(tablet.press("Which words"))


def test_the_invitation_and_a_phone(visit, table, scan, inspect):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    phone = scan(invite(tablet, stays=True))
    inspect(phone, sizes=PHONES)
    phone.sit("Ann")
    tablet["#advice summary"].click()
    inspect(tablet)
    inspect(phone.shows("Your secret wager"), sizes=PHONES)
    tablet.touch("Done").type("new game", "yes", CHAIN_GAME, "pass", "ready")
    inspect(phone.shows("Ben\u2019s turn"), sizes=PHONES)
    inspect(tablet)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_when_motion_is_unwelcome(visit, table, motion, moves):
    tablet = visit(table(deck=DECK), motion=motion).type(CHAIN_GAME, "pass")
    animated = "all => all.some((it) => getComputedStyle(it).animationName !== 'none')"

    assert tablet["body *"].evaluate_all(animated) is moves
