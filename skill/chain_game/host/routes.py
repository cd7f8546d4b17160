"""Who deals with what: by the command that was said, and by the question that was asked."""

from collections.abc import Callable

from msgspec import Struct

from chain_game.host import (
    appeals,
    chain_turns,
    duplicate,
    endings,
    final,
    house_rules,
    information,
    leaving,
    lobby,
    naming,
    play,
    returning,
    seating,
    words_turns,
)
from chain_game.host.commands import Command
from chain_game.host.session import Question
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard, is_request

# Each returns False when the words are no such command here, and so go to the question.
COMMANDS: dict[Command, Callable[[Talk, Heard], bool]] = {
    Command.HELP: information.give_help,
    Command.RULES: information.read_rules,
    Command.REPEAT: information.repeat,
    Command.SCORE: information.read_score,
    Command.WHOSE_TURN: information.read_turn,
    Command.READ_CHAIN: information.read_chain,
    Command.LETTERS: information.read_letters,
    Command.HOW_LONG: information.say_how_long,
    Command.TELL: information.keep_the_answer,
    Command.EASIER: house_rules.make_easier,
    Command.LAST_ROUND: lobby.shorten,
    Command.STOP: leaving.stop,
    Command.PAUSE: leaving.pause,
    Command.FORGET_US: leaving.ask_to_forget,
    Command.FORGET_RULINGS: leaving.ask_to_forget,
    Command.RESUME: returning.resume,
    Command.START_OVER: lobby.request_game,
    Command.PLAY_AGAIN: lobby.request_game,
    Command.PLAY: lobby.request_game,
    Command.PLAY_CHAIN_GAME: lobby.request_game,
    Command.PLAY_CHAIN_WORDS: lobby.request_game,
    Command.PLAY_SHORT_MATCH: lobby.request_game,
    Command.PLAY_SOLO: lobby.request_game,
    Command.PLAY_ALEXA: lobby.request_game,
    Command.PLAYERS: lobby.name_players,
    Command.NO_NAMES: lobby.skip_names,
    Command.WRONG_NAMES: naming.change_players,
    Command.THIS_IS: naming.this_is,
    Command.WAIT: play.wait,
    Command.PASS: play.give_up,
    Command.HINT: play.give_up,
    Command.UNDO: play.undo,
    Command.SUGGEST: chain_turns.suggest,
    Command.THAT_COUNTS: appeals.appeal,
    Command.I_SAID_IT: appeals.appeal,
    Command.CHALLENGE: appeals.challenge,
    Command.RULINGS: appeals.read_rulings,
    Command.FORGET_RULING: appeals.forget_ruling,
    Command.TOP: words_turns.pick,
    Command.BOTTOM: words_turns.pick,
    Command.BESIDE: words_turns.pick,
    Command.SAID: play.hear_claim,
    Command.RESULTS: duplicate.read_results,
    Command.RECORDS: endings.read_records,
    Command.JOIN: seating.join,
    Command.LEAVE: seating.leave,
    Command.RENAME: naming.rename,
    Command.LINKS: house_rules.set_links,
    Command.EXTRA_LINKS: house_rules.give_extra_links,
    Command.RELAXED_CLOCK: house_rules.set_clock,
    Command.USUAL_CLOCK: house_rules.set_clock,
    Command.LEVEL: house_rules.set_level,
    Command.HOUSE_RULES: house_rules.read_out,
    Command.RESET_RULES: house_rules.reset,
    **dict.fromkeys(house_rules.SWITCHES, house_rules.switch),
}


def _carry_on(talk: Talk) -> None:
    talk.say("carry on")


def _not_understood(talk: Talk, heard: Heard) -> None:
    talk.say("cannot" if is_request(heard.words) else "not understood")


def _let_it_pass(talk: Talk, heard: Heard) -> None:
    """C7: laughing and arguing cost nobody anything."""
    if is_request(heard.words):
        talk.say("cannot")
    elif talk.timing.after_reprompt and chain_turns.holds_an_answer(talk, heard.words):
        talk.say("after the horn")
    else:
        talk.let_pass()


def _resume(talk: Talk) -> None:
    returning.resume(talk)


def _take_time(talk: Talk) -> None:
    talk.say("take your time")


def _ask_more_simply(talk: Talk) -> None:
    talk.ask(Question.CHAIN_GAME)


def _meant_as_answer(talk: Talk) -> None:
    words = talk.aside_about
    talk.update(aside=None)
    QUESTIONS[talk.asking].words(talk, Heard(words))


def _hear_which(talk: Talk, heard: Heard) -> None:
    if "answer" in heard.words.casefold():
        _meant_as_answer(talk)
    else:
        _not_understood(talk, heard)


class Answers(Struct, frozen=True):
    """What words, a yes and a no mean under one question."""

    words: Callable[[Talk, Heard], None] = _not_understood
    yes: Callable[[Talk], None] | None = None
    no: Callable[[Talk], None] | None = None
    destroys: bool = False  # so only a plain yes will do


QUESTIONS = {
    Question.GAME: Answers(lobby.hear_choice, _ask_more_simply, _ask_more_simply),
    Question.CHAIN_GAME: Answers(
        lobby.hear_choice, lobby.choose_chain_game, lobby.choose_chain_words
    ),
    Question.PLAYERS: Answers(lobby.hear_players),
    Question.COUNT: Answers(lobby.hear_players),
    Question.SAME_PLAYERS: Answers(lobby.hear_players, lobby.seat_usual_players, lobby.ask_names),
    Question.RESUME: Answers(yes=_resume, no=lobby.choose_game),
    Question.PLAY_AGAIN: Answers(_let_it_pass, lobby.play_again, leaving.say_goodbye),
    Question.READY: Answers(_let_it_pass, play.go_on, _take_time),
    Question.COMBINATION: Answers(chain_turns.hear),
    Question.LINK: Answers(words_turns.hear),
    Question.GUESS: Answers(words_turns.hear),
    Question.WAGER: Answers(final.hear_wager),
    Question.NEW_GAME: Answers(yes=lobby.confirm_new_game, no=_carry_on, destroys=True),
    Question.WHICH: Answers(_hear_which, _meant_as_answer, lobby.play_again),
    Question.VOTE: Answers(yes=appeals.vote_for, no=appeals.vote_against),
    Question.WHO_SAID: Answers(final.hear_who_said, no=_carry_on),
    Question.FORGET_RULINGS: Answers(yes=appeals.forget_rulings, no=_carry_on, destroys=True),
    Question.FORGET_US: Answers(yes=leaving.forget, no=_carry_on, destroys=True),
}
