"""Teams: people who share a seat."""

from collections.abc import Sequence

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, leftwards
from chain_game.host.game import Players, host_of
from chain_game.host.host import Host
from chain_game.host.players import whom
from chain_game.host.question import Outcome
from chain_game.host.state.session import Team
from chain_game.language.acts import Act


def form(seats: Sequence[Players], *, together: bool) -> tuple[Team, ...]:
    """Those who play together are a team even when there is only one, so that others can join.

    No name holds a tab, so a team's seat is nobody's id.
    """
    shared = (it for it in seats if len(it) > 1 or (together and it != (ALEXA,)))
    return tuple(Team(f"\t{it[0]}", it, "" if together else it[0]) for it in shared)


def set_members(host: Host, seat: str, members: Players) -> None:
    """One person's seat may pass to another person, or to a new team. An empty team is no more."""
    assert host.session.sitting is not None
    game, teams = host.session.sitting.game, host.roster.teams
    others = tuple(it for it in teams if it.seat != seat)
    if old := next((it for it in teams if it.seat == seat), None):
        away = tuple(it for it in (*old.away, *old.members) if it not in members)
        members = _in_rota(host, old.members, members)
        teams = (*others, replace(old, members=members, away=away)) if members else others
    elif members and members != (seat,):
        new = f"\t{seat}\t{host.session.step}" if members[1:] else members[0]
        teams = (*others, Team(new, members, seat)) if members[1:] else others
        host.move(host_of(game.kind).handed_over(game, seat, new, seat not in members))
    host.session.sitting = replace(host.session.sitting, teams=teams)


def remember_sides(host: Host) -> None:
    """So that the next game has the same ones. A team is not named after somebody on another."""
    sitting, roster = host.session.sitting, host.roster
    assert sitting is not None
    teams = tuple(
        replace(it, captain=it.members[0])
        if it.captain in {*roster.present} - {*it.members}
        else it
        for it in sitting.teams
    )
    host.session.sitting = replace(sitting, teams=teams)
    if not sitting.plan.together:
        sides = sorted(roster.members(seat) for seat in sitting.game.players)
        host.memory = replace(host.memory, sides=tuple(sides) if teams else ())


def read_out(host: Host) -> None:
    if not host.roster.teams:
        host.say("teams.none")
    for team in host.roster.teams:
        host.say("team", team.seat, names=host.roster.names(team.members))


def move(host: Host, act: Act) -> Outcome:
    roster = host.roster
    beside = [it for name in act.other.names for it in whom.seated_as(host, name)]
    if not (host.live_game and roster.teams):
        host.say("teams.none")
    elif (players := whom.seated(host, act)) is None:
        pass
    elif not (players and beside) or ALEXA in (*players, *beside):
        host.say("no such player")
    elif any(set(roster.members(roster.seat_of(it))) <= set(players) for it in players):
        host.say("teams.too few")
    else:
        for player in (it for it in players if roster.seat_of(it) != roster.seat_of(beside[0])):
            old, new = roster.seat_of(player), roster.seat_of(beside[0])
            set_members(host, old, tuple(it for it in roster.members(old) if it != player))
            set_members(host, new, (*roster.members(new), player))
        remember_sides(host)
        read_out(host)
    return Outcome.DONE


def _in_rota(host: Host, old: Players, new: Players) -> Players:
    """Where a team's members take turns, a change of members leaves the turn where it was."""
    rota = host.game.rota if host.game else None
    due = (it for it in leftwards(old, old[(rota or 0) % len(old) - 1]) if it in new)
    if rota is None or (next_up := next(due, None)) is None:
        return new
    start = (new.index(next_up) - rota) % len(new)
    return new[start:] + new[:start]
