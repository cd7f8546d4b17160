"""Joining and leaving in the middle of a game."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, FEWEST_SEATS, MOST_PLAYERS
from chain_game.host.game import Reseat, Seat, Unseat
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Who
from chain_game.language.en.names import find_name, told_apart


def join(turn: Turn, who: Who | None) -> bool:
    game = turn.live_game
    if who is None:
        return False
    if who.is_speaker:
        turn.say("join.who")
    elif game is None and turn.asking is Question.PLAY_AGAIN and turn.memory.players:
        add_to_usual(turn, who.name)
        turn.say("join.next game", turn.memory.players[-1])
    elif game is None or game.is_for_one:
        turn.say("seats.no game")
    elif who.name in game.players:
        turn.say("join.already", who.name)
    elif not turn.tell(Seat(told_apart((*game.players, who.name))[-1])):
        turn.say("join.too late")
    return True


def leave(turn: Turn, who: Who) -> bool:
    game = turn.live_game
    if game is None or game.is_for_one:
        return False
    name = find_name(who.name, game.players) or find_name(who.name, turn.memory.players)
    if name is None:
        if is_unnamed := not who.mentions:
            turn.say("leave.who")
        return is_unnamed
    staying = tuple(player for player in game.players if player != name)
    if staying == (ALEXA,) or (name == ALEXA and len(staying) < FEWEST_SEATS):
        turn.say("leave.too few")
        return True

    usual = tuple(player for player in turn.memory.players if player != name)
    turn.memory = replace(turn.memory, players=usual)
    if len(staying) < FEWEST_SEATS:
        turn.say("leave.alexa steps in", name)
        turn.tell(Reseat(name, ALEXA))
    else:
        turn.say("leave", name)
        turn.tell(Unseat(name))
    return True


def add_to_usual(turn: Turn, name: str) -> None:
    others = [player for player in turn.memory.players if player != name]
    turn.memory = replace(turn.memory, players=told_apart((*others[: MOST_PLAYERS - 1], name)))
