"""The real server, over HTTP, with every check on."""

import json
from urllib.request import urlopen

import pytest

from chain_game.devices.echo import Device, Echo
from scripts import good_answers
from tools.stand_ins.alexa import CERTIFICATES, Server, stamped


def test_a_whole_signed_game_is_played_and_the_log_holds_no_names(server):
    echo = Echo(server.ask, Device(user="the-zimmers"))
    echo.launch()
    echo.say("play the chain game with Zelda and Ben")
    assert list(echo.table["links"].items()) == [("Zelda", 5), ("Ben", 5)]

    horns = 0
    for _ in range(40):
        if echo.table["winners"]:
            break
        if echo.table["turn"] == "Zelda":
            heard = echo.say(next(good_answers(echo.table)))
        else:
            heard = echo.say("pass" if echo.table["turn"] else "ready")
        horns += heard.horn
    assert (echo.table["winners"], horns) == (["Zelda"], 5)
    assert not echo.say("stop").listening

    assert "200 'IntentRequest'" in server.log()
    assert not any(secret in server.log().lower() for secret in ("zelda", "zimmers", "amzn1"))


def test_a_game_outlasts_the_server(tmp_path):
    server = Server(tmp_path)
    echo = Echo(server.ask, Device())
    with server.running("--workers=1"):
        echo.launch("play the chain game with Ann and Ben")
        echo.say("pass")
    with server.running("--workers=1"):
        echo.launch()
    assert echo.table["links"] == {"Ann": 4, "Ben": 5}


@pytest.mark.parametrize(
    "url",
    [
        f"{CERTIFICATES}../echo.api/signer.pem",
        f"{CERTIFICATES}/signer.pem#fragment",
        "HTTPS://S3.AMAZONAWS.COM:443/echo.api/signer.pem",
    ],
)
@pytest.mark.parametrize("seconds", [-130, 130])
def test_what_amazon_allows_is_accepted(server, url, seconds):
    body = stamped(Echo(server.ask, Device(user="allowed")).launch().request, seconds)
    assert server.post(body, server.signer.headers(body, url))[0] == 200
    assert url not in (server.home / "fetched").read_text()


def test_each_worker_fetches_a_certificate_once(server):
    url = server.publish("renewed.pem", server.signer.pem())
    body = stamped(Echo(server.ask, Device(user="renewed")).launch().request)
    for _ in range(10):
        assert server.post(body, server.signer.headers(body, url))[0] == 200
    assert (server.home / "fetched").read_text().count(url) in (1, 2)


@pytest.mark.parametrize(
    "kind",
    ["Future.Interface.Event", "AlexaSkillEvent.SkillEnabled", "System.ExceptionEncountered"],
)
def test_an_unknown_request_type_gets_an_empty_answer_and_the_game_goes_on(server, kind):
    echo = Echo(server.ask, Device(user=kind))
    echo.launch("play the chain game with Ann and Ben")
    assert echo.send(kind).response["response"] == {}
    assert echo.say("pass").table["links"] == {"Ann": 4, "Ben": 5}


def test_enum_values_newer_than_the_sdk_are_answered(server):
    def from_a_new_device(envelope):
        envelope["context"]["Viewport"] = {"mode": "WATCH", "video": {"codecs": ["H_267"]}}
        return server.ask(envelope)

    echo = Echo(from_a_new_device, Device(user="new device"))
    assert "Chain Game" in echo.launch().text
    intent = {"name": "AMAZON.HelpIntent", "confirmationStatus": "UNDECIDED"}
    assert echo.send("IntentRequest", intent=intent, dialogState="PONDERING").listening
    assert echo.close("MOVED_HOUSE").response["response"] == {}


def health(server):
    with urlopen(f"http://127.0.0.1:{server.port}/health") as reply:
        return json.load(reply)


def test_health(server):
    assert health(server) == {"status": "ok", "storage": "ok"}


def test_development_needs_no_skill_id_or_signature_and_plays_without_storage(tmp_path):
    (tmp_path / "chain-game.sqlite3").mkdir()
    with Server(tmp_path).running("--dev", "--workers=1", skill_id="") as server:
        assert health(server) == {"status": "ok", "storage": "down"}
        echo = Echo(lambda it: server.post(json.dumps(it).encode(), {})[1], Device(), now=0)
        assert echo.launch("play the chain game with Ann and Ben").table["turn"] == "Ann"
        assert "signatures and time stamps are not checked" in server.log()
