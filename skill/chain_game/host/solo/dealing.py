"""S4: which chain a player gets."""

from chain_game.games import board as boards
from chain_game.games import solo as solos
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.records.results import record_finished
from chain_game.host.turn import Turn

_SECONDS_A_DAY = 86_400


def deal(turn: Turn, player: str) -> Solo | None:
    """Their unfinished chain, or a new one. None when none is left."""
    record_finished(turn)
    solo = turn.memory.solos.get(player)
    if isinstance(solo, Solo):
        turn.say("solo.back", player, score=solo.score)
        solo = solos.with_board(solo, boards.afresh(solo.board))
    elif puzzle := _next_puzzle(turn, player):
        solo = Solo(turn.next_seed(), player, boards.lay_out(puzzle))
        turn.say("solo.today" if puzzle == _chain_of_the_day(turn) else "solo.new", player)
        turn.teach("teach.solo")
    else:
        turn.say("solo.none left", player)
        return None
    turn.memory = replace(turn.memory, solo_player=player)
    return solo


def _chain_of_the_day(turn: Turn) -> Puzzle:
    pool = turn.setting.box.solo_chains()
    return pool[turn.setting.at // _SECONDS_A_DAY % len(pool)]


def _next_puzzle(turn: Turn, player: str) -> Puzzle | None:
    """The day's chain first, then those that others have played."""
    box, repository = turn.setting.box, turn.setting.repository
    finished = (*repository.results(), *turn.memory.unrecorded.values())
    done = {result.chain for result in finished if result.player == player}
    today, easy = _chain_of_the_day(turn), turn.rules.easy
    if today.id not in done and not easy:
        return today
    played, suitable = repository.played_chains(), {it.id for it in box.solo_chains(easy)}
    return min(
        (puzzle for puzzle in box.solo_chains() if puzzle.id not in done),
        key=lambda it: (it.id not in suitable, it != today, it.id not in played),
        default=None,
    )
