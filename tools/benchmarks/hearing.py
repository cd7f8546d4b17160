"""Measure the local ears beside plain free decoding: python -m tools.benchmarks.hearing FOLDER

The folder holds recordings and `clips.tsv`, with the columns `file`, `voice`, `kind`, `meant` and
`context`. For a `combo`, `nonsense` or a `remark`, the context is the card. For a `word` or a
`spelling`, it is the word above the gap.
"""

import argparse
import csv
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

from chain_game.devices.hearing import hear_answer, hear_guess
from chain_game.speech.audio import Samples, read_recording
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser
from chain_game.words import guess
from chain_game.words.forms import key
from chain_game.words.judge import Verdict, judge
from chain_game.words.lexicon import is_combination

Clip = dict[str, str]

PARTS = ("all", "tuning", "held-out")
PROCESSOR = "Processor time for a combination, mean, ms"


def part_of(clip: Clip) -> str:
    return "tuning" if zlib.crc32(clip["meant"].encode()) % 5 < 3 else "held-out"


def is_guess(clip: Clip) -> bool:
    return clip["kind"] in ("word", "spelling")


def marks(clip: Clip, heard: str) -> Iterator[tuple[str, bool]]:
    kind, meant, context = clip["kind"], clip["meant"], clip["context"]
    if is_guess(clip):
        it = guess.hear_guess(heard, neighbours=[context])
        yield f"Guess right first time: {kind}", it.matches(meant)
        is_miss = not it.matches(meant) and is_combination(f"{context} {it.word}")
        yield "Guess taken for another word that fits", is_miss
        return
    judgement = judge(context, heard)
    accepted = judgement.verdict is Verdict.ACCEPTED
    if kind != "combo":
        yield f"Not a combination, but accepted: {kind}", accepted
        return
    as_meant = accepted and key(judgement.combination or "") == key(meant)
    yield f"Combination accepted as meant: {clip['voice']}", as_meant
    yield "Combination accepted or asked again", accepted or judgement.verdict is Verdict.UNSURE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all", help="split by what was meant")
    parser.add_argument("--list", action="store_true", help="print what was heard in each")
    arguments = parser.parse_args()
    with (arguments.folder / "clips.tsv").open(encoding="utf-8", newline="") as file:
        clips = list(csv.DictReader(file, delimiter="\t"))

    recogniser = Recogniser()
    ears = Ears(recogniser)
    listeners: dict[str, Callable[[Samples, Clip], str]] = {
        "Free": lambda samples, _: recogniser.decode(samples).text,
        "Ears": lambda samples, clip: (hear_guess if is_guess(clip) else hear_answer)(
            ears, samples, clip["context"]
        ),
    }
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for clip in (it for it in clips if arguments.part in ("all", part_of(it))):
        samples = read_recording(arguments.folder / clip["file"])
        for name, listener in listeners.items():
            began = time.process_time()
            heard = listener(samples, clip)
            if clip["kind"] == "combo":
                figures[PROCESSOR][name].append(1000 * (time.process_time() - began))
            for measure, mark in marks(clip, heard):
                figures[measure][name].append(100 * mark)
            if arguments.list:
                print(name, *clip.values(), heard, next(marks(clip, heard))[1], sep="\t")

    print(f"{'Percent':<48}{'Clips':>6}{'Free':>8}{'Ears':>8}")
    for measure, by in sorted(figures.items()):
        print(f"{measure:<48}{len(by['Ears']):>6}{mean(by['Free']):>8.1f}{mean(by['Ears']):>8.1f}")
    if times := figures.get(PROCESSOR):
        print(f"The ears take {mean(times['Ears']) / mean(times['Free']):.2f} times as long.")


if __name__ == "__main__":
    main()
