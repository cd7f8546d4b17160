"""Starting a game for the players who have been named."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, people
from chain_game.host.game import Cue
from chain_game.host.state import Plan, Sitting
from chain_game.host.turn import Turn
from chain_game.language.acts import Lineup
from chain_game.language.en.names import numbered, told_apart


def usual_lineup(turn: Turn) -> Lineup:
    return Lineup(turn.memory.players, turn.memory.team_sizes)


def start_together(turn: Turn, plan: Plan, lineup: Lineup) -> None:
    players = _with_an_opponent(turn, lineup.players)
    is_new_table = players != turn.memory.players
    turn.memory = replace(turn.memory, players=players, team_sizes=lineup.team_sizes)
    if not _sit_down(turn, plan, replace(lineup, players=players)):
        return
    if ALEXA in players:
        turn.teach("tip.levels", level=turn.rules.level)
    elif is_new_table and any(" " in name and not name[-1].isdigit() for name in players):
        turn.teach("tip.wrong names")
    turn.tell(Cue.GO_ON)


def start(turn: Turn, plan: Plan, lineup: Lineup) -> bool:
    if has_begun := _sit_down(turn, plan, lineup):
        turn.tell(Cue.GO_ON)
    return has_begun


def _sit_down(turn: Turn, plan: Plan, lineup: Lineup) -> bool:
    game = turn.setting.games[plan.kind].start(turn, plan, lineup)
    if game is None:
        return False
    turn.memory = replace(turn.memory, kind=plan.kind)
    turn.plan, turn.sitting = None, Sitting(plan, game, records=turn.memory.records)
    turn.amend(game)
    return True


def _with_an_opponent(turn: Turn, players: tuple[str, ...]) -> tuple[str, ...]:
    """One person alone plays Alexa, under the name that they had last time."""
    if len(people(players)) > 1:
        return told_apart(players)
    usual = people(turn.memory.players)
    known = usual[0] if len(usual) == 1 else turn.memory.solo_player
    return (next(filter(None, people(players)), known or numbered(1)), ALEXA)
