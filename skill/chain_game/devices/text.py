"""Speech and results as plain text, for a terminal or a pipe."""

import sys
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from math import ceil

from chain_game.host.view import Dashboard, Ranked, StuckOn, Table
from chain_game.language.en.inflection import counted, ordinal
from chain_game.language.speech import Part, Sound, Speech, plain
from chain_game.words.family_filter import is_offensive

SECRET = "(in secret)"
CAPTIONS = {Sound.HORN: "[HONK!]", Sound.BUZZ: "[buzz]", Sound.TICKING: "[ticking]"}

_BAR_WIDTH = 30
_SQUARES_AS_LETTERS = str.maketrans("🟩🟨🟥", "GYR")


def printable(text: str) -> str:
    """Players' words and names must never reach a terminal as control codes."""
    return "".join(it if it.isprintable() else "\N{REPLACEMENT CHARACTER}" for it in text)


def sayable(heard: str) -> str:
    """A recogniser can turn an innocent word into one that no family should be shown."""
    return "(not shown)" if is_offensive(heard) else heard


def captioned(speech: Speech) -> str:
    """The words, and those sounds that mean something."""
    parts: list[Part] = []
    for part, run in groupby(speech):  # a long wait is one clip played several times
        parts += [f" {CAPTIONS[part]} "] if part in CAPTIONS else run
    return printable(plain(parts))


def report_lines(table: Table) -> Iterator[str]:
    """Whatever a reply shows that is too much to say."""
    if table.dashboard:
        yield from ("", *dashboard_lines(table.dashboard), "")
    if table.stuck:
        yield from ("", "Stuck on:", *map(_stuck, table.stuck), "")


def dashboard_lines(dashboard: Dashboard) -> Iterator[str]:
    average = "" if dashboard.percentage is None else f", {dashboard.percentage}% on average"
    yield f"{printable(dashboard.player)}: {counted(dashboard.played, 'chain')}{average}"
    yield from map(printable, _record(dashboard))
    for section in (_calendar, _own_scores, _chains, _share):
        if lines := list(section(dashboard)):
            yield from ("", *map(printable, lines))


def _record(dashboard: Dashboard) -> Iterator[str]:
    best = f" (best {dashboard.best_streak})" if dashboard.best_streak > dashboard.streak else ""
    yield f"  Streak: {counted(dashboard.streak, 'day')}{best}"
    made, out_of = dashboard.against_par
    if out_of > 1:
        yield f"  Made par: {made} of the last {out_of}"
    if dashboard.played > 1:
        yield f"  Best score: {dashboard.best}"
    if len(dashboard.week) > 1:
        yield f"  This week: {', '.join(f'{name} {points}' for name, points in dashboard.week)}"


def _calendar(dashboard: Dashboard) -> Iterator[str]:
    """A row for each week, from the first in which they played."""
    if not dashboard.calendar:
        return
    first, today = map(date.fromisoformat, (min(dashboard.calendar), dashboard.today))
    marks = {day: "part" if score is None else score for day, score in dashboard.calendar.items()}
    yield "          Mon  Tue  Wed  Thu  Fri  Sat  Sun"
    monday = first - timedelta(first.weekday())
    while monday <= today:
        days = (monday + timedelta(it) for it in range(7))
        row = "".join(f"{marks.get(it.isoformat(), '.'):>5}" for it in days if it <= today)
        yield f"  {monday.day:>2} {monday:%b}{row}"
        monday += timedelta(7)


def _own_scores(dashboard: Dashboard) -> Iterator[str]:
    if dashboard.played > 1:
        yield "  Your scores"
        yield from _bars(dashboard.scores, "=")


def _chains(dashboard: Dashboard) -> Iterator[str]:
    for ranked in dashboard.chains:
        title = ranked.title.upper().replace(" TO ", " to ", 1)
        par = "" if ranked.par is None else f" (par {ranked.par})"
        yield f"  {title}: {ranked.score}{par}, {_place(ranked)}"
        if ranked.standing.percentage is not None:
            yield from _bars(ranked.spread, "#", own=ranked.score)


def _share(dashboard: Dashboard) -> Iterator[str]:
    """With no margin, so that they can be copied as they stand."""
    has_squares = "🟩".encode(sys.stdout.encoding, "ignore")
    return (it if has_squares else it.translate(_SQUARES_AS_LETTERS) for it in dashboard.share)


def _bars(spread: Sequence[tuple[int, int]], mark: str, own: int | None = None) -> Iterator[str]:
    most = max((count for _, count in spread), default=0)
    for score, count in spread:
        bar = mark * ceil(count * min(1, _BAR_WIDTH / most))
        yield f"  {score:>6} {bar} {count}{'  <- you' if score == own else ''}"


def _stuck(it: StuckOn) -> str:
    return printable(f"  {it.combination}: {counted(it.times, 'time')} ({', '.join(it.players)})")


def _place(ranked: Ranked) -> str:
    it = ranked.standing
    if it.percentage is None:
        return "the first to play it"
    return f"{ordinal(it.rank)} of {it.players}, {it.percentage}%"
