"""Who deals with what. The game has the first go at everything, and the table takes the rest."""

from chain_game.host.game import Answer, Cue
from chain_game.host.players import naming, seating
from chain_game.host.records import endings, results
from chain_game.host.state import Question
from chain_game.host.table import (
    house_rules,
    information,
    leaving,
    lobby,
    returning,
    rulings,
    undo,
)
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import Act, Command
from chain_game.language.en.heard import Heard

_COMMANDS = {
    Command.HELP: information.give_help,
    Command.REPEAT: information.repeat,
    Command.WHOSE_TURN: information.read_turn,
    Command.HOW_LONG: information.say_how_long,
    Command.STOP: leaving.stop,
    Command.PAUSE: leaving.pause,
    Command.FORGET_US: leaving.ask_to_forget,
    Command.FORGET_RULINGS: rulings.ask_to_forget,
    Command.RULINGS: rulings.read_out,
    Command.WRONG_NAMES: naming.change_players,
    Command.UNDO: undo.undo,
    Command.RECORDS: endings.read_records,
    Command.HOUSE_RULES: house_rules.read_out,
    Command.RESET_RULES: house_rules.reset,
}
# What is said of a request that no game has taken up.
_DECLINED: dict[acts.Kind | None, str] = {
    Command.SCORE: "score.no game",
    Command.READ_CHAIN: "chain.none",
    Command.LETTERS: "letters.none",
    Command.SUGGEST: "suggest.not now",
    Command.I_SAID_IT: "appeal.nothing",
    acts.Appeal: "appeal.nothing",
    acts.Challenge: "challenge.nothing",
    acts.Wait: "take your time",
}


def carry_out(turn: Turn, act: Act) -> bool:
    """False when it is no such request here."""
    if (is_done := turn.tell(act)) is not None:
        return is_done
    match act:
        case _ if line := _DECLINED.get(acts.kind_of(act)):
            turn.say(line)
        case Command() if act in _COMMANDS:
            _COMMANDS[act](turn)
        case Command() if act in house_rules.SWITCHES:
            house_rules.switch(turn, act)
        case Command.NO_NAMES:
            return lobby.skip_names(turn)
        case acts.Play() | acts.PlayAgain():
            lobby.request_game(turn, act)
        case acts.NamePlayers():
            return lobby.name_players(turn, act)
        case acts.LastRound():
            return lobby.shorten(turn, act)
        case acts.Resume():
            returning.resume(turn, act.game)
        case acts.ReadRules():
            information.read_rules(turn, act.game)
        case acts.Results():
            results.read_results(turn, act.name)
        case acts.ForgetRuling():
            return rulings.forget_one(turn, act)
        case acts.ThisIs():
            return naming.this_is(turn, act)
        case acts.Rename():
            return naming.rename(turn, act)
        case acts.Join():
            return seating.join(turn, act.who)
        case acts.Leave():
            return seating.leave(turn, act.who)
        case acts.SetLinks():
            return house_rules.set_links(turn, act.links)
        case acts.ExtraLinks():
            house_rules.give_extra_links(turn, act)
        case acts.SetClock():
            house_rules.set_clock(turn, act)
        case acts.Easier():
            house_rules.make_easier(turn, act.who)
        case acts.SetLevel():
            house_rules.set_level(turn, act.level)
        case _:
            return False
    return True


def answer(turn: Turn, yes: bool) -> bool:
    """False when the question takes neither a yes nor a no."""
    if turn.tell(Command.YES if yes else Command.NO):
        return True
    match turn.asking, yes:
        case Question.GAME, _:
            turn.ask(Question.CHAIN_GAME)
        case Question.CHAIN_GAME, _:
            lobby.choose(turn, turn.setting.games.kinds[0 if yes else 1])
        case Question.SAME_PLAYERS, True:
            lobby.seat_usual_players(turn)
        case Question.SAME_PLAYERS, False:
            turn.ask(Question.PLAYERS)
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
        case Question.NEW_GAME, True:
            lobby.confirm_new_game(turn)
        case Question.FORGET_RULINGS, True:
            rulings.forget_all(turn)
        case Question.FORGET_US, True:
            leaving.forget(turn)
        case _, False if turn.aside:
            turn.say("carry on")
        case _:
            return False
    return True


def hear(turn: Turn, heard: Heard) -> None:
    """Words that are no request go to the question."""
    if turn.tell(Answer(heard)):
        return
    if turn.asking in lobby.CHOOSING:
        lobby.hear_choice(turn, heard.choice)
    elif turn.asking in lobby.ASKING_WHO:
        lobby.name_players(turn, heard.players)
    elif turn.asking is Question.WHICH and heard.says_answer:
        _take_as_answer(turn)
    elif heard.is_question:
        turn.say("cannot")
    elif turn.asking in (Question.READY, Question.PLAY_AGAIN):
        turn.let_pass()  # C7: laughing and arguing cost nobody anything
    else:
        turn.say("not understood")


def _take_as_answer(turn: Turn) -> None:
    assert turn.aside is not None
    words, turn.aside = turn.aside.about, None
    hear(turn, Heard(words))
