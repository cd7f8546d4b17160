"""What `judge`, `guess`, `results` and `rulings` print."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from chain_game.cli import piped
from chain_game.content.box import Box
from chain_game.content.calendar import OWN
from chain_game.devices.identity import local_user_id
from chain_game.devices.text import dashboard_lines, printable
from chain_game.host.records.dashboard import dashboard_of
from chain_game.host.saving import codec
from chain_game.host.saving.household import household_key
from chain_game.host.saving.store import Store, StoreError
from chain_game.host.state.memory import Memory
from chain_game.words import guess as guesses
from chain_game.words import judge as judging
from chain_game.words.family_filter import is_offensive
from chain_game.words.judge import Doubt, Verdict

Facts = dict[str, str | None]
_Line = TypeVar("_Line")

_VERDICTS = {
    Verdict.ACCEPTED: "accepted",
    Verdict.UNSURE: "unsure: the player is asked again, at no cost",
    Verdict.NO_LINK: "no_link: it keeps no word of the one before",
    Verdict.REPEATED: "repeated: it has been played in this chain",
    Verdict.UNKNOWN: "unknown: it links, but is not a known combination",
}
_DOUBTS = {
    Doubt.LINK_ALONE: "only the link word was said",
    Doubt.MISHEARD: "it looks misheard",
    Doubt.TABLE_TALK: "it holds no link word and is no known combination",
    Doubt.TOO_LONG: f"it is longer than {judging.MAX_HEARD} characters",
}
_KINDS_OF_GUESS = {
    guesses.Kind.WORD: "the word {}",
    guesses.Kind.SPELLED: "a spelling of {}",
    guesses.Kind.LETTERS: "letters that spell no word yet: {}",
    guesses.Kind.NOISE: "no word",
}


class _Answered(msgspec.Struct):
    previous: str
    heard: str


class _Guessed(msgspec.Struct):
    answer: str
    heard: str


class BadInput(ValueError):
    pass


def judge(previous: str | None, heard: str | None, as_json: bool) -> int:
    if as_json and previous is None:
        return answer_lines(_Answered, lambda it: judged(it.previous, it.heard))
    if previous is None or heard is None:
        raise BadInput('give two combinations, as in: chain-game judge "fire truck" "truck stop"')
    if as_json:
        print(json.dumps(judged(previous, heard)))
        return 0
    explain(judgement_facts(previous, heard))
    return 0


def judgement_facts(previous: str, heard: str) -> Facts:
    judgement = judging.judge(previous, heard)
    return {
        "Verdict": _VERDICTS[judgement.verdict],
        "Because": _DOUBTS[judgement.doubt] if judgement.doubt else None,
        "Taken as": judgement.combination,
        "Link word": judgement.link,
        "Known from": judgement.known_from,
    }


def guess(answer: str | None, heard: str | None, as_json: bool) -> int:
    if as_json and answer is None:
        return answer_lines(_Guessed, lambda it: _guessed(it.answer, it.heard))
    if answer is None or heard is None:
        raise BadInput('give the answer and a guess, as in: chain-game guess house "h o u s e"')
    if as_json:
        print(json.dumps(_guessed(answer, heard)))
        return 0
    explain(guess_facts(answer, heard))
    return 0


def guess_facts(answer: str, heard: str, neighbours: Sequence[str] = ()) -> Facts:
    it = guesses.hear_guess(heard, neighbours=neighbours)
    word = "(not shown)" if is_offensive(it.word) else it.word.upper()
    heard_as = _KINDS_OF_GUESS[it.kind].format(word)
    return {"Verdict": it.verdict(answer), "Heard as": heard_as}


def results(store: Store, box: Box, user: str) -> int:
    key = household_key(local_user_id(user))
    theirs = store.results(key)
    spreads = store.spreads(sorted({result.chain for result in theirs}))
    if not theirs:
        print('No solo results yet. Run `chain-game play` and say "play solo chain words".')
    memory = codec.decode(found[0]).memory if theirs and (found := store.load(key)) else Memory()
    box = box.themed(OWN, (), [tuple(it.words.split()) for it in memory.own_words if it.is_chain])
    today = memory.diary.day_of(int(time.time()))
    for person in dict.fromkeys(memory.person(result.player) for result in theirs):
        dashboard = dashboard_of(person, memory, theirs, spreads, box, today)
        print(*dashboard_lines(dashboard), sep="\n", end="\n\n")
    return 0


def rulings(store: Store, user: str | None) -> int:
    """Counted over households, which are never named."""
    if user is None:
        records = list(store.records())
    else:
        records = [found[0]] if (found := store.load(household_key(local_user_id(user)))) else []
    votes: Counter[tuple[str, bool]] = Counter()
    status = 0
    for record in records:
        try:
            votes.update((it.combination, it.counts) for it in codec.decode(record).memory.rulings)
        except StoreError as error:
            complain(error)
            status = 1
    print("households\truling\tcombination" if votes else "No rulings yet.")
    for (combination, counts), households in sorted(votes.items(), key=lambda it: (-it[1], it[0])):
        print(f"{households}\t{'allowed' if counts else 'refused'}\t{printable(combination)}")
    return status


def complain(fault: object) -> None:
    print(f"chain-game: {printable(str(fault))}", file=sys.stderr)


def judged(previous: str, heard: str) -> Facts:
    judgement = judging.judge(previous, heard)
    return {"verdict": judgement.verdict, "combination": judgement.combination}


def _guessed(answer: str, heard: str) -> Facts:
    return {"verdict": guesses.check_guess(answer, heard)}


def explain(facts: Facts) -> None:
    for label, fact in facts.items():
        if fact:
            print(f"{label + ':':<12}{printable(fact)}")


def answer_lines(shape: type[_Line], answer_to: Callable[[_Line], Facts]) -> int:
    """One line out for each line in. A bad line gets an error in its place, and the rest go on."""
    status = 0
    for number, line in enumerate(piped.lines(), 1):
        if not line.strip():
            continue
        try:
            if len(line) > piped.LONGEST_LINE:
                raise ValueError(f"it is longer than {piped.LONGEST_LINE:,} characters")
            answer = answer_to(msgspec.convert(json.loads(line), shape))
        except (ValueError, RecursionError) as error:
            cause = f"not JSON: {error.msg}" if isinstance(error, json.JSONDecodeError) else error
            answer = {"error": f"line {number}: {cause}"}
            complain(answer["error"])
            status = 1
        print(json.dumps(answer), flush=True)
    return status
