"""The parts of a request envelope that the skill reads.

The SDK raises on any request type or enum value that is newer than itself, and Amazon keeps adding
them. So an envelope is checked against these shapes, and only they are passed on to the SDK.
"""

from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from chain_game.host.message import Phones

_END_REASONS = ("USER_INITIATED", "ERROR", "EXCEEDED_MAX_REPROMPTS")
APL = "Alexa.Presentation.APL"
TOUCH = f"{APL}.UserEvent"
# T7: an interface of our own, for devices that keep their own time. No Echo has it.
CLOCK = "ChainGame.Clock"
TIME_UP = f"{CLOCK}.TimeUp"
# P1: likewise, for a table at which players have phones.
PHONES = "ChainGame.Phones"
PHONES_CHANGED = f"{PHONES}.Changed"
_MILLISECONDS_FROM = 10**11  # as seconds, this would be the year 5138
_Epoch = Annotated[float, Meta(ge=0, lt=10**14)]


class BadEnvelope(ValueError):
    """The request is not one that Alexa would send to this skill."""


class _Part(Struct, rename="camel"):
    pass


class _SlotValue(_Part):
    value: str | None = None
    values: list["_SlotValue"] = []


class _Slot(_Part):
    value: str | None = None
    slot_value: _SlotValue | None = None


class _Intent(_Part):
    name: str
    slots: dict[str, _Slot] | None = None


class Stamped(_Part):
    """A request's time stamp is ISO 8601, or a count of milliseconds or seconds since 1970."""

    timestamp: Annotated[datetime, Meta(tz=True)] | _Epoch

    @property
    def sent_at(self) -> datetime:
        stamp = self.timestamp
        if isinstance(stamp, datetime):
            return stamp
        return datetime.fromtimestamp(stamp / 1000 if stamp >= _MILLISECONDS_FROM else stamp, UTC)


class _Request(Stamped):
    type: str
    request_id: str
    locale: str | None = None
    intent: _Intent | None = None
    reason: str | None = None
    arguments: list[Any] | None = None


class _Application(_Part):
    application_id: str


class _User(_Part):
    user_id: str


class _Device(_Part):
    device_id: str | None = None
    supported_interfaces: dict[str, Any] = {}


class _System(_Part):
    application: _Application
    user: _User | None = None
    device: _Device = field(default_factory=_Device)
    api_endpoint: str | None = None
    api_access_token: str | None = None


class OwnClock(_Part):
    typed: bool = False  # these words were not heard, so they are exact
    drowned: bool = False  # there are no words, since the room is too loud to tell
    late: bool = False  # these words began after it had run out
    utc_offset: Annotated[int, Meta(ge=-1440, le=1440)] | None = None  # in minutes


class _Context(_Part):
    system: _System = field(name="System")
    clock: OwnClock | None = field(default=None, name=CLOCK)
    phones: Phones = field(default=Phones(), name=PHONES)


class _Session(_Part):
    session_id: str
    attributes: dict[str, Any] | None = None


class Envelope(_Part):
    request: _Request
    context: _Context
    session: _Session | None = None

    @property
    def skill_id(self) -> str:
        return self.context.system.application.application_id


def checked(event: object) -> Envelope:
    try:
        envelope = msgspec.convert(event, Envelope)
        msgspec.json.encode(envelope)  # so that whatever goes back, or into storage, can be written
    except msgspec.ValidationError as error:
        raise BadEnvelope(f"Malformed request: {error}") from None
    except (UnicodeError, RecursionError, TypeError):
        raise BadEnvelope("Malformed request: it is not plain JSON text") from None
    request = envelope.request
    if request.type == "IntentRequest" and request.intent is None:
        raise BadEnvelope("Malformed request: an IntentRequest with no intent")
    if request.reason not in _END_REASONS:
        request.reason = None
    for slot in (request.intent.slots or {}).values() if request.intent else ():
        several = slot.slot_value.values or [slot.slot_value] if slot.slot_value else []
        slot.value = slot.value or ", ".join(it.value for it in several if it.value)
    return envelope
