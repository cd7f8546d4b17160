"""The Flask application that Alexa posts to."""

import logging
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

import msgspec
from ask_sdk_core.skill import CustomSkill
from flask import Flask, Response, g, jsonify, request
from msgspec import Meta, Struct, field
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge

from chain_game.alexa.envelope import BadEnvelope
from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.alexa.webservice import (
    VERIFY_SIGNATURE_APP_CONFIG,
    VERIFY_TIMESTAMP_APP_CONFIG,
    AbstractVerifier,
    SkillAdapter,
)
from chain_game.host.saving.store import StoreError

MOST_BODY_BYTES = 256 * 1024
_MOST_DISCARDED_BYTES = 64 * 1024 * 1024

_log = logging.getLogger(__name__)


def create_app(settings: Settings, checks: Sequence[AbstractVerifier]) -> Flask:
    """Raises BadFile for a family's file that cannot be played."""
    store = settings.open_store()
    app = Flask(__name__, static_folder=None)
    app.config.update(
        {
            # Flask cuts a chunked body short in silence, so one byte more shows that it was longer.
            "MAX_CONTENT_LENGTH": MOST_BODY_BYTES + 1,
            # `checks` take the place of the SDK's own.
            VERIFY_SIGNATURE_APP_CONFIG: False,
            VERIFY_TIMESTAMP_APP_CONFIG: False,
        }
    )
    # The order of a session's attributes matters: it is the order of the seats.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    skill: Any = _AsSdkSkill(Skill(settings, store))
    adapter = SkillAdapter(skill, settings.skill_id, list(checks), app)

    @app.post("/")
    def turn() -> Response:
        if len(request.get_data()) > MOST_BODY_BYTES:
            raise RequestEntityTooLarge
        response: Response = adapter.dispatch_request()
        return response

    @app.get("/")
    @app.get("/health")
    def health() -> Response:
        """Healthy even without storage, since play goes on."""
        try:
            store.load("health")
        except StoreError as error:
            _log.warning("Storage is down: %s", error)
            return jsonify(status="ok", storage="down")
        return jsonify(status="ok", storage="ok")

    app.before_request(_start_timing)
    app.after_request(_log_answer)
    app.register_error_handler(RequestEntityTooLarge, _refuse_oversized)
    app.register_error_handler(Exception, _refuse)
    return app


class _Request(Struct):
    object_type: str = field(name="type")
    timestamp: Annotated[datetime, Meta(tz=True)]


class _Posted(Struct):
    """As much of an envelope as the SDK's checks read, and the whole of it for the skill."""

    request: _Request
    event: Any = None


class _AsSdkSkill(CustomSkill):
    """Our skill in the shape that flask-ask-sdk calls, serving as its own serialiser.

    The SDK's would raise on a request type or an enum value that is newer than itself.
    """

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self.serializer: Any = self
        self.custom_user_agent = ""

    def deserialize(self, payload: str, obj_type: object) -> _Posted:
        event = msgspec.json.decode(payload)
        posted = _Posted(msgspec.convert(event, _Posted).request, event)
        g.kind = posted.request.object_type
        return posted

    def invoke(self, request_envelope: Any, context: object) -> Any:
        return self._skill.invoke(request_envelope.event)

    def serialize(self, response: Json) -> Json:
        return response


def _refuse_oversized(error: RequestEntityTooLarge) -> tuple[Response, int]:
    """Most clients send it all before they read, and would see only a broken connection."""
    rest = request.input_stream

    def discard_the_rest() -> None:
        with suppress(OSError):
            for _ in range(_MOST_DISCARDED_BYTES // MOST_BODY_BYTES):
                if not rest.read(MOST_BODY_BYTES):
                    break

    response, status = _refuse(RequestEntityTooLarge(f"The body is over {MOST_BODY_BYTES} bytes"))
    response.call_on_close(discard_the_rest)
    return response, status


def _refuse(error: Exception) -> tuple[Response, int]:
    """A fault in a turn gets a spoken apology, so what raises here is the request itself."""
    if isinstance(error, BadEnvelope):
        error = BadRequest(str(error))
    elif isinstance(error, msgspec.DecodeError | UnicodeError | RecursionError):
        error = BadRequest("Malformed request: the body is not an Alexa envelope in JSON")
    elif not isinstance(error, HTTPException):
        # Only the frames are logged: an exception's message can quote a name.
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("A request failed with %s:\n%s", type(error).__name__, frames)
        error = BadRequest("The request could not be read")
    g.refusal = error.description
    return jsonify(error=error.description), error.code or 400


def _start_timing() -> None:
    g.began = time.perf_counter()


def _log_answer(response: Response) -> Response:
    """What a client wrote is quoted and cut short, so that it cannot forge a line."""
    milliseconds = 1000 * (time.perf_counter() - g.began)
    if "refusal" in g:
        _log.warning("%d %.300r", response.status_code, g.refusal)
    elif "kind" in g:
        _log.info("%d %.60r %.1f ms", response.status_code, g.kind, milliseconds)
    return response
