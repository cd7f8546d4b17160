"""The skill: a request envelope in, a response envelope out."""

from collections.abc import Callable
from typing import Any

from ask_sdk_core.attributes_manager import AttributesManager
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_runtime.dispatch import GenericRequestDispatcher
from ask_sdk_runtime.skill import RuntimeConfigurationBuilder

from chain_game.alexa import handlers
from chain_game.alexa.envelope import PHONES_CHANGED, TIME_UP, TOUCH, BadEnvelope, Envelope, checked
from chain_game.alexa.sdk_models import as_json, for_sdk
from chain_game.alexa.settings import Settings
from chain_game.host.front_door import FrontDoor
from chain_game.host.saving.store import Store

Json = dict[str, Any]

_HANDLERS: dict[str, Callable[[FrontDoor], handlers.HostedHandler]] = {
    TOUCH: handlers.TouchHandler,
    TIME_UP: handlers.OwnSignalHandler,
    PHONES_CHANGED: handlers.OwnSignalHandler,
    "LaunchRequest": handlers.LaunchHandler,
    "IntentRequest": handlers.IntentHandler,
    "SessionEndedRequest": handlers.SessionEndedHandler,
}


class Skill:
    def __init__(self, settings: Settings, store: Store | None = None) -> None:
        front_door = FrontDoor(store or settings.open_store(), settings.open_box(), settings.seed)
        # SkillBuilder would wrap this dispatcher in a skill that is slow to import.
        builder = RuntimeConfigurationBuilder()
        for handler in dict.fromkeys(_HANDLERS.values()):
            builder.add_request_handler(handler(front_door))
        builder.add_exception_handler(handlers.FaultHandler())
        self._dispatcher = GenericRequestDispatcher(builder.get_runtime_configuration())
        self._skill_id = settings.skill_id
        self._time_zone = settings.time_zone

    def invoke(self, event: object) -> Json:
        """Raises BadEnvelope for a malformed request, or one meant for another skill."""
        envelope = checked(event)
        if self._skill_id and envelope.skill_id != self._skill_id:
            raise BadEnvelope("The request is for another skill")
        session = envelope.session
        attributes = (session.attributes if session else None) or {}
        if envelope.request.type not in _HANDLERS or not (session and envelope.context.system.user):
            return {"version": "1.0", "sessionAttributes": attributes, "response": {}}
        # The attributes go round the SDK's deep copy and serialiser, which take longer than a turn.
        context = envelope.context
        extras = handlers.Extras(
            attributes, context.clock, self._utc_offset(envelope), context.phones
        )
        request = for_sdk(envelope)
        manager = AttributesManager(request)
        response = self._dispatcher.dispatch(HandlerInput(request, manager, context=extras))
        attributes = manager.session_attributes or {}
        return {"version": "1.0", "sessionAttributes": attributes, "response": as_json(response)}

    def _utc_offset(self, envelope: Envelope) -> int | None:
        """It is remembered, so it is wanted only when a session opens."""
        if clock := envelope.context.clock:
            return clock.utc_offset
        if not self._time_zone or (envelope.session and envelope.session.attributes):
            return None
        from chain_game.alexa import time_zone  # its imports lengthen a cold start

        return time_zone.utc_offset(self._time_zone, envelope)
