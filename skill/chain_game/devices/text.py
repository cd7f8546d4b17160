"""Speech and results as plain text, for a terminal or a pipe."""

from collections.abc import Iterator
from itertools import groupby

from chain_game.host.view import Dashboard, Ranked
from chain_game.language.en.inflection import counted, ordinal
from chain_game.language.speech import Part, Sound, Speech, plain
from chain_game.words.family_filter import is_offensive

SECRET = "(in secret)"
CAPTIONS = {Sound.HORN: "[HONK!]", Sound.BUZZ: "[buzz]", Sound.TICKING: "[ticking]"}

_BAR_WIDTH = 30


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


def dashboard_lines(dashboard: Dashboard) -> Iterator[str]:
    average = "" if dashboard.percentage is None else f", {dashboard.percentage}% on average"
    yield f"{printable(dashboard.player)}: {counted(dashboard.played, 'chain')}{average}"
    for ranked in dashboard.chains:
        title = printable(ranked.title).upper().replace(" TO ", " to ", 1)
        yield ""
        par = "" if ranked.par is None else f" (par {ranked.par})"
        yield f"  {title}: {ranked.score}{par}, {_place(ranked)}"
        most = max(players for _, players in ranked.spread)
        for score, players in ranked.spread:
            bar = "#" * max(1, round(_BAR_WIDTH * players / most))
            yield f"  {score:>6} {bar} {players}{'  <- you' if score == ranked.score else ''}"


def _place(ranked: Ranked) -> str:
    it = ranked.standing
    if it.percentage is None:
        return "the first to play it"
    return f"{ordinal(it.rank)} of {it.players}, {it.percentage}%"
