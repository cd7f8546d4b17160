"""Questions about the game that change nothing."""

from chain_game.games import rival
from chain_game.games.chain import ChainGame
from chain_game.games.seats import rng
from chain_game.host.chain_game.judging import first_fair
from chain_game.host.records.endings import say_winners
from chain_game.host.turn import Turn
from chain_game.language.acts import Command

_CHAIN_READ = 6
_GRADES = (1, 2, 3)


def answer(turn: Turn, game: ChainGame, command: Command) -> bool | None:
    match command:
        case Command.SCORE if game.contenders and not game.is_over:
            turn.say("score.tiebreak", names=turn.names(game.contenders))
        case Command.SCORE:
            turn.say("score.links", links=turn.tally(game.links_by_seat))
            say_winners(turn, game.winners, "has won")
        case Command.WHOSE_TURN if game.needs_card:
            turn.say("turn.next", game.starter)
        case Command.READ_CHAIN if game.chain:
            line = "chain.played" if game.length <= _CHAIN_READ else "chain.played.long"
            turn.say(line, words=", ".join(game.chain[-_CHAIN_READ:]), length=game.length)
        case Command.SUGGEST if game.broken_by:
            _suggest(turn, game)
        case _:
            return None
    return True


def _suggest(turn: Turn, game: ChainGame) -> None:
    for grade in _GRADES:
        choices = rival.ways_on(game.combination, grade, turn.setting.region)
        rng(game.seed, turn.step).shuffle(choices)
        if answer := first_fair(turn, choices):
            turn.say("suggest", previous=game.combination, combination=answer)
            return
    turn.say("suggest.none")
