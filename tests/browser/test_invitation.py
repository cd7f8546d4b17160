"""Who may reach the table and its seats. Addresses on loopback stand in for the network."""

import os
import re
import time
from types import SimpleNamespace

import pytest
import requests

from browser.games import CHAIN_GAME, DECK, FULL_LINKS
from browser.page import Page
from browser.serving import NETWORK, house_of
from browser.test_command import run_table
from chain_game.devices.browser import network
from chain_game.devices.browser.invitation import KEPT_SECONDS
from chain_game.devices.browser.keys import MOST_WRONG_TRIES

TABLES_OWN = ("", "api/scene", "api/events", "api/speech", "api/invitation.svg", "api/voice")
TABLES_MOVES = ("say", "act", "open", "arrive", "hear", "invite", "free", "uninvite")


@pytest.fixture
def page(family):
    home = family(deck=DECK)
    page = Page(home.echo, house=house_of(home)).say(CHAIN_GAME)
    page.url = page.post("invite").json["url"]
    return page


def device(page, number):
    client = page.site.app.test_client()
    client.environ_base["REMOTE_ADDR"] = f"127.0.0.{number}"
    client.ask = lambda path, **sent: client.post(f"{page.url}/{path}", json=sent)
    return client


def test_a_seat_is_one_phones(page):
    ann, other = device(page, 3), device(page, 4)
    assert ann.ask("seat", name="Ann").status_code == ann.ask("seat", name="Ann").status_code == 200
    assert ann.get(f"{page.url}/scene").json["table"]["slate"]["name"] == "Ann"

    assert other.ask("seat", name="ann").status_code == 409
    assert ann.ask("seat", name="Ben").status_code == 409
    assert other.get(f"{page.url}/scene").status_code == 403
    assert other.ask("say", text="pass").status_code == 403
    assert other.ask("solo", wanted=True).status_code == 403
    assert (page.table["turn"], page.table["links"]) == ("Ann", FULL_LINKS)
    assert ann.ask("say", text="truck stop").json["table"]["turn"] == "Ben"
    assert page.scene["transcript"][-2]["text"] == "truck stop"


def test_a_phone_is_sent_only_its_own_view(page):
    scene = device(page, 3).ask("seat", name="Ann").json

    assert (set(scene), scene["table"]["lobby"]) == ({"table", "moment", "solo", "seats"}, None)


def test_a_phone_waits_for_a_paused_table(page):
    ann = device(page, 3)
    page.say("pause")
    assert ann.ask("seat", name="Ann").json["table"]["asking"] is None
    assert "paused" in ann.ask("say", text="truck stop").json["error"]

    page.post("open")
    page.say("ready")
    assert ann.ask("say", text="truck stop").json["table"]["turn"] == "Ben"


@pytest.mark.parametrize("name", ["", " ", "Alexa", "?", "x" * 99, "x" * 101, 7])
def test_a_name_that_cannot_be_used_is_refused_with_a_reason(page, name):
    answer = device(page, 3).ask("seat", name=name)

    assert answer.status_code in (400, 409) and answer.json["error"]
    assert (page.table["links"], page.scene["invitation"]["phones"]) == (FULL_LINKS, {})


def test_a_newcomer_keeps_the_teams_that_are_being_set_up(page):
    page.say("new game", "yes").post("act", act={"command": "choose", "game": "chain_words"})
    teams = {"command": "arrange", "who": {"ids": ["Ben", "Ann"]}, "sides": [["Ben"], ["Ann"]]}
    step = page.post("act", act=teams).json["step"]
    device(page, 3).ask("seat", name="Cy")

    assert page.table["lobby"]["sides"] == [["Ben", "Cy"], ["Ann"]]
    assert page.post("act", step=step, act=teams).status_code == 409  # which would unseat Cy


def test_forgetting_closes_the_invitation_but_not_the_next(page):
    ann = device(page, 3)
    ann.ask("seat", name="Ann")
    page.say("forget us", "yes")
    assert ann.get(f"{page.url}/scene").status_code == 404

    url = page.post("invite").json["url"]
    assert page.post("open").json["invitation"] == {"url": url, "phones": {}}


def test_wrong_keys_are_limited_but_shut_out_nobody_else(page, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    seated, stranger = device(page, 3), device(page, 3)
    seated.ask("seat", name="Ann")
    tries = [stranger.get(f"{page.url}{it}/scene") for it in range(MOST_WRONG_TRIES + 1)]

    assert [it.status_code for it in tries] == [404] * MOST_WRONG_TRIES + [429]
    assert stranger.get(page.url).status_code == 429
    assert seated.get(page.url).status_code == device(page, 4).get(page.url).status_code == 200


def test_a_key_may_be_typed_in_capitals_and_without_its_hyphens(page):
    place, _, key = page.url.rpartition("/")

    assert device(page, 3).get(f"{place}/{key.upper().replace('-', '')}").status_code == 200


@pytest.mark.parametrize(("age", "reopens"), [(60, True), (KEPT_SECONDS + 60, False)])
def test_an_invitation_outlasts_a_crash_but_not_for_long(page, family, tmp_path, age, reopens):
    [kept] = tmp_path.glob("invitation-*")
    os.utime(kept, (kept.stat().st_mtime - age,) * 2)
    home = family(deck=DECK)

    assert Page(home.echo, house=house_of(home)).site.party.reopen() is reopens
    assert kept.exists() is reopens


def test_the_phones_address_serves_nothing_of_the_table(table):
    address = table(deck=DECK)
    url = requests.post(f"{address}api/invite", json={"step": 0}).json()["url"]
    root = address.replace("127.0.0.1", NETWORK)

    assert url.startswith(root) and requests.get(url).ok
    assert {requests.get(root + it).status_code for it in TABLES_OWN} == {403}
    assert {requests.post(f"{root}api/{it}", json={}).status_code for it in TABLES_MOVES} == {403}


def test_another_device_needs_the_key_that_the_terminal_prints(tmp_path):
    with run_table(tmp_path, "--host", NETWORK, "--browser-speech") as table:
        keyed = re.search(r"http://\S+", table.process.stdout.readline())[0]
        url = table.ask("POST", "invite", json={"step": 0})["url"]
        other, root = requests.Session(), table.address
        other.headers["X-Forwarded-For"] = "127.0.0.9"  # as a proxy on this computer would say

        assert url.startswith(root) and other.get(url).ok
        assert {other.get(root + it).status_code for it in TABLES_OWN} == {403}
        assert {other.post(f"{root}api/{it}", json={}).status_code for it in TABLES_MOVES} == {403}
        assert other.get(f"{root}?key={url.rpartition('/')[2]}").status_code == 403
        assert other.get(keyed).url == root
        assert other.post(f"{root}api/open", json={"step": 0}).ok


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.8.0.2", "en0": "192.168.1.5", "en1": ("fe80::1", 0, 1)}, "192.168.1.5"),
        ({"lo": "127.0.0.1", "eth0": "8.8.8.8", "eth1": "169.254.3.4"}, None),
    ],
)
def test_only_a_home_networks_address_is_chosen(monkeypatch, adapters, chosen):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)

    assert network.home_address() == chosen


def test_a_table_with_no_network_says_so(visit, table, monkeypatch):
    tablet = visit(table())
    monkeypatch.setattr(network, "home_address", lambda: None)

    assert "no home network" in tablet.touch("Phones").wait_until(lambda: tablet.notice).notice
