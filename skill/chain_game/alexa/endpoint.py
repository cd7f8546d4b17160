"""The Flask application that Alexa posts to."""

import logging
import time
import traceback
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec
from ask_sdk_core.skill import CustomSkill
from flask import Flask, Response, g, jsonify, request
from msgspec import Struct
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge, TooManyRequests

from chain_game.alexa.envelope import BadEnvelope, Stamped, checked
from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.alexa.webservice import (
    VERIFY_SIGNATURE_APP_CONFIG,
    VERIFY_TIMESTAMP_APP_CONFIG,
    AbstractVerifier,
    SkillAdapter,
)
from chain_game.host.saving.store import StoreError
from chain_game.storage.sqlite import make_whole
from chain_game.web import refusals
from chain_game.web.rate_limit import RateLimit

MOST_BODY_BYTES = 256 * 1024
# Alexa calls for everyone from a few addresses, so a request that passes the checks counts against
# its household alone. No stranger can then use up a family's share, even through the same proxy.
MOST_TURNS = 300
MOST_OTHERS = 300
_MOST_CLOSINGS = 50

_log = logging.getLogger(__name__)


def create_app(settings: Settings, checks: Sequence[AbstractVerifier]) -> Flask:
    """Raises BadFile for a family's file that cannot be played."""
    store = settings.open_store()
    app = Flask(__name__, static_folder=None)
    app.config.update(
        {
            "MAX_CONTENT_LENGTH": MOST_BODY_BYTES,
            # `checks` take the place of the SDK's own.
            VERIFY_SIGNATURE_APP_CONFIG: False,
            VERIFY_TIMESTAMP_APP_CONFIG: False,
        }
    )
    # The order of a session's attributes matters: it is the order of the seats.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    skill: Any = _AsSdkSkill(Skill(settings, store))
    adapter = SkillAdapter(skill, settings.skill_id, list(checks), app)
    others = RateLimit(MOST_OTHERS, "health checks and refused requests from one address")
    closings = RateLimit(_MOST_CLOSINGS, "closings of the database")

    @app.post("/")
    def turn() -> Response:
        response: Response = adapter.dispatch_request()
        return response

    @app.get("/")
    @app.get("/health")
    def health() -> Response:
        """Healthy even without storage, since play goes on."""
        if refusal := others.refusal(request.remote_addr):
            raise refusal
        try:
            store.load("health")
        except StoreError as error:
            _log.warning("Storage is down: %s", error)
            return jsonify(status="ok", storage="down")
        return jsonify(status="ok", storage="ok")

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        refusal = _as_refusal(error)
        if not isinstance(refusal, TooManyRequests):
            refusal = others.refusal(request.remote_addr) or refusal
        g.refusal = refusal.description
        return refusals.as_json(refusal)

    @app.teardown_request
    def close_database(_: BaseException | None) -> None:
        """Closing waits for the disk, so a busy server leaves it open."""
        if not closings.refusal(None):
            make_whole(store)

    app.before_request(_start_timing)
    app.after_request(_log_answer)
    return app


class _PostedRequest(Stamped):
    type: str


class _Posted(Struct):
    request: _PostedRequest


class _SdkRequest(Struct):
    object_type: str
    timestamp: datetime


class _SdkEnvelope(Struct):
    """As much of an envelope as the SDK's checks read, and the whole of it for the skill."""

    request: _SdkRequest
    event: Any


class _AsSdkSkill(CustomSkill):
    """Our skill in the shape that flask-ask-sdk calls, serving as its own serialiser.

    The SDK's would raise on a request type or an enum value that is newer than itself.
    """

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._turns = RateLimit(MOST_TURNS, "requests from one household")
        self.serializer: Any = self
        self.custom_user_agent = ""

    def deserialize(self, payload: str, obj_type: object) -> _SdkEnvelope:
        event = msgspec.json.decode(payload)
        posted = msgspec.convert(event, _Posted).request
        g.kind = posted.type
        return _SdkEnvelope(_SdkRequest(posted.type, posted.sent_at), event)

    def invoke(self, request_envelope: Any, context: object) -> Any:
        user = checked(request_envelope.event).context.system.user
        if refusal := self._turns.refusal(user.user_id if user else None):
            raise refusal
        return self._skill.invoke(request_envelope.event)

    def serialize(self, response: Json) -> Json:
        return response


def _as_refusal(error: Exception) -> HTTPException:
    """A fault in a turn gets a spoken apology, so what raises here is the request itself."""
    if isinstance(error, RequestEntityTooLarge):
        return RequestEntityTooLarge(f"The body is over {MOST_BODY_BYTES} bytes")
    if isinstance(error, HTTPException):
        return error
    if isinstance(error, BadEnvelope):
        return BadRequest(str(error))
    if isinstance(error, msgspec.DecodeError | UnicodeError | RecursionError):
        return BadRequest("Malformed request: the body is not an Alexa envelope in JSON")
    # Only the frames are logged: an exception's message can quote a name.
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("A request failed with %s:\n%s", type(error).__name__, frames)
    return BadRequest("The request could not be read")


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
