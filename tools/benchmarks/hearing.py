"""Measure the local ears beside plain free decoding: python -m tools.benchmarks.hearing FOLDER

The folder holds recordings and `clips.tsv`, with the columns `file`, `voice`, `room`, `kind`,
`meant` and `context`. For a `combo`, `nonsense` or a `remark`, the context is the card. For a
`word` or a `spelling`, it is the word above the gap. Each is heard as `chain-game hear` hears it.
"""

import argparse
import csv
import time
from collections import defaultdict
from collections.abc import Iterator
from math import nan
from pathlib import Path
from statistics import mean

from chain_game.devices.hearing import hear_answer, hear_guess
from chain_game.speech.audio import read_recording
from chain_game.speech.recogniser import Recogniser
from chain_game.words import guess
from chain_game.words.forms import key
from chain_game.words.judge import Verdict, judge
from tools.benchmarks.halves import TITLES, is_held_out

Clip = dict[str, str]

PROCESSOR = "Processor time for a combination, mean, ms"


def is_guess(clip: Clip) -> bool:
    return clip["kind"] in ("word", "spelling")


def marks(clip: Clip, heard: str, by_room: bool) -> Iterator[tuple[str, bool]]:
    kind, meant, context, voice = clip["kind"], clip["meant"], clip["context"], clip["voice"]
    room = f", {clip['room']}" if by_room else ""
    if is_guess(clip):
        verdict = guess.hear_guess(heard, neighbours=[context]).verdict(meant)
        yield f"Guess right first time: {kind}{room}", verdict is guess.GuessVerdict.RIGHT
        yield "Guess marked wrong", verdict is guess.GuessVerdict.WRONG
        return
    judgement = judge(context, heard)
    accepted = judgement.verdict is Verdict.ACCEPTED
    if kind != "combo":
        yield f"Not a combination, but accepted: {kind}", accepted
        return
    as_meant = accepted and key(judgement.combination or "") == key(meant)
    who = "adults" if by_room and voice != "children" else voice
    yield f"Combination accepted as meant: {who}{room}", as_meant
    yield "Another combination accepted in its place", accepted and not as_meant
    yield "Combination accepted or asked again", accepted or judgement.verdict is Verdict.UNSURE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rooms", action="store_true", help="by room, and with no free decoding")
    parser.add_argument("--list", action="store_true", help="print what was heard in each")
    arguments = parser.parse_args()
    with (arguments.folder / "clips.tsv").open(encoding="utf-8", newline="") as file:
        clips = list(csv.DictReader(file, delimiter="\t"))

    recogniser = Recogniser()
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for clip in clips:
        samples = read_recording(arguments.folder / clip["file"])
        ears = ["all", TITLES[is_held_out(clip["meant"])]]
        for columns in [ears] if arguments.rooms else [ears, ["free"]]:
            began = time.process_time()
            if "free" in columns:
                heard = recogniser.decode(samples).text
            else:
                hear = hear_guess if is_guess(clip) else hear_answer
                heard = hear(recogniser, samples, clip["context"])
            spent = 1000 * (time.process_time() - began)
            scores = [(it, 100.0 * mark) for it, mark in marks(clip, heard, arguments.rooms)]
            for measure, score in scores + [(PROCESSOR, spent)] * (clip["kind"] == "combo"):
                for column in columns:
                    figures[measure][column].append(score)
            if arguments.list:
                print(columns[-1], *clip.values(), heard, bool(scores[0][1]), sep="\t")

    titles = [*TITLES, *["free"] * (not arguments.rooms)]
    print(f"{'Percent':<52}{'Clips':>6}", *(f"{it:>9}" for it in titles))
    for measure, by in sorted(figures.items()):
        means = (f"{mean(by[it] or [nan]):>9.1f}" for it in titles)
        print(f"{measure:<52}{len(by['all']):>6}", *means)
    if (times := figures.get(PROCESSOR)) and not arguments.rooms:
        print(f"The ears take {mean(times['all']) / mean(times['free']):.2f} times as long.")


if __name__ == "__main__":
    main()
