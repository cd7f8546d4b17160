"""What a device with a display shows, made from the public view of the table alone."""

import msgspec
from ask_sdk_model.interfaces.alexa.presentation.apl import RenderDocumentDirective

from chain_game.alexa.screens import chain_game, chain_words, questions, results
from chain_game.alexa.screens.document import document
from chain_game.alexa.screens.parts import Screen
from chain_game.host.state import TIMED, Question
from chain_game.host.view import Table

_AT_THE_TABLE = TIMED | {Question.READY, Question.PLAY_AGAIN}
# Each gives None while it has nothing to show.
_GAMES = {
    "chain_game": chain_game.screen,
    "chain_words": chain_words.screen,
    "solo": chain_words.screen,
}


def directive(table: Table) -> RenderDocumentDirective:
    # The SDK would pass the colours on as enums.
    plain = msgspec.to_builtins(document(_screen(table)))
    return RenderDocumentDirective(token="table", document=plain)


def _screen(table: Table) -> Screen:
    if table.dashboard:
        return results.screen(table.dashboard)
    if table.asking is None:
        return questions.goodbye()
    if table.game and table.asking in _AT_THE_TABLE and (screen := _GAMES[table.game](table)):
        return screen
    return questions.question(table, table.asking)
