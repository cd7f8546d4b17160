"""Each limit is stated in its refusal, spares other clients, and lifts. The clock is held still."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest
from flask import Flask, request

from chain_game.alexa import endpoint, server, verifier
from chain_game.alexa.settings import Settings
from chain_game.devices import browser
from chain_game.devices.browser import guards
from chain_game.devices.echo import Device, Echo
from chain_game.web.rate_limit import RateLimit
from hosting.serving import in_a_thread
from tools.stand_ins.alexa import CERTIFICATES, Server, stamped

ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "192.0.2.1"}}


@pytest.fixture
def clock(monkeypatch):
    clock = Mock(now=float(int(time.time())))
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def hasty_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


@pytest.fixture(scope="module")
def amazon(tmp_path_factory):
    return Server(tmp_path_factory.mktemp("amazon"))


@pytest.fixture
def client(amazon, tmp_path):
    def download(url):
        return (amazon.home / url.rpartition("/")[2]).read_bytes()

    checks = verifier.checks(amazon.authority.chain[-1:], server.limited(download))
    return endpoint.create_app(Settings(home=tmp_path), checks).test_client()


@pytest.fixture
def launch(amazon, client):
    def launch(user, certificate="signer.pem", **how):
        body = stamped(Echo(lambda _: {"response": {}}, Device(user=user)).launch().request)
        headers = amazon.signer.headers(body, CERTIFICATES + certificate)
        return client.post("/", data=body, headers=headers, **how)

    return launch


def assert_limited(response, limit):
    assert response.status_code == 429
    assert f"The limit is {limit} in 10 seconds" in response.json["error"]
    assert response.headers["Retry-After"] == "10"


def test_a_household(launch, clock):
    assert {launch("busy").status_code for _ in range(300)} == {200}
    assert_limited(launch("busy"), "300 requests from one household")
    assert launch("next door").status_code == 200
    clock.now += 11
    assert launch("busy").status_code == 200


def test_a_stranger_uses_up_no_households_share_even_at_the_same_address(client, launch, clock):
    assert {client.get("/health").status_code for _ in range(150)} == {200}
    assert {client.post("/", data=b"{}").status_code for _ in range(150)} == {400}
    for response in (client.get("/health"), client.post("/", data=b"{}"), client.get("/absent")):
        assert_limited(response, "300 health checks and refused requests from one address")
    assert launch("family").status_code == 200
    assert client.get("/health", **ELSEWHERE).status_code == 200


def test_certificate_downloads(launch, clock):
    assert {launch("anyone", f"{number}.pem").status_code for number in range(20)} == {400}
    assert_limited(launch("anyone", "more.pem"), "20 certificate downloads for one address")
    assert launch("family", **ELSEWHERE).status_code == 200
    assert launch("family").status_code == 200


def test_the_table(family, monkeypatch, clock):
    served = Mock(side_effect=KeyboardInterrupt)
    monkeypatch.setattr(browser.server, "Connections", served)
    monkeypatch.setattr(browser.server, "prepare_process", Mock())
    browser.serve(family().echo, "127.0.0.1", 0, None, browser.House(), open_browser=False)
    client = served.call_args.args[0]().test_client()

    assert {client.get("/api/scene").status_code for _ in range(guards.MOST_REQUESTS)} == {200}
    assert_limited(client.post("/api/open", json={"step": 0}), "1,000 requests from one address")
    assert client.get("/api/scene", environ_base={"REMOTE_ADDR": "::1"}).json["step"] == 0
    clock.now += 11
    assert client.post("/api/open", json={"step": 0}).status_code == 200


@pytest.mark.parametrize(
    ("forwarded", "counted_as"),
    [("192.0.2.1", b"192.0.2.1"), ("192.0.2.9, 192.0.2.2", b"192.0.2.2")],
)
def test_a_proxy_on_this_machine_says_whose_request_it_is(forwarded, counted_as):
    app = Flask(__name__)
    app.get("/")(lambda: request.remote_addr)
    with in_a_thread(app) as port, closing(HTTPConnection("127.0.0.1", port, timeout=60)) as proxy:
        proxy.request("GET", "/", headers={"X-Forwarded-For": forwarded})
        assert proxy.getresponse().read() == counted_as


def test_a_limit_holds_in_any_ten_seconds(clock):
    limit = RateLimit(10, "requests")
    let_in = []
    for wait, cost in [(0, 1), (9, 9), (2, 2), (0, 1), (8, 9), (-3600, 10)]:
        clock.now += wait
        let_in.append(limit.refusal("anyone", cost) is None)
    assert let_in == [True, True, False, True, True, True]


def test_requests_that_come_at_once_are_each_counted_once(clock, hasty_threads):
    limit = RateLimit(5, "requests")

    def let_in(_):
        return sum(limit.refusal(str(client)) is None for client in range(2000))

    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(let_in, range(16))) == 5 * 2000
