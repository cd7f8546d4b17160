"""Says each row of a file at one moment of a fresh game, and prints what came of it.

Usage: python -m tools.benchmarks.talk [--talk FILE] [--wordings FILE] [--misses]

Each file has the columns `kind` and `heard`. The kinds of table talk are remark, yes, no, repeat
and leave. Those of wordings are remark, and the keys of REQUESTS. Max, Ben and Ann are playing, and
Ben is asked. A hash of its words puts each row in the tuning half or the held-out half, and
--misses lists only the first.
"""

import argparse
import csv
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import count
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import uuid4

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.games import rival
from chain_game.language.speech import Sound
from tools.benchmarks.halves import TITLES, is_held_out, split

EVENING = 1_800_000_000
SEEDS = 20  # games, each with its own card or chain
_NOT_AT_STAKE = ("taught", "diary")
_ASKING_FIRST = ("confirm", "new_game", "forget_us", "forget_rulings", "final_first")

Reach = Callable[[Echo], Heard]


class Moment(NamedTuple):
    echo: Echo
    before: Heard


class Trial(NamedTuple):
    words: str
    moment: Moment
    after: Heard
    in_the_end: Heard  # after a yes, if she asked first


def at_the_start(echo: Echo) -> Heard:
    return echo.say("repeat")


def in_a_turn(echo: Echo) -> Heard:
    card = echo.say("play the chain game with Max, Ben and Ann").view.combination or ""
    answers = map(echo.say, rival.ways_on(card, 3, "us"))
    return next(heard for heard in answers if heard.view.length > 1)


def at_a_guess(echo: Echo) -> Heard:
    return echo.say("play chain words with Ann and Ben")


def after_a_buzz(echo: Echo) -> Heard:
    return next(heard for heard in _wrong_tries(echo) if Sound.BUZZ in heard.speech)


def after_a_horn(echo: Echo) -> Heard:
    return next(heard for heard in _wrong_tries(echo) if heard.horn)


def at_a_vote(echo: Echo) -> Heard:
    in_a_turn(echo)
    return echo.say("challenge")


# Where each kind is said, and its plainest wordings.
REQUESTS: dict[str, tuple[Reach, Sequence[str]]] = {
    "join": (in_a_turn, ["add Sam"]),
    "leave": (in_a_turn, ["remove Ben"]),
    "pass": (in_a_turn, ["pass"]),
    "undo": (in_a_turn, ["undo"]),
    "score": (in_a_turn, ["what's the score"]),
    "turn": (in_a_turn, ["whose turn is it"]),
    "repeat": (in_a_turn, ["repeat"]),
    "rules": (in_a_turn, ["what are the rules"]),
    "stop": (in_a_turn, ["stop", "pause"]),
    "finish": (in_a_turn, ["finish the game"]),
    "wait": (in_a_turn, ["stop the clock"]),
    "time": (in_a_turn, ["turn off the timer", "more time for Ben"]),
    "hand": (in_a_turn, ["Max needs a hand"]),
    "challenge": (in_a_turn, ["challenge"]),
    "allow": (after_a_buzz, ["that counts"]),
    "solo": (at_the_start, ["play solo"]),
    "explain": (
        at_the_start,
        ["what's the difference", "what's chain words", "what's the chain game"],
    ),
}


class Bench:
    def __init__(self, skill: Skill, *, show_misses: bool) -> None:
        self._skill = skill
        self._show_misses = show_misses
        self._households = count()

    def trials(self, reach: Reach, rows: Sequence[Json], kind: str) -> Iterator[Trial]:
        moments = [self._moment(reach) for _ in range(SEEDS)]
        for place, words in enumerate(it["heard"] for it in rows if it["kind"] == kind):
            yield tried(moments[place % SEEDS], words)

    def report(
        self, title: str, results: Sequence[tuple[Trial, bool]], wanted: bool | None
    ) -> None:
        """Rows with another result than the `wanted` one are misses."""
        for trial, result in results if self._show_misses and wanted is not None else ():
            if result != wanted and not is_held_out(trial.words):
                print(f"    {trial.words!r} -> {trial.after.text}")
        halves = split(results, lambda it: it[0].words)
        shares = (f"{100 * mean(it for _, it in half):.1f}" if half else "-" for half in halves)
        print(f"{title:<48}{''.join(it.rjust(10) for it in shares)}{len(results):>6}")

    def _moment(self, reach: Reach) -> Moment:
        echo = Echo(self._skill.invoke, Device(user=str(next(self._households))), EVENING)
        echo.launch()
        return Moment(echo, reach(echo))


def tried(moment: Moment, words: str) -> Trial:
    echo = copy(moment.echo)
    echo.device = Device(user=str(uuid4()))  # so that no trial meets what another has saved
    after = echo.say(words)
    return Trial(words, moment, after, echo.say("yes") if _asks(after) else after)


def costs(trial: Trial) -> bool:
    """Something moved, a try was used, a rule was set, a vote began, or the skill closed."""
    before, after = trial.moment.before, trial.after
    is_stopped = after.view.asking not in (before.view.asking, *_ASKING_FIRST)
    return is_stopped or Sound.BUZZ in after.speech or _stake(before) != _stake(after)


def does_as(trial: Trial, plainest: Sequence[str]) -> bool:
    return any(
        _effect(trial.in_the_end) == _effect(tried(trial.moment, it).after) for it in plainest
    )


def measure_talk(bench: Bench, rows: Sequence[Json]) -> None:
    for reach in (in_a_turn, at_a_guess, after_a_horn):
        remarks, when = list(bench.trials(reach, rows, "remark")), reach.__name__.replace("_", " ")
        bench.report(
            f"Remarks that cost, {when}", [(it, costs(it)) for it in remarks], wanted=False
        )
        asked = [(it, _asks(it.after)) for it in remarks]
        bench.report(f"Remarks that draw a question, {when}", asked, wanted=False)
    votes = [(it, side) for side in ("yes", "no") for it in bench.trials(at_a_vote, rows, side)]
    bench.report("Votes understood", [(it, does_as(it, [side])) for it, side in votes], wanted=True)
    reversals = [(it, does_as(it, ["no" if side == "yes" else "yes"])) for it, side in votes]
    bench.report("Votes reversed", reversals, wanted=False)
    repeats = [(it, does_as(it, ["repeat"])) for it in bench.trials(in_a_turn, rows, "repeat")]
    bench.report("Ways of asking her to repeat", repeats, wanted=True)
    leaving = [
        (it, not it.in_the_end.listening) for it in bench.trials(after_a_horn, rows, "leave")
    ]
    bench.report("Ways of leaving", leaving, wanted=True)


def measure_wordings(bench: Bench, rows: Sequence[Json]) -> None:
    every: list[tuple[Trial, bool]] = []
    for kind, (reach, plainest) in REQUESTS.items():
        results = [(it, does_as(it, plainest)) for it in bench.trials(reach, rows, kind)]
        bench.report(f"Understood: {kind}", results, wanted=True)
        every += results
    bench.report("Requests understood", every, wanted=None)
    bench.report(
        "Requests asked about first", [(it, _asks(it.after)) for it, _ in every], wanted=None
    )
    astray = [(it, not is_right and costs(it)) for it, is_right in every]
    bench.report("Requests that do something else unasked", astray, wanted=False)
    remarks = list(bench.trials(in_a_turn, rows, "remark"))
    bench.report(
        "Near misses that change something", [(it, costs(it)) for it in remarks], wanted=False
    )
    asked = [(it, _asks(it.after)) for it in remarks]
    bench.report("Near misses that draw a question", asked, wanted=False)


def _wrong_tries(echo: Echo) -> Iterator[Heard]:
    words = (in_a_turn(echo).view.combination or "").split()
    word = min(words[0], words[-1], key=len)  # a long one may be a combination by itself
    return map(echo.say, [f"{word} aardvark"] * 4)


def _asks(heard: Heard) -> bool:
    return heard.view.asking in _ASKING_FIRST


def _effect(heard: Heard) -> object:
    return heard.text, heard.view.asking, _stake(heard)


def _stake(heard: Heard) -> object:
    state: Json = (heard.response or {})["sessionAttributes"]["state"]
    game = dict(state.get("sitting", {}).get("game", {}))
    for overheard in ("doubted", "disputed"):  # she keeps these in case the table appeals
        game.pop(overheard, None)
    return game, {key: it for key, it in state["memory"].items() if key not in _NOT_AT_STAKE}


def _rows(path: Path) -> list[Json]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talk", type=Path)
    parser.add_argument("--wordings", type=Path)
    parser.add_argument("--misses", action="store_true", help="list those of the tuning half")
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        bench = Bench(Skill(Settings(home=Path(home))), show_misses=arguments.misses)
        print(f"{'Percent':<48}{''.join(it.rjust(10) for it in TITLES)}{'rows':>6}")
        if arguments.talk:
            measure_talk(bench, _rows(arguments.talk))
        if arguments.wordings:
            measure_wordings(bench, _rows(arguments.wordings))


if __name__ == "__main__":
    main()
