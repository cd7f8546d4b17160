"""One turn of the conversation: the clock first, then what the words mean under the question."""

from chain_game.host import leaving, returning, silence
from chain_game.host.call import Signal, Utterance
from chain_game.host.clock import Timing
from chain_game.host.obeying import obey
from chain_game.host.routes import QUESTIONS
from chain_game.host.talk import Talk
from chain_game.host.understanding import MOST_CHARACTERS, Heard, understand

WORDLESS_BEFORE_A_PAUSE = 3


def converse(talk: Talk, said: Utterance | Signal) -> None:
    if said is Signal.LAUNCH:
        returning.greet(talk)
    elif said is Signal.TIME_UP:
        silence.time_up(talk)
    elif isinstance(said, Signal):
        talk.listening = False
        if said is Signal.CLOSED_IN_SILENCE and not talk.setting.keeps_time:
            silence.pay_at_close(talk)
    else:
        heard = _heard(said)
        talk.timing = Timing(late=said.late)
        if not silence.takes_the_words(talk, said, heard.command):
            _route(talk, heard)


def _heard(said: Utterance) -> Heard:
    words = said.words.strip()
    if len(words) > MOST_CHARACTERS:
        return Heard(words[: MOST_CHARACTERS + 1])
    if said.command:
        return Heard(words, said.command, details=words, touched=said.touched)
    return understand(words)


def _route(talk: Talk, heard: Heard) -> None:
    is_wordless = heard.command is None and not any(map(str.isalnum, heard.words))
    talk.update(wordless=talk.session.wordless + 1 if is_wordless else 0)
    if talk.session.wordless >= WORDLESS_BEFORE_A_PAUSE:
        leaving.pause(talk, heard)
    elif is_wordless:
        talk.say("not heard")
    elif len(heard.words) > MOST_CHARACTERS:
        talk.say("too long")
    elif not obey(talk, heard) and heard.words:
        QUESTIONS[talk.asking].words(talk, heard)
