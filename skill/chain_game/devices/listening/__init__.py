"""What the local ears listen for. It comes from the public view alone, so never from an answer."""

from chain_game.devices.listening.answers import CombinationListener
from chain_game.devices.listening.guesses import GuessListener, WagerListener
from chain_game.devices.listening.requests import RequestListener
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.speech.ears import Listener


def expected_at(table: Table) -> Listener:
    request = RequestListener(table)
    if table.expects is Expected.COMBINATION and table.combination:
        return CombinationListener(table.combination, request)
    if table.expects is Expected.GUESS and table.chain:
        above = [word for place in table.playable if (word := table.chain[place - 1])]
        below = [word for place in table.playable if (word := table.chain[place + 1])]
        return GuessListener(above, below, request, table.secret)
    if table.expects is Expected.WAGER and table.scores and table.turn:
        return WagerListener(table.scores[table.turn], request)
    return request
