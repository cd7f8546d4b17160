"""Starting a game for the players who have been named."""

from itertools import accumulate, pairwise

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.game import Cue, Players
from chain_game.host.memory import Plan
from chain_game.host.players import people, teams
from chain_game.host.records import diary
from chain_game.host.state import Question, Sitting
from chain_game.host.turn import Turn
from chain_game.language.acts import Lineup
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import UNNAMED, numbered, told_apart


def start_for(turn: Turn, plan: Plan, lineup: Lineup) -> None:
    """An unclear line-up is read back first, unless she knows everyone in it."""
    names = _with_a_name(turn, lineup.players)
    is_known = all(people.find(turn.memory, it) for it in without_alexa(names))
    players, sizes = people.meet(turn, names), lineup.team_sizes
    cuts = pairwise((0, *accumulate(sizes))) if sum(sizes) == len(players) else ()
    sides = tuple(players[start:end] for start, end in cuts)
    if not _sit_down(turn, plan, *_at_the_table(turn, plan, players, sides)):
        return
    if lineup.left_out or (lineup.is_unclear and not is_known):
        turn.say(
            "lineup.left out" if lineup.left_out else "lineup",
            players=counted(len(players), "player"),
            names=turn.names(players),
        )
        turn.ask(Question.LINEUP)
    else:
        begin(turn)


def start_as_usual(turn: Turn, plan: Plan) -> None:
    memory = turn.memory
    is_whole = sorted(it for side in memory.sides for it in side) == sorted(memory.players)
    players = tuple(dict.fromkeys(memory.person(it).id for it in memory.players))
    sides = memory.sides if is_whole and players == memory.players else ()
    if _sit_down(turn, plan, *_at_the_table(turn, plan, players, sides)):
        begin(turn)


def start_alone(turn: Turn, plan: Plan, player: str) -> bool:
    if has_begun := _sit_down(turn, plan, (player,), ()):
        begin(turn)
    return has_begun


def begin(turn: Turn) -> None:
    turn.tell(Cue.ANNOUNCE)
    if turn.game and ALEXA in turn.game.players:
        turn.teach("tip.levels", level=turn.rules.level)
    turn.tell(Cue.GO_ON)


def _at_the_table(
    turn: Turn, plan: Plan, players: Players, sides: tuple[Players, ...]
) -> tuple[Players, tuple[Players, ...]]:
    """One person alone plays Alexa, unless it is a survival run."""
    if len(without_alexa(players)) == 1 and (ALEXA in players or not plan.together):
        players, sides = (*without_alexa(players), ALEXA), ()
    turn.memory = replace(turn.memory, players=players, sides=sides)
    return players, sides


def _sit_down(turn: Turn, plan: Plan, players: Players, sides: tuple[Players, ...]) -> bool:
    host = turn.setting.games[plan.kind]
    groups = host.seats(plan, players, sides)
    formed = teams.form(groups, together=plan.together)
    seat_of = {team.members: team.seat for team in formed}
    game = host.start(turn, plan, {seat_of.get(it, it[0]): it for it in groups})
    if game is None:
        return False
    turn.memory = diary.with_a_game(replace(turn.memory, plan=plan), turn.today)
    turn.sitting = Sitting(plan, game, formed, records=turn.memory.records)
    turn.plan, turn.named, turn.lines = None, (), {}
    turn.amend(game)
    if formed:
        teams.remember_sides(turn)
    return True


def _with_a_name(turn: Turn, names: Players) -> Players:
    """One person alone has the name that they had last time."""
    if len(without_alexa(names)) > 1 or any(without_alexa(names)):
        return told_apart(names)
    usual = without_alexa(turn.memory.players)
    known = usual[0] if len(usual) == 1 else turn.memory.solo_player
    name = turn.memory.person(known).name if known else numbered(1)
    return (name, *(it for it in dict.fromkeys(names) if it != UNNAMED))
