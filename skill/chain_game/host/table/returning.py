"""The welcome, and going back into a game that was left."""

from chain_game.games.frozen import replace
from chain_game.host.game import Cue
from chain_game.host.memory import Memory, Plan
from chain_game.host.records import diary
from chain_game.host.state import TIMED, Question
from chain_game.host.table import lobby
from chain_game.host.turn import Turn
from chain_game.language.acts import Command


def greet(turn: Turn) -> None:
    if turn.question is Question.RESUME:
        turn.say("welcome.straight back" if turn.just_left else turn.own("welcome.unfinished"))
        turn.tell(Command.SCORE)
    elif turn.question is not Question.GAME:
        turn.say("welcome.again")  # they were at the menu a moment ago
    elif turn.memory.games:
        turn.say("welcome.back")
        diary.say_something_fresh(turn)
    else:
        turn.say("welcome")


def relaunch(turn: Turn) -> None:
    """A launch inside a session: Amazon may take "the chain game" for the skill's name."""
    if turn.asking in lobby.CHOOSING:
        lobby.ask_who(turn, Plan(turn.setting.games.kinds[0]))
    elif turn.live_game:
        turn.just_left = True
        turn.ask(Question.RESUME)
        greet(turn)
    else:
        turn.aside = None


def catch_up(turn: Turn, stored: Memory) -> bool:
    """A game for one goes on from wherever any device has taken it. True if that is the end."""
    game, mine = turn.live_game, turn.memory.solos
    turn.memory = replace(turn.memory, solos=stored.solos)
    if game is None or not game.is_for_one or game in stored.solos or game not in mine:
        return False
    turn.say("solo.elsewhere" if stored.solo_of(game.turn) else "solo.finished elsewhere")
    if further := stored.solo_of(game.turn):
        turn.amend(further)
        turn.tell(Cue.RESUMED)
    else:
        lobby.ask_which_game(turn)
    return turn.game is None


def resume(turn: Turn, wanted: str | None = None) -> None:
    games = [turn.sitting] if turn.sitting and turn.live_game else []
    shelf = turn.setting.repository.unfinished(turn.memory.records)
    games += [it for it in shelf if not turn.game or it.game.seed != turn.game.seed]
    sitting = next((it for it in games if wanted in (None, it.game.kind)), None)
    if sitting is None:
        turn.say("resume.nothing")
    elif sitting is not turn.sitting or turn.question not in TIMED:
        turn.sitting, turn.plan = sitting, None
        turn.memory = replace(turn.memory, plan=sitting.plan)
        turn.tell(Cue.RESUMED)
