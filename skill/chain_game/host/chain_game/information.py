"""Questions about the game that change nothing."""

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.seats import rng
from chain_game.host.chain_game.helping import give_clue
from chain_game.host.chain_game.judging import GRADES, first_fair, ways_on
from chain_game.host.chain_game.turns import COMBINATION
from chain_game.host.host import Host
from chain_game.host.question import Outcome
from chain_game.host.records.endings import say_winners
from chain_game.host.table.information import explain
from chain_game.language.acts import Act, Command
from chain_game.language.en.inflection import counted

_CHAIN_READ = 6


def answer(host: Host, game: ChainGame, act: Act) -> Outcome:
    match act.command:
        case Command.IS_IT_A_THING if game.disputed:
            host.say("is it.disputed")
        case Command.IS_IT_A_THING:
            host.say("is it.try" if COMBINATION.is_asked(host) else "is it.challenge")
        case Command.MEANING | Command.WHAT_IS:
            return explain(host, act, game.combination if game.played else "")
        case Command.CLUE if COMBINATION.is_asked(host):
            give_clue(host, game)
        case Command.SCORE if len(game.players) == 1:
            links = counted(game.links[game.turn], "link")
            host.say("score.together", answers=counted(game.answers, "answer"), links=links)
        case Command.HOW_LONG if game.quick:
            host.say("length.quick")
        case Command.SCORE if game.contenders and not game.is_over:
            host.say("score.tiebreak", names=host.roster.names(game.contenders))
        case Command.SCORE:
            host.say("score.links", links=host.roster.tally(chain.links_by_seat(game)))
            say_winners(host, game.winners, "has won")
        case Command.WHOSE_TURN if game.needs_card:
            members = host.roster.members(game.starter)
            host.say("turn.next", members[(game.goes + bool(game.broken_by)) % len(members)])
        case Command.READ_CHAIN if game.chain:
            line = "chain.played" if game.length <= _CHAIN_READ else "chain.played.long"
            host.say(line, words=", ".join(game.chain[-_CHAIN_READ:]), length=game.length)
        case Command.SUGGEST if game.broken_by:
            _suggest(host, game)
        case _:
            return Outcome.PASSED_ON
    return Outcome.DONE


def _suggest(host: Host, game: ChainGame) -> None:
    for grade in GRADES:
        choices = ways_on(host, game.combination, grade)
        rng(game.seed, host.session.step).shuffle(choices)
        if answer := first_fair(host, choices):
            host.say("suggest", previous=game.combination, combination=answer)
            return
    host.say("suggest.none")
