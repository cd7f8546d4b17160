"""The public view as styled lines. Colour only repeats what capitals and marks already say."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from prompt_toolkit.styles import Style

from chain_game.devices.terminal import chain_game, chain_words
from chain_game.devices.terminal.countdown import Countdown
from chain_game.devices.terminal.lines import Line, wrapped
from chain_game.host.state.session import RESUMING
from chain_game.host.view import Lobby, Table
from chain_game.name import NAME

STYLE = Style.from_dict(
    {
        "alexa": "ansicyan bold",
        "player": "ansigreen bold",
        "horn": "ansired bold reverse",
        "buzz": "ansired",
        "faint": "ansibrightblack",
        "strong": "bold",
        "links": "ansiyellow",
        "link-word": "ansimagenta bold",
        "gap": "ansiyellow bold",
        "time": "ansigreen",
        "hurry": "ansired bold",
    }
)

_CLOCK_WIDTH = 10
_HURRY_SECONDS = 2


class _GameDrawing(NamedTuple):
    title: str
    phase: Callable[[Table], str]
    lines: Callable[[Table, int], Iterator[Line]]


_GAMES = {
    "chain_game": _GameDrawing(NAME, chain_game.phase, chain_game.lines),
    "chain_words": _GameDrawing("Chain Words", chain_words.phase, chain_words.lines),
    "solo": _GameDrawing("Solo Chain Words", chain_words.phase, chain_words.lines),
}


def table(view: Table, width: int) -> Iterator[Line]:
    yield []
    if view.game:
        game = _GAMES[view.game]
        yield [("class:faint", f"── {_title(view, game)} ".ljust(width, "─"))]
        yield from game.lines(view, width)
        yield from _awards(view, width)
        yield [("class:faint", "─" * width)]
    if view.lobby:
        yield from _lobby(view.lobby, width)
    if view.suggestions:
        yield [("class:faint", _suggestions(view, width))]


def prompt(view: Table, countdown: Countdown | None) -> Line:
    """Her patience with a helped player is counted too, but never shown."""
    line = _clock(countdown) if countdown and view.seconds else []
    if view.turn:
        line.append(("class:player", f"{view.turn} "))
    if view.secret:
        line.append(("class:faint", "(typing is hidden) "))
    return [*line, ("class:player", "> ")]


def _clock(countdown: Countdown) -> Line:
    full = math.ceil(_CLOCK_WIDTH * countdown.left / countdown.seconds)
    style = "class:time" if countdown.left > _HURRY_SECONDS else "class:hurry"
    bar = f"{'█' * full:░<{_CLOCK_WIDTH}} {math.ceil(countdown.left)}s "
    return [(style if countdown.is_running else "class:faint", bar)]


def _title(view: Table, game: _GameDrawing) -> str:
    phase = "game over" if view.winners else game.phase(view)
    theme = None if view.number else view.theme  # a chain of the day keeps to none
    details = ", ".join(filter(None, (phase, theme)))
    title = f"{game.title}: {details}" if details else game.title
    return f"{title} (saved)" if view.asking == RESUMING else title


def _suggestions(view: Table, width: int) -> str:
    phrases = [f'"{phrase}"' for phrase in view.suggestions]
    while len(text := f"You can say {', '.join(phrases)}") > width and len(phrases) > 1:
        phrases.pop()
    return text


def _lobby(lobby: Lobby, width: int) -> Iterator[Line]:
    if lobby.is_read_back:
        names = " against ".join(map(", ".join, lobby.sides or [lobby.players]))
        yield from wrapped("class:strong", f"Players: {names}", width, indent=0)
    if lobby.house_rules:
        yield from wrapped("", f"House rules: {' '.join(lobby.house_rules)}", width, indent=0)


def _awards(view: Table, width: int) -> Iterator[Line]:
    if view.awards:
        yield []
    for player, award in view.awards.items():
        yield from wrapped("", f"{player}: {award}", width)
