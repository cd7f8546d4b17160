"""Starting a game for the players who have been named."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.game import Players, host_of
from chain_game.host.host import Host
from chain_game.host.players import teams
from chain_game.host.state.memory import Plan
from chain_game.host.state.session import Sitting

Sides = tuple[Players, ...]


def usual_plan(host: Host) -> Plan:
    return host.session.sitting.plan if host.session.sitting else host.memory.plan or Plan()


def can_play_as(host: Host, plan: Plan, sides: Sides) -> bool:
    """If the game has no room for these teams, she says why."""
    most = host_of(plan.kind).most_teams
    if most and len(sides) > most:
        host.say("teams.too many", most=most)
    elif most and len(sides) == 1 and len(sides[0]) > 1:
        host.say("teams.only one")
    else:
        return True
    return False


def as_teams(players: Players, sides: Sides) -> Sides:
    """Alexa is on nobody's team. Sides that leave somebody out are no teams."""
    sides = (*filter(None, map(without_alexa, sides)), *[(ALEXA,)] * (ALEXA in players))
    is_whole = sorted(it for side in sides for it in side) == sorted(players)
    return sides if is_whole else ()


def seat_company(host: Host, plan: Plan, players: Players, sides: Sides) -> None:
    """One person alone plays Alexa, unless it is a survival run."""
    if len(without_alexa(players)) == 1 and (ALEXA in players or not plan.together):
        players, sides = (*without_alexa(players), ALEXA), ()
    host.memory = replace(host.memory, players=players, sides=sides)
    sit_down(host, plan, players, sides)


def sit_down(host: Host, plan: Plan, players: Players, sides: Sides = ()) -> bool:
    """False if there is no game to be had."""
    game_host, session = host_of(plan.kind), host.session
    groups = game_host.grouped(plan, players, sides)
    formed = teams.form(groups, together=plan.together)
    seat_of = {team.members: team.seat for team in formed}
    game = game_host.start(host, plan, {seat_of.get(it, it[0]): it for it in groups})
    if game is None:
        return False
    plan = replace(plan, wish=None)
    host.memory = replace(host.memory, plan=plan)
    session.sitting = Sitting(plan, game, formed, host.memory.records)
    session.plan, session.named, session.lines = None, (), {}
    host.amend(game)
    if formed:
        teams.remember_sides(host)
    return True


def begin(host: Host) -> None:
    assert host.game is not None
    game_host = host_of(host.game.kind)
    game_host.announce(host, host.game)
    if ALEXA in host.game.players:
        host.teach("tip.levels", level=host.rules.level)
    game_host.go_on(host)
