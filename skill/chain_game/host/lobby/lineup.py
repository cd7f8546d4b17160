"""Hearing who is playing: the questions about a line-up, and seating it."""

from itertools import accumulate, pairwise
from typing import ClassVar

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, MOST_PLAYERS
from chain_game.games.seats import people as without_alexa
from chain_game.games.solo import Solo
from chain_game.host.game import Players, host_of, question_of
from chain_game.host.host import Host
from chain_game.host.lobby import starting
from chain_game.host.players import people
from chain_game.host.question import Outcome, Prompt, Question, YesOrNo
from chain_game.host.records import results
from chain_game.host.state.memory import Plan
from chain_game.host.state.session import Asked
from chain_game.host.table import house_rules
from chain_game.language.acts import Act, Command, Lineup, Who, commands
from chain_game.language.en import names as naming
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import MYSELF, UNNAMED
from chain_game.language.interpreting import Expectation, Expected

_OWN_NAME = commands("this_is i_am my_name_is")


class WhoIsPlaying(Question):
    kind = Expected.NAMES

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("no_names nobody_else this_is"))

    def answer(self, host: Host, act: Act) -> Outcome:
        if act.command is Command.NO_NAMES:
            ask_who(host, plan_at_hand(host), COUNT)
        elif act.command in (Command.JOIN, Command.TURN_OF, *_OWN_NAME) and act.who.names:
            name_players(host, Act(Command.PLAYERS, lineup=Lineup(act.who.names)))
        else:
            return Outcome.PASSED_ON
        return Outcome.DONE

    def let_pass(self, host: Host, words: str) -> None:
        if max(map(len, words.split()), default=0) > naming.LONGEST_NAME:
            host.say("names.too long")
        else:
            host.say(host.script.own("names.unclear"))


class WhoElse(WhoIsPlaying):
    reads_back = True

    def expects(self, host: Host) -> Expectation:
        means = dict.fromkeys(commands("no ready"), Command.NOBODY_ELSE)
        return replace(super().expects(host), means=means)

    def prompt(self, host: Host) -> Prompt:
        return Prompt(
            host.line("ask.more_players" if without_alexa(host.session.named) else "ask.players")
        )

    def answer(self, host: Host, act: Act) -> Outcome:
        if act.command is not Command.NOBODY_ELSE:
            return super().answer(host, act)
        seat(host, plan_at_hand(host), Lineup())
        return Outcome.DONE


class WhoIsMe(WhoIsPlaying):
    """After "me and Sarah". Anything but a name leaves that seat with its number."""

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("no no_names this_is"))

    def answer(self, host: Host, act: Act) -> Outcome:
        waiting, names = host.session.asking.act, act.lineup.players or act.who.names
        is_a_name = act.command in (Command.PLAYERS, *_OWN_NAME) and len(names) == 1
        if not (is_a_name or act.command in commands("no no_names never_mind pass")):
            return Outcome.PASSED_ON
        assert waiting is not None
        name = names[0] if is_a_name and names[0] != MYSELF else UNNAMED
        players = tuple(name if it == MYSELF else it for it in waiting.lineup.players)
        if name and players[:2] == (name, name) and not waiting.lineup.team_sizes:
            players = players[1:]  # "me, Karen, and Phil"
        seat(host, plan_at_hand(host), replace(waiting.lineup, players=players))
        return Outcome.DONE


class AreTheseThePlayers(YesOrNo):
    """Names in reply are a new line-up, and "you forgot Alfie" changes this one."""

    kind = Expected.NAMES
    reads_back = True
    means: ClassVar = {**YesOrNo.means, Command.PLAY_AGAIN: Command.YES}

    def prompt(self, host: Host) -> Prompt:
        if not (players := host.memory.players):  # they have all left
            return PLAYERS.prompt(host)
        names, count = host.roster.names(players), counted(len(players), "player")
        return Prompt(host.line(f"ask.{self.name}", names=names, players=count))

    def yes(self, host: Host, asked: Asked) -> None:
        seat(host, plan_at_hand(host), Lineup(same=True))

    def no(self, host: Host, asked: Asked) -> None:
        ask_who(host, plan_at_hand(host), PLAYERS)


class ReadBack(AreTheseThePlayers):
    holds_the_game = True

    def yes(self, host: Host, asked: Asked) -> None:
        starting.begin(host)


PLAYERS, COUNT = WhoIsPlaying("players"), WhoIsPlaying("count")
MORE_PLAYERS, NAME = WhoElse("more_players"), WhoIsMe("name")
SAME_PLAYERS, LINEUP = AreTheseThePlayers("same_players"), ReadBack("lineup")
ARRANGED = AreTheseThePlayers("arranged")  # by touch, so a name that is said joins them


def ask_who(host: Host, plan: Plan, question: Question | None = None) -> None:
    host.session.plan, host.session.sitting, host.session.named = plan, None, ()
    (question or (SAME_PLAYERS if host.memory.players else PLAYERS)).ask(host)


def plan_at_hand(host: Host) -> Plan:
    return host.session.plan or (starting.usual_plan(host) if host.game else Plan())


def name_players(host: Host, act: Act) -> Outcome:
    game, lineup, plan = host.live_game, act.lineup, plan_at_hand(host)
    is_asked = question_of(host).kind in (Expected.NAMES, Expected.GAME)
    if not (is_asked or (game and not game.has_begun)):
        if not (game and host.roster.teams and lineup.team_sizes):
            return Outcome.IGNORED
        host.say("teams.how to change")
    elif len(lineup.players) == 1 and (plan.kind == Solo.kind or _wants_solo(plan, lineup)):
        start_alone(host, results.solo_player(host, Who(lineup.players)))
    elif _may_be_the_first_of_several(host, lineup):
        named = host.memory.players if ARRANGED.is_asked(host) else host.session.named
        ask_who(host, plan, MORE_PLAYERS)
        host.session.named = (*named, *people.meet(host, lineup.players, named))
    elif lineup.players or lineup.count is not None or (lineup.same and host.memory.players):
        seat(host, plan, lineup)
    else:
        return Outcome.IGNORED
    return Outcome.DONE


def arrange(host: Host, act: Act) -> Outcome:
    """By touch: the next game's seats in order, any newcomers after them, and the teams."""
    players = people.known(host, act.who.ids)
    names = [it for it in act.who.names if not people.find(host, it, players)]
    if host.live_game or (host.game and not host.session.plan):
        return Outcome.IGNORED
    if len(names) < len(act.who.names):
        host.say("names.taken")
    elif len(players) + len(names) > MOST_PLAYERS:
        host.say("join.full")
    else:
        newcomers = people.meet(host, names, players)
        sides = [tuple(it for it in side if it in players) for side in act.sides[:MOST_PLAYERS]]
        for player in without_alexa(players + newcomers) if sides else ():
            if not any(player in it for it in sides):
                sides[sides.index(min(sides, key=len))] += (player,)
        host.memory = replace(host.memory, players=players + newcomers, sides=tuple(sides))
        if host.session.plan:  # a phone may join before a game is chosen
            ask_who(host, host.session.plan, ARRANGED if host.memory.players else PLAYERS)
        host.script.let_pass()
    return Outcome.DONE


def regroup(host: Host, act: Act) -> Outcome:
    """Mends a line-up: "grandma and Lily are two people", "Mary Smith is one person"."""
    game, plan = host.live_game, starting.usual_plan(host)
    if game is None or game.is_for_one:
        return Outcome.IGNORED
    names = [host.roster.name_of(it) for it in host.memory.players]
    spans = (slice(a, b) for a in range(len(names)) for b in range(a + 1, len(names) + 1))
    meant = naming.spelling(" ".join(act.who.names))
    span = next((it for it in spans if naming.spelling(" ".join(names[it])) == meant), None)
    if game.has_begun:
        host.say("names.too late")
    elif span:
        names[span] = act.who.names
        seat(host, plan, Lineup(tuple(names)))
    else:
        ask_who(host, plan, PLAYERS)
    return Outcome.DONE


def start_alone(host: Host, player: str, plan: Plan | None = None) -> None:
    wish = (plan or host.session.plan or Plan()).wish
    if starting.sit_down(host, Plan(Solo.kind, wish=wish), (player,)):
        starting.begin(host)


def seat(host: Host, plan: Plan, lineup: Lineup) -> None:
    named = tuple(host.memory.person(it).name for it in host.session.named)
    lineup = replace(lineup, players=(*named, *lineup.players))
    plan, names, usual = _as_asked(host, plan, lineup), lineup.players, host.memory.players
    if lineup.count == 0 or len(names) > MOST_PLAYERS:
        host.say("players.too many", most=MOST_PLAYERS)
        _ask_again(host, plan)
    elif MYSELF in names and set(names) - {MYSELF, UNNAMED, ALEXA}:
        ask_who(host, plan)
        NAME.ask(host, act=Act(Command.PLAYERS, lineup=lineup))
    elif lineup.together and names == (ALEXA,) and not without_alexa(usual):
        ask_who(host, plan, MORE_PLAYERS)
        host.session.named = (ALEXA,)
    elif lineup.together and names == (ALEXA,):  # H2: "us" is the usual players
        _start(host, plan, (*without_alexa(usual)[: MOST_PLAYERS - 1], ALEXA), (), lineup)
    elif lineup.same and without_alexa(usual) and not named:
        players = tuple(dict.fromkeys(host.memory.person(it).id for it in usual))
        _start(host, plan, players, starting.as_teams(players, host.memory.sides), lineup)
    elif names:
        _start_for(host, plan, lineup)
    else:
        ask_who(host, plan)


def _wants_solo(plan: Plan, lineup: Lineup) -> bool:
    return lineup.is_alone and plan.kind == Match.kind


def _may_be_the_first_of_several(host: Host, lineup: Lineup) -> bool:
    is_one_name = len(lineup.players) == 1 and lineup.players[0] not in (MYSELF, UNNAMED)
    return is_one_name and not lineup.is_whole and len(host.session.named) + 1 < MOST_PLAYERS


def _as_asked(host: Host, plan: Plan, lineup: Lineup) -> Plan:
    """The plan, and the house rules, with whatever came along with the names."""
    plan, names = Plan(Match.kind) if plan.kind == Solo.kind else plan, lineup.players
    is_against_her = lineup.team_sizes[1:] == (1,) and names[-1] == ALEXA and len(names) > 2
    together = plan.together or lineup.together or is_against_her
    links = max(0, min(lineup.links or 0, chain.LINKS_IN_THE_BOX))
    rules = host.rules
    host.rules = replace(rules, level=lineup.level or rules.level, links=links or rules.links)
    may_share = host_of(plan.kind).has_shared_seat
    return replace(plan, short=plan.short or lineup.short, together=together and may_share)


def _start_for(host: Host, plan: Plan, lineup: Lineup) -> None:
    names = _with_names(host, lineup)
    is_known = all(people.find(host, it) for it in without_alexa(names))
    players, sizes = people.meet(host, names), lineup.team_sizes
    cuts = pairwise((0, *accumulate(sizes))) if sum(sizes) == len(players) else ()
    sides = starting.as_teams(players, tuple(players[start:end] for start, end in cuts))
    if lineup.is_of_teams:
        sides = tuple((it,) for it in players)
    elif len(sides) == len(players):  # "Ann against Ben against Cy" names no teams
        sides = ()
    has_teams = any(it[1:] for it in sides) and ALEXA not in players
    if has_teams and not (plan.together or host_of(plan.kind).most_teams):
        host.say("teams.not here")
    lineup = replace(
        lineup, is_unclear=bool(lineup.left_out) or (lineup.is_unclear and not is_known)
    )
    _start(host, plan, players, sides, lineup)


def _start(host: Host, plan: Plan, players: Players, sides: starting.Sides, lineup: Lineup) -> None:
    """An unclear line-up is read back first."""
    if not starting.can_play_as(host, plan, sides):
        _ask_again(host, plan)
        return
    starting.seat_company(host, plan, players, sides)
    if lineup.helped:
        house_rules.set_help(host, Act(Command.HELPING_HAND, Who(lineup.helped)))
    if lineup.left_out:
        host.say("lineup.left out")
    if lineup.is_unclear:
        LINEUP.ask(host)
    else:
        starting.begin(host)


def _ask_again(host: Host, plan: Plan) -> None:
    if not question_of(host).is_timed:
        ask_who(host, plan, PLAYERS)


def _with_names(host: Host, lineup: Lineup) -> Players:
    """One person alone has the name that they had last time."""
    names = tuple(UNNAMED if it == MYSELF else it for it in lineup.players)
    if lineup.is_of_teams:
        names = tuple(it or naming.team_name(str(at)) for at, it in enumerate(names, 1))
    if len(without_alexa(names)) > 1 or any(without_alexa(names)):
        return naming.told_apart(names)
    usual = without_alexa(host.memory.players)
    known = usual[0] if len(usual) == 1 else host.memory.solo_player
    name = host.memory.person(known).name if known else naming.numbered(1)
    return (name, *(it for it in dict.fromkeys(names) if it != UNNAMED))
