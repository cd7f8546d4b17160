"""Every way to write a time stamp means the same moment, to the skill and to the verifier."""

import json
import time
from datetime import UTC, datetime

import pytest

from chain_game.alexa.envelope import BadEnvelope, checked
from chain_game.devices.echo import Device, Echo


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")


FORMS = {
    "milliseconds": lambda at: at * 1000 + 250,
    "milliseconds with a fraction": lambda at: at * 1000 + 250.5,
    "seconds": lambda at: at,
    "ISO with milliseconds": lambda at: f"{iso(at)}.250Z",
    "ISO with nanoseconds and an offset": lambda at: f"{iso(at + 3600)}.250000001+01:00",
}


def restamped(envelope, stamp):
    return envelope | {"request": envelope["request"] | {"timestamp": stamp}}


def launch():
    return Echo(lambda _: {"response": {}}, Device(user="stamped")).launch().request


@pytest.mark.parametrize("form", FORMS)
def test_the_clock_still_tells_an_answer_in_time_from_one_after_the_horn(family, form):
    home = family(deck=["fire truck"])

    def skill(envelope):
        at = int(datetime.fromisoformat(envelope["request"]["timestamp"]).timestamp())
        return home.skill.invoke(restamped(envelope, FORMS[form](at)))

    echo = Echo(skill, Device(), home.echo.now)
    echo.launch("play the chain game with Ann and Ben")
    assert echo.say("truck stop", 2).table["turn"] == "Ben"
    assert echo.stay_silent().horn
    assert echo.say("ready").table["links"] == {"Ann": 5, "Ben": 4}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("age", "status"), [(0, 200), (200, 400), (-300, 400)])
def test_the_verifier_takes_a_fresh_one_and_refuses_a_stale_one(server, form, age, status):
    body = json.dumps(restamped(launch(), FORMS[form](int(time.time()) - age))).encode()
    got, answer = server.post(body, server.signer.headers(body))
    assert (got, "time stamp is over" in answer.get("error", "")) == (status, status == 400)


@pytest.mark.parametrize("stamp", [-1, 10**14, 10**400, float("nan"), True, None, "yesterday"])
def test_what_is_no_moment_is_malformed(stamp):
    with pytest.raises(BadEnvelope, match="timestamp"):
        checked(restamped(launch(), stamp))
