"""Chain Words: the column with its hints and clues, and the scores."""

from collections.abc import Iterator
from itertools import zip_longest

from chain_game.devices.terminal.lines import Line, width_of, wrapped
from chain_game.devices.terminal.players import remark, seat, teams
from chain_game.games.match import Stage
from chain_game.host.view import Table
from chain_game.language.speech import Letters

_GAP = "______"  # the same for every word, whose length is not told
_STAGES = {Stage.BONUS: "bonus chain", Stage.WAGERS: "wagers", Stage.FINAL: "final chain"}


def phase(view: Table) -> str:
    if view.stage:
        return _STAGES.get(view.stage, f"round {view.round}")
    return f"chain {view.number}" if view.number else ""


def lines(view: Table, width: int) -> Iterator[Line]:
    yield from _board(view, width)
    if clues := list(_clues(view)):
        yield []
    for clue in clues:
        yield from wrapped("", clue, width)
    yield from teams(view, width)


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
    indent = max(map(width_of, column), default=0) + 4
    if indent + max(map(width_of, scores), default=0) > width:
        yield from (*column, [], *scores)
        return
    nothing: Line = []
    for left, right in zip_longest(column, scores, fillvalue=nothing):
        yield [*left, ("", " " * (indent - width_of(left))), *right]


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
        yield [*seat(view, player, scores), ("", f"{score:>4}"), remark(view, player)]
    if view.par is not None:
        yield [("class:faint", f"  par {view.par}")]
    if view.reveal:
        yield []
    for it in view.reveal:
        points = f"{it.wager if it.right else -it.wager:+}" if it.wager else "no wager"
        outcome = f"{'right' if it.right else 'wrong'}, {points}"
        yield [("", f"  {it.player}: {it.guess.upper() or 'no guess'}, {outcome}")]
