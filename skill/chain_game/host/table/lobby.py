"""Before a game: choosing it, and hearing who is playing."""

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, FEWEST_SEATS, MOST_PLAYERS, people
from chain_game.host.memory import Plan
from chain_game.host.records import results
from chain_game.host.state import TIMED, Aside, Question
from chain_game.host.table import information, starting
from chain_game.host.turn import Turn
from chain_game.language.acts import Lineup, NamePlayers, Play, PlayAgain, Regroup
from chain_game.language.en.names import LONGEST_NAME, spelling

ASKING_WHO = (
    *(Question.PLAYERS, Question.MORE_PLAYERS, Question.COUNT),
    *(Question.SAME_PLAYERS, Question.LINEUP),
)
CHOOSING = (Question.GAME, Question.CHAIN_GAME)


def request_game(turn: Turn, act: Play | PlayAgain) -> None:
    if _needs_a_yes(turn, act):
        turn.aside = Aside(Question.NEW_GAME, act=act)
    else:
        set_up(turn, act)


def set_up(turn: Turn, act: Play | PlayAgain) -> None:
    if act.is_open if isinstance(act, Play) else not turn.memory.games:
        ask_which_game(turn)
        return
    is_again = isinstance(act, PlayAgain)
    plan = _plan_for(turn, act) if isinstance(act, Play) else turn.plan or same_again(turn)
    lineup = act.lineup if isinstance(act, Play) else Lineup(same=True)
    if not _is_for_one(turn, plan):
        _seat(turn, plan, lineup)
    elif lineup.players:
        start_alone(turn, plan, results.solo_player(turn, lineup.players[0]))
    elif not (is_again and turn.game) and results.could_be_anyone(turn):
        ask_who(turn, plan, Question.PLAYERS)
    else:
        start_alone(turn, plan, results.solo_player(turn))


def ask_which_game(turn: Turn) -> None:
    turn.sitting = turn.plan = None
    turn.named = ()
    turn.ask(Question.GAME)


def ask_who(turn: Turn, plan: Plan, question: Question | None = None) -> None:
    turn.plan, turn.sitting, turn.named = plan, None, ()
    turn.ask(question or (Question.SAME_PLAYERS if turn.memory.players else Question.PLAYERS))


def name_players(turn: Turn, act: NamePlayers) -> bool:
    is_early = turn.live_game is not None and not turn.live_game.has_begun
    if turn.asking not in (*ASKING_WHO, *CHOOSING) and not is_early:
        if is_too_late := bool(turn.live_game and turn.teams and act.lineup.team_sizes):
            turn.say("teams.how to change")
        return is_too_late
    lineup, plan = act.lineup, _plan_at_hand(turn)
    names = (*turn.named, *lineup.players)
    is_one_name = len(lineup.players) == 1 and lineup.count is None
    if _is_for_one(turn, plan) and len(lineup.players) == 1:
        start_alone(turn, plan, results.solo_player(turn, lineup.players[0]))
    elif is_one_name and not lineup.is_whole and len(names) < MOST_PLAYERS:
        ask_who(turn, plan, Question.MORE_PLAYERS)
        turn.named = names
    elif lineup.players or lineup.count is not None or (lineup.same and turn.memory.players):
        _seat(turn, plan, lineup)
    elif act.too_long:
        turn.say("names.too long", longest=LONGEST_NAME)
    else:
        turn.say(turn.own("names.unclear"))
    return True


def seat_those_named(turn: Turn) -> bool:
    if is_asked := turn.asking is Question.MORE_PLAYERS:
        _seat(turn, _plan_at_hand(turn), Lineup())
    return is_asked


def seat_usual_players(turn: Turn) -> None:
    _seat(turn, _plan_at_hand(turn), Lineup(same=True))


def regroup(turn: Turn, act: Regroup) -> bool:
    """Mends a line-up: "grandma and Lily are two people", "Mary Smith is one person"."""
    game = turn.live_game
    if game is None or game.is_for_one:
        return False
    names = [turn.name_of(it) for it in turn.memory.players]
    spans = ((a, b) for a in range(len(names)) for b in range(a + 1, len(names) + 1))
    meant = spelling(" ".join(act.names))
    span = next((it for it in spans if spelling(" ".join(names[it[0] : it[1]])) == meant), None)
    if game.has_begun:
        turn.say("names.too late")
    elif span:
        names[span[0] : span[1]] = act.names
        _seat(turn, same_again(turn), Lineup(tuple(names)))
    else:
        ask_who(turn, same_again(turn), Question.PLAYERS)
    return True


def skip_names(turn: Turn) -> bool:
    if turn.asking not in ASKING_WHO:
        return False
    ask_who(turn, _plan_at_hand(turn), Question.COUNT)
    return True


def set_pace(turn: Turn, *, short: bool) -> bool:
    """For a game that has not begun. One that has may have an answer of its own."""
    if turn.plan:
        turn.plan = replace(turn.plan, short=short)
        turn.say("carry on")
    elif turn.live_game:
        information.say_how_long(turn)
    else:
        set_up(turn, Play(lineup=Lineup(short=short, same=turn.game is not None)))
    return True


def start_alone(turn: Turn, plan: Plan, player: str) -> None:
    if not starting.start_alone(turn, plan, player) and not turn.game:
        ask_which_game(turn)


def same_again(turn: Turn) -> Plan:
    return turn.sitting.plan if turn.sitting else turn.memory.plan or _usual_plan(turn)


def plan_for_one(turn: Turn) -> Plan:
    return next(Plan(it) for it in turn.setting.games.kinds if _is_for_one(turn, Plan(it)))


def _usual_plan(turn: Turn) -> Plan:
    return Plan(turn.setting.games.kinds[0])


def _plan_at_hand(turn: Turn) -> Plan:
    return turn.plan or (same_again(turn) if turn.game else _usual_plan(turn))


def _is_for_one(turn: Turn, plan: Plan) -> bool:
    return turn.setting.games[plan.kind].is_for_one


def _needs_a_yes(turn: Turn, act: Play | PlayAgain) -> bool:
    """A game for one is kept for its player whatever happens, so leaving it needs no question."""
    game = turn.live_game
    if game is None or game.is_for_one or turn.question is Question.LINEUP:
        return False
    return turn.question is not Question.RESUME or (isinstance(act, PlayAgain) and act.restart)


def _plan_for(turn: Turn, act: Play) -> Plan:
    """The printed games are the default, so only a plan that is still being made carries over."""
    return (
        Plan(act.game)
        if act.game
        else _in_company(turn, turn.plan or Plan(_plan_at_hand(turn).kind))
    )


def _in_company(turn: Turn, plan: Plan) -> Plan:
    in_company = turn.setting.games[plan.kind].in_company
    return Plan(in_company) if in_company else plan


def _seat(turn: Turn, plan: Plan, lineup: Lineup) -> None:
    plan = _in_company(turn, plan)
    names = (*turn.named, *lineup.players)
    is_against_her = lineup.team_sizes[1:] == (1,) and names[-1] == ALEXA and len(names) > 2
    may_share = turn.setting.games[plan.kind].has_shared_seat
    together = may_share and (plan.together or lineup.together or is_against_her)
    plan = replace(plan, short=plan.short or lineup.short, together=together)
    if lineup.level:
        turn.rules = replace(turn.rules, level=lineup.level)
    if lineup.links:
        turn.rules = replace(turn.rules, links=min(lineup.links, chain.most_links(FEWEST_SEATS)))
    usual = people(turn.memory.players)
    if lineup.count == 0 or len(names) > MOST_PLAYERS:
        turn.say("players.too many", most=MOST_PLAYERS)
        if turn.asking not in TIMED:
            ask_who(turn, plan, Question.PLAYERS)
    elif lineup.together and names == (ALEXA,):
        _seat_against_her(turn, plan, usual)
    elif lineup.same and usual:
        starting.start_as_usual(turn, plan)
    elif names:
        starting.start_for(turn, plan, replace(lineup, players=names))
    else:
        ask_who(turn, plan)


def _seat_against_her(turn: Turn, plan: Plan, usual: tuple[str, ...]) -> None:
    """H2: "us" is the usual players, if there are any."""
    if usual:
        turn.memory = replace(turn.memory, players=(*usual[: MOST_PLAYERS - 1], ALEXA))
        starting.start_as_usual(turn, plan)
    else:
        ask_who(turn, plan)
        turn.named = (ALEXA,)
