"""One turn of the conversation. A good answer beats an exact sentence, which beats a hunch."""

from chain_game.host import routes, silence
from chain_game.host.call import Call, Signal
from chain_game.host.state import TIMED, Aside, Question
from chain_game.host.table import leaving, returning
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import TURN_TAKING, Act, Command, Kind, kind_of
from chain_game.language.en.heard import Heard, read

WORDLESS_BEFORE_A_PAUSE = 3
_FEWEST_WORDS_OF_TALK = 3

# These leave an aside standing; any other request drops it.
_ONLY_ASKING: frozenset[Kind] = frozenset(
    {Command.HELP, Command.REPEAT, Command.SCORE, Command.WHOSE_TURN, acts.ReadRules, acts.Wait}
)
# Only a plain yes will do for these.
_DESTROYING = (Question.NEW_GAME, Question.FORGET_RULINGS, Question.FORGET_US)
# Other ways to answer a yes-or-no question.
_MEANINGS: dict[tuple[Question, Kind | None], Command] = {
    (Question.VOTE, acts.Appeal): Command.YES,
    (Question.VOTE, acts.Challenge): Command.NO,
    (Question.NEW_GAME, acts.PlayAgain): Command.YES,
}


def converse(turn: Turn, call: Call) -> None:
    said, turn.timing = call.heard, call.timing
    if said is Signal.LAUNCH:
        returning.greet(turn)
    elif said is Signal.TIME_UP:
        silence.time_up(turn)
    elif isinstance(said, Signal):
        turn.listening = False
        if said is Signal.CLOSED_IN_SILENCE:
            silence.pay_at_close(turn)
    else:
        titles = turn.setting.games.titles
        heard = read(said.words, said.command, touched=said.touched, titles=titles)
        if not silence.takes_the_words(turn, heard):
            _hear(turn, heard)


def _hear(turn: Turn, heard: Heard) -> None:
    turn.wordless = turn.wordless + 1 if heard.is_wordless else 0
    if turn.wordless >= WORDLESS_BEFORE_A_PAUSE:
        leaving.pause(turn)
    elif heard.is_wordless:
        turn.say("not heard")
    elif heard.is_too_long:
        turn.say("too long")
    elif not _obey(turn, heard) and heard.length:
        routes.hear(turn, heard)


def _obey(turn: Turn, heard: Heard) -> bool:
    """False leaves the words to the question."""
    act = heard.act
    if isinstance(act, acts.PlayAgain) and act.restart:
        if _is_claimed(turn, Heard(act.words, act)):
            turn.aside = Aside(Question.WHICH, act.words)
            return True
    elif act and _is_claimed(turn, heard):
        return False
    if act and _carry_out(turn, heard, act):
        return True
    if heard.length < (_FEWEST_WORDS_OF_TALK if turn.asking in TIMED else 2):
        return False
    if _is_claimed(turn, heard, loosely=True) or heard.hunch is None:
        return False
    return _carry_out(turn, heard, heard.hunch, is_hunch=True)


def _is_claimed(turn: Turn, heard: Heard, *, loosely: bool = False) -> bool:
    """Any intent can fire at any time, and some requests are good answers too."""
    return turn.asking in TIMED and turn.host.claims(turn, turn.game, heard, loosely=loosely)


def _carry_out(turn: Turn, heard: Heard, act: Act, *, is_hunch: bool = False) -> bool:
    meant, aside = _meaning(turn, act), turn.aside
    if meant in (Command.YES, Command.NO):
        if is_hunch and act is Command.YES and turn.asking in _DESTROYING:
            return False
        return _answer(turn, heard, yes=meant is Command.YES)
    # "I don't know", said to an aside, is not a pass in the turn behind it.
    if aside and kind_of(act) in TURN_TAKING:
        return False
    if kind_of(act) not in _ONLY_ASKING:
        turn.aside = None
    if routes.carry_out(turn, act):
        return True
    turn.aside = aside
    return False


def _meaning(turn: Turn, act: Act) -> Act:
    if turn.asking in _DESTROYING and turn.aside and turn.aside.act == act:
        return Command.YES  # the same request again
    if act is Command.READY:
        return Command.NO if turn.asking in _DESTROYING else Command.YES
    return _MEANINGS.get((turn.asking, kind_of(act)), act)


def _answer(turn: Turn, heard: Heard, yes: bool) -> bool:
    aside = turn.aside
    if routes.answer(turn, yes):
        if turn.aside is aside:
            turn.aside = None
        return True
    # Alone it is no answer, so the question is put again; "no, Ann and Ben" may hold one.
    is_alone = heard.length < _FEWEST_WORDS_OF_TALK
    if is_alone and turn.asking in TIMED:
        turn.let_pass()
    return is_alone
