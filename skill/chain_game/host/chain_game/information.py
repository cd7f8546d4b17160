"""Questions about the game that change nothing."""

from chain_game.games import chain, feats
from chain_game.games.chain import ChainGame
from chain_game.games.seats import rng
from chain_game.host.chain_game.judging import first_fair, judged, ways_on
from chain_game.host.records.endings import say_winners
from chain_game.host.state import Question
from chain_game.host.table.information import explain
from chain_game.host.turn import Turn
from chain_game.language.acts import Command, Meaning
from chain_game.language.en.inflection import counted

_CHAIN_READ = 6
_GRADES = (1, 2, 3)


def answer(turn: Turn, game: ChainGame, act: Command | Meaning) -> bool | None:
    match act:
        case Command.IS_IT_A_THING:
            turn.say(
                "is it.disputed"
                if game.disputed
                else "is it.try"
                if turn.asking is Question.COMBINATION
                else "is it.challenge"
            )
        case Meaning():
            return explain(turn, act, game.combination if game.played else "")
        case Command.HINT | Command.CLUE if turn.asking is Question.COMBINATION:
            _give_clue(turn, game)
        case Command.SCORE if len(game.players) == 1:
            links = counted(game.links[game.turn], "link")
            turn.say("score.together", answers=counted(game.answers, "answer"), links=links)
        case Command.HOW_LONG if game.quick:
            turn.say("length.quick")
        case Command.SCORE if game.contenders and not game.is_over:
            turn.say("score.tiebreak", names=turn.names(game.contenders))
        case Command.SCORE:
            turn.say("score.links", links=turn.tally(game.links_by_seat))
            say_winners(turn, game.winners, "has won")
        case Command.WHOSE_TURN if game.needs_card:
            members = turn.members(game.starter)
            turn.say("turn.next", members[(game.goes + bool(game.broken_by)) % len(members)])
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
        choices = ways_on(turn, game.combination, grade)
        rng(game.seed, turn.step).shuffle(choices)
        if answer := first_fair(turn, choices):
            turn.say("suggest", previous=game.combination, combination=answer)
            return
    turn.say("suggest.none")


def _give_clue(turn: Turn, game: ChainGame) -> None:
    """H1: the meaning of an easy answer."""
    from chain_game.content.meanings import clue_for  # seldom needed

    (person,) = turn.answering
    left = chain.CLUES_A_GAME - feats.feats_of(game, person).clues
    if not turn.is_helped or not left:
        turn.say("clue.none left" if turn.is_helped else "no hints", person)
        return
    for grade in _GRADES:
        choices = ways_on(turn, game.combination, grade)
        rng(game.seed, game.moves, left).shuffle(choices)
        if answer := first_fair(turn, filter(clue_for, choices)):
            turn.amend(feats.use_clue(game, person))
            turn.say("clue", link=judged(turn, answer).link, meaning=clue_for(answer))
            return
    turn.say("suggest.none")
