"""The Chain Game: everyone's links, and the end of the chain."""

from collections.abc import Iterator

from chain_game.devices.terminal.lines import Line, width_of, wrapped
from chain_game.devices.terminal.players import remark, seat, teams
from chain_game.host.view import Played, Table
from chain_game.language.en.inflection import counted


def phase(view: Table) -> str:
    return "tiebreak" if view.contenders else "quick game" if view.quick else ""


def lines(view: Table, width: int) -> Iterator[Line]:
    links = view.links or {}
    most = max(links.values())
    for player, held in links.items():
        drawn = ("class:links", f"{'● ' * held:<{2 * most}}")
        yield [*seat(view, player, links), drawn, ("", f" {held}"), remark(view, player)]
    if view.answers is not None:
        yield [
            ("class:strong", f"  {counted(view.answers, 'answer')}"),
            _record(view.answers, view.record),
        ]
    yield from teams(view, width)
    if view.played:
        yield []
        yield _chain(view, width)
    if pressure := " ".join(_pressure(view)):
        yield from wrapped("class:hurry", pressure, width)


def _pressure(view: Table) -> Iterator[str]:
    if view.required_link:
        yield f"Use {view.required_link.upper()}."
    if view.quick and view.seconds:
        yield f"{view.seconds} seconds an answer."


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
        if width_of(longer) > width - len("  "):
            break
        line = longer
    return [("", "  "), *line]


def _combination(played: Played, style: str) -> Line:
    line: Line = []
    for word in played.combination.split():
        is_link = word == played.link
        line += [("class:link-word", word.upper()) if is_link else (style, word), ("", " ")]
    return line[:-1]
