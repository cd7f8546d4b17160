"""The household's solo results, and how they rank (S2, S3)."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, people
from chain_game.games.solo import Standing
from chain_game.host.memory import MOST_UNRECORDED, noted, without
from chain_game.host.records.dashboard import Dashboard, dashboard_of
from chain_game.host.saving.store import Result
from chain_game.host.turn import Turn
from chain_game.language.en.inflection import counted, ordinal
from chain_game.language.en.names import find_name, name_in, numbered

_CHAINS_SHOWN = 5


def solo_player(turn: Turn, said: str = "") -> str:
    """The player named, as this household knows them, or else the last one."""
    memory = turn.memory
    if not said:
        usual = people(memory.players)
        return memory.solo_player or (usual[0] if len(usual) == 1 else numbered(1))
    ranked = (it.player for it in turn.setting.repository.results())
    player = find_name(said, [*memory.solos, *memory.players, *ranked], near=False) or name_in(said)
    return player if player and player != ALEXA else solo_player(turn)


def record(turn: Turn, result: Result) -> None:
    """A result waits in memory until storage has taken it."""
    key = f"{result.chain} {result.player}"
    turn.memory = replace(
        turn.memory,
        solos=without(turn.memory.solos, result.player),
        unrecorded=noted(turn.memory.unrecorded, key, result, MOST_UNRECORDED),
    )
    record_finished(turn)


def record_finished(turn: Turn) -> None:
    for key, result in turn.memory.unrecorded.items():
        if turn.setting.repository.add_result(result):
            turn.memory = replace(turn.memory, unrecorded=without(turn.memory.unrecorded, key))


def read_results(turn: Turn, name: str) -> None:
    record_finished(turn)
    dashboard = show_dashboard(turn, solo_player(turn, name))
    if turn.setting.repository.is_down:
        turn.say("results.unavailable")
    elif dashboard.chains:
        say_results(turn, dashboard)
    else:
        turn.say("results.none")


def say_results(turn: Turn, dashboard: Dashboard) -> None:
    latest, percentage = dashboard.chains[0], dashboard.percentage
    line = "results" if percentage is None or dashboard.played == 1 else "results.average"
    chains = counted(dashboard.played, "chain")
    turn.say(line, dashboard.player, chains=chains, percentage=percentage)
    turn.say("results.latest", score=latest.score)
    say_standing(turn, latest.standing)


def show_dashboard(turn: Turn, player: str) -> Dashboard:
    repository = turn.setting.repository
    results = [result for result in repository.results() if result.player == player]
    dashboard = dashboard_of(player, results, repository.spreads([it.chain for it in results]))
    if dashboard.chains:
        turn.dashboard = replace(dashboard, chains=dashboard.chains[:_CHAINS_SHOWN])
    return dashboard


def say_standing(turn: Turn, it: Standing) -> None:
    line = "standing.first to play" if it.percentage is None else "standing"
    turn.say(line, rank=ordinal(it.rank), players=it.players, percentage=it.percentage)
