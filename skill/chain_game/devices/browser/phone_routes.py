"""A phone's page, and its requests. Each needs the invitation's key, and a move needs a seat."""

import secrets
from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, g, render_template, request
from msgspec import Meta, Struct
from werkzeug.exceptions import Forbidden, NotFound

from chain_game.alexa.skill import Json
from chain_game.devices.browser.bodies import UNKEPT, Words, as_json, body
from chain_game.devices.browser.keys import Lock, digest
from chain_game.devices.browser.party import CLOSED, Party
from chain_game.language.acts import Act
from chain_game.name import NAME
from chain_game.web.pushing import Changes, Feed, pushed

BLUEPRINT = "phones"

_COOKIE = "phone"
_COOKIE_SECONDS = 7 * 24 * 3600


class _Name(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=100, pattern=r"\S")]


class _PhoneMove(Struct, forbid_unknown_fields=True, kw_only=True):
    moment: str | None = None  # of the scene that the phone is answering
    solo: bool = False


class _PhoneSaid(_PhoneMove):
    text: Words


class _PhoneTouched(_PhoneMove):
    act: Act


class _Solo(Struct, forbid_unknown_fields=True):
    wanted: bool


def phone_routes(party: Party, changes: Changes) -> Blueprint:
    routes, lock = Blueprint(BLUEPRINT, __name__, url_prefix="/j/<key>"), Lock()

    @routes.url_value_preprocessor
    def take_key(_: str | None, values: dict[str, Any] | None) -> None:
        g.tried = (values or {}).pop("key")

    @routes.before_request
    def admit() -> None:
        cookie = request.cookies.get(_COOKIE) or secrets.token_urlsafe()
        invitation, g.phone = party.invitation, digest(cookie)
        key = invitation.key if invitation else None
        # Nobody else's wrong tries may shut out a phone that has a seat.
        is_seated = party.has_seated(g.phone) and g.tried == key
        if not is_seated and not lock.opens(g.tried, key, request.remote_addr):
            raise NotFound(CLOSED)
        g.cookie, g.invitation = cookie, invitation

    @routes.after_request
    def name_phone(response: Response) -> Response:
        """The page is given its cookie first, so a seat is not lost with the reply that gave it."""
        if "cookie" in g and g.cookie != request.cookies.get(_COOKIE):
            response.set_cookie(
                _COOKIE, g.cookie, _COOKIE_SECONDS, path="/j/", httponly=True, samesite="Lax"
            )
        return response

    @routes.get("")
    def page() -> Response:
        return phone_page()

    @routes.get("/scene")
    def scene() -> Response:
        if not party.has_seated(g.phone):
            raise Forbidden("This phone has no seat.")
        return as_json(party.scene_of(g.phone))

    @routes.get("/events")
    def events() -> Response:
        phone, invitation = g.phone, g.invitation

        def look() -> bytes:
            seen = party.scene_of(phone)
            return msgspec.json.encode(seen if party.invitation is invitation else None)

        return pushed(Feed(changes, look))

    @routes.post("/seat")
    def seat() -> Response:
        return as_json(party.seat(g.phone, " ".join(body(_Name).name.split())))

    @routes.post("/say")
    def say() -> Response:
        said = body(_PhoneSaid)
        return play(said, said.text)

    @routes.post("/act")
    def act() -> Response:
        touched = body(_PhoneTouched)
        return play(touched, msgspec.to_builtins(touched.act))

    @routes.post("/typing")
    def typing() -> Response:
        party.note_typing(g.phone, body(_PhoneMove).moment)
        return as_json({})

    @routes.post("/solo")
    def solo() -> Response:
        return as_json(party.use_solo(g.phone, body(_Solo).wanted))

    def play(sent: _PhoneMove, move: str | Json) -> Response:
        return as_json((party.move_alone if sent.solo else party.move)(g.phone, move, sent.moment))

    return routes


def phone_page(refusal: str | None = None, status: int | None = None) -> Response:
    return Response(render_template("phone.html", name=NAME, refusal=refusal), status, UNKEPT)
