"""H8: a player's streak, their place in the household, and what is new today."""

from collections import Counter
from collections.abc import Collection

from chain_game.content.calendar import date_of, featured_on
from chain_game.games.board import Board
from chain_game.games.frozen import replace
from chain_game.host.host import Host
from chain_game.host.players import people
from chain_game.host.question import Outcome
from chain_game.host.records import endings, results
from chain_game.host.records.dashboard import week_of
from chain_game.host.state.memory import Result
from chain_game.host.view import Dashboard
from chain_game.language.acts import Act, Command, Who
from chain_game.language.en.inflection import counted, ordinal, scored
from chain_game.language.en.themes import TITLES
from chain_game.language.speech import Speech

_MOST_COMPARED = 3


def note_day(host: Host, player: str) -> None:
    """Any day with a move counts. A result has a date of its own, so its day need not be kept."""
    person, today = host.memory.person(player), host.today
    others = tuple(it for it in person.solo_days if it != today)
    is_unfinished = host.memory.solo_of(player) is not None
    if (days := (*others, today) if is_unfinished else others) != person.solo_days:
        people.keep(host, replace(person, solo_days=days))


def read_results(host: Host, act: Act, board: Board | None = None) -> Outcome:
    it = results.dashboard_for(host, act.who, board)
    if host.setting.repository.is_down:
        host.say("results.unavailable")
    elif it.chains:
        say_results(host, it)
    else:
        host.say("versus.no results" if act.who.names else "results.none", other=it.player)
    return Outcome.DONE


def say_results(host: Host, it: Dashboard) -> None:
    """The screens have the rest."""
    latest, (made, of) = it.chains[0], it.against_par
    line = "results" if not it.percentage or it.played == 1 else "results.average"
    host.say(line, player=it.player, chains=counted(it.played, "chain"), percentage=it.percentage)
    if of > 1:
        host.say("results.record", best=it.best, made=made or "none", of=of)
    line = "results.latest" if latest.par is None or of > 1 else "results.latest.par"
    host.say(line, score=latest.score, par=latest.par)
    results.say_standing(host, latest.standing)
    if it.place:
        host.say("week.place", player=it.player, place=ordinal(it.place))


def read_streak(host: Host, act: Act) -> Outcome:
    """For somebody who has never played solo, it is the household's."""
    dashboard, diary = results.dashboard_for(host, act.who), host.memory.diary
    if host.setting.repository.is_down:
        host.say("results.unavailable")
    elif dashboard.streak:
        is_safe = dashboard.today in dashboard.calendar
        line = "days" if is_safe else "days.at stake"
        host.say(line, player=dashboard.player, days=counted(dashboard.streak, "day"))
    elif not (dashboard.best_streak or act.who.names) and diary.day >= host.today - 1:
        host.say("days.household", days=counted(diary.streak, "day"))
    else:
        host.say("days.none", player=dashboard.player)
    if dashboard.best_streak > max(1, dashboard.streak):
        host.say("days.best", days=dashboard.best_streak)
    return Outcome.DONE


def compare(host: Host, act: Act) -> Outcome:
    """With somebody who is named, on the asker's latest chain. Otherwise over the week."""
    me, finished = results.dashboard_for(host, Who()), host.setting.repository.results()
    named = [(name, people.find(host, name)) for name in act.who.names[:_MOST_COMPARED]]
    if host.setting.repository.is_down:
        host.say("results.unavailable")
    elif not finished and (host.memory.records.last_winners or not named):
        endings.read_last_game(host)
    elif not named:
        _read_week(host, finished)
    else:
        one = named.pop(0)[1] if named[1:] else people.find(host, me.player)
        for name, other in named:
            _compare(host, one, other, host.roster.name_of(other) if other else name)
    return Outcome.DONE


def read_last_win(host: Host) -> None:
    """Those who play solo win no games, but they do lead the week."""
    if host.memory.records.last_winners and not (host.game and host.game.is_for_one):
        endings.read_last_game(host)
    else:
        compare(host, Act(Command.COMPARE))


def _compare(host: Host, one: str | None, other: str | None, name: str) -> None:
    theirs = {it.chain: it for it in results.results_of(host, other)} if other else {}
    own = results.results_of(host, one) if one and one != other else []
    shared = next((it for it in reversed(own) if it.chain in theirs), None)
    if not theirs:
        host.say("versus.no results", other=name)
    elif shared is None:
        latest = list(theirs.values())[-1]
        host.say("versus.apart", other=name, chain=_called(host, latest), score=latest.score)
    else:
        if shared is not own[-1]:
            host.say("versus.not yet", other=name, chain=_called(host, own[-1]))
        scores = [
            (shared.score, host.roster.name_of(shared.player)),
            (theirs[shared.chain].score, name),
        ]
        (low, loser), (high, winner) = sorted(scores)
        line = "versus.level" if low == high else "versus"
        host.say(line, chain=_called(host, shared), winner=winner, loser=loser, high=high, low=low)


def _called(host: Host, result: Result) -> Speech:
    """By its day, if it was lately the day's chain."""
    days = (host.today - ago for ago in range(7))
    day = next((it for it in days if host.setting.box.days_chain(it).id == result.chain), None)
    if day is None:
        return host.line("title.other", title=result.title)
    return host.line("title.day", day="today" if day == host.today else f"{date_of(day):%A}")


def _read_week(host: Host, finished: list[Result]) -> None:
    week = week_of(host.memory, finished, host.today)
    host.say("week" if week else "week.none", points=host.roster.tally(week))


def scores_on(host: Host, chain: str, but: Collection[str] = ()) -> str:
    """The household's best few, as she says them."""
    finished = host.setting.repository.results()
    scores = Counter(
        {it.player: it.score for it in finished if it.chain == chain and it.player not in but}
    )
    best = [(host.roster.name_of(it), score) for it, score in scores.most_common(_MOST_COMPARED)]
    return scored(best) if best else ""


def say_whats_new(host: Host) -> None:
    box = host.setting.box
    puzzle = box.days_chain(host.today)
    if scores := scores_on(host, puzzle.id):
        host.say("new.played", scores=scores)
    else:
        host.say("new.chain", kind=host.line(f"grade.{box.grade_of(puzzle)}"))
    if not host.live_game:
        host.say("fresh.theme", theme=TITLES[featured_on(host.today)], word=featured_on(host.today))
