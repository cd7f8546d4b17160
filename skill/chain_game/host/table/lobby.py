"""Before a game: choosing it, and hearing who is playing."""

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.seats import FEWEST_SEATS, MOST_PLAYERS
from chain_game.host.records.results import solo_player
from chain_game.host.state import Aside, Plan, Question
from chain_game.host.table import information, starting
from chain_game.host.turn import Turn
from chain_game.language.acts import LastRound, Lineup, NamePlayers, Play, PlayAgain
from chain_game.language.en.names import LONGEST_NAME

ASKING_WHO = (Question.PLAYERS, Question.COUNT, Question.SAME_PLAYERS)
CHOOSING = (Question.GAME, Question.CHAIN_GAME)


def request_game(turn: Turn, act: Play | PlayAgain) -> None:
    if _needs_a_yes(turn, act):
        turn.aside = Aside(Question.NEW_GAME, act=act)
    else:
        _set_up(turn, act)


def confirm_new_game(turn: Turn) -> None:
    act, turn.aside = turn.aside and turn.aside.act, None
    assert isinstance(act, Play | PlayAgain)
    _set_up(turn, act)


def ask_which_game(turn: Turn) -> None:
    turn.sitting = turn.plan = None
    turn.ask(Question.GAME)


def choose(turn: Turn, kind: str) -> None:
    _ask_who(turn, Plan(kind))


def hear_choice(turn: Turn, choice: Play | None) -> None:
    if choice is None:
        turn.say("not understood")
    else:
        _set_up(turn, choice)


def name_players(turn: Turn, act: NamePlayers) -> bool:
    if turn.asking not in (*ASKING_WHO, *CHOOSING):
        return False
    lineup = act.lineup
    if lineup.players or lineup.count is not None or (lineup.same and turn.memory.players):
        _seat(turn, turn.plan or _usual_plan(turn), lineup)
    elif act.too_long:
        turn.say("names.too long", longest=LONGEST_NAME)
    else:
        turn.say("names.unclear")
    return True


def skip_names(turn: Turn) -> bool:
    if turn.asking not in ASKING_WHO:
        return False
    turn.ask(Question.COUNT)
    return True


def seat_usual_players(turn: Turn) -> None:
    _seat(turn, turn.plan or _usual_plan(turn), starting.usual_lineup(turn))


def shorten(turn: Turn, act: LastRound) -> bool:
    """A short game, if it has not begun."""
    if turn.plan:
        turn.plan = replace(turn.plan, short=True)
        if act.names_players:
            return False
        turn.say("carry on")
    elif turn.live_game:
        information.ask_how_long(turn)
    return bool(turn.plan or turn.live_game)


def start_alone(turn: Turn, plan: Plan, player: str) -> None:
    if not starting.start(turn, plan, Lineup((player,))) and not turn.game:
        ask_which_game(turn)


def same_again(turn: Turn) -> Plan:
    if turn.sitting:
        return turn.sitting.plan
    return Plan(turn.memory.kind) if turn.memory.kind else _usual_plan(turn)


def _usual_plan(turn: Turn) -> Plan:
    return Plan(turn.setting.games.kinds[0])


def _needs_a_yes(turn: Turn, act: Play | PlayAgain) -> bool:
    """A game for one is kept for its player whatever happens, so leaving it needs no question."""
    if turn.live_game is None or turn.live_game.is_for_one:
        return False
    return turn.question is not Question.RESUME or (isinstance(act, PlayAgain) and act.restart)


def _set_up(turn: Turn, act: Play | PlayAgain) -> None:
    if act.is_open if isinstance(act, Play) else not turn.memory.games:
        ask_which_game(turn)
        return
    if isinstance(act, PlayAgain):
        plan, lineup, named = turn.plan or same_again(turn), starting.usual_lineup(turn), ""
    else:
        plan, lineup, named = _plan_for(turn, act), act.lineup, act.player
    if turn.setting.games[plan.kind].state.is_for_one:
        start_alone(turn, plan, solo_player(turn, named))
    else:
        _seat(turn, plan, lineup)


def _plan_for(turn: Turn, act: Play) -> Plan:
    if act.game:
        return Plan(act.game, act.short)
    return _in_company(turn, turn.plan or (same_again(turn) if turn.game else _usual_plan(turn)))


def _in_company(turn: Turn, plan: Plan) -> Plan:
    in_company = turn.setting.games[plan.kind].in_company
    return Plan(in_company) if in_company else plan


def _ask_who(turn: Turn, plan: Plan) -> None:
    turn.plan, turn.sitting = plan, None
    turn.ask(Question.SAME_PLAYERS if turn.memory.players else Question.PLAYERS)


def _seat(turn: Turn, plan: Plan, lineup: Lineup) -> None:
    plan = replace(_in_company(turn, plan), short=plan.short or lineup.short)
    if lineup.level:
        turn.rules = replace(turn.rules, level=lineup.level)
    if lineup.links:
        turn.rules = replace(turn.rules, links=min(lineup.links, chain.most_links(FEWEST_SEATS)))
    if lineup.same:
        lineup = starting.usual_lineup(turn)
    if lineup.count == 0 or len(lineup.players) > MOST_PLAYERS:
        turn.say("players.too many", most=MOST_PLAYERS)
        turn.plan, turn.sitting = plan, None
        turn.ask(Question.PLAYERS)
    elif lineup.players:
        starting.start_together(turn, plan, lineup)
    else:
        _ask_who(turn, plan)
