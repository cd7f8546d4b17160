"""Joining, leaving and changing places, in a game or between two."""

from collections.abc import Callable

from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, FEWEST_SEATS, MOST_PLAYERS, renaming
from chain_game.games.seats import people as without_alexa
from chain_game.host.game import ask_again, host_of
from chain_game.host.host import Host
from chain_game.host.players import people, teams, whom
from chain_game.host.question import Outcome
from chain_game.language.acts import Act, Who


def join(host: Host, act: Act) -> Outcome:
    if not act.who.names:
        host.say("join.who")
    elif host.game.is_for_one if host.game else not host.memory.players:
        host.say("seats.no game")
    else:
        for name in act.who.names:
            _join(host, name)
    return Outcome.DONE


def leave(host: Host, act: Act) -> Outcome:
    if host.game and host.game.is_for_one:
        return Outcome.IGNORED
    if not (act.who.names or act.who.ids):
        host.say("leave.who")
    elif players := whom.seated(host, act):
        _leave(host, players)
    return Outcome.DONE


def swap(host: Host, act: Act) -> Outcome:
    """Two who are at the table change places. If only one is, the other takes over the seat."""
    if host.game and host.game.is_for_one:
        return Outcome.IGNORED
    newcomers = [name for name in act.who.names if not whom.seated_as(host, name)]
    present = tuple(name for name in act.who.names if name not in newcomers)
    players = whom.seated(host, replace(act, who=Who(present, act.who.ids))) or ()
    if len(players) == len(newcomers) == 1 and _can_take_over(host, players[0], newcomers[0]):
        (new,) = people.meet(host, newcomers, host.roster.present)
        host.say("replace", new, old=host.roster.names(players))
        hand_over(host, players[0], new)
    elif len(players) != 2 or (ALEXA in players and host.roster.teams):
        host.say("no such player")
    else:
        _change_places(host, *players)
    return Outcome.DONE


def hand_over(host: Host, old: str, new: str) -> None:
    """The newcomer takes the place as it stands."""
    now = renaming(old, new)
    _change_the_usual(host, now)
    if host.live_game:
        seat = host.roster.seat_of(old)
        teams.set_members(host, seat, tuple(map(now, host.roster.members(seat))))
        teams.remember_sides(host)
        ask_again(host)


def _can_take_over(host: Host, player: str, name: str) -> bool:
    is_needed = host.roster.seat_of(player) != player or len(host.roster.present) < FEWEST_SEATS
    return name != ALEXA or not is_needed


def _change_places(host: Host, one: str, other: str) -> None:
    def opposite(player: str) -> str:
        return {one: other, other: one}.get(player, player)

    game, roster = host.live_game, host.roster
    seats = {roster.seat_of(it): roster.members(roster.seat_of(it)) for it in (one, other)}
    _change_the_usual(host, opposite)
    if game and any(members[1:] for members in seats.values()):
        for seat, members in seats.items():
            teams.set_members(host, seat, tuple(map(opposite, members)))
        teams.remember_sides(host)
        teams.read_out(host)
        return
    if game:
        host.move(host_of(game.kind).swapped(game, *map(roster.seat_of, (one, other))))
    host.say(
        "swap", names=roster.names(host.game.players if game and host.game else roster.present)
    )
    if game:
        ask_again(host)


def _change_the_usual(host: Host, now: Callable[[str], str]) -> None:
    memory = host.memory
    sides = tuple(tuple(map(now, side)) for side in memory.sides)
    host.memory = replace(
        memory, players=tuple(dict.fromkeys(map(now, memory.players))), sides=sides
    )


def _join(host: Host, name: str) -> None:
    game, seated = host.live_game, host.roster.present
    if already := whom.seated_as(host, name):
        host.say("join.already", already[0])
    elif len(seated) >= MOST_PLAYERS:
        host.say("join.full")
    elif game is None:
        (player,) = people.meet(host, [name], seated)
        _add_to_the_usual(host, player)
        host.say("join.next game", player)
    else:
        (player,) = people.meet(host, [name], seated)
        player = _as_the_game_knows(host, player)
        host_of(game.kind).seat(host, game, player)
        if player in host.roster.present:
            _add_to_the_usual(host, player)
            teams.remember_sides(host)


def _as_the_game_knows(host: Host, player: str) -> str:
    """What they left with may be under another of their ids."""
    assert host.session.sitting is not None
    ids = host.memory.person(player).ids
    return next((it for it in host.session.sitting.everyone if it in ids), player)


def _add_to_the_usual(host: Host, player: str) -> None:
    """Between games, a newcomer goes on the smallest side."""
    memory = host.memory
    smallest = min((it for it in memory.sides if it and ALEXA not in it), key=len, default=None)
    sides = tuple((*it, player) if it == smallest else it for it in memory.sides)
    others = tuple(it for it in memory.players if it != player)
    host.memory = replace(memory, players=(*others, player)[-MOST_PLAYERS:], sides=sides)


def _leave(host: Host, players: tuple[str, ...]) -> None:
    staying = [it for it in host.roster.present if it not in players]
    is_too_few = ALEXA in players and len(set(map(host.roster.seat_of, staying))) < FEWEST_SEATS
    if host.live_game and (is_too_few or not without_alexa(staying)):
        host.say("leave.too few")
        return
    memory = host.memory
    sides = tuple(filter(None, (tuple(it for it in s if it not in players) for s in memory.sides)))
    usual = tuple(it for it in memory.players if it not in players)
    host.memory = replace(memory, players=usual, sides=sides if sides[1:] else ())
    if ALEXA in players:
        host.say("leave", ALEXA)
    if leaving := without_alexa(players):
        host.say("leave", names=host.roster.names(leaving))
    for player in players:
        if host.live_game:
            _give_up_seat(host, host.live_game, player)


def _give_up_seat(host: Host, game: Game, player: str) -> None:
    seat, game_host = host.roster.seat_of(player), host_of(game.kind)
    others = tuple(it for it in host.roster.members(seat) if it != player)
    if not others:
        game = game_host.handed_over(
            game, seat, player, False
        )  # a team's last member has its score
        if len(game.players) > FEWEST_SEATS:
            game_host.unseat(host, game, player)
        else:
            host.say("leave.alexa steps in")
            host.move(game_host.handed_over(game, player, ALEXA, True))
    teams.set_members(host, seat, others)
    if not others:
        ask_again(host)
