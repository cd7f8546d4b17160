"""The Chain Game on the public table."""

from functools import lru_cache
from itertools import pairwise

from chain_game.games.chain import TURN_SECONDS, ChainGame
from chain_game.games.events import Fault
from chain_game.games.frozen import replace
from chain_game.host.state import Question
from chain_game.host.view import Played, Table
from chain_game.language.en.replies.guidance import SUGGESTIONS_AFTER_SILENCE
from chain_game.words.links import Links

_PLAYED_SHOWN = 6


def laid(game: ChainGame, table: Table) -> Table:
    after_silence = table.asking is Question.READY and game.broken_by is Fault.SILENCE
    recent = ("", *game.chain)[-_PLAYED_SHOWN - 1 :]
    return replace(
        table,
        seconds=TURN_SECONDS,
        suggestions=SUGGESTIONS_AFTER_SILENCE if after_silence else table.suggestions,
        combination=game.combination if game.played else None,
        links=game.links_by_seat,
        played=tuple(_played(last, this) for last, this in pairwise(recent)),
        length=game.length,
        broken_by=game.turn if game.broken_by else None,
        contenders=game.contenders,
    )


@lru_cache(maxsize=1024)
def _played(last: str, this: str) -> Played:
    return Played(this, Links(last).first_in(this))
