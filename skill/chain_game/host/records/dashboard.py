"""A player's solo results as they stand now (S2, S3), and their daily habit (H8)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from chain_game.content.box import Box
from chain_game.content.calendar import date_of, monday_of
from chain_game.games.board import Board
from chain_game.games.solo import standing
from chain_game.host.saving.store import Spread
from chain_game.host.state.memory import Memory, Person, Result
from chain_game.host.view import Dashboard, Ranked
from chain_game.language.en.replies.habit import share_lines

RECENT = 25  # chains, since each costs a read of its spread, and the working out of its par

_WEEKS_SHOWN = 5
_MOST_IN_A_WEEK = 8  # names


def dashboard_of(
    person: Person,
    memory: Memory,
    results: Sequence[Result],
    spreads: Mapping[str, Spread],
    box: Box,
    today: int,
    board: Board | None = None,
) -> Dashboard:
    """`results` are the household's, oldest first. `board` is the one that was last played."""
    theirs = [it for it in results if it.player in person.ids]
    chains = tuple(
        _ranked(it, spreads.get(it.chain, {}), box)
        for it in reversed(theirs)
        if it.chain in spreads
    )
    recent = chains[:RECENT]
    shares = [it.standing.percentage for it in recent if it.standing.percentage is not None]
    made_par = [it.score >= it.par for it in recent if it.par is not None]
    days = dict.fromkeys(person.solo_days) | first_scores(theirs, memory)
    streak, best_streak = _streaks(sorted(days), today)
    share: tuple[str, ...] = ()
    if chains:
        last = theirs[-1].chain
        misses = board.misses if board and board.puzzle.id == last else ()
        share = share_lines(box.number_of(last), chains[0].score, chains[0].par, misses, streak)
    week = week_of(memory, results, today)
    own = week.get(person.id)
    since = monday_of(today) - 7 * (_WEEKS_SHOWN - 1)
    return Dashboard(
        person.name,
        played=len(theirs),
        percentage=round(sum(shares) / len(shares)) if shares else None,
        chains=chains,
        best=max((it.score for it in theirs), default=None),
        against_par=(sum(made_par), len(made_par)),
        streak=streak,
        best_streak=best_streak,
        today=date_of(today).isoformat(),
        calendar={date_of(it).isoformat(): days[it] for it in sorted(days) if it >= since},
        scores=tuple(sorted(Counter(it.score for it in theirs).items(), reverse=True)),
        week=tuple(
            (memory.person(it).name, points)
            for at, (it, points) in enumerate(week.items())
            if at < _MOST_IN_A_WEEK or it == person.id
        ),
        place=1 + sum(it > own for it in week.values()) if own and len(week) > 1 else 0,
        share=share,
    )


def first_scores(results: Sequence[Result], memory: Memory) -> dict[int, int]:
    """By day, the score on the first chain that was finished."""
    return {memory.diary.day_of(it.at): it.score for it in reversed(results)}


def week_of(memory: Memory, results: Sequence[Result], today: int) -> dict[str, int]:
    """Each person's points since Monday, best first. One chain a day counts, however many more."""
    monday = monday_of(today)
    theirs: dict[str, list[Result]] = {}
    for it in results:
        if memory.diary.day_of(it.at) >= monday:
            theirs.setdefault(memory.person(it.player).id, []).append(it)
    points = Counter({it: sum(first_scores(own, memory).values()) for it, own in theirs.items()})
    return dict(points.most_common())


def _streaks(days: Sequence[int], today: int) -> tuple[int, int]:
    """The one that is still alive, and the longest."""
    runs = [len(list(run)) for _, run in groupby(enumerate(days), lambda it: it[1] - it[0])]
    return runs[-1] if runs and days[-1] >= today - 1 else 0, max(runs, default=0)


def _ranked(result: Result, spread: Spread, box: Box) -> Ranked:
    from chain_game.games.par import par_of  # it brings in the rival

    everyone = {**spread, result.score: spread.get(result.score) or 1}
    others = {**everyone, result.score: everyone[result.score] - 1}
    counts = tuple(sorted(everyone.items(), reverse=True))
    puzzle = box.solo_chain(result.chain)
    par = par_of(puzzle) if puzzle else None
    return Ranked(result.title, result.score, standing(result.score, others), counts, par)
