"""The household's solo results, and how they rank (S2, S3)."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.games.solo import Standing
from chain_game.host.memory import MOST_UNRECORDED
from chain_game.host.players import people
from chain_game.host.records.dashboard import Dashboard, dashboard_of
from chain_game.host.saving.store import Result
from chain_game.host.turn import Turn
from chain_game.language.acts import Who
from chain_game.language.en.inflection import counted, ordinal
from chain_game.language.en.names import find_name, numbered

MOST_ON_A_CHAIN = 12  # results from one household, or it could be the whole field
_CHAINS_SHOWN = 5


def solo_player(turn: Turn, name: str = "") -> str:
    """The player named, as this household knows them, or else the last one."""
    memory = turn.memory
    if name and name != ALEXA:
        return people.find(memory, name) or _unlisted(turn, name)
    usual = without_alexa(memory.players)
    last = memory.solo_player or (usual[0] if len(usual) == 1 else None)
    return last or people.meet(turn, [numbered(1)])[0]


def could_be_anyone(turn: Turn) -> bool:
    """Whether it matters who is playing: a chain could go down under the wrong name."""
    memory = turn.memory
    if memory.solo_player is None:
        return len(without_alexa(memory.players)) > 1 and not all(
            turn.name_of(it)[-1].isdigit() for it in memory.players
        )
    soloists = {memory.person(it).id for it in (*memory.soloists, memory.solo_player)}
    has_just_said = memory.soloists[-1:] != (memory.solo_player,)
    return len(soloists) > 1 and not has_just_said and not memory.solo_of(memory.solo_player)


def results_of(turn: Turn, player: str) -> list[Result]:
    ids = turn.memory.person(player).ids
    return [it for it in turn.setting.repository.results() if it.player in ids]


def record(turn: Turn, result: Result) -> None:
    """A result waits in memory until storage has taken it."""
    memory = turn.memory
    turn.memory = replace(
        memory,
        solos=tuple(it for it in memory.solos if it.turn != result.player),
        unrecorded=(*memory.unrecorded, result)[-MOST_UNRECORDED:],
    )
    record_finished(turn)


def record_finished(turn: Turn) -> None:
    repository = turn.setting.repository
    for result in turn.memory.unrecorded:
        is_full = sum(it.chain == result.chain for it in repository.results()) >= MOST_ON_A_CHAIN
        if is_full or repository.add_result(result):
            turn.memory = replace(turn.memory, unrecorded=turn.memory.unrecorded[1:])
        else:
            return


def asked_about(turn: Turn, who: Who) -> str:
    return solo_player(turn, who.names[0] if who.names else "")


def read_results(turn: Turn, who: Who) -> None:
    record_finished(turn)
    before = turn.memory
    dashboard = show_dashboard(turn, asked_about(turn, who))
    turn.memory = before  # asking after somebody does not make them one of the household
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
    turn.say(line, player=dashboard.player, chains=chains, percentage=percentage)
    turn.say("results.latest", score=latest.score)
    if latest.standing.percentage is None and latest.par:
        turn.say("results.par", par=latest.par)
    say_standing(turn, latest.standing)


def show_dashboard(turn: Turn, player: str) -> Dashboard:
    results = results_of(turn, player)
    spreads = turn.setting.repository.spreads([it.chain for it in results])
    dashboard = dashboard_of(turn.name_of(player), results, spreads)
    if dashboard.chains:
        from chain_game.games.par import par_of  # it brings in the rival

        puzzles = {it.id: it for it in turn.setting.box.solo_chains()}
        shown = zip(dashboard.chains[:_CHAINS_SHOWN], reversed(results), strict=False)
        chains = (
            replace(it, par=par_of(puzzles[result.chain])) if result.chain in puzzles else it
            for it, result in shown
        )
        turn.dashboard = dashboard = replace(dashboard, chains=tuple(chains))
    return dashboard


def say_standing(turn: Turn, it: Standing) -> None:
    line = "standing.first to play" if it.percentage is None else "standing"
    turn.say(line, rank=ordinal(it.rank), players=it.players, percentage=it.percentage)


def _unlisted(turn: Turn, name: str) -> str:
    """Nobody has the name now. It may be one that was dropped in mid-chain, or long ago."""
    memory = turn.memory
    for person in (memory.person(it.turn) for it in memory.solos):
        if find_name(name, person.formerly):
            return person.id
    known = {it for person in memory.people for it in person.ids}
    ranked = [it.player for it in turn.setting.repository.results() if it.player not in known]
    return people.meet(turn, [find_name(name, ranked) or name])[0]
