"""The one question that the host is waiting on, as it is said and as it is shown."""

from chain_game.games.frozen import replace
from chain_game.host.game import Prompt
from chain_game.host.state import TIMED, Question
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.speech import Sound, Speech


def prompt_of(turn: Turn) -> Prompt:
    if turn.asking in TIMED:
        return turn.host.prompt(turn, turn.game)
    return Prompt(untimed(turn))


def untimed(turn: Turn) -> Speech:
    if turn.asking is Question.RESUME and turn.just_left:
        return turn.line("ask.ready")
    usual = turn.names(turn.memory.players) if turn.asking is Question.SAME_PLAYERS else ""
    about = turn.aside and turn.aside.about
    return turn.line(turn.own(f"ask.{turn.asking}"), about=about, names=usual)


def unhurried(turn: Turn, player: str, question: Speech, again: Speech) -> Speech:
    """An Echo's window cannot be lengthened, so a relaxed clock ticks before it opens."""
    if turn.rules.is_relaxed(player) and not turn.setting.keeps_time:
        return (*question, Sound.TICKING, *again)
    return question


def view_of(turn: Turn) -> Table:
    asking, game = turn.asking if turn.listening else None, turn.game
    suggestions = SUGGESTIONS[asking] if asking else ()
    if game is None:
        return Table(asking, suggestions=suggestions, dashboard=turn.dashboard)
    player = game.turn if asking in TIMED else None
    table = Table(
        asking, player, game.winners, game.kind, suggestions=suggestions, dashboard=turn.dashboard
    )
    table = turn.host.view(game, table)
    return table if player and not turn.rules.is_relaxed(player) else replace(table, seconds=None)
