"""The public view as styled lines. Colour only repeats what capitals and marks already say."""

import math
import textwrap
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from chain_game.devices.terminal.countdown import Countdown
from chain_game.games.match import Stage
from chain_game.host.state import Question
from chain_game.host.view import Lobby, Played, Table
from chain_game.language.en.inflection import counted
from chain_game.language.speech import Letters
from chain_game.name import NAME

Line = list[tuple[str, str]]  # pieces of text, each after its style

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
_GAP = "______"  # the same for every word, whose length is not told
_TITLES = {
    "chain_game": NAME,
    "chain_words": "Chain Words",
    "solo": "Solo Chain Words",
}
_ABOUT_THE_PLAYERS = (Question.MORE_PLAYERS, Question.LINEUP, Question.SAME_PLAYERS)
_STAGES = {Stage.BONUS: "bonus chain", Stage.WAGERS: "wagers", Stage.FINAL: "final chain"}


def table(view: Table, width: int) -> Iterator[Line]:
    yield []
    if view.game:
        yield [("class:faint", f"── {_title(view)} ".ljust(width, "─"))]
        yield from _DRAWINGS[view.game](view, width)
        yield from _awards(view, width)
        yield [("class:faint", "─" * width)]
    if view.lobby:
        yield from _lobby(view, view.lobby, width)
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


def _title(view: Table) -> str:
    assert view.game is not None
    title = _TITLES[view.game]
    if view.winners:
        return f"{title}: game over"
    if view.contenders:
        return f"{title}: tiebreak"
    if view.quick:
        return f"{title}: quick game"
    if view.stage:
        return f"{title}: {_STAGES.get(view.stage, f'round {view.round}')}"
    return title


def _suggestions(view: Table, width: int) -> str:
    phrases = [f'"{phrase}"' for phrase in view.suggestions]
    while len(text := f"You can say {', '.join(phrases)}") > width and len(phrases) > 1:
        phrases.pop()
    return text


def _lobby(view: Table, lobby: Lobby, width: int) -> Iterator[Line]:
    if lobby.players and view.asking in _ABOUT_THE_PLAYERS:
        names = " against ".join(map(", ".join, lobby.sides or [lobby.players]))
        yield from _wrapped("class:strong", f"Players: {names}", width, indent=0)
    if lobby.house_rules:
        yield from _wrapped("", f"House rules: {' '.join(lobby.house_rules)}", width, indent=0)


def _awards(view: Table, width: int) -> Iterator[Line]:
    if view.awards:
        yield []
    for player, award in view.awards.items():
        yield from _wrapped("", f"{player}: {award}", width)


def _teams(view: Table, width: int) -> Iterator[Line]:
    teams = {seat: members for seat, members in view.teams.items() if members != (seat,)}
    if teams:
        yield []
    for seat, members in teams.items():
        names = (f"{it} (helping hand)" if it in view.helped else it for it in members)
        yield from _wrapped("", f"{seat}: {', '.join(names)}", width)


def _chain_game(view: Table, width: int) -> Iterator[Line]:
    links = view.links or {}
    most = max(links.values())
    for player, held in links.items():
        drawn = ("class:links", f"{'● ' * held:<{2 * most}}")
        yield [*_seat(view, player, links), drawn, ("", f" {held}"), _remark(view, player)]
    if view.answers is not None:
        yield [
            ("class:strong", f"  {counted(view.answers, 'answer')}"),
            _record(view.answers, view.record),
        ]
    yield from _teams(view, width)
    if view.played:
        yield []
        yield _chain(view, width)


def _record(answers: int, record: int | None) -> tuple[str, str]:
    if record and answers > record:
        return ("class:gap", "  ★ a record")
    return ("class:faint", f"  record {record}" if record else "")


def _chain(view: Table, width: int) -> Line:
    """As much of the chain's end as fits."""
    *earlier, latest = view.played
    line = _combination(latest, "class:strong")
    for played in reversed(earlier):
        longer = [*_combination(played, ""), ("class:faint", " → "), *line]
        if _width(longer) > width - len("  "):
            break
        line = longer
    return [("", "  "), *line]


def _combination(played: Played, style: str) -> Line:
    line: Line = []
    for word in played.combination.split():
        is_link = word == played.link
        line += [("class:link-word", word.upper()) if is_link else (style, word), ("", " ")]
    return line[:-1]


def _chain_words(view: Table, width: int) -> Iterator[Line]:
    yield from _board(view, width)
    if clues := list(_clues(view)):
        yield []
    for clue in clues:
        yield from _wrapped("", clue, width)
    yield from _teams(view, width)


def _clues(view: Table) -> Iterator[str]:
    """Each is headed by its gap, and the words on either side."""
    chain = view.chain or ()
    for place, meaning in enumerate(view.meanings or ()):
        if meaning:
            around = (chain[place - 1], _GAP, chain[place + 1])
            yield f"{' '.join(filter(None, around)).upper()}: {meaning}"


def _board(view: Table, width: int) -> Iterator[Line]:
    """The scores stand beside the column, or under it on a narrow screen."""
    column, scores = list(_column(view)), list(_scores(view))
    indent = max(map(_width, column), default=0) + 4
    if indent + max(map(_width, scores), default=0) > width:
        yield from (*column, [], *scores)
        return
    nothing: Line = []
    for left, right in zip_longest(column, scores, fillvalue=nothing):
        yield [*left, ("", " " * (indent - _width(left))), *right]


def _column(view: Table) -> Iterator[Line]:
    for place, (word, hint) in enumerate(zip_longest(view.chain or (), view.hints or ())):
        if word:
            yield [("class:strong", f"    {word.upper()}")]
            continue
        gap = ("class:gap", f"  ? {_GAP}") if place in view.playable else ("", f"    {_GAP}")
        yield [gap, ("class:link-word", f"  {Letters(hint)}" if hint else "")]
    if view.clue:
        yield [("", "    Clue: "), ("class:strong", view.clue.upper())]


def _scores(view: Table) -> Iterator[Line]:
    scores = view.scores or {}
    for player, score in scores.items():
        yield [*_seat(view, player, scores), ("", f"{score:>4}"), _remark(view, player)]
    if view.par is not None:
        yield [("class:faint", f"  par {view.par}")]
    if view.reveal:
        yield []
    for it in view.reveal:
        outcome = f"right, {it.wager:+}" if it.right else f"wrong, {-it.wager:+}"
        yield [("", f"  {it.player}: {it.guess.upper() or 'no guess'}, {outcome}")]


def _seat(view: Table, player: str, players: Mapping[str, int]) -> Line:
    padding = " " * (max(map(get_cwidth, players)) - get_cwidth(player) + 2)
    has_turn = view.turn in (player, *view.teams.get(player, ()))
    name = ("class:player", f"▸ {player}") if has_turn else ("", f"  {player}")
    return [name, ("", padding)]


def _remark(view: Table, player: str) -> tuple[str, str]:
    if player in view.winners:
        return ("class:gap", "  ★ winner" if len(view.links or view.scores or ()) > 1 else "")
    if player == view.broken_by:
        return ("class:buzz", "  broke the chain")
    if view.contenders and player not in view.contenders:
        return ("class:faint", "  out")
    if player == view.streaker and view.streak > 1 and not view.winners:
        return ("class:faint", f"  {view.streak} in a row")
    return ("class:faint", "  helping hand" if player in view.helped else "")


def _wrapped(style: str, text: str, width: int, indent: int = 2) -> Iterator[Line]:
    """The speaker counts its rows, so the terminal is never left to wrap one."""
    first, rest = " " * indent, " " * (indent + 2)
    columns = width * len(text) // max(len(text), get_cwidth(text))  # some letters take two
    for row in textwrap.wrap(text, max(columns, 10), initial_indent=first, subsequent_indent=rest):
        yield [(style, row)]


def _width(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


_DRAWINGS = {"chain_game": _chain_game, "chain_words": _chain_words, "solo": _chain_words}
