"""What a device with a display shows, made from the public view of the table alone.

`questions`, `results` and each game's module choose what to show, as `parts`. `stage` and `panel`
place those, and `layouts` and `document` write APL 1.4 with no imports. Every gap looks the same,
and hints are a list, so that neither gives away a length or a position.
"""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from ask_sdk_model.interfaces.alexa.presentation.apl import RenderDocumentDirective

from chain_game.alexa.screens import chain_game, chain_words, questions, results
from chain_game.alexa.screens.document import document
from chain_game.alexa.screens.parts import Screen
from chain_game.host.state.session import RESUMING
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.name import NAME


class _GameScreen(NamedTuple):
    title: str
    screen: Callable[[Table], Screen | None]  # None while it has nothing to show


_GAMES = {
    "chain_game": _GameScreen(NAME, chain_game.screen),
    "chain_words": _GameScreen("Chain Words", chain_words.screen),
    "solo": _GameScreen("Solo Chain Words", chain_words.screen),
}


def directive(table: Table) -> RenderDocumentDirective:
    # The SDK would pass the colours on as enums.
    plain = msgspec.to_builtins(document(_screen(table)))
    return RenderDocumentDirective(token="table", document=plain)


def _screen(table: Table) -> Screen:
    if table.dashboard:
        return results.screen(table.dashboard)
    if table.stuck:
        return results.stuck_on(table.stuck)
    if table.asking is None:
        return questions.goodbye()
    game = _GAMES[table.game] if table.game else None
    is_at_the_table = table.turn is not None or table.expects is Expected.GO_AHEAD
    if game and is_at_the_table and (screen := game.screen(table)):
        return screen
    saved_game = game.title if game and table.asking == RESUMING else None
    return questions.question(table, saved_game)
