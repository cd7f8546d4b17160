"""A4: taking back the last move."""

from chain_game.games.frozen import replace
from chain_game.host.game import Cue
from chain_game.host.records.endings import reopen_game
from chain_game.host.turn import Turn


def undo(turn: Turn) -> None:
    sitting = turn.sitting
    if sitting is None or sitting.undo is None:
        turn.say("undo.too late" if sitting and sitting.is_told else "undo.nothing")
        return
    reopen_game(turn)
    before, memory = sitting.undo, turn.memory
    restored = {it.id: it for it in before.people or ()}
    turn.memory = replace(
        memory,
        rules=before.rules or memory.rules,
        people=(*(it for it in memory.people if it.id not in restored), *restored.values()),
        players=before.players or memory.players,
        sides=memory.sides if before.sides is None else before.sides,
        rulings=(*(it for it in memory.rulings if it not in before.made), *before.unmade),
    )
    turn.sitting = replace(sitting, game=before.game, teams=before.teams, undo=None)
    turn.say("undo")
    turn.tell(Cue.TAKEN_BACK)
