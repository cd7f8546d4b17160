"""Plays lines of text to a virtual Echo, for programs and for piped input."""

import re
from collections.abc import Iterable, Iterator

from chain_game.alexa.skill import Json
from chain_game.devices.echo import USUAL_THINKING_SECONDS, WINDOW_SECONDS, Echo, Heard
from chain_game.devices.text import SECRET, captioned, printable, report_lines
from chain_game.games.frozen import replace
from chain_game.language.en.interpreter import MOST_CHARACTERS
from chain_game.language.speech import Speech

_TIMED = re.compile(r"\s*@(\d+(?:\.\d*)?|\.\d+)(?!\S)")


def play_lines(echo: Echo, lines: Iterable[str]) -> Iterator[tuple[str | None, Heard]]:
    """What was heard at the launch and after each line, until the session or the lines end."""
    yield None, echo.launch()
    unread = iter(lines)
    while echo.listening and (line := next(unread, None)) is not None:
        yield line, take_line(echo, line)


def take_line(echo: Echo, line: str) -> Heard:
    """An empty line is a silence, and `@7.5 truck stop` is said after 7.5 seconds."""
    after, words = _timed(line)
    if not words:
        return echo.stay_silent()
    missed: Speech = ()
    while after > WINDOW_SECONDS:  # the window closed before they spoke
        silence = echo.stay_silent()
        if not silence.listening:
            return replace(silence, speech=missed)
        missed, after = (*silence.speech, " "), after - WINDOW_SECONDS
    heard = echo.say(words, after)
    return replace(heard, speech=missed + heard.speech)


def in_one_breath(text: str) -> str:
    """Still too long to be judged, if it was, but no longer than it takes to be refused."""
    return " ".join(text.split())[: MOST_CHARACTERS + 2].rstrip()


def as_json(heard: Heard) -> Json:
    return {
        "speech": heard.text,
        "horn": heard.horn,
        "listening": heard.listening,
        "request": heard.request,
        "response": heard.response,
        "table": heard.table,
    }


def transcript(echo: Echo, lines: Iterable[str]) -> Iterator[str]:
    """The conversation as a script, with the links or scores whenever they change."""
    before: Json = {}
    for line, heard in play_lines(echo, lines):
        if line is not None:
            yield said_line(_timed(line)[1], before)
        yield from reply_lines(heard, before)
        before = heard.table or {}


def said_line(words: str, table: Json) -> str:
    shown = SECRET if table.get("secret") else printable(words)
    return f"> {shown if words else '(silence)'}"


def reply_lines(heard: Heard, before: Json) -> Iterator[str]:
    if heard.text:
        yield f"Alexa: {captioned(heard.speech)}"
    if (standings := _standings(heard.table or {})) and standings != _standings(before):
        yield f"       {standings}"
    if heard.response:
        yield from report_lines(heard.view)
    if heard.request and heard.request["request"]["type"] == "SessionEndedRequest":
        yield "(The session closed in silence.)"


def _timed(line: str) -> tuple[float, str]:
    if timed := _TIMED.match(line):
        return float(timed[1]), in_one_breath(line[timed.end() :])
    return USUAL_THINKING_SECONDS, in_one_breath(line)


def _standings(table: Json) -> str:
    for counted in ("links", "scores"):
        if counts := table.get(counted):
            tally = ", ".join(f"{player} {count}" for player, count in counts.items())
            return printable(f"({counted}: {tally})")
    return ""
