"""Measure the skill beside a bare one that only says hello: python -m tools.benchmarks.skill

Both are called through their Lambda handlers, with the same requests, taking turns. Each runs in
processes of its own, with bytecode compiled. It needs Linux, and the `bench` extra.
"""

import argparse
import compileall
import json
import os
import platform
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from operator import truediv
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import chain_game
from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.devices.identity import LOCAL_SKILL_ID
from tools.stand_ins.dynamodb import LocalDynamo, local_dynamodb
from tools.stand_ins.family import GAMES, play

ROOT = Path(__file__).resolve().parents[2]
OURS, BARE = ROOT / "lambda" / "lambda_function.py", Path(__file__).with_name("bare_skill.py")
TURNS_AT_A_TIME = 20
LAGS = (0.7, 1.4, 60)  # seconds

# Stands in for Lambda's runtime: a line of requests in; their responses, times and peak memory out.
RUNTIME = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
handler = __import__(sys.argv[2]).lambda_handler
for line in sys.stdin:
    responses, seconds = [], []
    for event in json.loads(line):
        began = time.perf_counter()
        responses.append(handler(event, None))
        seconds.append(time.perf_counter() - began)
    with open("/proc/self/status") as status:
        peak = next(int(it.split()[1]) for it in status if it.startswith("VmHWM"))
    print(json.dumps([responses, seconds, peak * 1024 / 1e6]), flush=True)
"""


class Answers(NamedTuple):
    responses: list[Json]
    seconds: list[float]
    peak_mb: float


class Runtime(ExitStack):
    """A fresh process that runs one skill, with an empty home."""

    def __init__(self, module: Path, settings: dict[str, str] | None = None) -> None:
        super().__init__()
        inherited = (name for name in os.environ if not name.startswith(("CHAIN_GAME_", "AWS_")))
        environment = {
            **{name: os.environ[name] for name in inherited},
            "CHAIN_GAME_HOME": self.enter_context(TemporaryDirectory()),
            "CHAIN_GAME_SKILL_ID": LOCAL_SKILL_ID,
            **(settings or {}),
        }
        command = [sys.executable, "-c", RUNTIME, str(module.parent), module.stem]
        pipe = subprocess.PIPE
        self._process = self.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True)
        )

    def answer(self, requests: list[Json], must_save: bool = True) -> Answers:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(requests), file=self._process.stdin, flush=True)
        answers = Answers(*json.loads(self._process.stdout.readline()))
        for response in answers.responses:
            speech = response["response"]["outputSpeech"]["ssml"]
            if "went wrong" in speech or (must_save and "save just now" in speech):
                raise SystemExit(f"The skill is not working: {speech}")
        return answers


def requests_in(conversation: Iterator[Heard]) -> list[Json]:
    return [heard.request for heard in conversation if heard.request]


def cold_start(skill: Skill, runs: int, ours: dict[str, str], bare: dict[str, str]) -> str:
    seconds: dict[Path, list[float]] = {OURS: [], BARE: []}
    for run in range(runs):
        echo = Echo(skill.invoke, Device(user=f"cold {run} {ours.get('CHAIN_GAME_TABLE')}"))
        conversation = play(echo, GAMES[0], Random(run), accuracy=1)
        requests = requests_in(next(conversation) for _ in range(3))
        for module, settings in [(OURS, ours), (BARE, bare)][:: 1 if run % 2 else -1]:
            began = time.perf_counter()
            with Runtime(module, settings) as runtime:
                runtime.answer(requests)
                seconds[module].append(time.perf_counter() - began)
    # A shared machine changes speed from second to second, so each start is set against its twin.
    ratio = median(map(truediv, seconds[OURS], seconds[BARE]))
    return compared(median(seconds[OURS]), median(seconds[BARE]), ratio)


def warm_turns(skill: Skill, games: int) -> None:
    echo, luck = Echo(skill.invoke, Device(user="warm")), Random(1)
    rounds = [requests_in(play(echo, GAMES[n % len(GAMES)], luck)) for n in range(games + 4)]
    warm_up = [request for game in rounds[:4] for request in game]
    requests = [request for game in rounds[4:] for request in game]
    ours: list[float] = []
    bare: list[float] = []
    emptied: list[float] = []
    with Runtime(OURS) as our_skill, Runtime(BARE) as bare_skill:
        for request in warm_up:
            our_skill.answer([request])
            bare_skill.answer([request])
        for start in range(0, len(requests), TURNS_AT_A_TIME):
            some = requests[start : start + TURNS_AT_A_TIME]
            ours += our_skill.answer(some).seconds
            bare += bare_skill.answer(some).seconds
            emptied += bare_skill.answer(
                [{**it, "session": {**it["session"], "attributes": {}}} for it in some]
            ).seconds
        peaks = our_skill.answer([]).peak_mb, bare_skill.answer([]).peak_mb
    print(f"Warm turn, median of {len(ours)} in {games} games:", end=" ")
    print(compared(median(ours), median(bare)))
    print(f"  if the bare skill gets no attributes: {compared(median(ours), median(emptied))}")
    print(f"  99th percentile: {compared(*(quantiles(it, n=100)[-1] for it in (ours, bare)))}")
    print("Peak memory, SQLite: {:.1f} MB, bare {:.1f} MB".format(*peaks))


def slowest_answer(
    skill: Skill, dynamo: LocalDynamo, settings: dict[str, str], lag: float
) -> float:
    """DynamoDB turns slow for a solo chain's last guess, the turn that needs it most."""
    echo = Echo(skill.invoke, Device(user=f"lag {lag}"))
    *before, last_guess, _ = requests_in(play(echo, GAMES[-1], Random(1)))
    with Runtime(OURS, settings) as runtime:
        runtime.answer(before)
        dynamo.meddle = lambda operation: time.sleep(lag)
        (seconds,) = runtime.answer([last_guess], must_save=False).seconds
        dynamo.meddle = lambda operation: None
    return seconds


def compared(ours: float, bare: float, ratio: float | None = None) -> str:
    return f"{1000 * ours:.2f} ms, bare {1000 * bare:.2f} ms, ratio {ratio or ours / bare:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21, help="cold starts of each kind")
    parser.add_argument("--games", type=int, default=400, help="games of warm turns")
    arguments = parser.parse_args()
    for folder in (Path(chain_game.__file__).parent, OURS.parent, BARE.parent):
        compileall.compile_dir(folder, quiet=1)
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )
    with TemporaryDirectory() as home, local_dynamodb() as dynamo:
        skill = Skill(Settings(home=Path(home), seed=1))  # only to record the requests
        print(f"Cold start, SQLite: {cold_start(skill, arguments.runs, {}, {})}")
        ours = {**dynamo.environment, "CHAIN_GAME_TABLE": dynamo.create_table("ours")}
        bare = {**dynamo.environment, "CHAIN_GAME_TABLE": dynamo.create_table("bare", ("id",))}
        print(f"Cold start, DynamoDB: {cold_start(skill, arguments.runs, ours, bare)}")
        warm_turns(skill, arguments.games)
        for lag in LAGS:
            seconds = slowest_answer(skill, dynamo, ours, lag)
            print(f"With DynamoDB taking {lag} s a request: an answer in {seconds:.1f} s")


if __name__ == "__main__":
    main()
