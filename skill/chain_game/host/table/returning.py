"""The welcome, and going back into a game that was left."""

from chain_game.games.frozen import replace
from chain_game.host.game import Cue
from chain_game.host.state import TIMED, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Command


def greet(turn: Turn) -> None:
    if turn.question is not Question.RESUME:
        turn.say("welcome.back" if turn.memory.games else "welcome")
        return
    turn.say("welcome.straight back" if turn.just_left else turn.own("welcome.unfinished"))
    turn.tell(Command.SCORE)


def resume(turn: Turn, wanted: str | None = None) -> None:
    games = [turn.sitting] if turn.sitting and turn.live_game else []
    shelf = turn.setting.repository.unfinished(turn.memory.records)
    games += [it for it in shelf if not turn.game or it.game.seed != turn.game.seed]
    sitting = next((it for it in games if wanted in (None, it.game.kind)), None)
    if sitting is None:
        turn.say("resume.nothing")
    elif sitting is not turn.sitting or turn.question not in TIMED:
        turn.sitting, turn.plan = sitting, None
        turn.memory = replace(turn.memory, kind=sitting.game.kind)
        turn.tell(Cue.RESUMED)
