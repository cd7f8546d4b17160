"""The page's requests, without a browser."""

import json
import time

import pytest

from browser.games import CHAIN_GAME, CHAIN_WORDS, CHAINS, DECK
from browser.page import Page
from chain_game.devices.browser.app import MOST_BYTES
from chain_game.devices.browser.stand_in import MOST_LINES
from chain_game.name import NAME


@pytest.fixture
def page(family):
    return Page(family(deck=DECK, chains=CHAINS).echo)


def test_the_browser_gets_no_envelope(page):
    scene = page.say(CHAIN_GAME).scene

    assert set(scene) == {
        *("locale", "run", "step", "lead", "revision", "forgettings", "listening"),
        *("cues", "table", "transcript", "is_typing", "invitation"),
    }
    assert "amzn1" not in json.dumps(scene)


def test_seats_keep_their_order(page):
    assert list(page.say("play the chain game with Zoe and Al").table["links"]) == ["Zoe", "Al"]


@pytest.mark.parametrize(("after", "links"), [(0, 5), (5, 5), (8, 4)])
def test_thinking_time_reaches_the_skill(page, after, links):
    page.say(CHAIN_GAME, "truck stop").say("stop sign", after=after)

    assert page.table["links"]["Ben"] == links


def test_a_silence_can_end_the_game(page):
    page.say(f"{CHAIN_GAME}, one link each").stay_silent()

    assert page.table["winners"] == ["Ben"]
    assert page.scene["cues"][0]["sound"] == "horn"


def test_a_silence_can_be_appealed(page):
    page.say(CHAIN_GAME).stay_silent().say("I said it")

    assert (page.table["turn"], page.table["links"]) == ("Ann", {"Ann": 5, "Ben": 5})


def test_a_reload_repeats_the_words_but_not_the_horn(page):
    words = [cue for cue in page.say(CHAIN_GAME).stay_silent().scene["cues"] if "words" in cue]

    assert page.post("open").json["cues"] == words
    assert page.table["links"] == {"Ann": 4, "Ben": 5}


def test_a_silent_pick_and_a_silent_guess_cost_one_guess(page):
    first, second = page.say(CHAIN_WORDS).table["scores"]

    table = page.stay_silent().table
    assert (table["asking"], table["turn"], len(table["playable"])) == ("guess", first, 1)
    assert (page.stay_silent().table["asking"], page.table["seconds"]) == ("ready", None)
    table = page.say("ready").table
    assert (table["turn"], len("".join(filter(None, table["hints"])))) == (second, 1)


@pytest.mark.parametrize("lines", [(), (CHAIN_GAME, "pass"), (CHAIN_GAME, "relaxed clock")])
def test_silence_costs_nothing_without_a_clock(page, lines):
    before = page.say(*lines).scene

    assert page.post("silence").status_code == 409
    assert page.scene == before


def test_a_move_that_is_sent_twice_is_made_once(page):
    step = page.say(CHAIN_GAME).scene["step"]
    page.say("truck stop")

    assert page.post("say", step=step, text="pass").status_code == 409
    assert page.post("act", step=step, act={"command": "pass"}).status_code == 409
    assert page.post("silence", step=step).status_code == 409
    assert page.table["links"] == {"Ann": 5, "Ben": 5}


def test_a_touch_is_an_act_and_its_label_is_only_shown(page):
    answer = page.say(CHAIN_GAME).post("act", act={"command": "pass"}, label="truck stop")

    assert answer.json["table"]["links"] == {"Ann": 4, "Ben": 5}
    assert answer.json["transcript"][-2]["text"] == "truck stop"


@pytest.mark.parametrize("act", ["pass", {"command": "dance"}, {"command": "pass", "by": "Ben"}])
def test_what_is_no_act_is_refused(page, act):
    before = page.say(CHAIN_GAME).scene

    assert page.post("act", act=act).status_code == 400
    assert page.scene == before


def test_a_touch_does_not_reach_a_closed_skill(page):
    assert page.say(CHAIN_GAME, "pause").post("act", act={"command": "pass"}).status_code == 409


def test_the_skill_is_told_the_real_time(family):
    echo = family(deck=DECK, now=0).echo
    began = time.time()
    Page(echo).say(CHAIN_GAME, "truck stop", after=5)

    assert began <= echo.now <= time.time()


def test_a_table_without_speech_says_so(page):
    assert page.client.get("/api/speech").json == {"local": False}
    assert page.client.get("/api/voice?step=0&cue=0").status_code == 404


def test_the_page_takes_the_skills_name(page, monkeypatch):
    monkeypatch.setattr("chain_game.devices.browser.app.NAME", "Links & <Laughs>")
    html = page.client.get("/").text

    assert "<title>Links &amp; &lt;Laughs&gt;</title>" in html
    assert NAME not in html


def test_the_transcript_is_bounded(page):
    assert len(page.say(*["help"] * MOST_LINES).scene["transcript"]) == MOST_LINES


@pytest.mark.parametrize("text", ["\0", " ", "<speak>", "\ufffe & \x1b", "🔗" * 300, "a " * 500])
def test_odd_words_cost_nothing(page, text):
    page.say(CHAIN_GAME, text)

    assert (page.table["turn"], page.table["links"]) == ("Ann", {"Ann": 5, "Ben": 5})


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"[]", 400),
        (b"[" * 8000, 400),
        (b'{"step": 0}', 400),
        (b'{"step": 0, "text": ""}', 400),
        (b'{"step": 0, "text": "\xff"}', 400),
        (b'{"step": 0, "text": "\\ud800"}', 400),
        (b'{"step": 0, "text": "hi", "after": -1}', 400),
        (b'{"step": 0, "text": "hi", "after": 1e999}', 400),
        (b'{"step": 0, "text": "%s"}' % (b"a" * 1001), 400),
        (b" " * (MOST_BYTES + 1), 413),
    ],
    ids=lambda it: str(it)[:50],
)
def test_a_bad_request_is_refused_with_its_reason(page, body, status):
    answer = page.client.post("/api/say", data=body, content_type="application/json")

    assert (answer.status_code, page.scene["step"]) == (status, 0)
    assert answer.json["error"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200),
        ({"Host": "127.0.0.1:8765"}, 200),
        ({"Host": "[::1]:8765", "Origin": "http://[::1]:8765"}, 200),
        ({"Host": "kitchen.local", "Origin": "https://kitchen.local"}, 200),
        ({"Host": "localhost:8765", "Origin": "http://localhost:9999"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
    ],
    ids=str,
)
def test_only_the_tables_own_page_is_answered(page, headers, status):
    assert page.client.post("/api/open", json={"step": 0}, headers=headers).status_code == status
    assert page.client.get("/api/scene", headers=headers).status_code == status


@pytest.mark.parametrize("last_words", ["truck stop", "pause"])
def test_a_stale_step_opens_nothing(page, last_words):
    scene = page.say(CHAIN_GAME, last_words).scene

    assert page.post("open", step=scene["step"] - 1).status_code == 409
    assert page.scene == scene


def test_a_form_cannot_make_a_move(page):
    answer = page.client.post("/api/open", data='{"step": 0}', content_type="text/plain")

    assert answer.status_code == 415


def test_the_page_is_confined_to_its_own_files(page):
    with page.client.get("/") as answer:
        policy = answer.headers["Content-Security-Policy"]

    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
