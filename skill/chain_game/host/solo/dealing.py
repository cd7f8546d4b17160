"""S4: which chain a player gets."""

from collections import Counter

from chain_game.games import board as boards
from chain_game.games import solo as solos
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.memory import MOST_SOLOS
from chain_game.host.records.results import MOST_ON_A_CHAIN, record_finished
from chain_game.host.turn import Turn


def deal(turn: Turn, player: str) -> Solo | None:
    """Their unfinished chain, or a new one. None when none is left."""
    record_finished(turn)
    solo = turn.memory.solo_of(player)
    if isinstance(solo, Solo):
        turn.say("solo.back", player, score=solo.score)
        solo = solos.with_board(solo, boards.afresh(solo.board))
    elif puzzle := _next_puzzle(turn, player):
        solo, is_todays = (
            Solo(turn.next_seed(), player, boards.lay_out(puzzle)),
            puzzle == _todays(turn),
        )
        turn.say("solo.today" if is_todays else "solo.new", player)
        turn.teach("teach.solo")
        if is_todays:
            turn.memory = replace(
                turn.memory, diary=replace(turn.memory.diary, chain_day=turn.today)
            )
    else:
        turn.say("solo.none left", player)
        return None
    soloists = (*(it for it in turn.memory.soloists if it != player), player)[-MOST_SOLOS:]
    turn.memory = replace(turn.memory, solo_player=player, soloists=soloists)
    return solo


def _todays(turn: Turn) -> Puzzle:
    pool = turn.setting.box.solo_chains()
    return pool[turn.today % len(pool)]


def _next_puzzle(turn: Turn, player: str) -> Puzzle | None:
    """The day's chain first, then those that others have played. H1: a child's are of grade 1."""
    box, repository, memory = turn.setting.box, turn.setting.repository, turn.memory
    finished, ids = (*repository.results(), *memory.unrecorded), memory.person(player).ids
    done = {result.chain for result in finished if result.player in ids}
    done |= {
        it for it, count in Counter(it.chain for it in finished).items() if count >= MOST_ON_A_CHAIN
    }
    today, easy = _todays(turn), turn.rules.easy or memory.is_helped(player)
    if today.id not in done and not easy:
        return today
    played, suitable = repository.played_chains(), {it.id for it in box.solo_chains(easy)}
    return min(
        (puzzle for puzzle in box.solo_chains() if puzzle.id not in done),
        key=lambda it: (it.id not in suitable, it != today, it.id not in played),
        default=None,
    )
