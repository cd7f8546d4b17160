"""A virtual Echo: it keeps a session, a microphone's two listening windows, and its own clock."""

import json
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from msgspec import Struct, convert, to_builtins

from chain_game.alexa.envelope import APL, CLOCK, PHONES, PHONES_CHANGED, TIME_UP, TOUCH
from chain_game.alexa.skill import Json
from chain_game.devices.identity import LOCAL_SKILL_ID, local_user_id
from chain_game.devices.playback import played, seconds_to_play
from chain_game.devices.recogniser import recognise
from chain_game.games.frozen import replace
from chain_game.host.message import Phones
from chain_game.host.view import Table
from chain_game.language.grammar import bare
from chain_game.language.speech import Sound, Speech, plain
from chain_game.language.unheard import DROWNED

USUAL_THINKING_SECONDS = 1.0
WINDOW_SECONDS = 8
_PLAYER_CHARACTERS_A_SECOND = 13


class Device(Struct, frozen=True, kw_only=True):
    user: str = "default"
    name: str = "terminal"
    locale: str = "en-US"
    screen: bool = False
    skill_id: str = LOCAL_SKILL_ID
    speech_rate: float = 1.0  # as a multiple of what the skill expects
    delay: float = 1.0  # from the end of an answer to the start of the reply


class Heard(Struct, frozen=True):
    """What the table heard after one thing was said, or left unsaid."""

    speech: Speech
    listening: bool
    table: Json | None
    request: Json | None = None
    response: Json | None = None
    clock_runs_on: bool = False  # T7: the player has only what was left of their time

    @property
    def text(self) -> str:
        return plain(self.speech)

    @property
    def view(self) -> Table:
        return convert(self.table, Table) if self.table else Table(None)

    @property
    def horn(self) -> bool:
        return Sound.HORN in self.speech


class Echo:
    def __init__(
        self, skill: Callable[[Json], Json], device: Device, now: float | None = None
    ) -> None:
        self.device = device
        self.now = time.time() if now is None else now  # nothing sleeps: this moves instead
        self.listening = False
        self.table: Json | None = None
        self.phones = Phones()  # who has one, and whose the next request is from
        self.slates: dict[str, Json] = {}  # the table as each of them may see it
        self._skill = skill
        self._session_id = ""
        self._attributes: Json = {}
        self._reprompt: Speech = ()
        self._keeps_time = False

    def keep_time(self) -> None:
        """T7: from now on this is no Echo, but a device that has a clock of its own."""
        self._keeps_time = True

    def launch(self, asking: str = "") -> Heard:
        """Opens the skill; with words, as "Alexa, ask The Chain Game to" them."""
        self._session_id, self._attributes = f"amzn1.echo-api.session.{uuid4()}", {}
        if asking:
            return self.send("IntentRequest", intent=recognise(asking, self.device.locale))
        return self.send("LaunchRequest")

    def say(
        self, text: str, after: float = USUAL_THINKING_SECONDS, *, typed: bool = False
    ) -> Heard:
        """Speaks after so many seconds of thinking. Only a device with its own clock has keys."""
        intent = recognise(text, self.device.locale)
        if self._keeps_time:
            allowed = (self.table or {}).get("seconds")
            late = bool(allowed and after > allowed)
            drowned = text == DROWNED
            return self.send(
                "IntentRequest", late=late, typed=typed, drowned=drowned, intent=intent
            )
        words = " ".join(word for word in text.split() if bare(word))  # emoji take no time to say
        speaking = len(words) / _PLAYER_CHARACTERS_A_SECOND
        self.now += min(after, WINDOW_SECONDS) + speaking
        return self.send("IntentRequest", intent=intent)

    def touch(self, act: Json) -> Heard:
        return self.send(TOUCH, arguments=[act])

    def seat_phones(self, players: Iterable[str]) -> Heard:
        """P1: from now on these players, given by their ids, have phones."""
        self.phones = Phones(tuple(players))
        return self.send(PHONES_CHANGED)

    def from_phone(self, player: str, move: str | Json) -> Heard:
        """P4: typed words, or a touch, in that player's name."""
        phones, self.phones = self.phones, replace(self.phones, sender=player)
        try:
            return self.say(move, 0, typed=True) if isinstance(move, str) else self.touch(move)
        finally:
            self.phones = phones

    def time_up(self) -> Heard:
        return self.send(TIME_UP)

    def stay_silent(self, *, tell_skill: bool = True) -> Heard:
        """Lets the window run out: first to the reprompt, then to the session's end."""
        self._pass(WINDOW_SECONDS)
        if reprompt := self._reprompt:
            self._reprompt = ()
            self._play(reprompt)
            return Heard(reprompt, True, self.table)
        if tell_skill:
            return self.close("EXCEEDED_MAX_REPROMPTS")
        self.listening = False
        return Heard((), False, self.table)

    def close(self, reason: str = "USER_INITIATED") -> Heard:
        return self.send("SessionEndedRequest", reason=reason)

    def send(
        self,
        kind: str,
        *,
        late: bool = False,
        typed: bool = False,
        drowned: bool = False,
        **fields: Any,
    ) -> Heard:
        if self._keeps_time:
            self.now = max(self.now, time.time())
        request = self._envelope(kind, fields)
        if self._keeps_time:
            request["context"][CLOCK] = {
                "late": late,
                "typed": typed,
                "drowned": drowned,
                "utcOffset": time.localtime().tm_gmtoff // 60,
            }
        if self.phones.seated:
            request["context"][PHONES] = to_builtins(self.phones)
        began = time.monotonic()
        response = self._skill(request)
        self._pass(self.device.delay + round(time.monotonic() - began))

        attributes = response.get("sessionAttributes") or {}
        self.table = attributes.get("table", self.table)
        self.slates = attributes.pop("slates", {})
        # Amazon does not promise to hand the attributes back with their keys in the same order.
        self._attributes = json.loads(json.dumps(attributes, sort_keys=True))
        body = response["response"]
        speech = _speech_in(body)
        self._reprompt = _speech_in(body.get("reprompt", {}))
        self.listening = body.get("shouldEndSession") is False
        self._play(speech)
        runs_on = attributes.get("clock", {}).get("runsOn", False)
        return Heard(speech, self.listening, self.table, request, response, runs_on)

    def _play(self, speech: Speech) -> None:
        self._pass(seconds_to_play(speech, self.device.speech_rate))

    def _pass(self, seconds: float) -> None:
        if not self._keeps_time:
            self.now += seconds

    def _envelope(self, kind: str, fields: Json) -> Json:
        device = self.device
        application = {"applicationId": device.skill_id}
        user = {"userId": local_user_id(device.user)}
        interfaces = {APL: {"runtime": {"maxVersion": "1.4"}}} if device.screen else {}
        return {
            "version": "1.0",
            "session": {
                "new": not self._attributes,
                "sessionId": self._session_id,
                "application": application,
                "user": user,
                "attributes": self._attributes,
            },
            "context": {
                "System": {
                    "application": application,
                    "user": user,
                    "device": {"deviceId": device.name, "supportedInterfaces": interfaces},
                }
            },
            "request": {
                "type": kind,
                "requestId": f"amzn1.echo-api.request.{uuid4()}",
                "timestamp": datetime.fromtimestamp(int(self.now), UTC).strftime(
                    "%Y-%m-%dT%H:%M:%SZ"
                ),
                "locale": device.locale,
                **fields,
            },
        }


def _speech_in(body: Json) -> Speech:
    return played(body["outputSpeech"]["ssml"]) if "outputSpeech" in body else ()
