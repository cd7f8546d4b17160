"""The page, and the few requests that it makes. Each move is answered with a scene."""

import mimetypes
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, TypeVar

import msgspec
from flask import Flask, Response, render_template, request
from msgspec import Meta, Struct
from werkzeug.exceptions import (
    BadRequest,
    Conflict,
    HTTPException,
    NotFound,
    RequestEntityTooLarge,
    UnsupportedMediaType,
)

from chain_game.devices.browser import guards
from chain_game.devices.browser.stand_in import MovedOn, StandIn
from chain_game.devices.echo import Echo
from chain_game.language.acts import Act
from chain_game.language.speech import Sound
from chain_game.name import NAME
from chain_game.speech.sounds import SOUND_RATE, sound

if TYPE_CHECKING:
    from chain_game.devices.browser.local_speech import LocalSpeech

MOST_BYTES = 8192
MOST_AUDIO_BYTES = 160_000  # five seconds
MOST_CHARACTERS = 1000

_UNKEPT = {"Cache-Control": "no-store"}


class _Move(Struct, forbid_unknown_fields=True):
    step: int  # of the scene that the page is answering


class _Answer(_Move, kw_only=True):
    after: Annotated[float, Meta(ge=0)] = 0  # seconds of thinking


class _Said(_Answer):
    text: Annotated[str, Meta(min_length=1, max_length=MOST_CHARACTERS)]
    spoken: bool = False  # so it may have been misheard


class _Touched(_Move):
    act: Act
    label: Annotated[str, Meta(max_length=MOST_CHARACTERS)] = ""


class _Hearing(_Move):
    overheard: Annotated[int, Meta(ge=0)] | None = None  # opens the ears: samples from before now
    last: bool = False


class _Speaking(_Move):
    cue: Annotated[int, Meta(ge=0)]


_Body = TypeVar("_Body", bound=_Move)


def create_app(echo: Echo, names: Iterable[str] = (), speech: "LocalSpeech | None" = None) -> Flask:
    """`names` are the host names to answer to, besides localhost and plain addresses."""
    # Windows may call scripts plain text, and then no browser runs them as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    known = {"localhost", *map(str.lower, names)}
    app.before_request(lambda: guards.refuse_strangers(known))
    app.after_request(guards.confine)
    stand_in = StandIn(echo)

    @app.get("/")
    def page() -> str:
        return render_template("index.html", name=NAME)

    @app.get("/api/scene")
    def scene() -> Response:
        return _json(stand_in.scene)

    @app.post("/api/open")
    def open_skill() -> Response:
        return _json(stand_in.open(_body(_Move).step))

    @app.post("/api/say")
    def say() -> Response:
        said = _body(_Said)
        return _json(stand_in.say(said.step, said.text, said.after, typed=not said.spoken))

    @app.post("/api/act")
    def act() -> Response:
        touched = _body(_Touched)
        return _json(stand_in.touch(touched.step, msgspec.to_builtins(touched.act), touched.label))

    @app.post("/api/silence")
    def silence() -> Response:
        return _json(stand_in.stay_silent(_body(_Move).step))

    @app.get("/api/speech")
    def has_speech() -> Response:
        return _json({"local": speech is not None})

    @app.get("/api/sounds")
    def sounds() -> Response:
        return _json({"rate": SOUND_RATE, "sounds": {it.value: sound(it) for it in Sound}})

    @app.get("/api/voice")
    def voice() -> Response:
        asked = _query(_Speaking)
        wave = local_speech().say(stand_in.scene_at(asked.step), asked.cue)
        return Response(wave, headers=_UNKEPT, mimetype="audio/wav")

    @app.post("/api/hear")
    def hear() -> Response:
        request.max_content_length = MOST_AUDIO_BYTES
        if request.mimetype != "audio/pcm":
            raise UnsupportedMediaType("Send audio/pcm: 16-bit little-endian mono, at 16,000 Hz.")
        if (request.content_length or 0) > MOST_AUDIO_BYTES:
            raise RequestEntityTooLarge("Send at most five seconds of audio at a time.")
        asked, pcm = _query(_Hearing), request.get_data()
        scene = stand_in.scene_at(asked.step)
        return _json(local_speech().hear(scene, pcm, asked.overheard, asked.last))

    @app.post("/api/whisper")
    def whisper() -> Response:
        answer = _body(_Answer)
        words = local_speech().take_whisper(answer.step)
        return _json(stand_in.say(answer.step, words, answer.after))

    def local_speech() -> "LocalSpeech":
        if speech is None:
            raise NotFound("This table has no ears or voice of its own.")
        return speech

    @app.errorhandler(MovedOn)
    def moved_on(_: MovedOn) -> Response:
        return refuse(Conflict("The game has moved on since this page last heard from it."))

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        return _json({"error": error.description}, error.code)

    return app


def _body(kind: type[_Body]) -> _Body:
    if not request.is_json:  # which no other site's form can send
        raise UnsupportedMediaType("Send application/json.")
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRequest(str(error)) from error


def _query(kind: type[_Body]) -> _Body:
    try:
        return msgspec.convert(request.args.to_dict(), kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadRequest(str(error)) from error


def _json(value: object, status: int | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, _UNKEPT, mimetype="application/json")
