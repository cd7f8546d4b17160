"""One turn of the conversation, which begins by deciding what an utterance is.

An answer that is also a request is an answer. Otherwise a sentence that accounts for every word is
a request; then comes an attempt at an answer, which alone can cost anything; then a hunch, which
changes nothing until it is confirmed. Whatever is left is a remark.
"""

from chain_game.games.frozen import replace
from chain_game.host import routes, silence
from chain_game.host.call import Call, Signal
from chain_game.host.game import Answer
from chain_game.host.players import naming
from chain_game.host.state import TIMED, Aside, Question
from chain_game.host.table import leaving, lobby, returning
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import ONLY_ASKING, TURN_TAKING, Act, Command, Kind, kind_of
from chain_game.language.en.heard import Heard, read

WORDLESS_BEFORE_A_PAUSE = 3
REMARKS_BEFORE_THE_CLOCK_STOPS = 3

# Only a plain yes will do for these.
_DESTROYING = (Question.NEW_GAME, Question.FORGET_RULINGS, Question.FORGET_US)
# These take agreement in any words.
_POLLS = (Question.VOTE, Question.CONFIRM, Question.WHICH, Question.LINEUP)
# These take a yes or a no that runs on into talk.
_CASUAL = (Question.CHAIN_GAME, Question.SAME_PLAYERS, Question.RESUME)
# Other ways to answer a yes-or-no question.
_MEANINGS: dict[tuple[Question, Kind | None], Command] = {
    (Question.VOTE, acts.Appeal): Command.YES,
    (Question.VOTE, acts.Challenge): Command.NO,
    (Question.VOTE, Command.DOES_NOT_COUNT): Command.NO,
    (Question.NEW_GAME, acts.PlayAgain): Command.YES,
    (Question.LINEUP, acts.PlayAgain): Command.NO,
    (Question.MORE_PLAYERS, Command.READY): Command.NO,
}


def converse(turn: Turn, call: Call) -> None:
    said, turn.timing = call.heard, call.timing
    was_over = turn.live_game is None
    if said is Signal.LAUNCH:
        (returning.relaunch if call.session else returning.greet)(turn)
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
    if not was_over and turn.listening and turn.asking is Question.PLAY_AGAIN:
        naming.ask_a_lone_players_name(turn)


def _hear(turn: Turn, heard: Heard) -> None:
    remarks, turn.remarks = turn.remarks, 0
    turn.wordless = turn.wordless + 1 if heard.is_wordless else 0
    if turn.wordless >= WORDLESS_BEFORE_A_PAUSE:
        leaving.pause(turn)
    elif heard.is_wordless:
        turn.say("not heard")
    elif heard.is_too_long:
        turn.say("too long")
    elif _answers_a_poll(turn, heard) or _obey(turn, heard):
        return
    elif _is_claimed(turn, heard, loosely=True):
        turn.tell(Answer(heard))
    elif not _follow_hunch(turn, heard) and not _answers_the_question(turn, heard):
        _let_pass(turn, heard, remarks + 1)


def _answers_a_poll(turn: Turn, heard: Heard) -> bool:
    """A question of her own making gives way to whatever else is said."""
    is_loose = kind_of(heard.act) in (None, Command.NEVER_MIND, acts.Said, acts.Pick, acts.Appeal)
    has_names = turn.asking is Question.LINEUP and _has_names(heard)
    if turn.asking in _POLLS and is_loose and not has_names and heard.agrees is not None:
        return _answer(turn, yes=heard.agrees)
    if turn.asking is Question.CONFIRM and turn.aside and (name := _name_put_right(turn, heard)):
        turn.aside = replace(turn.aside, act=acts.Join(acts.Who((name,))))
        return _answer(turn, yes=True)
    if turn.asking is Question.CONFIRM and heard.act is None and turn.aside:
        if heard.hunch == turn.aside.act:
            return _answer(turn, yes=True)
        turn.aside = None
    return False


def _has_names(heard: Heard) -> bool:
    return len(heard.players[0].lineup.players) > 1


def _name_put_right(turn: Turn, heard: Heard) -> str | None:
    """To "Shall I add Jo?", "she's called Joan" is about the newcomer, and nobody who is seated."""
    act, pending = heard.act, turn.aside and turn.aside.act
    if isinstance(pending, acts.Join) and isinstance(act, acts.Rename) and act.who.is_speaker:
        return act.new
    return None


def _obey(turn: Turn, heard: Heard) -> bool:
    act = heard.act
    if act is None:
        return False
    if isinstance(act, acts.PlayAgain) and act.restart:
        if _is_claimed(turn, Heard(act.words, act)):
            turn.aside = Aside(Question.WHICH, act.words)
            return True
    elif _is_claimed(turn, heard):
        turn.tell(Answer(heard))
        return True
    has_set = [_carry_out(turn, setting) for setting in heard.also]
    return _carry_out(turn, act) or any(has_set)


def _is_claimed(turn: Turn, heard: Heard, *, loosely: bool = False) -> bool:
    """Any intent can fire at any time, and some requests are good answers too."""
    if turn.asking not in TIMED or not heard.length or (loosely and heard.is_a_slot):
        return False
    return turn.host.claims(turn, turn.game, heard, loosely=loosely)


def _follow_hunch(turn: Turn, heard: Heard) -> bool:
    """It is tried on a copy of the turn first, to see whether it would change anything."""
    hunch = heard.hunch
    if hunch is None or (turn.asking in lobby.ASKING_WHO and _has_names(heard)):
        return False
    if isinstance(hunch, acts.NamePlayers) and not turn.live_game:
        return False  # the question at hand will take the names
    rehearsal = turn.rehearsal()
    if not _carry_out(rehearsal, hunch):
        return False
    is_asked_for = turn.game is None and isinstance(hunch, acts.Play)
    if is_asked_for or _at_stake(rehearsal) == _at_stake(turn):
        return _carry_out(turn, hunch)
    ask_first(turn, hunch)
    return True


def _at_stake(turn: Turn) -> object:
    memory = turn.memory
    return turn.listening, turn.game, turn.teams, memory.rules, memory.players, memory.rulings


def _carry_out(turn: Turn, act: Act) -> bool:
    act, aside = _meaning(turn, act), turn.aside
    if act in (Command.YES, Command.NO):
        return _answer(turn, yes=act is Command.YES)
    # "I don't know", said to an aside, is not a pass in the turn behind it.
    if aside and aside.question is not Question.CONFIRM and kind_of(act) in TURN_TAKING:
        return False
    if kind_of(act) not in ONLY_ASKING:
        turn.aside = None
    if routes.carry_out(turn, act):
        return True
    turn.aside = aside
    return False


def _meaning(turn: Turn, act: Act) -> Act:
    if aside := turn.aside:
        if aside.act == act:
            return Command.YES  # the same request again
        if act in (Command.CANCEL, Command.NEVER_MIND):
            no_has_a_price = aside.question in (Question.VOTE, Question.WHICH)
            return Command.NEVER_MIND if no_has_a_price else Command.NO
    if meant := _MEANINGS.get((turn.asking, kind_of(act))):
        return meant
    if act is Command.READY:
        return Command.NO if turn.asking in (*_DESTROYING, Question.CONFIRM) else Command.YES
    return act


def _answer(turn: Turn, yes: bool) -> bool:
    aside = turn.aside
    if not routes.answer(turn, yes):
        if turn.asking in TIMED:
            turn.let_pass()
    elif turn.aside is aside:
        turn.aside = None
    return True


def _answers_the_question(turn: Turn, heard: Heard) -> bool:
    if turn.asking in TIMED:
        return False
    if turn.tell(Answer(heard)) or routes.hear(turn, heard):
        return True
    is_refused = turn.asking in _DESTROYING and heard.opens_with is heard.agrees is False
    if is_refused or (turn.asking is Question.PLAY_AGAIN and heard.declines):
        return _answer(turn, yes=False)
    if turn.asking in _CASUAL and heard.act is None and heard.opens_with is not None:
        return _answer(turn, yes=heard.opens_with)
    return False


def _let_pass(turn: Turn, heard: Heard, remarks: int) -> None:
    """T5, C7: talk costs nothing. To what may be meant for her, she says what would work."""
    is_for_her = heard.is_addressed or (heard.is_question and not turn.setting.keeps_time)
    if turn.asking not in (*TIMED, Question.READY, Question.PLAY_AGAIN):
        turn.say("cannot" if is_for_her else "not understood")
        if turn.asking not in lobby.CHOOSING:
            turn.say(turn.own(f"help.{turn.asking}"))
    elif is_for_her:
        turn.say("cannot")
        turn.say(f"try.{turn.asking}")
    elif turn.asking in TIMED:
        turn.let_pass(f"remark.{turn.asking}")
    elif turn.asking is Question.READY and heard.is_one_offer:
        turn.say("ready first")
    else:
        turn.let_pass()
    if turn.asking in TIMED and not turn.setting.keeps_time:
        turn.remarks = remarks % REMARKS_BEFORE_THE_CLOCK_STOPS
        if not turn.remarks:
            turn.speech.clear()
            turn.say("clock stopped")
            turn.ask(Question.READY)
