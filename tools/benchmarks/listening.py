"""Time the ears, with and without a television: python -m tools.benchmarks.listening

The clock is the sound's own, plus the processor time that she takes, so a busy machine hardly
changes the result.
"""

import argparse
import time
from statistics import median

import numpy as np

from chain_game.devices.listening import expected_at
from chain_game.devices.listening.call import CallListener
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.speech.audio import RATE, Samples, silence
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser
from chain_game.words.judge import Verdict, judge
from tools.stand_ins import television
from tools.stand_ins.room import spoken
from tools.stand_ins.simulated_room import reverberant

ANSWERS = (
    *("truck driver", "bus stop", "police car", "ice cream", "tea party", "dog house"),
    *("birthday cake", "paper bag", "hot water", "green light", "post office"),
)
THINKING, WAITING = 4, 60  # seconds
BELOW = 15  # decibels
PERIOD = RATE // 50


def wait_for(ears: Ears, answer: str, room: Samples) -> float:
    """Seconds from the end of an answer until she has its words. Infinite if she never does."""
    previous = f"sun {answer.split()[0]}"
    ears.listen(expected_at(Table(None, expects=Expected.COMBINATION, combination=previous)))
    sound, voice = room.copy(), reverberant(spoken(answer))
    sound[THINKING * RATE : THINKING * RATE + len(voice)] += voice
    now = 0.0
    for end in range(PERIOD, len(sound), PERIOD):
        began = time.thread_time()
        words = ears.feed(sound[end - PERIOD : end])
        now = max(now, end / RATE) + time.thread_time() - began
        if words and judge(previous, words).verdict is Verdict.ACCEPTED:
            return now - THINKING - len(spoken(answer)) / RATE
    return np.inf


def waiting_share(ears: Ears) -> float:
    sound = television.talk(WAITING, BELOW)
    ears.listen(CallListener())
    began = time.thread_time()
    for piece in np.split(sound, len(sound) // PERIOD):
        ears.feed(piece)
    return (time.thread_time() - began) / WAITING


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    recogniser, seconds = Recogniser(), THINKING + 4
    for name in ("in quiet", "with a television"):
        ears, waits = Ears(recogniser), []
        for seed, answer in enumerate(ANSWERS):
            room = silence(seconds) if name == "in quiet" else television.talk(seconds, BELOW, seed)
            waits.append(wait_for(ears, answer, room))
        print(
            f"From the end of an answer to its words, {name}: median {median(waits):.2f} s, "
            f"longest {max(waits):.2f} s"
        )
    print(
        f"Waiting to be called, with a television: {waiting_share(Ears(recogniser)):.1%} of a core"
    )


if __name__ == "__main__":
    main()
