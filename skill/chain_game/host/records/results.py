"""The household's solo results, and how they rank (S2, S3)."""

from chain_game.content.calendar import OWN
from chain_game.games.board import Board
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.games.solo import Standing
from chain_game.host.host import Host
from chain_game.host.players import people
from chain_game.host.records.dashboard import RECENT, dashboard_of
from chain_game.host.state.memory import Result
from chain_game.host.view import Dashboard
from chain_game.language.acts import Who
from chain_game.language.en.inflection import ordinal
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


def has_company(host: Host) -> bool:
    """Whether more than one of the household plays solo."""
    return len({host.memory.person(it).id for it in host.memory.soloists}) > 1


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


def dashboard_for(host: Host, who: Who, board: Board | None = None) -> Dashboard:
    """It is shown too."""
    record_finished(host)
    memory, repository = host.memory, host.setting.repository
    player = solo_player(host, who)
    person, finished = host.memory.person(player), repository.results()
    host.memory = memory  # asking after somebody does not make them one of the household
    spreads = repository.spreads([it.chain for it in finished if it.player in person.ids][-RECENT:])
    box = host.dealer.box_of(OWN)
    whole = dashboard_of(person, memory, finished, spreads, box, host.today, board)
    shown = replace(whole, chains=whole.chains[:_CHAINS_SHOWN])
    host.script.dashboard = shown if shown.chains else None
    return shown


def say_standing(host: Host, it: Standing) -> None:
    if it.percentage is not None:
        line = "standing" if it.percentage else "standing.last"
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
