"""S4: which chain a player gets."""

from collections import Counter

from chain_game.games import board as boards
from chain_game.games import solo as solos
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.host import Host
from chain_game.host.records.results import MOST_ON_A_CHAIN, record_finished
from chain_game.host.state.memory import MOST_SOLOS


def deal(host: Host, player: str) -> Solo | None:
    """Their unfinished chain, or a new one. None when none is left."""
    record_finished(host)
    solo = host.memory.solo_of(player)
    if solo:
        host.say("solo.back", player, score=solo.score)
        solo = solos.with_board(solo, boards.afresh(solo.board))
    elif puzzle := _next_puzzle(host, player):
        solo, is_todays = (
            Solo(host.dealer.next_seed(), player, boards.lay_out(puzzle)),
            puzzle == _todays(host),
        )
        host.say("solo.today" if is_todays else "solo.new", player)
        host.teach("teach.solo")
        if is_todays:
            host.memory = replace(
                host.memory, diary=replace(host.memory.diary, chain_day=host.today)
            )
    else:
        host.say("solo.none left", player)
        return None
    soloists = (*(it for it in host.memory.soloists if it != player), player)[-MOST_SOLOS:]
    host.memory = replace(host.memory, solo_player=player, soloists=soloists)
    return solo


def _todays(host: Host) -> Puzzle:
    pool = host.setting.box.solo_chains()
    return pool[host.today % len(pool)]


def _next_puzzle(host: Host, player: str) -> Puzzle | None:
    """The day's chain first, then those that others have played. H1: a child's are of grade 1."""
    box, repository, memory = host.setting.box, host.setting.repository, host.memory
    finished, ids = (*repository.results(), *memory.unrecorded), memory.person(player).ids
    done = {result.chain for result in finished if result.player in ids}
    done |= {
        it for it, count in Counter(it.chain for it in finished).items() if count >= MOST_ON_A_CHAIN
    }
    today, easy = _todays(host), host.rules.easy or memory.is_helped(player)
    if today.id not in done and not easy:
        return today
    played, suitable = repository.played_chains(), {it.id for it in box.solo_chains(easy)}
    return min(
        (puzzle for puzzle in box.solo_chains() if puzzle.id not in done),
        key=lambda it: (it.id not in suitable, it != today, it.id not in played),
        default=None,
    )
