"""What a device with a display shows, made from the public view of the table alone."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from ask_sdk_model.interfaces.alexa.presentation.apl import RenderDocumentDirective

from chain_game.alexa.screens import chain_game, chain_words, questions, results
from chain_game.alexa.screens.document import document
from chain_game.alexa.screens.parts import Screen
from chain_game.host.state import TIMED, Question
from chain_game.host.view import Table
from chain_game.name import NAME

_AT_THE_TABLE = TIMED | {Question.READY, Question.PLAY_AGAIN}


class _Game(NamedTuple):
    title: str
    screen: Callable[[Table], Screen | None]  # None while it has nothing to show


_GAMES = {
    "chain_game": _Game(NAME, chain_game.screen),
    "chain_words": _Game("Chain Words", chain_words.screen),
    "solo": _Game("Solo Chain Words", chain_words.screen),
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
    game = _GAMES[table.game] if table.game else None
    if game and table.asking in _AT_THE_TABLE and (screen := game.screen(table)):
        return screen
    saved_game = game.title if game and table.asking is Question.RESUME else None
    return questions.question(table, table.asking, saved_game)
