"""Each refused request is one that would have cost Ann a link, but for a single flaw."""

import copy
import json
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
from werkzeug.exceptions import BadRequest

from chain_game.alexa import verifier
from chain_game.alexa.endpoint import MOST_BODY_BYTES
from chain_game.alexa.verifier import SIGNER
from chain_game.devices.echo import Device, Echo
from tools.stand_ins.alexa import CERTIFICATES, Holder, issue, stamped


def stored(server):
    with closing(sqlite3.connect(server.home / "chain-game.sqlite3")) as database:
        return list(database.iterdump())


def unsent_pass(server, user):
    skill = Mock(side_effect=server.ask)
    echo = Echo(skill, Device(user=user))
    echo.launch("play the chain game with Ann and Ben")
    skill.side_effect = [{"response": {}}]
    return echo.say("pass").request


@pytest.fixture
def envelope(server, request):
    """Afterwards nothing has changed, though the same request without the flaw takes a link."""
    envelope = unsent_pass(server, request.node.name)
    before = stored(server)
    yield copy.deepcopy(envelope)
    assert stored(server) == before
    assert server.ask(envelope)["sessionAttributes"]["table"]["links"] == {"Ann": 4, "Ben": 5}
    assert stored(server) != before


def assert_refused(server, body, reason, headers=None, status=400):
    got, answer = server.post(body, server.signer.headers(body) if headers is None else headers)
    assert got == status
    assert reason in answer["error"]
    assert reason in server.log().splitlines()[-1]


@pytest.mark.parametrize("missing", ["Signature-256", "SignatureCertChainUrl"])
def test_a_missing_header(server, envelope, missing):
    body = stamped(envelope)
    headers = server.signer.headers(body)
    del headers[missing]
    assert_refused(server, body, "signature is missing", headers)


@pytest.mark.parametrize("signature", ["", "AAAA", "not base64", "é"])
def test_a_bad_signature(server, envelope, signature):
    body = stamped(envelope)
    headers = server.signer.headers(body) | {"Signature-256": signature}
    assert_refused(server, body, "does not match", headers)


def test_a_body_changed_after_signing(server, envelope):
    body = stamped(envelope)
    assert_refused(server, body + b" ", "does not match", server.signer.headers(body))


def test_a_signature_by_another_key(server, envelope):
    body = stamped(envelope)
    assert_refused(server, body, "does not match", server.authority.headers(body))


@pytest.mark.parametrize(
    "url",
    [
        "",
        "https://[",
        "http://s3.amazonaws.com/echo.api/signer.pem",
        "https://elsewhere.invalid/echo.api/signer.pem",
        "https://s3.amazonaws.com.invalid/echo.api/signer.pem",
        "https://s3.amazonaws.com@elsewhere.invalid/echo.api/signer.pem",
        "https://s3.amazonaws.com:563/echo.api/signer.pem",
        "https://s3.amazonaws.com:port/echo.api/signer.pem",
        "https://s3.amazonaws.com/EcHo.aPi/signer.pem",
        "https://s3.amazonaws.com/echo.api.other/signer.pem",
        f"{CERTIFICATES}../other/signer.pem",
        f"{CERTIFICATES}%2e%2e/other/signer.pem",
    ],
)
def test_a_bad_certificate_url_is_never_fetched(server, envelope, url):
    body = stamped(envelope)
    fetched = (server.home / "fetched").read_text()
    assert_refused(server, body, "certificate URL", server.signer.headers(body, url))
    assert (server.home / "fetched").read_text() == fetched


def without_issuers(holder):
    return Holder(holder.key, holder.chain[:1])


UNTRUSTED = {
    "self-signed": lambda it: issue(SIGNER, None),
    "another-root": lambda it: issue(SIGNER, issue("Test Root", None, authority=True)),
    "no-issuer": lambda it: without_issuers(issue(SIGNER, it)),
    "issuer-is-no-authority": lambda it: issue(SIGNER, issue("shop.invalid", it)),
    "expired-issuer": lambda it: issue(SIGNER, issue("Old", it, authority=True, days=(-2, -1))),
    "expired": lambda it: issue(SIGNER, it, days=(-2, -1)),
    "not-yet-valid": lambda it: issue(SIGNER, it, days=(1, 2)),
    "another-name": lambda it: issue("elsewhere.invalid", it),
    "wildcard": lambda it: issue("*.amazon.com", it),
}


@pytest.mark.parametrize("flaw", UNTRUSTED)
def test_a_bad_chain_name_or_date(server, envelope, flaw):
    signer = UNTRUSTED[flaw](server.authority)
    url = server.publish(f"{flaw}.pem", signer.pem())
    body = stamped(envelope)
    assert_refused(server, body, "not trusted", signer.headers(body, url))


def test_a_certificate_that_expires_after_it_was_fetched(server, monkeypatch):
    *_, signed = verifier.checks(server.authority.chain[-1:], lambda url: server.signer.pem())
    request = (server.signer.headers(b"{}"), "{}", None)
    signed.verify(*request)
    next_week = datetime.now(UTC) + timedelta(days=7)
    monkeypatch.setattr(verifier, "datetime", Mock(now=lambda zone: next_week))
    with pytest.raises(BadRequest, match="expired"):
        signed.verify(*request)


def test_a_certificate_that_is_absent_or_unreadable(server, envelope):
    body = stamped(envelope)
    for url in (f"{CERTIFICATES}absent.pem", server.publish("page.pem", b"<html>")):
        assert_refused(server, body, "could not be fetched", server.signer.headers(body, url))


@pytest.mark.parametrize("seconds", [-152, 170, -86_400])
def test_a_bad_time_stamp(server, envelope, seconds):
    assert_refused(server, stamped(envelope, seconds), "time stamp")


def test_another_skill(server, envelope):
    for part in (envelope["session"], envelope["context"]["System"]):
        part["application"] = {"applicationId": "amzn1.ask.skill.another"}
    assert_refused(server, stamped(envelope), "another skill")


def test_malformed_bodies(server, envelope):
    good = stamped(envelope)
    undated = envelope | {"request": envelope["request"] | {"timestamp": "yesterday"}}
    for body in (
        *(b"", b"{}", b"[]", b"null", b"\xff\xfe", b"[" * 100_000, good[:-1]),
        good.replace(b"en-US", b"en-\xff"),
        json.dumps(undated).encode(),
        stamped(envelope | {"context": None}),
    ):
        assert_refused(server, body, "Malformed")


@pytest.mark.parametrize("size", [MOST_BODY_BYTES + 1, 20_000_000])
def test_an_oversized_body_whether_or_not_its_length_is_declared(server, envelope, size):
    body = stamped(envelope).ljust(size)
    assert_refused(server, body, "body is over", status=413)
    assert_refused(server, iter([body]), "body is over", server.signer.headers(body), status=413)


def places(value, path=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (*path, key)
            yield from places(inner, (*path, key))


def test_no_damage_to_a_signed_envelope_gives_a_500(server):
    good = json.loads(stamped(unsent_pass(server, "damaged")))
    luck = random.Random(1)
    logged = len(server.log())
    statuses = set()
    for *parents, key in places(good):
        for junk in luck.sample([None, True, -1, 10**30, 1.5, "", "\0", [], [None], {}], 3):
            part = damaged = copy.deepcopy(good)
            for parent in parents:
                part = part[parent]
            part[key] = junk
            body = json.dumps(damaged).encode()
            statuses.add(server.post(body, server.signer.headers(body))[0])
    assert statuses == {200, 400}
    assert "A request failed" not in server.log()[logged:]
