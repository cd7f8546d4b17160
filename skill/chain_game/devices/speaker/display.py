"""What the speaker prints: at a terminal, down a pipe, or as JSON. No secret is in any of them."""

import json
import os
import sys
from copy import deepcopy
from typing import Protocol

from prompt_toolkit.output import create_output

from chain_game.alexa.skill import Json
from chain_game.devices import script
from chain_game.devices.echo import Heard
from chain_game.devices.terminal import drawing
from chain_game.devices.terminal.screen import Canvas
from chain_game.devices.text import SECRET, sayable
from chain_game.host.view import Table

_LISTENING = "Listening."


class Display(Protocol):
    def notice(self, message: str) -> None: ...

    def show_listening(self) -> None: ...

    def show_heard(self, words: str) -> None: ...

    def show_reply(self, heard: Heard) -> None: ...


def open_display(as_json: bool) -> Display:
    if as_json:
        return _Json()
    return _Terminal() if os.isatty(1) and os.environ.get("TERM") != "dumb" else _Piped()


class _Terminal:
    """What is said scrolls by, above one drawing of the table."""

    def __init__(self) -> None:
        self._screen = Canvas(create_output())
        self._table = Table(None)
        self._rows_drawn = 0

    def notice(self, message: str) -> None:
        self._rub_out()
        self._screen.show([[], [("class:strong", message)]])

    def show_listening(self) -> None:
        self._screen.show([[("class:strong", _LISTENING)]])
        self._rows_drawn += 1

    def show_heard(self, words: str) -> None:
        self._rub_out()
        self._screen.show_answer(sayable(words), self._table)
        self._draw()

    def show_reply(self, heard: Heard) -> None:
        self._rub_out()
        self._table = heard.view
        self._screen.show_reply(heard.speech, self._table)
        self._draw()

    def _draw(self) -> None:
        if self._table.asking:
            rows = list(drawing.table(self._table, self._screen.width))
            self._screen.output.disable_autowrap()  # so that the rows can be counted
            self._screen.show(rows)
            self._screen.output.enable_autowrap()
            self._screen.output.flush()
            self._rows_drawn = len(rows)

    def _rub_out(self) -> None:
        self._screen.output.cursor_up(self._rows_drawn)
        self._screen.output.erase_down()
        self._rows_drawn = 0


class _Piped:
    def __init__(self) -> None:
        self._table: Json = {}

    def notice(self, message: str) -> None:
        print(message)

    def show_listening(self) -> None:
        """It would only clutter a transcript."""

    def show_heard(self, words: str) -> None:
        print(script.said_line(sayable(words), self._table))

    def show_reply(self, heard: Heard) -> None:
        for line in script.reply_lines(heard, self._table):
            print(line)
        self._table = heard.table or {}


class _Json:
    def __init__(self) -> None:
        self._was_secret = False

    def notice(self, message: str) -> None:
        print(message, file=sys.stderr)

    def show_listening(self) -> None:
        self.notice(_LISTENING)

    def show_heard(self, words: str) -> None:
        """The words are in the next line's request."""

    def show_reply(self, heard: Heard) -> None:
        line = deepcopy(script.as_json(heard))
        if heard.request and heard.response:
            # The skill's own state holds the wagers.
            line["request"]["session"]["attributes"].pop("state", None)
            line["response"]["sessionAttributes"].pop("state", None)
            for slot in line["request"]["request"].get("intent", {}).get("slots", {}).values():
                slot["value"] = SECRET if self._was_secret else sayable(slot["value"])
        self._was_secret = heard.view.secret
        print(json.dumps(line), flush=True)
