"""The Chain Game on the public table."""

from functools import lru_cache
from itertools import pairwise

from chain_game.games.chain import TURN_SECONDS, ChainGame
from chain_game.games.events import Fault
from chain_game.games.frozen import replace
from chain_game.host.chain_game import noticing
from chain_game.host.chain_game.judging import spent_link
from chain_game.host.records.endings import records_before
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.host.view import Played, Table
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.speech import plain
from chain_game.words.links import Links

_PLAYED_SHOWN = 6


def laid(turn: Turn, game: ChainGame, table: Table) -> Table:
    recent, is_shared = ("", *game.chain)[-_PLAYED_SHOWN - 1 :], len(game.players) == 1
    awards = noticing.awards(turn, game) if game.is_over else {}
    return replace(
        table,
        seconds=game.seconds if turn.setting.keeps_time else TURN_SECONDS,
        suggestions=_suggestions(turn, game, table),
        combination=game.combination if game.played else None,
        links=game.links_by_seat,
        played=tuple(_played(last, this) for last, this in pairwise(recent)),
        length=game.length,
        broken_by=game.turn if game.broken_by else None,
        contenders=game.contenders,
        quick=game.quick,
        spent_link=spent_link(turn, game) if table.asking is Question.COMBINATION else None,
        answers=game.answers if is_shared else None,
        record=records_before(turn).together if is_shared else None,
        awards={player: plain(award) for player, award in awards.items()},
    )


def _suggestions(turn: Turn, game: ChainGame, table: Table) -> tuple[str, ...]:
    """Only what would work now."""
    if table.asking is Question.READY and game.broken_by is Fault.SILENCE:
        return SUGGESTIONS["ready.after silence"]
    if table.asking is Question.READY and not game.broken_by:
        return SUGGESTIONS["ready.waiting"]
    if table.asking is Question.COMBINATION and turn.is_helped:
        return SUGGESTIONS["combination.helped"]
    if table.asking is Question.READY:
        return SUGGESTIONS["ready.disputed" if game.disputed else "ready.after a horn"]
    if table.asking in (Question.COMBINATION, Question.PLAY_AGAIN) and game.disputed:
        return SUGGESTIONS[f"{table.asking}.disputed"]
    return table.suggestions


@lru_cache(maxsize=1024)
def _played(last: str, this: str) -> Played:
    return Played(this, Links(last).first_in(this))
