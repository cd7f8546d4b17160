"""Joining and leaving, in a game or between two."""

from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, FEWEST_SEATS, MOST_PLAYERS
from chain_game.games.seats import people as without_alexa
from chain_game.host.game import Reseat, Seat, Unseat
from chain_game.host.players import people, teams, whom
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.language.acts import Join, Leave, Who


def join(turn: Turn, act: Join) -> None:
    game = turn.live_game
    if not act.who.names:
        turn.say("join.who")
    elif whom.is_talk(turn, act.who):
        ask_first(turn, Join(Who(act.who.names)))
    elif turn.game.is_for_one if turn.game else not turn.memory.players:
        turn.say("seats.no game")
    else:
        with turn.one_move():
            for name in act.who.names:
                _join(turn, game, name)


def leave(turn: Turn, act: Leave) -> bool:
    if whom.is_talk(turn, act.who) or (turn.game and turn.game.is_for_one):
        return False
    if not act.who.names:
        turn.say("leave.who")
    elif players := whom.seated(turn, act):
        with turn.one_move():
            _leave(turn, players)
    return True


def add_to_usual(turn: Turn, player: str) -> None:
    """Between games, a newcomer goes on the smallest side."""
    memory = turn.memory
    smallest = min((it for it in memory.sides if ALEXA not in it), key=len, default=None)
    sides = tuple((*it, player) if it == smallest else it for it in memory.sides)
    others = tuple(it for it in memory.players if it != player)
    turn.memory = replace(memory, players=(*others, player)[-MOST_PLAYERS:], sides=sides)


def _join(turn: Turn, game: Game | None, name: str) -> None:
    seated = whom.at_the_table(turn)
    if already := whom.seated_as(turn, name):
        turn.say("join.already", already[0])
    elif len(seated) >= MOST_PLAYERS:
        turn.say("join.full")
    elif game is None:
        (player,) = people.meet(turn, [name], seated)
        add_to_usual(turn, player)
        turn.say("join.next game", player)
    else:
        (player,) = people.meet(turn, [name], seated)
        if not turn.tell(Seat(player)):
            turn.say("join.too late")
        elif player in whom.at_the_table(turn):
            add_to_usual(turn, player)
            teams.remember_sides(turn)


def _leave(turn: Turn, players: tuple[str, ...]) -> None:
    game = turn.live_game
    staying = [it for it in whom.at_the_table(turn) if it not in players]
    seats = {teams.seat_of(turn, it) for it in staying}
    if game and (not without_alexa(staying) or (ALEXA in players and len(seats) < FEWEST_SEATS)):
        turn.say("leave.too few")
        return
    memory = turn.memory
    sides = (tuple(it for it in side if it not in players) for side in memory.sides)
    usual = tuple(it for it in memory.players if it not in players)
    turn.memory = replace(memory, players=usual, sides=tuple(filter(None, sides)))
    if ALEXA in players:
        turn.say("leave", ALEXA)
    if leaving := without_alexa(players):
        turn.say("leave", names=turn.names(leaving))
    for player in players:
        if turn.live_game:
            _give_up_seat(turn, turn.live_game, player)


def _give_up_seat(turn: Turn, game: Game, player: str) -> None:
    seat = teams.seat_of(turn, player)
    if others := tuple(it for it in turn.members(seat) if it != player):
        teams.set_members(turn, seat, others)
        return
    if len(game.players) > FEWEST_SEATS:
        turn.tell(Unseat(seat))
    else:
        turn.say("leave.alexa steps in")
        turn.tell(Reseat(seat, ALEXA))
    teams.set_members(turn, seat, ())
