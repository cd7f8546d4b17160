"""Choosing a game: at the start, after one has ended, or in the middle of another."""

from typing import ClassVar

from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import people as without_alexa
from chain_game.games.solo import Solo
from chain_game.host.game import question_of
from chain_game.host.host import Host
from chain_game.host.lobby import lineup, starting
from chain_game.host.question import BeforeDeleting, Outcome, Prompt, YesOrNo
from chain_game.host.records import results
from chain_game.host.state.memory import Plan
from chain_game.host.state.session import CHOOSING, Asked
from chain_game.host.table import house_rules, information
from chain_game.language.acts import Act, Command, Lineup, Risk, Who, Wish, commands
from chain_game.language.en.names import is_numbered
from chain_game.language.en.replies.requests import TITLES
from chain_game.language.interpreting import Expectation, Expected, Fit, Try

ASKED_FOR_A_NAME = "name"

_START_OVER = "start over"
_AGAIN = commands("play_again start_over")
_EITHER = {
    Command.TOP: Command.PLAY_CHAIN_GAME,
    Command.BOTTOM: Command.PLAY_CHAIN_WORDS,
    Command.READY: Command.YES,
}


class WhichGame(YesOrNo):
    """A yes or a no to "this or that?" gets a simpler choice."""

    kind = Expected.GAME
    means: ClassVar = _EITHER
    risks: ClassVar = dict.fromkeys(commands("play rules help"), Risk.NOTHING)

    def yes(self, host: Host, asked: Asked) -> None:
        FIRST_GAME.ask(host)

    no = yes


class TheFirstGame(WhichGame):
    def yes(self, host: Host, asked: Asked) -> None:
        lineup.ask_who(host, Plan())

    def no(self, host: Host, asked: Asked) -> None:
        lineup.ask_who(host, Plan(Match.kind))


class PlayAgain(YesOrNo):
    kind = Expected.GO_AHEAD
    means: ClassVar = {
        **dict.fromkeys(commands("ready play_again again"), Command.YES),
        **dict.fromkeys(commands("stop finish"), Command.NO),
    }
    risks: ClassVar = {Command.YES: Risk.CHANGE}

    def ask(self, host: Host, about: str = "", act: Act | None = None) -> None:
        """H6: she asks a lone player's name once, when it can hold up no game."""
        alone = without_alexa(host.roster.members(*host.game.players)) if host.game else ()
        is_nameless = len(alone) == 1 and is_numbered(host.roster.name_of(alone[0]))
        about = ASKED_FOR_A_NAME if is_nameless and host.teach("name") else about
        super().ask(host, about)

    def expects(self, host: Host) -> Expectation:
        expected = super().expects(host)
        if host.session.asked.about != ASKED_FOR_A_NAME:
            return expected
        return replace(expected, means={**self.means, Command.PLAYERS: Command.MY_NAME_IS})

    def yes(self, host: Host, asked: Asked) -> None:
        super().ask(host)  # if no game is to be had, she is no longer waiting for a name
        set_up(host, Act(Command.PLAY_AGAIN))

    def no(self, host: Host, asked: Asked) -> None:
        host.script.close("goodbye")


class LeaveThisGame(BeforeDeleting):
    means: ClassVar = {**BeforeDeleting.means, Command.PLAY_AGAIN: Command.YES}

    def prompt(self, host: Host) -> Prompt:
        title = host.session.asking.about
        return Prompt(host.line("ask.new_game.named" if title else "ask.new_game", game=title))

    def yes(self, host: Host, asked: Asked) -> None:
        assert asked.act is not None
        set_up(host, asked.act)


class AnswerOrRestart(YesOrNo):
    """Amazon sends "start over" without its words, and it is a good answer to "game over"."""

    is_aside = True

    def yes(self, host: Host, asked: Asked) -> None:
        question_of(host).answer(host, Act(Command.ANSWER, words=asked.about))

    def no(self, host: Host, asked: Asked) -> None:
        request_game(host, Act(Command.PLAY_AGAIN))


WHICH = AnswerOrRestart("which")
GAME, FIRST_GAME = WhichGame(CHOOSING), TheFirstGame("chain_game")
PLAY_AGAIN, NEW_GAME = PlayAgain("play_again"), LeaveThisGame("new_game")


def request_game(host: Host, act: Act) -> Outcome:
    """A game for one is kept for its player whatever happens, so leaving it needs no question."""
    game, question = host.live_game, question_of(host)
    is_spare = question is lineup.LINEUP or (
        question.holds_the_game and act.command is not Command.START_OVER
    )
    find_try = question.expects(host).find_try if act.command is Command.START_OVER else None
    if find_try and find_try(_START_OVER, True) == Try(_START_OVER, Fit.EXACT):
        WHICH.ask(host, _START_OVER)
    elif game and not game.is_for_one and not is_spare:
        NEW_GAME.ask(host, TITLES.get(act.game or "", ""), act)
    else:
        set_up(host, act)
    return Outcome.DONE


def set_up(host: Host, act: Act) -> None:
    is_again = act.command in _AGAIN
    plan = host.session.plan or starting.usual_plan(host) if is_again else _plan_for(host, act)
    who = Who(act.lineup.players or act.who.names, act.who.ids)
    if act.command is Command.NEW_GAME or (is_again and not host.memory.games):
        ask_which_game(host)
    elif act.command is Command.CHOOSE:
        plan = replace(plan, short=act.lineup.short, together=act.lineup.together)
        if host.session.plan and host.session.plan.kind == plan.kind:
            host.session.plan = plan  # only the way to play has changed, so the names stand
            host.script.let_pass()
        else:
            lineup.ask_who(host, plan, lineup.PLAYERS if plan.kind == Solo.kind else None)
    elif plan.kind != Solo.kind:
        lineup.seat(host, plan, Lineup(same=True) if is_again else act.lineup)
    elif who == Who() and not _goes_on_alone(host, act) and results.could_be_anyone(host):
        lineup.ask_who(host, plan, lineup.PLAYERS)
    else:
        lineup.start_alone(host, results.solo_player(host, who), plan)


def _goes_on_alone(host: Host, act: Act) -> bool:
    is_more = act.command in _AGAIN or act.wish in (Wish.EASIER, Wish.HARDER)
    return is_more and host.game is not None and host.game.is_for_one


def change_grade(host: Host, act: Act) -> Outcome:
    """H8: for somebody who plays alone it is another chain, and for a table a house rule."""
    is_harder, plan = act.command is Command.HARDER, host.session.plan or starting.usual_plan(host)
    if plan.kind == Solo.kind or not (host.game or host.session.plan or host.rules.easy):
        wish = Wish.HARDER if is_harder else Wish.EASIER
        set_up(host, Act(Command.PLAY, game=Solo.kind, wish=wish))
    else:
        (house_rules.make_harder if is_harder else house_rules.make_easier)(host)
    return Outcome.DONE


def ask_which_game(host: Host) -> None:
    host.session.sitting, host.session.plan, host.session.named = None, None, ()
    GAME.ask(host)


def set_pace(host: Host, act: Act) -> Outcome:
    """For a game that has not begun. One that has may have an answer of its own."""
    short = act.command is Command.LAST_ROUND
    if host.session.plan:
        host.session.plan = replace(host.session.plan, short=short)
        host.say("carry on")
    elif host.live_game:
        information.say_how_long(host)
    else:
        set_up(host, Act(Command.PLAY, lineup=Lineup(short=short, same=host.game is not None)))
    return Outcome.DONE


def _plan_for(host: Host, act: Act) -> Plan:
    """The printed games are the default, so only a plan that is still being made carries over."""
    if act.game:
        return Plan(act.game, wish=act.wish)
    plan = host.session.plan or Plan(lineup.plan_at_hand(host).kind)
    return Plan(Match.kind) if plan.kind == Solo.kind else plan
