"""The duplicate dashboard: the latest chain with its spread, and the ones before it (S3)."""

from math import ceil

from chain_game.alexa.screens.lettering import shortened
from chain_game.alexa.screens.parts import Bars, Colour, Emblem, Item, Line, Panel, Row, Screen
from chain_game.games.solo import COST_OF_A_MISS, OPENING_SCORE, Standing
from chain_game.host.view import Dashboard, Ranked
from chain_game.language.en.inflection import counted, ordinal

_MOST_BARS = 12
_FEWEST_BARS = 5


def screen(dashboard: Dashboard) -> Screen:
    latest = dashboard.chains[0]
    record = counted(dashboard.played, "chain")
    if dashboard.percentage is not None:
        record += f", average\N{NO-BREAK SPACE}{dashboard.percentage}%"
    score = Line(str(latest.score), 19, Colour.GOLD)
    rank, percentage = _rank(latest.standing), latest.standing.percentage
    par = [] if latest.par is None else [Line(f"par {latest.par}", 8, Colour.TEAL)]
    field: list[Row] = [Line(rank, 10), Emblem(18)]
    if percentage is not None:
        field = [Line(f"{rank}, {percentage}%", 10), _spread(latest)]
    player = Line(shortened(dashboard.player, 10), 9)
    entries = [Item(it.title, note=_outcome(it)) for it in dashboard.chains]
    return Screen(
        stage=[player, Line(latest.title, 11, Colour.MIST), score, *par, *field],
        panel=Panel(record, entries),
        disc=[player, score, *par, *field, Line(record, 11, Colour.MIST)],
    )


def _outcome(ranked: Ranked) -> str:
    if ranked.par is None:
        return f"{ranked.score}, {_rank(ranked.standing)}"
    against_par = f"{ranked.score}, par {ranked.par}"
    if ranked.standing.percentage is None:
        return against_par
    return f"{against_par}, " + _rank(ranked.standing).replace(" ", "\N{NO-BREAK SPACE}")


def _rank(standing: Standing) -> str:
    if standing.percentage is None:
        return "first to play"
    return f"{ordinal(standing.rank)} of {standing.players}"


def _spread(ranked: Ranked) -> Bars:
    """Equal ranges of scores, up to a perfect one on the right."""
    worst = ranked.spread[-1][0]
    steps = max(_FEWEST_BARS, (OPENING_SCORE - worst) // COST_OF_A_MISS + 1)
    steps_a_bar = ceil(steps / _MOST_BARS)
    counts = [0] * ceil(steps / steps_a_bar)

    def bar(score: int) -> int:
        return len(counts) - 1 - (OPENING_SCORE - score) // (COST_OF_A_MISS * steps_a_bar)

    for score, players in ranked.spread:
        counts[bar(score)] += players
    lowest = OPENING_SCORE - (steps - 1) * COST_OF_A_MISS
    return Bars(tuple(counts), bar(ranked.score), (str(lowest), str(OPENING_SCORE)), 32)
