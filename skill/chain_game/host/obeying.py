"""Whether words are a command now. A good answer beats an exact sentence, which beats a cue."""

from chain_game.host import chain_turns, words_turns
from chain_game.host.amounts import wager_in
from chain_game.host.commands import TURN_TAKING, Command
from chain_game.host.routes import COMMANDS, QUESTIONS
from chain_game.host.session import TIMED, Question
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard, understand_loosely
from chain_game.words.forms import words_of

_FEWEST_WORDS_OF_TALK = 3

# These leave an aside standing; any other command drops it.
_ONLY_ASKING = {
    Command.HELP,
    Command.RULES,
    Command.REPEAT,
    Command.SCORE,
    Command.WHOSE_TURN,
    Command.WAIT,
}
# Said alone, these are commands even where the word would fit the chain. "Hard" and "go" are not.
_FIRM = _ONLY_ASKING | {
    Command.PASS,
    Command.HINT,
    Command.UNDO,
    Command.CHALLENGE,
    Command.LETTERS,
    Command.RESULTS,
    Command.YES,
    Command.NO,
    Command.STOP,
    Command.PAUSE,
}
# Other ways to answer a yes-or-no question.
_MEANINGS = {
    (Question.VOTE, Command.THAT_COUNTS): Command.YES,
    (Question.VOTE, Command.CHALLENGE): Command.NO,
    (Question.NEW_GAME, Command.START_OVER): Command.YES,
    (Question.NEW_GAME, Command.PLAY_AGAIN): Command.YES,
    (Question.FORGET_US, Command.FORGET_US): Command.YES,
    (Question.FORGET_RULINGS, Command.FORGET_RULINGS): Command.YES,
}


def obey(talk: Talk, heard: Heard) -> bool:
    """False leaves the words to the question."""
    if heard.command is Command.START_OVER:
        words = " ".join(words_of(heard.words)) or "start over"  # a built-in intent has no words
        if _is_an_answer(talk, Heard(words, heard.command)):
            talk.ask_aside(Question.WHICH, words)
            return True
    elif heard.command and _is_an_answer(talk, heard):
        return False
    if _carry_out(talk, heard):
        return True
    return _may_hold_a_cue(talk, heard.words) and _carry_out(talk, understand_loosely(heard.words))


def _is_an_answer(talk: Talk, heard: Heard) -> bool:
    """Any intent can fire at any time, and some commands are good answers too."""
    is_firm = heard.command in _FIRM
    if talk.asking is Question.COMBINATION:
        return chain_turns.claims(talk, heard.words, link_alone_too=not is_firm)
    in_chain_words = talk.asking in (Question.LINK, Question.GUESS)
    is_way_out = heard.command is Command.STOP and " " not in heard.words
    return in_chain_words and not is_way_out and words_turns.claims(talk, heard, not is_firm)


def _may_hold_a_cue(talk: Talk, words: str) -> bool:
    if talk.asking not in TIMED:
        return len(words.split()) > 1
    if len(words.split()) < _FEWEST_WORDS_OF_TALK:
        return False
    if talk.asking is Question.COMBINATION:
        return not chain_turns.holds_an_answer(talk, words)
    if talk.asking is Question.WAGER:
        return wager_in(words, 0) is None
    return not words_turns.holds_a_guess(talk, words)


def _carry_out(talk: Talk, heard: Heard) -> bool:
    command, aside = _meaning(talk, heard), talk.session.aside
    if command in (Command.YES, Command.NO):
        return _answer(talk, heard, yes=command is Command.YES)
    # "I don't know", said to an aside, is not a pass in the turn behind it.
    if command not in COMMANDS or (aside and command in TURN_TAKING):
        return False
    if command not in _ONLY_ASKING:
        talk.update(aside=None)
    if COMMANDS[command](talk, heard):
        return True
    talk.update(aside=aside)
    return False


def _meaning(talk: Talk, heard: Heard) -> Command | None:
    aside = talk.session.aside
    if aside and aside.about == f"{heard.command} {heard.details}":
        return Command.YES  # the same request again
    if heard.command is Command.READY:
        return Command.NO if QUESTIONS[talk.asking].destroys else Command.YES
    return _MEANINGS.get((talk.asking, heard.command), heard.command) if heard.command else None


def _answer(talk: Talk, heard: Heard, yes: bool) -> bool:
    answers, aside = QUESTIONS[talk.asking], talk.session.aside
    action = answers.yes if yes else answers.no
    if action is None:
        # Alone it is no answer, so the question is put again; "no, Ann and Ben" may hold one.
        is_alone = len(heard.words.split()) < _FEWEST_WORDS_OF_TALK
        if is_alone and talk.asking in TIMED:
            talk.let_pass()
        return is_alone
    if yes and answers.destroys and heard.command is Command.YES and heard.loose:
        return False
    action(talk)
    if talk.session.aside is aside:
        talk.update(aside=None)
    return True
