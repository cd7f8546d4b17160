"""P1 to P4 in Chromium, with a context for each phone."""

import json
import re
import socket
from contextlib import ExitStack

import pytest
import requests
from playwright.sync_api import expect

from browser.games import (
    BONUS_CHAINS,
    CHAIN_GAME,
    CHAINS,
    DECK,
    FULL_LINKS,
    play_to_the_wagers,
    top_link,
)
from browser.phone import Phone, Wiretap, invite
from browser.serving import NETWORK
from browser.test_command import run_table

MARKUP = "<img src=x onerror=boo()>"


def view(tablet):
    """What the table has now, once its page has caught up."""
    scene = tablet.page.request.get(f"{tablet.address}api/scene").json()
    expect(tablet["body"]).to_have_attribute("data-step", str(scene["step"]))
    return scene["table"]


def answer_to(chain):
    words = [it for it in map(str.split, CHAINS + BONUS_CHAINS) if it[0] == chain[0]]
    return next(it for it in words if it[-1] == chain[-1])[chain.index(None)]


def test_a_whole_match_with_three_phones_and_a_player_without(visit, table, scan):
    tablet = visit(table(chains=CHAINS + BONUS_CHAINS)).press("Play by typing")
    wiretap, url = Wiretap(tablet.page), invite(tablet)
    phones = {name: scan(url, name) for name in ("Ann", "Ben", "Cy")}
    view(tablet)
    tablet.type("play chain words with Ann and Ben against Cy against Di")

    has_scored = None
    while (now := view(tablet))["stage"] != "wagers":
        seat = next((it for it in now["teams"] if now["turn"] in now["teams"][it]), now["turn"])
        must_share = 0 in now["scores"].values() and seat == has_scored
        words, has_scored = "pass" if must_share else answer_to(now["chain"]), seat
        if phone := phones.get(now["turn"]):
            expect(phone["#read-out"]).to_have_text(", ".join(it or "blank" for it in now["chain"]))
            phone.send(words)
        else:
            tablet.type(words)
    assert (now["round"], len(now["scores"]), tablet.headline[:2]) == (3, 3, "Di")

    ann, ben, cy = phones.values()
    cy.shows("Your secret wager").send("seven").shows("Your wager is in")
    expect(tablet[".seat:has(.done) .name"]).to_have_text(["Cy"])
    tablet.type("three")
    ann.shows("Your secret wager").send("nine")
    expect(ben["#detail"]).to_have_text("You wagered 9.")  # a team shares one slate
    answer = answer_to(view(tablet)["chain"])
    ben.shows("Your secret guess").send("gherkin").shows("Your guess is in")
    tablet.type("walrus")
    cy.shows("Your secret guess")

    told = {"table": wiretap.text} | {name: it.wiretap.text for name, it in phones.items()}
    secrets = r'seven|nine|three"|gherkin|walrus|"wager":\d+'
    team = {'"wager":9', "gherkin"}
    found = {who: set(re.findall(secrets, text)) for who, text in told.items()}
    assert found == {"table": set(), "Ann": team, "Ben": team, "Cy": {'"wager":7'}}

    cy.send(answer)
    for screen in (tablet, ann, ben, cy):
        expect(screen[".reveal li"]).to_have_count(3)
        assert sorted(screen.texts(".reveal .wager")) == ["+7", "\u22123", "\u22129"]
    assert all(it.room("buzzes") and it.room("wakeLocks") for it in phones.values())


def test_the_horn_goes_round_and_through_a_tiebreak(visit, table, scan):
    tablet = visit(table(deck=DECK)).type("play the chain game with Ann, Ben and Cy, 2 links each")
    url, holders = invite(tablet), []
    phones = {name: scan(url, name) for name in ("Ann", "Ben", "Cy")}
    tablet.type("fire banana")
    phones["Cy"].press("that counts")
    assert view(tablet)["combination"] == "fire banana"

    while not (now := view(tablet))["winners"]:
        if now["asking"] == "ready":
            phones["Ben"].press("ready")
            continue
        (holder,) = tablet.texts(".seat:has(.badge.horn) .name")
        for name, phone in phones.items():
            phone.shows("Your turn" if name == now["turn"] else f"{now['turn']}\u2019s turn")
            assert phone["button.to-horn"].count() == (name == holder)
        holders.append((holder, bool(now["contenders"])))
        phones[holder].press("Honk!")
        expect(tablet[".line"].last).to_contain_text("The Timekeeper says no")
    assert holders == [("Cy", False), ("Ann", False), ("Ben", True)]
    phones["Ben"].shows(tablet.headline)


def test_a_phone_that_sleeps_reloads_drops_out_or_is_replaced_in_mid_wager(visit, table, scan):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)))
    url, scores = invite(tablet), tablet.counts
    ann, ben = scan(url, "Ann"), scan(url, "Ben")
    ann.reload().shows("Your secret wager")["#words"].fill("7")
    ann.set_hidden(True)
    ben.send("9").shows("Your wager is in")
    tablet.think(60)
    ann.set_hidden(False).page.context.set_offline(True)
    ann["#words"].press("Enter")
    expect(ann["#notice"]).to_contain_text("can\u2019t be reached")
    ann.page.context.set_offline(False)
    expect(ann["#notice"]).to_be_empty()
    assert (view(tablet)["done"], ann["#words"].input_value()) == (["Ben"], "7")

    spare = scan(url)
    assert spare[".names button:enabled"].count() == 0
    invite(tablet, stays=True)
    tablet.touch("Free seat of Ben")
    ben.shows("Who are you?")
    expect(spare[".names button:enabled"]).to_have_text(["Ben"])
    spare.sit("Ben").shows("Your wager is in")
    assert '"wager":9' not in spare.wiretap.text  # it could be anybody's phone

    tablet.touch("Done")
    ann.send("7").shows("Your secret guess")
    answer = top_link(view(tablet)["chain"])
    assert tablet.hear_alexa_out().seconds == 20
    ann.send(answer)
    spare.shows("Your secret guess").send(answer)
    assert view(tablet)["scores"] == {"Ann": scores["Ann"] + 7, "Ben": scores["Ben"] + 9}


def test_a_server_that_is_killed_in_the_final(visit, scan, tmp_path):
    (tmp_path / "chains.txt").write_text("\n".join(CHAINS))
    with socket.create_server((NETWORK, 0)) as free:
        options = ("--host", NETWORK, "--port", str(free.getsockname()[1]), "--browser-speech")
    options += ("--seed", "1", "--chains", "chains.txt")
    with ExitStack() as running:
        server = running.enter_context(run_table(tmp_path, *options))
        tablet = play_to_the_wagers(visit(server.address))
        url, scores = invite(tablet), tablet.counts
        ann, ben = scan(url, "Ann"), scan(url, "Ben")
        ann.send("7")
        ben.send("9")
        answer = top_link(view(tablet)["chain"])
        ann.shows("Your secret guess").send(answer).shows("Your guess is in")
        server.process.kill()
        server.process.wait()
        expect(ben["#notice"]).to_contain_text("can\u2019t be reached")
        tablet.hear_alexa_out().think(21).wait_for("waiting")
        [kept] = tmp_path.glob("invitation-*")
        assert (kept.stat().st_mode & 0o077, "Ann" in kept.read_text()) == (0, False)

        running.enter_context(run_table(tmp_path, *options))
        tablet.wait_until(lambda: "Saved game" in tablet.texts("#caption")[0])
        tablet.press("Carry on by typing").type("resume")
        ben.wait_until(lambda: not ben.notice).shows("Your secret guess")
        assert f'"{answer}"' not in ben.wiretap.text
        ben.send(answer)
        assert view(tablet)["scores"] == {"Ann": scores["Ann"] + 7, "Ben": scores["Ben"] + 9}
    assert not kept.exists()


def test_a_quiet_move_interrupts_nothing_at_the_table(visit, table, scan):
    tablet = play_to_the_wagers(visit(table(chains=CHAINS)).press("Play by voice"))
    ann = scan(invite(tablet), "Ann")
    view(tablet)
    step = tablet.skip().think(3.5).step
    tablet.page.evaluate("window.earlier = room.microphone")
    ann.send("7")
    expect(tablet[".done"]).to_have_count(1)

    assert (tablet.step, tablet.phase, tablet.seconds) == (step, "listening", 5)
    assert tablet.room("microphone === earlier && earlier !== null")
    assert tablet.say("nine").headline == "Ben\u2019s secret guess"


def test_a_move_that_loses_a_race_is_told_why(visit, table, scan):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    url = invite(tablet)
    ann, ben = scan(url, "Ann"), scan(url, "Ben")
    held = []
    ben.page.route("**/act", lambda route: held.append(route))
    ben.touch("Honk!")
    tablet.skip()["#words"].fill("fire dr")
    ann.send("truck stop")
    expect(tablet["#notice"]).to_contain_text("A phone moved the game on first")
    assert (tablet["#words"].input_value(), tablet.phase) == ("", "speaking")
    ben.shows("Your turn")
    held.pop().continue_()
    expect(ben["#notice"]).to_contain_text("moved on")

    tablet.page.route("**/api/silence", lambda route: held.append(route))
    tablet.skip().think(5.1).wait_for("sending")
    ben.send("stop sign")
    held.pop().continue_()
    tablet.wait_for("speaking")
    tablet.page.unroute_all()
    assert (tablet.player, tablet.counts) == ("Ann", FULL_LINKS)

    expect(tablet.skip()["#clock.running"]).to_have_count(1)
    ann.shows("Your turn")["#words"].fill("sign")
    expect(tablet["#clock.running"]).to_have_count(0)
    assert tablet.think(8).seconds == 5  # an answer begun in time is in time
    assert tablet.answered(lambda: tablet.think(10)).counts == {"Ann": 4, "Ben": 5}


def test_strangers_and_a_name_that_is_markup(visit, table, scan, family):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME)
    old = invite(tablet, stays=True)
    phone = scan(old, MARKUP)
    assert scan(old).texts(".names button") == ["Ann", "Ben", f"{MARKUP} has a phone"]
    expect(tablet["#guests .seated b"]).to_have_text(MARKUP)
    assert MARKUP in tablet.counts
    assert tablet["#code img"].evaluate("it => it.decode().then(() => true)")
    assert tablet["img[src=x]"].count() == phone["img[src=x]"].count() == 0

    tablet.touch("Close the invitation")
    phone.shows("The invitation has closed")
    expect(tablet["#invitation"]).to_be_hidden()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((NETWORK, int(re.search(r":(\d+)/", old)[1])))

    url = invite(tablet)
    assert "is not open" in scan(old)["#detail"].text_content()
    assert phone.page.goto(phone.address).status == 403
    phone.page.goto(url)
    phone.shows("Who are you?").sit("Ann")
    family(deck=DECK, name="kitchen").start("forget us").say("yes")
    phone.shows("The invitation has closed")
    assert "Ann" not in phone.page.content()


def test_a_solo_chain_is_played_out_of_sight(visit, table, scan):
    tablet = visit(table(chains=CHAINS)).press("Play by typing")
    wiretap, url = Wiretap(tablet.page), invite(tablet)
    ann, ben = scan(url, "Ann"), scan(url, "Ben")
    ann.press("Play solo").shows("Your turn").press("hint")
    expect(ann["#holding"]).to_have_text("990 points")
    first = top_link(ann.texts(".column .words"))
    ann.send(first).reload()
    expect(ann[".solved .words"]).to_have_text([first])
    ann.send(top_link(ann.texts(".column .words"))).shows("Ann scored 990")

    scene = json.dumps(tablet.page.request.get(f"{tablet.address}api/scene").json())
    assert not re.search(rf"\b{first}\b", wiretap.text + ben.wiretap.text + scene)

    ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    # Plain HTTP hides the clipboard everywhere but on this computer.
    ann.page.evaluate("room.held = navigator.clipboard, delete Navigator.prototype.clipboard")
    expect(ann.touch("Copy").button("Copied")).to_be_visible()
    assert "990 (par " in ann.page.evaluate("room.held.readText()")
    assert first in ann.touch("See the chain").texts(".solution .words")
    ann.press("Leave solo").shows("You\u2019re in")


def test_a_phone_with_no_wake_lock_plays_a_video_instead(visit, table):
    address = table()
    url = requests.post(f"{address}api/invite", json={"step": 0}).json()["url"]
    phone = visit(url, "delete Navigator.prototype.wakeLock", "phone", kind=Phone)

    expect(phone["video"]).to_have_js_property("videoWidth", 2)
    expect(phone["video"]).to_have_js_property("paused", False)
