"""Virtual Echos that share one store, driven by steps that can be kept as JSON.

A step names a method of `House` and its arguments: ["say", "truck stop", 6.5]. The same steps
always get the same answers, however busy the machine is.
"""

import json
import lzma
import re
from unittest.mock import patch

from msgspec.structs import replace

from chain_game.alexa.settings import Settings
from chain_game.devices.echo import Echo
from family import EVENING, Family


class Storage:
    """A real store, whose health is "up", "down" or "saves unconfirmed"."""

    def __init__(self, store, home):
        self.store = store
        self.health = "up"
        # No folder can be made where a file is, so this one fails as a real store does.
        (home / "file").touch()
        self._broken = Settings(home=home / "file").open_store()

    def __getattr__(self, method):
        return getattr(self._broken if self.health == "down" else self.store, method)

    def save(self, key, record, revision):
        landed = self.__getattr__("save")(key, record, revision)
        if self.health == "saves unconfirmed":
            self._broken.load(key)
        return landed


class House:
    def __init__(self, home, store=None, *, now=EVENING, sent=0, **options):
        self.store = Storage(store or Settings(home=home).open_store(), home)
        self.sent = sent  # numbers the ids, which would otherwise be random
        self.requests = []
        self.family = Family(home, store=self.store, now=now, **options)
        self._echos = {}
        self._session_ids = {}
        self.device("terminal")

    def take(self, step):
        """The skill's response, or None for a step that sent no request."""
        action, *arguments = step
        with patch("time.monotonic", lambda: 0):
            return getattr(self, action)(*arguments)

    def launch(self, asking="", minutes_later=0):
        self._session_ids[self._place] = f"session-{self.sent}"
        return self.family.launch(asking, minutes_later).response

    def say(self, words, after=1.0):
        return self._in_session(self.family.echo.say, words, after)

    def touch(self, act):
        return self._in_session(self.family.echo.touch, act)

    def silence(self):
        return self._in_session(self.family.echo.stay_silent)

    def time_up(self):
        return self._in_session(self.family.echo.time_up)

    def close(self):
        return self._in_session(self.family.echo.close)

    def repeat(self, back=1):
        """Sends an earlier request again, past the Echo, as Amazon may."""
        return self.family.skill.invoke(self.requests[-min(back, len(self.requests))])

    def device(self, name, user="default"):
        """Moves the players, and the time of day, to another Echo."""
        last = self.family.echo
        self._place = replace(last.device, name=name, user=user)
        self.family.echo = self._echos.setdefault(self._place, Echo(self._send, self._place))
        self.family.echo.now = last.now

    def storage(self, health):
        self.store.health = health

    def take_over(self, request, response):
        """Puts the Echo where it was just after this exchange, which the skill does not see."""
        self._session_ids[self._place] = request["session"]["sessionId"]
        now = self.family.echo.now
        # An older release played sounds that this Echo does not have.
        response = json.loads(re.sub(r"<audio [^>]*>", "", json.dumps(response)))
        with patch.object(self.family.skill, "invoke", lambda _: response):
            self.family.echo.launch()
        self.requests.pop()
        self.family.echo.now = now

    def _in_session(self, act, *arguments):
        if not self.family.echo.listening:
            return None
        return self.family.note(act(*arguments)).response

    def _send(self, request):
        request["session"]["sessionId"] = self._session_ids[self._place]
        request["request"]["requestId"] = f"request-{self.sent}"
        self.sent += 1
        self.requests.append(request)
        return self.family.skill.invoke(request)


def read_lines(path):
    return [json.loads(line) for line in lzma.decompress(path.read_bytes()).splitlines()]


def write_lines(path, values):
    lines = "".join(f"{json.dumps(value, separators=(',', ':'))}\n" for value in values)
    path.write_bytes(lzma.compress(lines.encode()))
