"""Silence (T2, W5): what a reprompt says, and what it costs once the skill knows it played."""

from chain_game.games import match as matches
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.host import chain_turns, clock, prompts, rounds, words_turns
from chain_game.host.call import Utterance
from chain_game.host.commands import TURN_TAKING, Command
from chain_game.host.information import say_score
from chain_game.host.session import TIMED, Question
from chain_game.host.speech import Pause, Speech, plain
from chain_game.host.talk import Talk
from chain_game.host.understanding import MOST_CHARACTERS

# Chain Words has no horn to account for, so it waits less and gives the benefit of the doubt.
_LONGEST_CHAIN_WORDS_PAUSE = 5.0
_GOING_ON = (Command.READY, Command.YES)


def reprompt(talk: Talk, speech: Speech) -> Speech:
    """A timed reprompt pauses before its question, to set its window apart from the first."""
    if talk.asking not in TIMED:
        return prompts.untimed_prompt(talk)
    if talk.asking is Question.COMBINATION:
        rehearsal = Talk(talk.session, talk.setting)
        chain_turns.fall_silent(rehearsal)
        news, question = tuple(rehearsal.speech), prompts.prompt(rehearsal)
    elif talk.asking is Question.LINK:
        news, question = words_turns.pick_reprompt(talk), talk.line("ask.guess.again")
    else:
        news, question = talk.line("time up"), talk.line("ask.ready")
    pause = clock.pause_needed(speech, news + question)
    if talk.asking is not Question.COMBINATION:
        pause = min(pause, _LONGEST_CHAIN_WORDS_PAUSE)
    return (*news, Pause(pause), *question) if pause else (*news, *question)


def takes_the_words(talk: Talk, said: Utterance, command: Command | None) -> bool:
    """Pays first for any silence before these words. True when they only answered the reprompt."""
    asked, question = talk.session.asked, talk.asking
    if asked is None or question not in TIMED:
        return False
    is_complete = bool(said.words) and said.command is None
    timing = clock.time_answer(asked, talk.setting.at, said.words, complete=is_complete)
    if timing.certain or question is Question.LINK:
        played = timing.after_reprompt
    else:
        played = command in (*_GOING_ON, Command.I_SAID_IT)
    if question is Question.COMBINATION:
        talk.timing = clock.Timing(timing.late and timing.certain, played)
    if not played:
        # T1: where the skill cannot tell whether the horn played, the turn is asked again.
        is_an_answer = command is None and len(said.words) <= MOST_CHARACTERS
        return question is Question.COMBINATION and not timing.certain and is_an_answer

    if command is Command.UNDO and isinstance(talk.game, Match):
        talk.say("undo")  # paying first could tell the answer that is then asked for again
        return True
    _pay(talk)
    if question is Question.LINK:
        return command in _GOING_ON
    if question is not Question.COMBINATION:
        rounds.go_on(talk)
        return command in (None, *_GOING_ON, Command.NO, *TURN_TAKING)
    if talk.asking is Question.PLAY_AGAIN and command is Command.READY:
        say_score(talk)  # they expected another card, and may have missed the result
        return True
    return False


def time_up(talk: Talk) -> None:
    """T7: the device's own clock has run out."""
    game = talk.live_game
    if game is None or talk.asking not in TIMED or talk.rules.is_relaxed(game.turn):
        talk.let_pass()
    elif talk.asking is Question.COMBINATION:
        chain_turns.fall_silent(talk)
    elif talk.asking is Question.LINK:
        talk.speech += words_turns.pick_reprompt(talk)
        talk.prompt_key = "ask.guess.again"
        _pay(talk)
    else:
        talk.say("time up")
        _pay(talk)
        if talk.live_game:
            talk.ask(Question.READY)  # so that an empty room loses one guess, not the match
        else:
            rounds.go_on(talk)


def pay_at_close(talk: Talk) -> None:
    """Nothing more can be said, so the final's secrets wait for a reveal that someone will hear."""
    game = talk.game
    if talk.asking in TIMED and not (isinstance(game, Match) and game.is_in_final):
        _pay(talk)
        if talk.live_game is None and talk.asking in TIMED:
            rounds.go_on(talk)
        talk.speech.clear()


def _pay(talk: Talk) -> None:
    """The move that the reprompt announced. In Chain Words, its outcome is still to be said."""
    game = talk.game
    if talk.asking is Question.COMBINATION:
        chain_turns.fall_silent(talk)
        talk.update(said=plain(talk.speech))
        talk.speech.clear()
    elif talk.asking is Question.LINK:
        words_turns.pick_at_random(talk)
    elif isinstance(game, Match) and game.stage is Stage.WAGERS:
        rounds.play(talk, matches.wager(game, 0))
    elif isinstance(game, Match) and game.stage is Stage.FINAL:
        rounds.play(talk, matches.guess_final(game, FinalGuess("", False)))
    else:
        rounds.take_guess(talk, "", False)
