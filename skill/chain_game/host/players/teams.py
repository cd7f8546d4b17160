"""Teams: people who share a seat."""

from collections.abc import Sequence

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, leftwards
from chain_game.host.game import Players
from chain_game.host.players import whom
from chain_game.host.state import Team
from chain_game.host.turn import Turn
from chain_game.language.acts import Move, Swap


def form(seats: Sequence[Players], *, together: bool) -> tuple[Team, ...]:
    """Those who play together are a team even when there is only one, so that others can join."""
    shared = (it for it in seats if len(it) > 1 or (together and it != (ALEXA,)))
    return tuple(_team(it, "" if together else it[0]) for it in shared)


def seat_of(turn: Turn, player: str) -> str:
    return next((team.seat for team in turn.teams if player in team.members), player)


def set_members(turn: Turn, seat: str, members: Players) -> None:
    """One person's seat may become a team's. With no members, the team is no more."""
    old = next((it for it in turn.teams if it.seat == seat), Team(seat, (seat,), seat))
    others = tuple(it for it in turn.teams if it.seat != seat)
    members = _in_rota(turn, old.members, members)
    is_a_team = members not in ((), (seat,))
    turn.teams = (*others, replace(old, members=members)) if is_a_team else others


def remember_sides(turn: Turn) -> None:
    """So that the next game has the same ones."""
    assert turn.sitting is not None
    if not turn.sitting.plan.together:
        sides = sorted(turn.members(seat) for seat in turn.sitting.game.players)
        turn.memory = replace(turn.memory, sides=tuple(sides) if turn.teams else ())


def read_out(turn: Turn) -> None:
    if not turn.teams:
        turn.say("teams.none")
    for team in turn.teams:
        turn.say("team", team.seat, names=turn.names(team.members))


def move(turn: Turn, act: Move) -> bool:
    if whom.is_talk(turn, act.who) or whom.is_talk(turn, act.beside):
        return False
    if not _has_teams(turn) or (players := whom.seated(turn, act)) is None:
        return True
    beside = [it for name in act.beside.names for it in whom.seated_as(turn, name)]
    if not (players and beside) or ALEXA in (*players, *beside):
        turn.say("no such player")
        return True
    seat = seat_of(turn, beside[0])
    if any(set(turn.members(seat_of(turn, it))) <= set(players) for it in players):
        turn.say("teams.too few")
        return True
    with turn.one_move():
        for player in players:
            old = seat_of(turn, player)
            set_members(turn, old, tuple(it for it in turn.members(old) if it != player))
            set_members(turn, seat, (*turn.members(seat), player))
        _after_changing_sides(turn)
    read_out(turn)
    return True


def swap(turn: Turn, act: Swap) -> bool:
    if whom.is_talk(turn, act.who):
        return False
    if not _has_teams(turn) or (players := whom.seated(turn, act)) is None:
        return True
    if len(players) != 2 or ALEXA in players:
        turn.say("no such player")
        return True
    places = dict(zip(players, reversed(players), strict=True))
    with turn.one_move():
        for seat in {seat_of(turn, it) for it in players}:
            set_members(turn, seat, tuple(places.get(it, it) for it in turn.members(seat)))
        _after_changing_sides(turn)
    read_out(turn)
    return True


def _in_rota(turn: Turn, old: Players, new: Players) -> Players:
    """Where a team's members take turns, a change of members leaves the turn where it was."""
    rota = turn.game.rota if turn.game else None
    due = (it for it in leftwards(old, old[(rota or 0) % len(old) - 1]) if it in new)
    if rota is None or (next_up := next(due, None)) is None:
        return new
    start = (new.index(next_up) - rota) % len(new)
    return new[start:] + new[:start]


def _after_changing_sides(turn: Turn) -> None:
    """A team is not named after somebody on another."""
    seated = whom.at_the_table(turn)
    turn.teams = tuple(
        replace(it, captain=it.members[0]) if it.captain in set(seated) - set(it.members) else it
        for it in turn.teams
    )
    remember_sides(turn)


def _team(members: Players, captain: str) -> Team:
    """No name holds a tab, so a team's seat is nobody's id."""
    return Team(f"\t{members[0]}", members, captain)


def _has_teams(turn: Turn) -> bool:
    if not (has_teams := bool(turn.live_game and turn.teams)):
        turn.say("teams.none")
    return has_teams
