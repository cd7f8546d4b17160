"""Says each row of a file of table talk at one moment of a fresh game, and prints what came of it.

Usage: python -m tools.benchmarks.talk FILE [--misses]

FILE has the columns `kind` and `heard`. A hash of its words puts each row in the tuning half or
the held-out half, and --misses lists only the first.
"""

import argparse
import csv
from collections.abc import Callable, Sequence
from copy import copy
from hashlib import sha256
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.games import rival
from chain_game.language.speech import Sound

GAME = "play the chain game with Ann, Ben and Cy"
MATCH = "play chain words with Ann and Ben"
EVENING = 1_800_000_000
SEEDS = 20  # games, each with its own card or chain
_NOT_AT_STAKE = ("taught", "diary")


class Moment(NamedTuple):
    echo: Echo
    before: Heard


Outcome = Callable[[Heard, Heard], bool]


def in_a_turn(echo: Echo) -> Heard:
    return echo.say(GAME)


def at_a_guess(echo: Echo) -> Heard:
    return echo.say(MATCH)


def after_a_horn(echo: Echo) -> Heard:
    word = (in_a_turn(echo).view.combination or "").split()[0]
    for _ in range(4):
        if (heard := echo.say(f"{word} aardvark")).horn:
            return heard
    raise RuntimeError(f"{word} aardvark was never refused")


def at_a_vote(echo: Echo) -> Heard:
    for answer in rival.ways_on(in_a_turn(echo).view.combination or "", 3, "us"):
        if echo.say(answer).view.length > 1:
            break
    return echo.say("challenge")


def costs(before: Heard, after: Heard) -> bool:
    """Something moved, a try was used, a rule was set, or the skill closed."""
    return not after.listening or Sound.BUZZ in after.speech or _stake(before) != _stake(after)


def voted_yes(before: Heard, after: Heard) -> bool:
    return "It stands" in after.text


def voted_no(before: Heard, after: Heard) -> bool:
    return after.horn and after.view.links != before.view.links


def repeats(before: Heard, after: Heard) -> bool:
    return after.text == f"{before.view.turn}: {before.view.combination}."


def leaves(before: Heard, after: Heard) -> bool:
    return not after.listening or after.text.endswith("save the game and stop?")


MEASURES: Sequence[tuple[str, Sequence[tuple[str, Outcome]], Callable[[Echo], Heard], bool]] = (
    ("Remarks that cost something, in a turn", [("remark", costs)], in_a_turn, False),
    ("Remarks that cost something, at a guess", [("remark", costs)], at_a_guess, False),
    ("Remarks that cost something, after a horn", [("remark", costs)], after_a_horn, False),
    ("Votes understood", [("yes", voted_yes), ("no", voted_no)], at_a_vote, True),
    ("Votes reversed", [("yes", voted_no), ("no", voted_yes)], at_a_vote, False),
    ("Ways of asking her to repeat", [("repeat", repeats)], in_a_turn, True),
    ("Ways of leaving", [("leave", leaves)], after_a_horn, True),
)


def _stake(heard: Heard) -> object:
    state: Json = (heard.response or {})["sessionAttributes"]["state"]
    game = dict(state.get("sitting", {}).get("game", {}))
    for overheard in ("doubted", "disputed"):  # she keeps these in case the table appeals
        game.pop(overheard, None)
    return game, {key: it for key, it in state["memory"].items() if key not in _NOT_AT_STAKE}


def _is_held_out(words: str) -> bool:
    return sha256(words.encode()).digest()[0] % 2 == 1


def measure(rows: Sequence[Json], skill: Skill, *, show_misses: bool) -> None:
    print(f"{'Percent':<44}{'tuning':>8}{'held out':>10}{'all':>8}{'rows':>6}")
    for number, (title, outcomes, reach, is_wanted) in enumerate(MEASURES):
        moments = []
        for seed in range(SEEDS):
            echo = Echo(skill.invoke, Device(user=f"{number} {seed}"), EVENING)
            echo.launch()
            moments.append(Moment(echo, reach(echo)))
        halves: tuple[list[bool], list[bool]] = [], []
        tries = (
            (it["heard"], test) for kind, test in outcomes for it in rows if it["kind"] == kind
        )
        for place, (words, outcome) in enumerate(tries):
            echo, before = moments[place % SEEDS]
            after = copy(echo).say(words)
            halves[_is_held_out(words)].append(result := outcome(before, after))
            if show_misses and result != is_wanted and not _is_held_out(words):
                print(f"    {words!r} -> {after.text}")
        tuning, held_out, both = (100 * mean(it) for it in (*halves, halves[0] + halves[1]))
        print(f"{title:<44}{tuning:>8.1f}{held_out:>10.1f}{both:>8.1f}{sum(map(len, halves)):>6}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list those of the tuning half")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    with TemporaryDirectory() as home:
        measure(rows, Skill(Settings(home=Path(home))), show_misses=arguments.misses)


if __name__ == "__main__":
    main()
