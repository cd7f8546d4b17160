"""Measure how guesses are heard: python -m tools.benchmarks.guess HEARD.tsv

The file is tab-separated, with a header and the columns `kind`, `meant` and `heard`. Rows of the
kinds `word` and `spelling` are used. `heard` is what a recogniser wrote when `meant` was said.
"""

import argparse
import csv
import statistics
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase

from chain_game.words.forms import root_of
from chain_game.words.guess import GuessVerdict, check_guess, hear_guess
from chain_game.words.lexicon import is_word
from chain_game.words.sounds import frequency, sound_alike
from tools.benchmarks.halves import TITLES, split

KINDS = ("spelling", "word")
EVERYDAY = 3.0  # on the Zipf scale


def read_rows(path: Path) -> list[tuple[str, str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [
            (row["kind"], row["meant"], as_alexa_writes(row["heard"]))
            for row in rows
            if row["kind"] in KINDS
        ]


def as_alexa_writes(text: str) -> str:
    return text.lower().replace(",", "").rstrip(".!?")


def differ(a: str, b: str) -> bool:
    """Another form or a homophone is the same guess."""
    return root_of(a) != root_of(b) and not sound_alike(a, b)


def one_letter_away(word: str) -> list[str]:
    edits = {
        word[:place] + letter + word[place + replaced :]
        for place in range(len(word) + 1)
        for letter in ("", *ascii_lowercase)
        for replaced in (0, 1)
    }
    words = (edit for edit in edits if len(edit) > 2 and is_word(edit))
    return sorted(edit for edit in words if frequency(edit) >= EVERYDAY and differ(edit, word))


def report(name: str, cases: Iterable[tuple[str, str]]) -> None:
    counts = Counter(check_guess(answer, heard) for answer, heard in cases)
    shares = (f"{100 * counts[verdict] / (counts.total() or 1):8.2f}" for verdict in GuessVerdict)
    print(f"{name:34}{counts.total():7}{''.join(shares)}")


def report_time(texts: list[str]) -> None:
    times = []
    for text in texts:
        start = time.perf_counter()
        hear_guess(text)
        times.append(1000 * (time.perf_counter() - start))
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"ms a guess: median {median:.2f}, 95th percentile {slow:.2f}, most {max(times):.2f}")


def measure(title: str, rows: list[tuple[str, str, str]]) -> None:
    answers = sorted({meant for _, meant, _ in rows})
    others = {meant: [other for other in answers if differ(other, meant)] for meant in answers}
    near = [(answer, other) for answer in answers for other in one_letter_away(answer)]
    verdicts = "".join(f"{verdict:>8}" for verdict in GuessVerdict)
    print(f"\n{title + ', percent':34}{'cases':>7}{verdicts}")
    for wanted in KINDS:
        report(f"{wanted} rows", ((meant, heard) for kind, meant, heard in rows if kind == wanted))
    report(
        "those rows, every other answer",
        ((other, heard) for _, meant, heard in rows for other in others[meant]),
    )
    report(
        "another answer, typed", ((answer, other) for answer in answers for other in others[answer])
    )
    report("a word one letter away, typed", near)
    report("a word one letter away, spelled", ((answer, " ".join(other)) for answer, other in near))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    rows = read_rows(parser.parse_args().file)
    if len(rows) < 2:
        parser.error("the file needs at least two rows of the kinds word or spelling")
    report_time([heard for _, _, heard in rows])  # first, while the caches are cold
    for title, part in zip(TITLES, split(rows, lambda row: row[1]), strict=True):
        measure(title, part)


if __name__ == "__main__":
    main()
