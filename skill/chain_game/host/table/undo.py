"""A4: taking back the last move."""

from chain_game.games.frozen import replace
from chain_game.host.game import Cue
from chain_game.host.records.endings import reopen_game
from chain_game.host.turn import Turn


def undo(turn: Turn) -> None:
    sitting = turn.sitting
    if sitting is None or sitting.undo is None:
        turn.say("undo.nothing")
        return
    reopen_game(turn)
    before = sitting.undo
    rulings = turn.memory.rulings | before.rulings
    turn.memory = replace(
        turn.memory,
        rules=before.rules or turn.rules,
        players=before.players or turn.memory.players,
        rulings={combination: it for combination, it in rulings.items() if it is not None},
    )
    turn.sitting = replace(sitting, game=before.game, undo=None)
    turn.say("undo")
    turn.tell(Cue.TAKEN_BACK)
