"""Time the speaker in a virtual room: python -m tools.benchmarks.speaker

It needs Linux and PulseAudio. Times are read off recordings of the room, not off the speaker's
own clock. The player is a synthetic voice that answers from the familiar list.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from chain_game.games.rival import ways_on
from chain_game.speech.audio import Samples
from tools.stand_ins import noises, television
from tools.stand_ins.room import open_room, spoken
from tools.stand_ins.speaker import RunningSpeaker, run_speaker

TURN_SECONDS = 5
IDLE_SECONDS = 20
HORNS = 5
BELOW = 15  # decibels, from the player to the television
MOST_SECONDS_AN_ANSWER = 30


def processor_seconds(speaker: RunningSpeaker) -> float:
    fields = Path(f"/proc/{speaker.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(speaker: RunningSpeaker) -> float:
    status = Path(f"/proc/{speaker.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def waiting_share(speaker: RunningSpeaker, noise: Samples) -> float:
    used = processor_seconds(speaker)
    speaker.room.play(noise)
    return (processor_seconds(speaker) - used) / IDLE_SECONDS


def answers(speaker: RunningSpeaker) -> Iterator[tuple[float, float]]:
    """From the end of each good answer to her first sound, and to her last."""
    said: set[str] = set()
    while True:
        if speaker.table["asking"] != "combination":
            speaker.say("I'm ready")
            continue
        length, previous = speaker.table["length"], speaker.table["combination"]
        said.add(previous)
        answer = next((it for it in ways_on(previous, 2, None) if it not in said), "I don't know")
        said.add(answer)
        sound, began = spoken(answer), time.monotonic()
        speaker.say(sound)
        time.sleep(0.2)
        if speaker.table["length"] > length:
            ended, hers = speaker.room.air.end_of(sound, began), speaker.room.her.sounds(began)
            yield hers[0][0] - ended, hers[-1][1] - ended


def horn_error(speaker: RunningSpeaker) -> float:
    began = time.monotonic()
    speaker.say("Repeat that" if speaker.table["asking"] == "combination" else "I'm ready")
    time.sleep(1)
    stopped = speaker.room.her.sounds(began)[-1][1]
    speaker.hear_her_out()
    assert speaker.lines[-1]["horn"]
    return speaker.room.her.sounds(stopped + 1)[0][0] - stopped - TURN_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=21)
    count = parser.parse_args().answers
    with tempfile.TemporaryDirectory() as home, open_room() as room:
        os.environ["CHAIN_GAME_HOME"] = home
        programme = television.talk(MOST_SECONDS_AN_ANSWER * count, BELOW)
        with run_speaker(room, "--seed", "1") as speaker:
            for name, noise in (
                ("fan", noises.fan(IDLE_SECONDS)),
                ("television", television.talk(IDLE_SECONDS, BELOW)),
            ):
                share = waiting_share(speaker, noise)
                print(f"Waiting to be called, beside a {name}: {share:.1%} of a core")
            time.sleep(2)
            greeting = speaker.say("Alexa, start The Chain Game")
            assert "Welcome" in greeting, (greeting, speaker.notices)
            speaker.say("Play the chain game with Tom and Jack")
            speaker.say("Fifteen links each")
            waits = answers(speaker)
            first, last = zip(*islice(waits, count), strict=True)
            print(f"From the end of an answer to her first sound, median: {median(first):.2f} s")
            print(f"From the end of an answer to the next clock, median: {median(last):.2f} s")
            playing = room.begin_playing(programme)
            first, _ = zip(*islice(waits, count), strict=True)
            playing.kill()
            print(
                "From the end of an answer to her first sound, with a television on: "
                f"median {median(first):.2f} s, longest {max(first):.2f} s"
            )
            errors = [horn_error(speaker) for _ in range(HORNS)]
            print(f"The horn, after five seconds: {min(errors):+.2f} to {max(errors):+.2f} s")
            print(f"Peak memory: {peak_megabytes(speaker):.0f} MB")


if __name__ == "__main__":
    main()
