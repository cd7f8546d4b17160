"""The page, and the few requests that it makes. Each move is answered with a scene."""

import io
import mimetypes
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import msgspec
import segno
from flask import Flask, Response, render_template, request
from msgspec import Meta, Struct
from werkzeug.exceptions import (
    Conflict,
    HTTPException,
    NotFound,
    RequestEntityTooLarge,
    UnsupportedMediaType,
)

from chain_game.devices.browser import guards
from chain_game.devices.browser.bodies import MOST_CHARACTERS, UNKEPT, Words, as_json, body, query
from chain_game.devices.browser.own_words import MOST_LIST_BYTES, TOO_LONG, Contents, preview
from chain_game.devices.browser.party import CLOSED, Party
from chain_game.devices.browser.phone_routes import BLUEPRINT, phone_page, phone_routes
from chain_game.devices.browser.stand_in import MovedOn, StandIn
from chain_game.language.acts import Act, commands
from chain_game.language.speech import Sound
from chain_game.name import NAME
from chain_game.speech.sounds import SOUND_RATE, sound
from chain_game.web import refusals
from chain_game.web.pushing import Feed, pushed

if TYPE_CHECKING:
    from chain_game.devices.browser.local_speech import LocalSpeech

MOST_BYTES = 8192
MOST_AUDIO_BYTES = 160_000  # five seconds

_KEEPING = commands("keep_cards keep_chains")  # the only moves that may be as long as a list


class _Move(Struct, forbid_unknown_fields=True):
    step: int  # of the scene that the page is answering


class _Answer(_Move, kw_only=True):
    after: Annotated[float, Meta(ge=0)] = 0  # seconds of thinking


class _Said(_Answer):
    text: Words
    spoken: bool = False  # so it may have been misheard


class _Touched(_Move):
    act: Act
    label: Annotated[str, Meta(max_length=MOST_CHARACTERS)] = ""


class _Hearing(_Move):
    overheard: Annotated[int, Meta(ge=0)] | None = None  # opens the ears: samples from before now
    last: bool = False


class _Speaking(_Move):
    cue: Annotated[int, Meta(ge=0)]


class _Listed(Struct, forbid_unknown_fields=True):
    contents: Contents


class _Freed(Struct, forbid_unknown_fields=True):
    player: str  # an id


class _Nothing(Struct, forbid_unknown_fields=True):
    pass


def create_app(
    stand_in: StandIn,
    party: Party,
    key: str,
    names: Iterable[str] = (),
    speech: "LocalSpeech | None" = None,
) -> Flask:
    """`names` are the host names to answer to, besides localhost and plain addresses.

    Any other computer needs the `key`.
    """
    # Windows may call scripts plain text, and then no browser runs them as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    known = {"localhost", *map(str.lower, names)}
    app.before_request(lambda: guards.refuse_strangers(known))
    guards.limit_rate(app)
    guards.require_key(app, key, but_for=BLUEPRINT)
    app.after_request(guards.confine)
    app.register_blueprint(phone_routes(party, stand_in.changes))

    @app.get("/")
    def page() -> str:
        return render_template("index.html", name=NAME, most=MOST_LIST_BYTES, too_long=TOO_LONG)

    @app.get("/api/scene")
    def scene() -> Response:
        return as_json(stand_in.look())

    @app.get("/api/events")
    def events() -> Response:
        stand_in.look()
        return pushed(Feed(stand_in.changes, lambda: msgspec.json.encode(stand_in.scene)))

    @app.post("/api/arrive")
    def arrive() -> Response:
        body(_Nothing)
        return as_json(stand_in.arrive())

    @app.post("/api/open")
    def open_skill() -> Response:
        return as_json(stand_in.open(body(_Move).step))

    @app.post("/api/say")
    def say() -> Response:
        said = body(_Said)
        return as_json(stand_in.say(said.step, said.text, said.after, typed=not said.spoken))

    @app.post("/api/act")
    def act() -> Response:
        request.max_content_length = MOST_LIST_BYTES
        touched = body(_Touched)
        if touched.act.command not in _KEEPING and len(request.get_data()) > MOST_BYTES:
            raise RequestEntityTooLarge
        return as_json(
            stand_in.touch(touched.step, msgspec.to_builtins(touched.act), touched.label)
        )

    @app.post("/api/preview")
    def preview_list() -> Response:
        request.max_content_length = MOST_LIST_BYTES
        if request.mimetype != "application/octet-stream":
            raise UnsupportedMediaType("Send the list's bytes as application/octet-stream.")
        if (request.content_length or 0) > MOST_LIST_BYTES:
            raise RequestEntityTooLarge(TOO_LONG)
        return as_json(preview(request.get_data(), query(_Listed).contents))

    @app.post("/api/silence")
    def silence() -> Response:
        return as_json(stand_in.stay_silent(body(_Move).step))

    @app.post("/api/invite")
    def invite() -> Response:
        return as_json({"url": party.invite(body(_Move).step)})

    @app.get("/api/invitation.svg")
    def qr_code() -> Response:
        if (invited := stand_in.scene.invitation) is None:
            raise NotFound(CLOSED)
        picture = io.BytesIO()
        segno.make_qr(invited.url, error="m").save(picture, "svg", light="white", omitsize=True)
        return Response(picture.getvalue(), headers=UNKEPT, mimetype="image/svg+xml")

    @app.post("/api/free")
    def free() -> Response:
        party.free(body(_Freed).player)
        return as_json(stand_in.scene)

    @app.post("/api/uninvite")
    def uninvite() -> Response:
        body(_Nothing)
        party.close()
        return as_json(stand_in.scene)

    @app.get("/api/speech")
    def has_speech() -> Response:
        return as_json({"local": speech is not None})

    @app.get("/api/sounds")
    def sounds() -> Response:
        return as_json({"rate": SOUND_RATE, "sounds": {it.value: sound(it) for it in Sound}})

    @app.get("/api/voice")
    def voice() -> Response:
        asked = query(_Speaking)
        wave = local_speech().say(stand_in.scene_at(asked.step), asked.cue)
        return Response(wave, headers=UNKEPT, mimetype="audio/wav")

    @app.post("/api/hear")
    def hear() -> Response:
        request.max_content_length = MOST_AUDIO_BYTES
        if request.mimetype != "audio/pcm":
            raise UnsupportedMediaType("Send audio/pcm: 16-bit little-endian mono, at 16,000 Hz.")
        if (request.content_length or 0) > MOST_AUDIO_BYTES:
            raise RequestEntityTooLarge("Send at most five seconds of audio at a time.")
        asked, pcm = query(_Hearing), request.get_data()
        scene = stand_in.scene_at(asked.step)
        return as_json(local_speech().hear(scene, pcm, asked.overheard, asked.last))

    @app.post("/api/whisper")
    def whisper() -> Response:
        answer = body(_Answer)
        words = local_speech().take_whisper(answer.step)
        return as_json(stand_in.say(answer.step, words, answer.after))

    def local_speech() -> "LocalSpeech":
        if speech is None:
            raise NotFound("This table has no ears or voice of its own.")
        return speech

    @app.errorhandler(MovedOn)
    def moved_on(_: MovedOn) -> Response:
        return refuse(Conflict("The game has moved on since this page last heard from it."))

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        if request.endpoint == f"{BLUEPRINT}.page":
            return phone_page(error.description, error.code)
        return refusals.as_json(error)

    return app
