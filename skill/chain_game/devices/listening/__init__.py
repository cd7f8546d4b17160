"""What the local ears listen for. It comes from the public view alone, so never from an answer."""

from chain_game.devices.listening.answers import Combination
from chain_game.devices.listening.guesses import Guess, Wager
from chain_game.devices.listening.requests import Request
from chain_game.host.state import Question
from chain_game.host.view import Table
from chain_game.speech.ears import Expectation


def expected_at(table: Table) -> Expectation:
    request = Request(table)
    if table.asking is Question.COMBINATION and table.combination:
        return Combination(table.combination, request)
    if table.asking in (Question.LINK, Question.GUESS) and table.chain:
        above = [word for place in table.playable if (word := table.chain[place - 1])]
        below = [word for place in table.playable if (word := table.chain[place + 1])]
        return Guess(above, below, request)
    if table.asking is Question.WAGER and table.scores and table.turn:
        return Wager(table.scores[table.turn], request)
    return request
