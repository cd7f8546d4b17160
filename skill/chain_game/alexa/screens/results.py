"""How a player is doing (S3, H8), and the words that the table got stuck on (H10)."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil

from chain_game.alexa.screens.lettering import shortened
from chain_game.alexa.screens.parts import Bars, Colour, Days, Item, Line, Notes, Panel, Row, Screen
from chain_game.alexa.screens.players import roll
from chain_game.games.solo import COST_OF_A_MISS, OPENING_SCORE
from chain_game.host.view import Dashboard, Ranked, StuckOn
from chain_game.language.en.inflection import counted, ordinal

_MOST_BARS = 12
_FEWEST_BARS = 5
_MOST_IN_THE_PANEL = 5
_MOST_STUCK = 6
_MOST_STUCK_ON_A_DISC = 4
_WEEKDAYS = "MTWTFSS"


def screen(dashboard: Dashboard) -> Screen:
    player, latest = Line(shortened(dashboard.player, 10), 9), dashboard.chains[:1]
    score = [row for it in latest for row in _score(it)]
    habit = [*_streak(dashboard), *_record(dashboard)]
    contested = [it for it in latest if it.standing.percentage is not None]
    ranks = [Line(f"{_rank(it)}, {it.standing.percentage}%", 7) for it in contested]
    return Screen(
        stage=[player, *score, *habit, *ranks, *map(_spread, contested)],
        panel=_week(dashboard) if len(dashboard.week) > 1 else _chains(dashboard),
        disc=[player, *score, *habit, *(_place_this_week(dashboard) or ranks)],
    )


def stuck_on(stuck: Sequence[StuckOn]) -> Screen:
    def rows(most: int) -> list[Row]:
        texts = [f"{it.combination}: {roll(it.players)}" for it in stuck[:most]]
        return [Line("Stuck on", 14, Colour.GOLD), Notes(texts, 12 * len(texts), Colour.CREAM)]

    return Screen(rows(_MOST_STUCK), None, rows(_MOST_STUCK_ON_A_DISC))


def _score(ranked: Ranked) -> list[Line]:
    score = Line(str(ranked.score), 22, Colour.GOLD)
    if ranked.par is None:
        return [score]
    lead = ranked.score - ranked.par
    words = f"{abs(lead)} {'above' if lead > 0 else 'below'} par" if lead else "Level with par"
    return [score, Line(words, 10, Colour.TEAL if lead >= 0 else Colour.CREAM)]


def _streak(dashboard: Dashboard) -> list[Row]:
    """The last seven days, with today on the right."""
    if not dashboard.calendar:
        return []
    days = [date.fromisoformat(dashboard.today) - timedelta(ago) for ago in range(6, -1, -1)]
    week = tuple((_WEEKDAYS[it.weekday()], it.isoformat() in dashboard.calendar) for it in days)
    streak = f"Streak: {counted(dashboard.streak, 'day')}"
    if dashboard.best_streak > dashboard.streak:
        streak += f", best {dashboard.best_streak}"
    return [Days(week, 10), Line(streak, 7, Colour.GOLD)]


def _record(dashboard: Dashboard) -> list[Notes]:
    if dashboard.played < 2:
        return []
    made, out_of = dashboard.against_par
    against_par = f", made par {made} of {out_of}" if out_of else ""
    return [Notes([f"Best {dashboard.best}{against_par}"], 7)]


def _week(dashboard: Dashboard) -> Panel:
    """The leaders, and the player wherever they stand."""
    entries = [
        Item(name, str(points), Colour.GOLD if is_own else Colour.CREAM, lit=is_own)
        for at, (name, points) in enumerate(dashboard.week)
        if (is_own := name == dashboard.player) or at < _MOST_IN_THE_PANEL
    ]
    return Panel("This week", entries)


def _place_this_week(dashboard: Dashboard) -> list[Line]:
    return [Line(f"{ordinal(dashboard.place)} this week", 7)] if dashboard.place else []


def _chains(dashboard: Dashboard) -> Panel:
    title = counted(dashboard.played, "chain")
    if dashboard.percentage is not None:
        title += f", average\N{NO-BREAK SPACE}{dashboard.percentage}%"
    latest = dashboard.chains[:_MOST_IN_THE_PANEL]
    return Panel(title, [Item(it.title, note=_outcome(it)) for it in latest])


def _outcome(ranked: Ranked) -> str:
    par = "" if ranked.par is None else f", par {ranked.par}"
    rank = "" if ranked.standing.percentage is None else f", {_rank(ranked)}"
    return f"{ranked.score}{par}{rank}"


def _rank(ranked: Ranked) -> str:
    rank = f"{ordinal(ranked.standing.rank)} of {ranked.standing.players}"
    return rank.replace(" ", "\N{NO-BREAK SPACE}")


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
    return Bars(tuple(counts), bar(ranked.score), (str(lowest), str(OPENING_SCORE)), 22)
