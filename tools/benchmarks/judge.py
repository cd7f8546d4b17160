"""Measure the judge on test sets. docs/figures.md gives the method.

The files are tab-separated, with a header. --pairs has the columns `first`, `second`, `real` (yes
or no) and `set`; --heard has `kind` (combo or nonsense), `meant` and `heard`; --wrong has `first`,
`second` and `set`. Random pairs are drawn afresh for each column.

Times are processor time, so that other work on the machine counts for little.
"""

import argparse
import csv
import random
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from chain_game.words.forms import fold
from chain_game.words.judge import Judgement, Verdict, judge
from tools.benchmarks.halves import TITLES, split

Row = dict[str, str]
Pair = tuple[str, str]
Figures = Iterator[tuple[str, Iterable[bool]]]  # each measure's name and outcomes

SEED = 1
RANDOM_PAIRS = 20_000
TIMED_VERDICTS = 3000
LONGEST_UTTERANCE = 12
COLD_STARTS = 15
CHATTER = ("um", "no wait", "how about", "i think", "or", "maybe", "mom he's looking at me")

# Run in a fresh process. Resident memory is read from /proc, so this part needs Linux.
COLD_START = """
import time
def resident():
    return int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0]) / 1024
memory, start = resident(), time.process_time()
{}
print((time.process_time() - start) * 1000, resident() - memory)
"""
OPENINGS = {
    "opening the lexicon": (
        "from chain_game.words.lexicon import is_combination; is_combination('truck stop')"
    ),
    "importing the judge, and a first verdict": (
        "from chain_game.words.judge import judge; judge('fire truck', 'truck stop')"
    ),
}


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def report(measure: Callable[[list[Row]], Figures], rows: list[Row], *named_by: str) -> None:
    """Print each figure for the two halves of the rows, and for all of them."""
    parts = split(rows, lambda row: " ".join(row[column] for column in named_by))
    columns = [{name: list(outcomes) for name, outcomes in measure(part)} for part in parts]
    for name in columns[-1]:
        print(f"{name:<62}{''.join(share(column.get(name, [])) for column in columns)}".rstrip())


def share(outcomes: list[bool]) -> str:
    percent = f"{100 * statistics.fmean(outcomes):.1f}" if outcomes else "-"
    return f"{percent:>5} of {len(outcomes):<8,}"


def accepted(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.ACCEPTED


def unsure(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.UNSURE


def not_refused(judgement: Judgement) -> bool:
    return accepted(judgement) or unsure(judgement)


def both_ways(pairs: Iterable[Pair], outcome: Callable[[Judgement], bool]) -> list[bool]:
    """Each pair is judged twice, with either of its words as the previous one."""
    return [outcome(judge(link, " ".join(pair))) for pair in pairs for link in pair]


def paired_at_random(real: Sequence[Pair]) -> list[Pair]:
    chance = random.Random(SEED)
    drawn = ((chance.choice(real)[0], chance.choice(real)[1]) for _ in range(RANDOM_PAIRS))
    known = set(real)
    return [pair for pair in drawn if pair not in known and pair[0] != pair[1]]


def without_link(real: Sequence[Pair]) -> list[Judgement]:
    chance = random.Random(SEED)
    turns = ((chance.choice(real), pair) for pair in real for _ in range(3))
    return [
        judge(" ".join(previous), " ".join(pair))
        for previous, pair in turns
        if set(map(fold, previous)).isdisjoint(map(fold, pair))
    ]


def real_pairs(rows: list[Row]) -> list[Pair]:
    return [(row["first"], row["second"]) for row in rows if row["real"] == "yes"]


def by_set(rows: list[Row]) -> dict[str, list[Pair]]:
    sets = defaultdict(list)
    for row in rows:
        sets[row["set"]].append((row["first"], row["second"]))
    return sets


def measure_pairs(rows: list[Row]) -> Figures:
    sets, real = by_set(rows), real_pairs(rows)
    fixed = sets["connections"] + sets["chains"]
    yield "connections and chains pairs accepted", both_ways(fixed, accepted)
    yield "wheel pairs accepted", both_ways(sets["wheel"], accepted)
    yield "nonsense pairs accepted", both_ways(sets["nonsense"], accepted)
    yield "nonsense pairs unsure", both_ways(sets["nonsense"], unsure)
    at_random = paired_at_random(real) if real else []
    yield "real pairs' words paired at random, accepted", both_ways(at_random, accepted)
    yield "real pairs reversed, accepted", both_ways([(b, a) for a, b in real], accepted)
    yield "real pairs with no link word, unsure or accepted", map(not_refused, without_link(real))


def measure_wrong(rows: list[Row]) -> Figures:
    """Chance splits are judged as two words and as one, like any other kind of wrong answer."""
    for kind, pairs in by_set(rows).items():
        yield f"{kind} accepted", both_ways(pairs, accepted)
        joined = (judge(link, "".join(pair)) for pair in pairs for link in pair)
        yield f"{kind}, written as one word, accepted", map(accepted, joined)


def letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def measure_hearing(rows: list[Row]) -> Figures:
    def judged(kind: str, keep: Callable[[Row], bool]) -> list[tuple[str, Judgement]]:
        # Alexa writes in lower case, with no commas or closing stops.
        return [
            (row["meant"], judge(link, row["heard"].lower().replace(",", "").rstrip(".!?")))
            for row in rows
            if row["kind"] == kind and keep(row)
            for link in row["meant"].split()
        ]

    misheard = judged("combo", lambda row: letters(row["heard"]) != letters(row["meant"]))
    yield (
        "misheard combinations accepted as what was meant",
        (accepted(j) and letters(j.combination or "") == letters(meant) for meant, j in misheard),
    )
    yield "misheard combinations accepted or unsure", (not_refused(j) for _, j in misheard)
    yield "heard nonsense accepted", (accepted(j) for _, j in judged("nonsense", lambda _: True))


def measure_speed(real: Sequence[Pair], heard: Sequence[str]) -> None:
    """Utterances of 1 to 12 words, strung from answers, wrong tries, mishearings and chatter."""
    chance = random.Random(SEED)
    times = []
    for _ in range(TIMED_VERDICTS):
        previous = chance.choice(real)
        words: list[str] = []
        while len(words) < LONGEST_UTTERANCE:
            wrong_try = f"{chance.choice(previous)} {chance.choice(real)[1]}"
            pieces = [wrong_try, " ".join(chance.choice(real)), chance.choice([*CHATTER])]
            words += chance.choice([*pieces, chance.choice(heard or CHATTER)]).split()
        utterance = " ".join(words[: chance.randint(1, LONGEST_UTTERANCE)])
        start = time.process_time()
        judge(" ".join(previous), utterance)
        times.append((time.process_time() - start) * 1000)
    percentiles = statistics.quantiles(times, n=100)
    print(f"a verdict: median {percentiles[49]:.2f} ms, 99th percentile {percentiles[98]:.2f} ms")


def measure_cold_start() -> None:
    for measure, code in OPENINGS.items():
        command = [sys.executable, "-c", COLD_START.format(code)]
        runs = [subprocess.check_output(command).split() for _ in range(COLD_STARTS)]
        elapsed, memory = (statistics.median(map(float, run)) for run in zip(*runs, strict=True))
        print(f"{measure} in a fresh process: {elapsed:.1f} ms, {memory:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=Path, help="columns first, second, real, set")
    parser.add_argument("--heard", type=Path, help="columns kind, meant, heard")
    parser.add_argument("--wrong", type=Path, help="columns first, second, set")
    files = parser.parse_args()

    pairs, heard, wrong = (
        read_rows(path) if path else [] for path in (files.pairs, files.heard, files.wrong)
    )
    print(f"{'percent of verdicts':<63}{''.join(f'{title:<17}' for title in TITLES)}".rstrip())
    if pairs:
        report(measure_pairs, pairs, "first", "second")
    if heard:
        report(measure_hearing, heard, "meant")
    if wrong:
        report(measure_wrong, wrong, "first", "second")
    if real := real_pairs(pairs):
        measure_speed(real, [row["heard"] for row in heard])
    measure_cold_start()


if __name__ == "__main__":
    main()
