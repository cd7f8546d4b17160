"""Between JSON and the SDK's own objects.

Its serialiser is far slower than this, and imports every one of Amazon's service clients.
"""

from datetime import datetime
from typing import Any

from ask_sdk_model import (
    Context,
    Device,
    Intent,
    IntentRequest,
    LaunchRequest,
    Request,
    RequestEnvelope,
    Session,
    SessionEndedReason,
    SessionEndedRequest,
    Slot,
    SupportedInterfaces,
    User,
)
from ask_sdk_model.interfaces.system import SystemState

from chain_game.alexa.envelope import APL, PHONES_CHANGED, TIME_UP, TOUCH, Envelope


class OwnRequest(Request):
    """Of a type that only our own devices send."""

    def __init__(self, kind: str, request_id: str, timestamp: datetime, locale: str | None) -> None:
        super().__init__(kind, request_id, timestamp, locale)


def for_sdk(envelope: Envelope) -> RequestEnvelope:
    """For a request of a type that the skill handles, from a user, in a session."""
    system = envelope.context.system
    assert envelope.session and system.user
    interfaces = SupportedInterfaces()
    if APL in system.device.supported_interfaces:
        # Importing the SDK's APL classes lengthens a cold start, and most speakers have no display.
        from ask_sdk_model.interfaces.alexa.presentation.apl import AlexaPresentationAplInterface

        interfaces.alexa_presentation_apl = AlexaPresentationAplInterface()
    device = Device(device_id=system.device.device_id, supported_interfaces=interfaces)
    return RequestEnvelope(
        session=Session(session_id=envelope.session.session_id),
        context=Context(system=SystemState(user=User(user_id=system.user.user_id), device=device)),
        request=_request(envelope),
    )


def as_json(part: Any) -> Any:
    """For a response, whose parts are models, lists of them, and JSON."""
    if isinstance(part, list):
        return [as_json(it) for it in part]
    if not hasattr(part, "attribute_map"):
        return part
    fields = ((key, getattr(part, name)) for name, key in part.attribute_map.items())
    return {key: as_json(it) for key, it in fields if it is not None}


def _request(envelope: Envelope) -> Request:
    it = envelope.request
    common = (it.request_id, it.sent_at, it.locale)
    if it.type == "IntentRequest":
        assert it.intent
        slots = {name: Slot(name, slot.value) for name, slot in (it.intent.slots or {}).items()}
        return IntentRequest(*common, intent=Intent(it.intent.name, slots))
    if it.type == "SessionEndedRequest":
        reason = SessionEndedReason(it.reason) if it.reason else None
        return SessionEndedRequest(*common, reason=reason)
    if it.type in (TIME_UP, PHONES_CHANGED):
        return OwnRequest(it.type, *common)
    if it.type == TOUCH:
        from ask_sdk_model.interfaces.alexa.presentation.apl import UserEvent

        return UserEvent(*common, arguments=it.arguments)
    return LaunchRequest(*common)
