"""The household's solo results, and how they rank (S2, S3)."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.games.solo import Standing
from chain_game.host.host import Host
from chain_game.host.players import people
from chain_game.host.question import Outcome
from chain_game.host.records.dashboard import dashboard_of
from chain_game.host.state.memory import Result
from chain_game.host.view import Dashboard
from chain_game.language.acts import Act, Who
from chain_game.language.en.inflection import counted, ordinal
from chain_game.language.en.names import MYSELF, UNNAMED, find_name, numbered

MOST_ON_A_CHAIN = 12  # results from one household, or it could be the whole field
_CHAINS_SHOWN = 5


def solo_player(host: Host, who: Who) -> str:
    """The player meant, as this household knows them, or else the last one."""
    memory = host.memory
    if touched := without_alexa(people.known(host, who.ids)):
        return touched[0]
    if name := next((it for it in who.names if it not in (ALEXA, MYSELF, UNNAMED)), None):
        return people.find(host, name) or _unlisted(host, name)
    usual = without_alexa(memory.players)
    last = memory.solo_player or (usual[0] if len(usual) == 1 else None)
    return last or people.meet(host, [numbered(1)])[0]


def could_be_anyone(host: Host) -> bool:
    """Whether it matters who is playing: a chain could go down under the wrong name."""
    memory = host.memory
    if memory.solo_player is None:
        return len(without_alexa(memory.players)) > 1 and not all(
            host.roster.name_of(it)[-1].isdigit() for it in memory.players
        )
    soloists = {memory.person(it).id for it in (*memory.soloists, memory.solo_player)}
    has_just_said = memory.soloists[-1:] != (memory.solo_player,)
    return len(soloists) > 1 and not has_just_said and not memory.solo_of(memory.solo_player)


def results_of(host: Host, player: str) -> list[Result]:
    ids = host.memory.person(player).ids
    return [it for it in host.setting.repository.results() if it.player in ids]


def record(host: Host, result: Result) -> None:
    """A result waits in memory until storage has taken it."""
    memory = host.memory
    host.memory = replace(
        memory,
        solos=tuple(it for it in memory.solos if it.turn != result.player),
        unrecorded=(*memory.unrecorded, result),
    )
    record_finished(host)


def record_finished(host: Host) -> None:
    repository = host.setting.repository
    for result in host.memory.unrecorded:
        is_full = sum(it.chain == result.chain for it in repository.results()) >= MOST_ON_A_CHAIN
        is_done = any(it.chain == result.chain for it in results_of(host, result.player))
        if is_full or is_done or repository.add_result(result):
            host.memory = replace(host.memory, unrecorded=host.memory.unrecorded[1:])
        else:
            return


def read_results(host: Host, act: Act) -> Outcome:
    record_finished(host)
    before = host.memory
    dashboard = show_dashboard(host, solo_player(host, act.who))
    host.memory = before  # asking after somebody does not make them one of the household
    if host.setting.repository.is_down:
        host.say("results.unavailable")
    elif dashboard.chains:
        say_results(host, dashboard)
    else:
        host.say("results.none")
    return Outcome.DONE


def say_results(host: Host, dashboard: Dashboard) -> None:
    latest, percentage = dashboard.chains[0], dashboard.percentage
    line = "results" if percentage is None or dashboard.played == 1 else "results.average"
    chains = counted(dashboard.played, "chain")
    host.say(line, player=dashboard.player, chains=chains, percentage=percentage)
    host.say("results.latest", score=latest.score)
    if latest.standing.percentage is None and latest.par:
        host.say("results.par", par=latest.par)
    say_standing(host, latest.standing)


def show_dashboard(host: Host, player: str) -> Dashboard:
    results = results_of(host, player)
    spreads = host.setting.repository.spreads([it.chain for it in results])
    dashboard = dashboard_of(host.roster.name_of(player), results, spreads)
    if dashboard.chains:
        from chain_game.games.par import par_of  # it brings in the rival

        puzzles = {it.id: it for it in host.setting.box.solo_chains()}
        shown = (
            replace(it, par=par_of(puzzles[result.chain])) if result.chain in puzzles else it
            for it, result in zip(dashboard.chains[:_CHAINS_SHOWN], reversed(results), strict=False)
        )
        host.script.dashboard = dashboard = replace(dashboard, chains=tuple(shown))
    return dashboard


def say_standing(host: Host, it: Standing) -> None:
    line = "standing.first to play" if it.percentage is None else "standing"
    line = "standing.last" if it.percentage == 0 else line
    host.say(line, rank=ordinal(it.rank), players=it.players, percentage=it.percentage)


def _unlisted(host: Host, name: str) -> str:
    """Nobody has the name now. It may be one that was dropped in mid-chain, or long ago."""
    memory, is_typed = host.memory, host.setting.is_typed
    for person in (memory.person(it.turn) for it in memory.solos):
        if find_name(name, person.formerly, is_typed=is_typed):
            return person.id
    known = {it for person in memory.people for it in person.ids}
    ranked = [it.player for it in host.setting.repository.results() if it.player not in known]
    return people.meet(host, [find_name(name, ranked, is_typed=is_typed) or name])[0]
