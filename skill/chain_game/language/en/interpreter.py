"""The one interpreter: from words, and what the question expects, to scored candidates."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from chain_game.games.seats import ALEXA
from chain_game.language.acts import RISKS, Act, Command, Risk, Who, commands
from chain_game.language.en import learned
from chain_game.language.en.amounts import is_only_an_amount, wager_in
from chain_game.language.en.certain import Request, names_given, request_in
from chain_game.language.en.mentions import act_from
from chain_game.language.en.names import MYSELF, UNNAMED, find_name, is_likely
from chain_game.language.en.sentences import sentences
from chain_game.language.en.slots import act_of
from chain_game.language.en.tokens import FAMILY, tokens_of
from chain_game.language.interpreting import (
    Candidate,
    Decision,
    Expectation,
    Expected,
    Fit,
    Try,
    decide,
)
from chain_game.words.forms import words_of
from chain_game.words.readings import spoken
from chain_game.words.tries import is_only_tries

Scores = Mapping[Command, float]

MOST_CHARACTERS = 400  # ten long names and a sentence to carry them

_LIKELY = 0.6  # the score of a pattern that fits, but may not be meant
_NEARLY_CERTAIN = 0.99
_LAST_CLAUSE, _EARLIER_CLAUSE = 0.97, 0.7
_NEGLIGIBLE = 0.1
_SUGGESTED = 3  # of the model's commands
_OUT_OF_TURN = commands("help new_game play_chain_game play_chain_words play_together play_alexa")
# At each kind of question, these are so many times likelier than they are among the examples.
_ODDS = {
    Expected.COMBINATION: (_OUT_OF_TURN, 1 / 3),
    Expected.GUESS: (_OUT_OF_TURN, 1 / 3),
    Expected.YES_OR_NO: (commands("yes no"), 10),
    Expected.CONSENT: (commands("no"), 6),
    Expected.GO_AHEAD: (commands("no"), 6),
    Expected.WAGER: (commands("wager"), 30),
    Expected.GAME: (commands("play_chain_game play_chain_words play_solo play_quick rules"), 6),
    Expected.NAMES: (commands("answer yes no nobody_else"), 6),
}
# Likewise for a try, since talk seldom fits by chance.
_ODDS_OF_A_TRY = {Fit.GOOD: 8, Fit.PLAUSIBLE: 4, Fit.STRAY: 1 / 10}
_ODDS_OF_A_PAIR = 3  # over a single word
_ODDS_OF_A_STRAY, _ODDS_OF_ONE_WORD = 3, 20  # that what fits nothing is an answer
_SAME = {Command.WHAT_IS: Command.MEANING}
_OPENING_WORDS = commands("yes no never_mind")
_EDGE_WORDS = range(2, 5)
_ODDS_AT_AN_EDGE = 8  # for a command whose pattern begins or ends the words
_OWN = {"i", "me", "my"}
_NEWCOMERS = commands("join this_is")
_CALLED = FAMILY | {"auntie", "aunty", "uncle", "dear", "love", "darling"}
_QUESTION = (
    r"((um|uh|oh|alexa|hey|but|so|and|wait|okay|well|no|mum|mom|dad) )*"
    r"((can|could|will|would|shall|should|do|does|did|are|is|was|were|have|has) \S+"
    r"|how|why|who|whose|when|where|which|what) \S+"
)
_TO_HER = (
    r"alexa .+|.+ alexa"
    r"|(please|(can|could|will|would) (you|we)|i want to|let us|turn|set)( \S+){1,10}"
)


def interpret(words: str, expected: Expectation, command: Command | None = None) -> list[Candidate]:
    """The likeliest comes first, and talk comes last.

    A device may have recognised a `command`, and then the words are only its slot.
    """
    *found, talk = _of_the_whole(words, expected, command)
    is_settled = command or (found and decide(found[0]) is Decision.DO)
    if not is_settled and expected.kind is not Expected.NAMES:
        found = sorted((*found, *_of_its_clauses(words, expected)), key=lambda it: -it.score)
    return [*found, talk]


def _of_its_clauses(words: str, expected: Expectation) -> Iterator[Candidate]:
    """One clause may be certain among talk: "You beauty! Keep going". The last counts most."""
    clauses = [it for it in re.split(r"\s*[,.;:!?]+(?:\s+|$)", words) if it]
    for place, clause in reversed(list(enumerate(clauses))) if clauses[1:] else ():
        best = _of_the_whole(clause, expected)[0]
        command = best.act.command
        is_meant = command is not Command.TALK and (place == 0 or command not in _OPENING_WORDS)
        if best.score >= _NEARLY_CERTAIN and is_meant:
            yield best._replace(score=_LAST_CLAUSE if clause is clauses[-1] else _EARLIER_CLAUSE)


def _of_the_whole(
    words: str, expected: Expectation, command: Command | None = None
) -> list[Candidate]:
    request = request_in(words, command)
    is_plain = request is not None and request.act == Act(request.act.command)
    tried = expected.find_try(words, is_plain) if expected.find_try and words else None
    answer, talk = Act(Command.ANSWER, words=words), Candidate(Act(Command.TALK, words=words), 0)
    if tried and tried.fit is Fit.EXACT:
        return [Candidate(answer, 1), talk]
    if expected.kind is Expected.WAGER and is_only_an_amount(words) and (bet := wager_in(words)):
        return [Candidate(Act(Command.WAGER, wager=bet), 1), talk]
    seated = {word for name in expected.seated if name != ALEXA for word in words_of(name)}
    learned_scores = cache(
        lambda: _scores(words, seated, expected) if words and not command else {}
    )
    found = list(_from_patterns(request, words, learned_scores, expected)) if request else []
    is_certain = any(it.score == 1 for it in found)  # the model may not outbid a pattern's doubt
    may_be_a_try = tried and tried.fit is not Fit.STRAY
    if command or (is_certain and not found[0].act.words and not may_be_a_try):
        return [*found, talk]
    scores = learned_scores()
    is_asked_who = expected.kind is Expected.NAMES or Command.PLAYERS in expected.means
    if is_asked_who or expected.kind is Expected.GAME or " against " in words:
        found += _from_names(words, scores, expected)
    as_answer = _answer_score(words, tried, scores, seated) if tried else 0
    if tried and request and request.command not in expected.commands and tried.fit is Fit.GOOD:
        found.insert(0, _candidate(answer, as_answer, expected))  # "go", after "ready steady"
    elif tried:
        found.append(_candidate(answer, as_answer, expected))
    doubted = None if is_certain or not request else _SAME.get(request.command, request.command)
    for suggested, score in Counter(scores).most_common(_SUGGESTED):
        is_open = suggested in expected.commands and suggested != doubted and score > _NEGLIGIBLE
        if is_open and (act := act_from(suggested, words, expected)):
            most = _LIKELY if act.who.is_speaker else 1
            found.append(_candidate(act, min(most, score * (1 - as_answer)), expected))
    found.sort(key=lambda it: -it.score)
    return [*found, talk._replace(score=scores.get(Command.TALK, 1))]


def is_a_question(words: str) -> bool:
    return re.match(_QUESTION, " ".join(learned.words_in(words))) is not None


def is_said_to_her(words: str) -> bool:
    return re.fullmatch(_TO_HER, " ".join(learned.words_in(words))) is not None


def _scores(words: str, seated: set[str], expected: Expectation) -> dict[Command, float]:
    """The model's scores at this question. A command that makes no sense here counts as talk."""
    odds = dict.fromkeys((Command.TALK, Command.ANSWER), 0.0)
    asked_for, times = _ODDS.get(expected.kind, ((), 1))
    at_an_edge = _commands_at_an_edge(words)
    for learnt, score in learned.command_scores(words, seated).items():
        score *= _ODDS_AT_AN_EDGE if learnt in at_an_edge else 1
        command = expected.means.get(learnt, learnt)
        if command not in expected.commands and command is not Command.ANSWER:
            command = Command.TALK
        odds[command] = odds.get(command, 0) + score * (
            times if command in asked_for or learnt in asked_for else 1
        )
    total = sum(odds.values())
    return {command: it / total for command, it in odds.items()}


def _commands_at_an_edge(words: str) -> set[Command]:
    """An Echo writes no punctuation, so where a request gives way to talk can only be guessed."""
    tokens = tokens_of(words)
    edges = (it for n in _EDGE_WORDS if n + 1 < len(tokens) for it in (tokens[:n], tokens[-n:]))
    found = map(sentences().sentence, edges)
    return {it.command for it in found if it and not (it.slots or it.negated)}


def _answer_score(words: str, tried: Try, scores: Scores, seated: set[str]) -> float:
    """The words around a try must offer it. The worse it fits, the more the try itself counts."""
    is_bare = is_only_tries(words_of(spoken(words)), words_of(tried.words))
    if is_bare and tried.fit is Fit.GOOD:
        return _NEARLY_CERTAIN
    odds = _ODDS_OF_A_TRY[tried.fit]
    is_one_word = " " not in tried.words
    is_offered = is_bare and (tried.fit is Fit.PLAUSIBLE or (is_one_word and is_a_question(words)))
    offered = 1 if is_offered else learned.offer_score(words, tried.words, seated)
    if tried.fit is Fit.GOOD:
        return _with_odds(offered, odds * (1 if is_one_word else _ODDS_OF_A_PAIR))
    if tried.fit is Fit.PLAUSIBLE:
        return _with_odds(offered * (scores[Command.TALK] + scores[Command.ANSWER]), odds)
    stands_alone = is_offered or len(learned.words_in(words)) == 1
    odds_alone = _ODDS_OF_ONE_WORD if stands_alone else _ODDS_OF_A_STRAY
    alone = learned.command_scores(tried.words, seated)[Command.ANSWER]
    return _with_odds(offered, odds) * _with_odds(alone, odds_alone)


def _with_odds(score: float, odds: float) -> float:
    return odds * score / (odds * score + 1 - score)


def _from_patterns(
    request: Request, words: str, scores: Callable[[], Scores], expected: Expectation
) -> Iterator[Candidate]:
    act, score = request.act, 1.0
    is_of_another_game = act.command is Command.RESUME and act != Act(Command.RESUME)
    if not is_of_another_game and (meant := expected.means.get(request.command)):
        act = act_of(meant, {}, words) or act
    names = (*expected.seated, *expected.known)
    said = learned.words_in(words) or [""]
    if any(not find_name(it, names) for it in (*act.who.doubtful, *act.other.doubtful)):
        if act.command not in _NEWCOMERS:
            return  # "dinner needs more time"
        score = min(_LIKELY, 1 - scores().get(Command.TALK, 0))
    elif act.who.is_speaker and act.command is Command.HELPING_HAND and _OWN.isdisjoint(said):
        score = _LIKELY  # "her" may be anybody
    elif act.command is Command.WHAT_IS:
        score = max(_LIKELY, scores().get(Command.MEANING, 0))  # "what's everyone on" is the score
    elif act.command is Command.PLAYERS and expected.kind is not Expected.NAMES:
        score = all(map(is_likely, act.lineup.players))  # "the teams are fine"
    elif RISKS.get(act.command) is Risk.LOSS and said[-1] in _CALLED:
        # "Stop, Dad" may be meant for him. "I don't know, Mummy" is about her own turn.
        score = 1 if said[0] == "i" and said[-1] in FAMILY else _LIKELY
    yield _candidate(act, score, expected)._replace(also=request.also)


def _from_names(words: str, scores: Scores, expected: Expectation) -> Iterator[Candidate]:
    """A list of likely names is certain. Any other word may be a name, if it is nothing else."""
    _, act, also = names_given(words)
    lineup, known = act.lineup, (*expected.seated, *expected.known)
    likely = [
        it in (MYSELF, UNNAMED) or is_likely(it) or bool(find_name(it, known))
        for it in lineup.players
    ]
    if meant := expected.means.get(Command.PLAYERS):  # she has asked one person's name
        if likely == [True] and lineup.players[0] not in (MYSELF, UNNAMED, ALEXA):
            yield Candidate(Act(meant, Who(lineup.players)), 1)
        return
    if expected.kind is not Expected.NAMES and not (likely[1:] and (lineup.count or any(likely))):
        return
    if lineup.same or lineup.count is not None or (likely and all(likely)):
        is_plain = not lineup.same or len(words.split()) < 3
        score = 1 if is_plain else scores[Command.TALK] + scores[Command.ANSWER]
    elif sum(likely) or len(likely) > 1:
        score = scores[Command.TALK] + scores[Command.ANSWER]
    else:
        score = scores[Command.ANSWER] if likely else 0
    yield Candidate(act, score, Risk.NOTHING, also)


def _candidate(act: Act, score: float, expected: Expectation) -> Candidate:
    risk = expected.risks.get(act.command) or RISKS.get(act.command, Risk.CHANGE)
    return Candidate(act, score, risk)
