"""One exchange: words become candidates, the policy decides, and the act is carried out.

A touch is an act already, so it joins at the decision.
"""

from chain_game.games.frozen import replace
from chain_game.host import confirming, routes
from chain_game.host.confirming import CONFIRM
from chain_game.host.game import question_of
from chain_game.host.host import Host
from chain_game.host.lobby import choosing, lineup, naming, returning
from chain_game.host.message import Message, Signal, Timing, Utterance
from chain_game.host.players.pronouncing import spoken_names
from chain_game.host.question import Outcome, Silence
from chain_game.host.table import leaving, limits, phones, undo, waiting
from chain_game.language.acts import GOING_ON, ONLY_ASKING, TURN_TAKING, Act, Command, commands
from chain_game.language.en.interpreter import MOST_CHARACTERS, interpret
from chain_game.language.en.spoken_names import with_names_spelled
from chain_game.language.interpreting import Candidate, Decision, Expectation, Expected, decide

WORDLESS_BEFORE_A_PAUSE = 3
REMARKS_BEFORE_THE_CLOCK_STOPS = 3

# If she is unsure of one of these, she simply asks her question again.
_REPLIES = commands("yes no ready nobody_else never_mind")


def converse(host: Host, message: Message) -> None:
    said, host.timing = message.heard, message.timing
    sender = message.phones.sender
    if said is Signal.LAUNCH and sender and message.phones.is_alone:
        choosing.ask_which_game(host)
        lineup.start_alone(host, sender)
    elif said is Signal.LAUNCH:
        (returning.relaunch if message.session else returning.greet)(host)
    elif said is Signal.PHONES_CHANGED:
        if question_of(host).is_secret:  # somebody else may have to whisper now
            question_of(host).ask(host)
        else:
            host.script.let_pass()
    elif isinstance(said, Signal):
        with undo.noting(host):
            waiting.fall_silent(host, said)
    elif sender:
        _hear_phone(host, said, sender)
    elif not _only_answers_the_reprompt(host, said):
        _hear(host, said)


def _only_answers_the_reprompt(host: Host, said: Utterance) -> bool:
    """T2: an Echo tells of a silence only with the next words, so it is paid for now."""
    question = question_of(host)
    if not question.is_timed or host.timing not in (Timing.UNSURE, Timing.TIME_WAS_UP):
        return False
    best = _candidates(host, said)[0]
    act = best.act if decide(best) is Decision.DO else Act(Command.TALK)
    if host.timing is Timing.UNSURE and act.command not in (*GOING_ON, Command.I_SAID_IT):
        # T1: she cannot tell whether the horn played, so the turn is asked again.
        is_no_request = act.command in (Command.ANSWER, Command.TALK) and not _is_too_long(said)
        return question.kind is Expected.COMBINATION and is_no_request
    host.timing = Timing.TIME_WAS_UP
    with undo.noting(host):
        return question.time_up(host, Silence(is_announced=True, then=act)) is Outcome.DONE


def _hear(host: Host, said: Utterance) -> None:
    session = host.session
    is_wordless = not (said.command or said.touch or any(map(str.isalnum, said.words)))
    remarks, session.remarks = session.remarks + 1, 0
    session.wordless = session.wordless + 1 if is_wordless else 0
    if session.wordless >= WORDLESS_BEFORE_A_PAUSE:
        leaving.pause(host)
    elif is_wordless:
        host.say("too loud" if said.is_drowned else "not heard")
    elif _is_too_long(said):
        host.say("too long")
    elif said.touch and (refusal := naming.refusal_of(said.touch)):
        host.say(refusal)
    elif not any(_follow(host, it) is Outcome.DONE for it in _candidates(host, said)):
        _let_pass(host, said.words, remarks)


def _hear_phone(host: Host, said: Utterance, player: str) -> None:
    """A move that leaves the table's question as it was is not heard there, and stops no clock."""
    session, own = host.session, phones.question_for(host, player)
    asked, aside = session.asked, session.aside
    if own and not own.is_asked(host):
        own.ask(host)
    prompt = question_of(host).prompt(host)
    act = None if _is_too_long(said) else phones.act_meant(host, player, _candidates(host, said))
    if act is None or _carry_out(host, act) is not Outcome.DONE:
        host.tell_sender("phone.unclear" if own else "phone.not now")
    if not host.script.speech and question_of(host).prompt(host) == prompt:
        if (session.asked.question, session.aside is None) != (asked.question, aside is None):
            session.asked, session.aside = asked, aside
        host.script.let_pass()


def _candidates(host: Host, said: Utterance) -> list[Candidate]:
    expected = _expectation(host)
    if touch := said.touch:
        meant = expected.means.get(touch.command)
        return [Candidate(Act(meant) if meant else touch, 1)]
    if _is_too_long(said):
        return [Candidate(Act(Command.TALK), 1)]
    words = with_names_spelled(said.words.strip(), spoken_names(host.session))
    return interpret(words, expected, said.command)


def _is_too_long(said: Utterance) -> bool:
    return len(said.words) > MOST_CHARACTERS


def _expectation(host: Host) -> Expectation:
    expected = question_of(host).expects(host)
    if CONFIRM.is_asked(host):  # the question behind it can still be answered
        behind = question_of(host, under_an_aside=True).expects(host)
        expected = replace(
            expected,
            commands=expected.commands | behind.commands,
            means={
                **(behind.means if question_of(host, under_an_aside=True).is_timed else {}),
                **expected.means,
            },
            find_try=behind.find_try,
        )
    seated = [host.memory.person(it) for it in host.roster.present]
    return replace(
        expected,
        commands=expected.commands | routes.commands_now(host),
        means={**routes.means_now(host), **expected.means},
        seated=[*(it.name for it in seated), *(it.spoken for it in seated if it.spoken != it.name)],
        known=[it.name for it in host.memory.people],
    )


def _follow(host: Host, candidate: Candidate) -> Outcome:
    act, decision = candidate.act, decide(candidate)
    if decision is Decision.LET_PASS:
        return Outcome.IGNORED
    is_said_again = act == host.session.asking.act and CONFIRM.is_asked(host)
    if decision is Decision.ASK_FIRST and not is_said_again:
        return _ask_first(host, act)
    outcomes = [_carry_out(host, it) for it in (*candidate.also, act)]
    return Outcome.DONE if Outcome.DONE in outcomes else Outcome.IGNORED


def _ask_first(host: Host, act: Act) -> Outcome:
    if act.command in _REPLIES:
        if question_of(host).is_timed:
            return Outcome.IGNORED
        host.say("ready first" if waiting.READY.is_asked(host) else "unsure")
        return Outcome.DONE
    is_interrupted = host.session.aside is not None and not CONFIRM.is_asked(host)
    rehearsal = host.rehearsal()
    if is_interrupted or not confirming.can_ask(act):
        return Outcome.IGNORED
    if _carry_out(rehearsal, act) is Outcome.IGNORED:
        return Outcome.IGNORED
    if rehearsal.session.aside and rehearsal.session.aside.act:  # it asks for itself
        return _carry_out(host, act)
    confirming.ask_first(host, act)
    return Outcome.DONE


def _carry_out(host: Host, act: Act) -> Outcome:
    session, behind = host.session, None
    if act.command is Command.YES and session.asking.act:
        host.setting = replace(host.setting, is_typed=session.asking.is_typed)
    if CONFIRM.is_asked(host):
        if confirmed := confirming.confirmed_by(host, act):
            act, behind = confirmed, session.asking.behind
            session.aside = None if behind == session.asked else behind
        elif act.command not in (*ONLY_ASKING, Command.NO):
            session.aside = None  # any other request cancels a pending confirmation
    if behind is None and limits.is_near(host):
        _pass_round(rehearsal := host.rehearsal(), act)
        if losses := tuple(limits.losses(host, rehearsal)):
            confirming.ask_for_room(host, act, losses)
            return Outcome.DONE
    outcome = _pass_round(host, act)
    limits.make_room(host, has_consent=behind is not None)
    return outcome


def _pass_round(host: Host, act: Act) -> Outcome:
    """The question has the first go at an act, then the game, and then the table."""
    session = host.session
    with undo.noting(host, act):
        if (outcome := question_of(host).answer(host, act)) is not Outcome.PASSED_ON:
            return outcome
        aside = session.aside
        if aside and act.command in TURN_TAKING:
            return Outcome.IGNORED  # "I don't know", said at a vote, is no pass
        session.aside = aside if act.command in ONLY_ASKING else None
        if (outcome := routes.carry_out(host, act)) is Outcome.IGNORED:
            session.aside = aside
        return outcome


def _let_pass(host: Host, words: str, remarks: int) -> None:
    if CONFIRM.is_asked(host):
        host.session.aside = None
    question = question_of(host)
    is_counted = question.is_timed and not host.setting.keeps_time
    if is_counted and remarks >= REMARKS_BEFORE_THE_CLOCK_STOPS:
        host.say("clock stopped")
        waiting.READY.ask(host)
    else:
        host.session.remarks = remarks if is_counted else 0
        question.let_pass(host, words)
