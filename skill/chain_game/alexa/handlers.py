"""The ask-sdk handlers. Each says what its kind of request holds, and the host does the rest."""

import json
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

from chain_game.alexa import clock, intents
from chain_game.alexa.envelope import PHONES_CHANGED, TIME_UP, TOUCH, OwnClock
from chain_game.alexa.ssml import ssml
from chain_game.games.frozen import replace
from chain_game.host.front_door import FrontDoor
from chain_game.host.message import Message, Phones, Reply, Signal, Timing, Utterance
from chain_game.host.players.pronouncing import pronounced
from chain_game.host.saving import codec
from chain_game.language.acts import Act
from chain_game.language.en.replies import line

_MOST_BYTES = 24_000  # in a response
_ENVELOPE_BYTES = 400  # its keys, and the directive's

_OWN_SIGNALS = {TIME_UP: Signal.TIME_UP, PHONES_CHANGED: Signal.PHONES_CHANGED}


class Extras(msgspec.Struct):
    """The parts of an envelope that go round the SDK."""

    attributes: dict[str, Any]
    clock: OwnClock | None
    utc_offset: int | None
    phones: Phones


class _Kept(msgspec.Struct):
    asked: clock.Windows | None = None


class HostedHandler(AbstractRequestHandler):
    def __init__(self, front_door: FrontDoor) -> None:
        self._front_door = front_door

    @abstractmethod
    def heard(self, handler_input: HandlerInput) -> Utterance | Signal: ...

    def handle(self, handler_input: HandlerInput) -> Response:
        message = _message(handler_input, self.heard(handler_input))
        reply = pronounced(self._front_door.respond(message), message.locale)
        reprompt = clock.reprompt(reply)
        kept: dict[str, object] = {
            "table": reply.table,
            "state": codec.attribute(reply.session),
        }
        if reply.slates:
            kept["slates"] = reply.slates
        if message.keeps_time:
            kept["clock"] = {"runsOn": reply.clock_runs_on}
        elif asked := clock.ask(message.at, reply, reprompt):
            kept["asked"] = asked
        attributes = msgspec.json.encode(kept)
        handler_input.attributes_manager.session_attributes = msgspec.json.decode(attributes)
        return self.answer(handler_input, replace(reply, reprompt=reprompt))

    def answer(self, handler_input: HandlerInput, reply: Reply) -> Response:
        builder = handler_input.response_builder
        speech = reprompt = ""
        if reply.speech:
            builder.speak(speech := ssml(reply.speech))
        if reply.reprompt:
            builder.ask(reprompt := ssml(reply.reprompt))
        attributes = handler_input.attributes_manager.session_attributes or {}
        is_bulky = reply.table.lobby or reply.table.said_as or reply.table.stuck
        if is_bulky and not reply.slates and not _fits(attributes, speech, reprompt):
            # Play can do without these.
            attributes["table"] |= {"lobby": None, "said_as": {}, "stuck": None}
        device = _envelope(handler_input).context.system.device
        if device.supported_interfaces.alexa_presentation_apl:
            from chain_game.alexa import screens  # most speakers have no display

            screen = screens.directive(reply.table)
            if _fits(attributes, speech, reprompt, screen.document):
                builder.add_directive(screen)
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
        own_clock = _extras(handler_input).clock
        if own_clock and own_clock.drowned:
            return Utterance(is_drowned=True)
        return Utterance(words, command, is_typed=bool(own_clock and own_clock.typed))


class TouchHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_envelope(handler_input).request.object_type == TOUCH)

    def heard(self, handler_input: HandlerInput) -> Utterance:
        """Its one argument is an act. Anything else counts as a request with no words."""
        try:
            (act,) = msgspec.convert(_envelope(handler_input).request.arguments, tuple[Act])
        except msgspec.ValidationError:
            return Utterance()
        return Utterance(touch=act)


class OwnSignalHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return _envelope(handler_input).request.object_type in _OWN_SIGNALS

    def heard(self, handler_input: HandlerInput) -> Signal:
        return _OWN_SIGNALS[_envelope(handler_input).request.object_type]


class SessionEndedHandler(HostedHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return isinstance(handler_input.request_envelope.request, SessionEndedRequest)

    def heard(self, handler_input: HandlerInput) -> Signal:
        reason = _envelope(handler_input).request.reason
        in_silence = reason is SessionEndedReason.EXCEEDED_MAX_REPROMPTS
        return Signal.CLOSED_IN_SILENCE if in_silence else Signal.CLOSED

    def answer(self, handler_input: HandlerInput, reply: Reply) -> Response:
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


def _fits(*parts: object) -> bool:
    """Measured as escaped JSON, in which each letter outside ASCII takes six bytes."""
    return len(json.dumps(parts)) + _ENVELOPE_BYTES < _MOST_BYTES


def _envelope(handler_input: HandlerInput) -> Any:
    """The SDK types every part as optional, but `envelope.checked` has seen that they are there."""
    return handler_input.request_envelope


def _extras(handler_input: HandlerInput) -> Extras:
    assert isinstance(handler_input.context, Extras)
    return handler_input.context


def _message(handler_input: HandlerInput, heard: Utterance | Signal) -> Message:
    envelope, extras = _envelope(handler_input), _extras(handler_input)
    system, request = envelope.context.system, envelope.request
    at = int(request.timestamp.timestamp())
    return Message(
        heard=heard,
        user_id=system.user.user_id,
        device=system.device.device_id or "",
        session_id=envelope.session.session_id,
        request_id=request.request_id,
        at=at,
        locale=request.locale or "",
        session=codec.session_in(extras.attributes.get("state")),
        keeps_time=extras.clock is not None or heard is Signal.TIME_UP,
        timing=_timing(extras, at, heard),
        utc_offset=extras.utc_offset,
        phones=extras.phones,
    )


def _timing(extras: Extras, at: int, heard: Utterance | Signal) -> Timing:
    if extras.clock:
        return Timing.LATE if extras.clock.late else Timing.IN_TIME
    try:
        asked = msgspec.convert(extras.attributes, _Kept).asked
    except msgspec.ValidationError:
        return Timing.IN_TIME
    if asked is None or isinstance(heard, Signal):
        return Timing.IN_TIME
    return clock.timing(asked, at, heard)
