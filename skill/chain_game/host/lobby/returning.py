"""The welcome, and going back into a game that was left."""

from typing import ClassVar

from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.lobby import choosing, lineup
from chain_game.host.players import people
from chain_game.host.question import Outcome, Prompt, YesOrNo
from chain_game.host.records import diary
from chain_game.host.state.memory import Plan
from chain_game.host.state.session import JUST_LEFT, RESUMING, Asked
from chain_game.language.acts import Act, Command, Risk, commands
from chain_game.language.interpreting import Expectation, Expected


class ResumeIt(YesOrNo):
    holds_the_game = True
    risks: ClassVar = {**YesOrNo.risks, Command.RESUME: Risk.NOTHING}

    def expects(self, host: Host) -> Expectation:
        """A request to resume is no mere yes, since it may name another game."""
        return replace(super().expects(host), commands=commands("yes no resume"))

    def prompt(self, host: Host) -> Prompt:
        if isinstance(host.game, Solo) and host.memory.people[1:]:
            return Prompt(host.line("ask.resume.whose", host.game.turn))
        is_fresh = host.session.asked.about == JUST_LEFT
        return Prompt(host.line("ask.ready" if is_fresh else "ask.resume"))

    def yes(self, host: Host, asked: Asked) -> None:
        resume(host, Act(Command.RESUME))

    def no(self, host: Host, asked: Asked) -> None:
        choosing.ask_which_game(host)


RESUME = ResumeIt(RESUMING)


def greet(host: Host) -> None:
    if RESUME.is_asked(host) and (game := host.game):
        is_fresh = host.session.asked.about == JUST_LEFT
        host.say("welcome.straight back" if is_fresh else host.script.own("welcome.unfinished"))
        host_of(game.kind).handle(host, game, Act(Command.SCORE))
    elif host.session.asked.about == JUST_LEFT:
        # Amazon may take "the chain game", said at the menu, for the skill's name, and relaunch.
        host.say("welcome.again")
        choosing.FIRST_GAME.ask(host)
    elif host.memory.games:
        host.say("welcome.back")
        diary.say_something_fresh(host)
    else:
        host.say("welcome")


def relaunch(host: Host) -> None:
    """A launch inside a session, which may have the same cause."""
    if question_of(host).kind is Expected.GAME:
        lineup.ask_who(host, Plan())
    elif host.live_game:
        RESUME.ask(host, JUST_LEFT)
        greet(host)
    else:
        host.session.aside = None


def catch_up(host: Host) -> bool:
    """A game for one goes on from wherever any device has taken it. True if it is another now."""
    game = host.live_game
    if not isinstance(game, Solo) or game in host.memory.solos:
        return False
    if further := host.memory.solo_of(game.turn):
        host.say("solo.elsewhere")
        host.amend(further)
        host_of(further.kind).resume(host, further)
    else:
        host.say("solo.finished elsewhere")
        choosing.ask_which_game(host)
    return further is None or further.seed != game.seed


def resume(host: Host, act: Act) -> Outcome:
    session = host.session
    games = [(session.sitting, session.undo)] if session.sitting and host.live_game else []
    shelf = host.setting.repository.unfinished(host.memory.records)
    seed = host.game and host.game.seed
    games += [(it.sitting, it.undo) for it in shelf if it.sitting.game.seed != seed]
    named = {people.find(host, it) for it in act.who.names}
    games = [it for it in games if named <= {host.memory.person(id).id for id in it[0].people}]
    sitting, undo = next((it for it in games if act.game in (None, it[0].game.kind)), (None, None))
    if sitting is None:
        host.say("resume.nothing")
    elif sitting is not session.sitting or not question_of(host).is_timed:
        session.sitting, session.undo, session.plan = sitting, undo, None
        host.memory = replace(host.memory, plan=sitting.plan)
        host_of(sitting.game.kind).resume(host, sitting.game)
    return Outcome.DONE
