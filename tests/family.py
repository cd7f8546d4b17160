"""A family at a virtual Echo, so that a test reads like the script of a play."""

import os
import shutil

import pytest

from certification import check_response
from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo

EVENING = 1_800_000_000.0


class Family:
    def __init__(
        self, home, *, deck=None, chains=None, seed=1, store=None, now=EVENING, zone=None, **device
    ):
        files = {}
        for name, lines in (("deck", deck), ("chains", chains)):
            if lines:
                files[name] = home / f"{name}.txt"
                files[name].write_text("\n".join(lines), encoding="utf-8")
        self.settings = Settings(home=home, seed=seed, time_zone=zone, **files)
        self.skill = Skill(self.settings, store)
        self.echo = Echo(self.skill.invoke, Device(**device), now)
        self.transcript = []

    @property
    def heard(self):
        return self.transcript[-1]

    @property
    def text(self):
        return self.heard.text

    @property
    def table(self):
        return self.echo.table

    @property
    def asking(self):
        return self.table["asking"]

    def launch(self, asking="", minutes_later=0):
        self.echo.now += 60 * minutes_later
        return self.note(self.echo.launch(asking))

    def start(self, words):
        self.launch()
        self.say(words)
        return self

    def say(self, *lines, after=1.0):
        for line in lines:
            assert self.echo.listening, f"the session has closed, so nobody hears {line!r}"
            self.note(self.echo.say(line, after))
        return self.heard

    def request(self, words):
        """Says yes as well, if she asks first."""
        self.say(words)
        return self.say("yes") if self.asking == "confirm" else self.heard

    def stay_silent(self, **how):
        return self.note(self.echo.stay_silent(**how))

    def note(self, heard):
        assert "something went wrong" not in heard.text
        check_response(heard)
        self.transcript.append(heard)
        return heard


def need(available, reason):
    """Skips a test that needs more than Python, except in CI, where nothing may be skipped."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need_program(name):
    need(shutil.which(name), f"needs {name} on the PATH")
    return shutil.which(name)
