"""The ask-sdk handlers. Each says what its kind of request holds, and the host does the rest."""

from abc import abstractmethod
from typing import Any

import msgspec
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import (
    IntentRequest,
    LaunchRequest,
    Response,
    SessionEndedReason,
    SessionEndedRequest,
)

from chain_game.alexa import intents
from chain_game.alexa.envelope import TIME_UP, TOUCH, OwnClock
from chain_game.alexa.ssml import ssml
from chain_game.host.call import Call, Reply, Signal, Utterance
from chain_game.host.commands import Command
from chain_game.host.host import Host
from chain_game.host.session import Session
from chain_game.host.wording import line

# Bytes of attributes. Past this, a screen could take a response over its 24 KB.
_ROOM_FOR_A_SCREEN = 13_500
_PICKS = (Command.TOP, Command.BOTTOM)


class Extras(msgspec.Struct):
    """The parts of an envelope that go round the SDK."""

    attributes: dict[str, Any]
    clock: OwnClock | None


class HostedHandler(AbstractRequestHandler):
    def __init__(self, host: Host) -> None:
        self._host = host

    @abstractmethod
    def heard(self, handler_input: HandlerInput) -> Utterance | Signal: ...

    def handle(self, handler_input: HandlerInput) -> Response:
        call = _call(handler_input, self.heard(handler_input))
        reply = self._host.respond(call)
        clock = {"clock": {"runsOn": reply.clock_runs_on}} if call.keeps_time else {}
        attributes = msgspec.json.encode({"table": reply.table, "state": reply.session, **clock})
        handler_input.attributes_manager.session_attributes = msgspec.json.decode(attributes)
        return self.answer(handler_input, reply, len(attributes) < _ROOM_FOR_A_SCREEN)

    def answer(self, handler_input: HandlerInput, reply: Reply, has_room: bool) -> Response:
        builder = handler_input.response_builder
        if reply.speech:
            builder.speak(ssml(reply.speech))
        if reply.reprompt:
            builder.ask(ssml(reply.reprompt))
        device = _envelope(handler_input).context.system.device
        if has_room and device.supported_interfaces.alexa_presentation_apl:
            from chain_game.alexa import screens  # most speakers have no display

            builder.add_directive(screens.directive(reply.table))
        return builder.set_should_end_session(not reply.reprompt).response


class LaunchHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return isinstance(handler_input.request_envelope.request, LaunchRequest)

    def heard(self, handler_input: HandlerInput) -> Signal:
        return Signal.LAUNCH


class IntentHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return isinstance(handler_input.request_envelope.request, IntentRequest)

    def heard(self, handler_input: HandlerInput) -> Utterance:
        intent = _envelope(handler_input).request.intent
        words = " ".join(slot.value for slot in (intent.slots or {}).values() if slot.value)
        if command := (intents.BUILT_IN | intents.WITHOUT_DETAILS).get(intent.name):
            return Utterance(command=command)
        command = intents.WITH_DETAILS.get(intent.name) if words else None
        clock = _extras(handler_input).clock
        return Utterance(words, command, late=clock is not None and clock.late)


class TouchHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_envelope(handler_input).request.object_type == TOUCH)

    def heard(self, handler_input: HandlerInput) -> Utterance:
        picked = _envelope(handler_input).request.arguments
        return Utterance(command=next((it for it in _PICKS if picked == [it]), None), touched=True)


class TimeUpHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_envelope(handler_input).request.object_type == TIME_UP)

    def heard(self, handler_input: HandlerInput) -> Signal:
        return Signal.TIME_UP


class SessionEndedHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return isinstance(handler_input.request_envelope.request, SessionEndedRequest)

    def heard(self, handler_input: HandlerInput) -> Signal:
        reason = _envelope(handler_input).request.reason
        in_silence = reason is SessionEndedReason.EXCEEDED_MAX_REPROMPTS
        return Signal.CLOSED_IN_SILENCE if in_silence else Signal.CLOSED

    def answer(self, handler_input: HandlerInput, reply: Reply, has_room: bool) -> Response:
        return handler_input.response_builder.response


class FaultHandler(AbstractExceptionHandler):
    """The last turn is saved, so closing loses nothing, and cannot trap the table in a fault."""

    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        import logging  # only now, since these lengthen a cold start
        import traceback

        # Only the frames are logged: an exception's message can quote a name.
        frames = "".join(traceback.format_tb(exception.__traceback__))
        logging.getLogger(__name__).error(
            "A turn failed with %s:\n%s", type(exception).__name__, frames
        )
        if isinstance(handler_input.request_envelope.request, SessionEndedRequest):
            return Response()
        apology = ssml(line("fault", (), 0, {}))
        return handler_input.response_builder.speak(apology).set_should_end_session(True).response


def _envelope(handler_input: HandlerInput) -> Any:
    """The SDK types every part as optional, but `envelope.checked` has seen that they are there."""
    return handler_input.request_envelope


def _extras(handler_input: HandlerInput) -> Extras:
    assert isinstance(handler_input.context, Extras)
    return handler_input.context


def _call(handler_input: HandlerInput, heard: Utterance | Signal) -> Call:
    envelope, extras = _envelope(handler_input), _extras(handler_input)
    system, request = envelope.context.system, envelope.request
    return Call(
        heard=heard,
        user_id=system.user.user_id,
        device=system.device.device_id or "",
        session_id=envelope.session.session_id,
        request_id=request.request_id,
        at=int(request.timestamp.timestamp()),
        locale=request.locale or "",
        session=None if heard is Signal.LAUNCH else _session(extras.attributes),
        keeps_time=extras.clock is not None or heard is Signal.TIME_UP,
    )


def _session(attributes: Any) -> Session | None:
    """Attributes that cannot be read count as none, and the game comes from storage."""
    try:
        return msgspec.convert(attributes.get("state"), Session)
    except msgspec.ValidationError:
        return None
