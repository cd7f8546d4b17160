"""Who deals with what. The game has the first go at everything, and the table takes the rest."""

from collections.abc import Callable

from chain_game.host.game import Answer, Cue
from chain_game.host.memory import Plan
from chain_game.host.players import naming, seating, teams, whom
from chain_game.host.records import endings, results
from chain_game.host.state import TIMED, Question
from chain_game.host.table import (
    house_rules,
    information,
    leaving,
    lobby,
    returning,
    rulings,
    starting,
    undo,
)
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import Act, Command
from chain_game.language.en.heard import Heard

_COMMANDS: dict[Command, Callable[[Turn], None]] = {
    Command.HELP: information.give_help,
    Command.REPEAT: information.repeat,
    Command.WHOSE_TURN: information.read_turn,
    Command.HOW_LONG: information.say_how_long,
    Command.STEP_AWAY: information.stop_the_clock,
    Command.STOP: leaving.stop,
    Command.CANCEL: leaving.stop,
    Command.PAUSE: leaving.pause,
    Command.FORGET_US: leaving.ask_to_forget,
    Command.FORGET_RULINGS: rulings.ask_to_forget,
    Command.RULINGS: rulings.read_out,
    Command.WRONG_NAMES: naming.change_players,
    Command.TEAMS: teams.read_out,
    Command.UNDO: undo.undo,
    Command.RECORDS: endings.read_records,
    Command.LAST_GAME: endings.read_last_game,
    Command.EASIER: house_rules.make_easier,
    Command.HOUSE_RULES: house_rules.read_out,
    Command.RESET_RULES: house_rules.reset,
}
# What is said of a request that needs no more, or that no game has taken up.
_REPLIES: dict[acts.Kind | None, str] = {
    Command.NEVER_MIND: "carry on",
    Command.WAIT: "take your time",
    Command.RULE_CHOICES: "rule.choices",
    Command.SCORE: "score.no game",
    Command.READ_CHAIN: "chain.none",
    Command.LETTERS: "letters.none",
    Command.SUGGEST: "suggest.not now",
    Command.I_SAID_IT: "appeal.nothing",
    Command.UNFAIR: "appeal.nothing",
    Command.END_CHAIN: "end chain.not here",
    acts.Appeal: "appeal.nothing",
    acts.Challenge: "challenge.nothing",
    Command.DOES_NOT_COUNT: "challenge.nothing",
    **dict.fromkeys((Command.HINT, Command.CLUE, Command.TELL), "not your turn"),
}


def carry_out(turn: Turn, act: Act) -> bool:
    """False when it is no such request here."""
    if isinstance(act, acts.ExtraLinks | acts.SetClock | acts.SetHelp) and whom.is_talk(
        turn, act.who
    ):
        return False
    if (is_done := turn.tell(act)) is not None:
        return is_done
    match act:
        case acts.Appeal(combination) | acts.Challenge(combination) if combination:
            return False
        case _ if line := _REPLIES.get(acts.kind_of(act)):
            turn.say(line)
        case Command() if act in _COMMANDS:
            _COMMANDS[act](turn)
        case Command() if act in house_rules.SWITCHES:
            house_rules.switch(turn, act)
        case Command.AGAIN:
            return carry_out(turn, Command.REPEAT if turn.live_game else acts.PlayAgain())
        case Command.NO_NAMES:
            return lobby.skip_names(turn)
        case Command.NOBODY_ELSE:
            return lobby.seat_those_named(turn)
        case Command.LAST_ROUND | Command.USUAL_PACE:
            return lobby.set_pace(turn, short=act is Command.LAST_ROUND)
        case acts.Play() | acts.PlayAgain():
            lobby.request_game(turn, act)
        case acts.NamePlayers():
            return lobby.name_players(turn, act)
        case acts.Regroup():
            return lobby.regroup(turn, act)
        case acts.Resume():
            returning.resume(turn, act.game)
        case acts.ReadRules():
            information.read_rules(turn, act.game)
        case acts.Meaning():
            return information.explain(turn, act)
        case acts.Results(who) if not whom.is_talk(turn, who):
            results.read_results(turn, who)
        case acts.ForgetRuling():
            return rulings.forget_one(turn, act)
        case acts.SetLinks():
            house_rules.set_links(turn, act.links)
        case acts.SetLevel():
            return house_rules.set_level(turn, act)
        case _:
            return isinstance(act, acts.AboutPeople) and _about_people(turn, act)
    return True


def _about_people(turn: Turn, act: acts.AboutPeople) -> bool:
    match act:
        case acts.ThisIs():
            return naming.this_is(turn, act)
        case acts.Rename():
            return naming.rename(turn, act)
        case acts.Join(who) if turn.asking in (Question.PLAYERS, Question.MORE_PLAYERS):
            return lobby.name_players(turn, acts.NamePlayers(acts.Lineup(who.names)))
        case acts.Join():
            seating.join(turn, act)
        case acts.Leave():
            return seating.leave(turn, act)
        case acts.Move():
            return teams.move(turn, act)
        case acts.Swap():
            return teams.swap(turn, act)
        case acts.ExtraLinks():
            house_rules.give_extra_links(turn, act)
        case acts.SetClock():
            house_rules.set_clock(turn, act)
        case acts.SetHelp():
            house_rules.set_help(turn, act)
    return True


def answer(turn: Turn, yes: bool) -> bool:
    """False when the question takes neither a yes nor a no."""
    if turn.tell(Command.YES if yes else Command.NO):
        return True
    pending = turn.aside.act if turn.aside else None
    match turn.asking, yes:
        case Question.GAME, _:
            turn.ask(Question.CHAIN_GAME)
        case Question.CHAIN_GAME, _:
            lobby.ask_who(turn, Plan(turn.setting.games.kinds[0 if yes else 1]))
        case Question.SAME_PLAYERS, True:
            lobby.seat_usual_players(turn)
        case ((Question.SAME_PLAYERS | Question.LINEUP), False):
            lobby.ask_who(turn, turn.plan or lobby.same_again(turn), Question.PLAYERS)
        case Question.MORE_PLAYERS, False:
            lobby.seat_those_named(turn)
        case Question.LINEUP, True:
            starting.begin(turn)
        case Question.RESUME, True:
            returning.resume(turn)
        case Question.RESUME, False:
            lobby.ask_which_game(turn)
        case (Question.PLAY_AGAIN, True) | (Question.WHICH, False):
            lobby.request_game(turn, acts.PlayAgain())
        case Question.PLAY_AGAIN, False:
            turn.close("goodbye")
        case Question.READY, True:
            turn.tell(Cue.GO_ON)
        case Question.READY, False:
            turn.say("take your time")
        case Question.WHICH, True:
            _take_as_answer(turn)
        case ((Question.NEW_GAME | Question.CONFIRM), True) if isinstance(
            pending, acts.Play | acts.PlayAgain
        ):
            turn.aside = None
            lobby.set_up(turn, pending)
        case Question.CONFIRM, True if pending:
            turn.aside = None
            carry_out(turn, pending)
        case Question.FORGET_RULINGS, True:
            rulings.forget_all(turn)
        case Question.FORGET_US, True:
            leaving.forget(turn)
        case _, False if turn.aside:
            turn.say("carry on")
        case _:
            return False
    return True


def hear(turn: Turn, heard: Heard) -> bool:
    """Words that are no request may answer the table's own question."""
    if turn.asking in lobby.CHOOSING and (choice := heard.choice):
        lobby.set_up(turn, choice)
    elif turn.asking in lobby.ASKING_WHO:
        players, settings = heard.players
        lineup = players.lineup
        is_talk = heard.opens_with is not None or heard.is_question
        if is_talk and not (lineup.players or lineup.same or lineup.count is not None):
            return False
        for setting in settings:
            carry_out(turn, setting)
        lobby.name_players(turn, players)
    elif turn.asking is Question.WHICH and heard.says_answer:
        _take_as_answer(turn)
    elif turn.has_asked_name and len((who := heard.who).names) == 1 and not who.doubtful:
        return naming.this_is(turn, acts.ThisIs(who, is_own_name=True))
    else:
        return False
    return True


def _take_as_answer(turn: Turn) -> None:
    assert turn.aside is not None
    words, turn.aside = turn.aside.about, None
    if turn.asking in TIMED:
        turn.tell(Answer(Heard(words)))
