"""The Chain Game on the public table."""

from functools import lru_cache
from itertools import pairwise

from chain_game.games.chain import TURN_SECONDS, ChainGame, links_by_seat
from chain_game.games.events import Fault
from chain_game.games.frozen import replace
from chain_game.host.chain_game import noticing
from chain_game.host.chain_game.judging import required_link
from chain_game.host.chain_game.turns import COMBINATION
from chain_game.host.host import Host
from chain_game.host.records import awards
from chain_game.host.records.endings import records_before
from chain_game.host.view import Played, Table
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.interpreting import Expected
from chain_game.words.links import Links

_PLAYED_SHOWN = 6


def laid(host: Host, game: ChainGame, table: Table) -> Table:
    recent, is_shared = ("", *game.chain)[-_PLAYED_SHOWN - 1 :], len(game.players) == 1
    required = required_link(host, game) if table.asking == COMBINATION.name else None
    return replace(
        table,
        seconds=game.seconds if host.setting.keeps_time else TURN_SECONDS,
        suggestions=_suggestions(host, game, table),
        combination=game.combination if game.played else None,
        links=links_by_seat(game),
        played=tuple(_played(last, this) for last, this in pairwise(recent)),
        length=game.length,
        broken_by=_breaker(host, game),
        contenders=game.contenders,
        timekeeper=game.timekeeper,
        quick=game.quick,
        spent_link=required and game.link,
        required_link=required,
        answers=game.answers if is_shared else None,
        record=records_before(host).together if is_shared else None,
        awards=awards.shown(host, *noticing.awards_of(host, game)) if game.is_over else {},
    )


def _breaker(host: Host, game: ChainGame) -> str | None:
    """Whoever has taken over their seat since the horn is not to blame."""
    is_still_seated = all(it.person in host.roster.members(game.turn) for it in game.open_goes[-1:])
    return game.turn if game.broken_by not in (None, Fault.STOPPED) and is_still_seated else None


def _suggestions(host: Host, game: ChainGame, table: Table) -> tuple[str, ...]:
    """Whatever could overrule her now comes right after the question's own first suggestion."""
    if table.expects not in (Expected.COMBINATION, Expected.GO_AHEAD):
        return table.suggestions
    is_after_a_horn = game.broken_by not in (None, Fault.STOPPED)
    would_work = {
        "clue": table.expects is Expected.COMBINATION and host.roster.is_helped,
        "appeal": game.disputed,
        "unheard": game.broken_by in (Fault.SILENCE, Fault.UNCLEAR),
        "challenge": game.linker,
        "horn": is_after_a_horn and not game.is_over,
        "tie": game.contenders and game.broken_by is Fault.STOPPED and not game.is_over,
    }
    more = (it for key, works in would_work.items() if works for it in SUGGESTIONS[f"after.{key}"])
    return (*table.suggestions[:1], *more, *table.suggestions[1:])


@lru_cache(maxsize=1024)
def _played(last: str, this: str) -> Played:
    return Played(this, Links(last).first_in(this))
