"""Many households at once on `chain-game serve`, over loopback, with every check on.

Each plays The Chain Game to a winner and then a solo chain, with no pause between requests. One
request in ten is delivered twice. Afterwards the store must hold each result exactly once.

With --against, the same clients take turns between this server and that of another checkout.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json
from chain_game.devices.echo import Device, Echo
from chain_game.devices.identity import local_user_id
from chain_game.devices.recogniser import recognise
from chain_game.games import rival
from chain_game.host.saving.household import household_key
from tools.stand_ins.alexa import Server, stamped

CHAIN = ("peanut", "butter", "knife", "edge", "piece", "meal", "ticket")
WRONG_GUESSES = ("giraffe", "volcano", "trombone", "submarine")
_MOST_TURNS = 200


class Household:
    def __init__(self, server: Server, number: int) -> None:
        self.name = f"household {number}"
        self.seconds: list[float] = []
        self.score = 0
        self._server = server
        self._transcript: list[tuple[str, str]] = []
        self._luck = random.Random(number)
        self._echo = Echo(self._deliver, Device(user=self.name))

    def play(self, start: threading.Barrier) -> None:
        start.wait()
        self._echo.launch()
        self._play_chain_game()
        self._play_solo()

    def _play_chain_game(self) -> None:
        table = self._say("play the chain game with Ann and Ben")
        for _ in range(_MOST_TURNS):
            if table["winners"]:
                return
            if table["turn"] == "Ann":
                answers = list(rival.ways_on(table["combination"], 2, None))
                table = self._say(self._luck.choice(answers or ["pass"]))
            else:
                table = self._say("pass" if table["turn"] else "ready")
        raise RuntimeError("a game found no winner")

    def _play_solo(self) -> None:
        self._say("play solo chain words")
        self._say("Ann")
        for guess in (*WRONG_GUESSES[: self._luck.randint(0, 4)], *CHAIN[1:-1]):
            table = self._say(guess)
        if not table["winners"]:
            raise RuntimeError(f"a solo chain was left unfinished: {self._transcript[-12:]}")
        (self.score,) = table["scores"].values()

    def _say(self, words: str) -> Json:
        heard = self._echo.say(words)
        self._transcript.append((words, heard.text))
        return heard.table or {}

    def _deliver(self, envelope: Json) -> Json:
        body = stamped(envelope)
        headers = self._server.signer.headers(body)
        answer = self._timed(body, headers)
        if self._luck.random() < 0.1:
            tables = [
                it["sessionAttributes"]["table"] for it in (answer, self._timed(body, headers))
            ]
            # A ranking moves as other households finish.
            first, second = (table | {"dashboard": None} for table in tables)
            if first != second:
                raise RuntimeError("a repeated request changed the game")
        return answer

    def _timed(self, body: bytes, headers: dict[str, str]) -> Json:
        began = time.perf_counter()
        status, answer = self._server.post(body, headers)
        self.seconds.append(time.perf_counter() - began)
        if status != 200:
            raise RuntimeError(f"status {status}: {answer}")
        return answer


def _faults_in_store(home: Path, households: list[Household]) -> list[str]:
    store = Settings(home=home).open_store()
    faults = [
        f"{it.name} scored {it.score}, but has the results {scores}"
        for it in households
        if (scores := [r.score for r in store.results(household_key(local_user_id(it.name)))])
        != [it.score]
    ]
    spreads = list(store.spreads(list(store.played_chains())).values())
    if spreads != [Counter(it.score for it in households)]:
        faults.append(f"the spread of scores is wrong: {spreads}")
    return faults


def _run(checkout: Path | None, count: int, workers: int) -> tuple[float, list[str]]:
    """Prints one line of figures, and gives the 99th percentile and the faults."""
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        (home / "chains.txt").write_text(" ".join(CHAIN))
        options = (f"--workers={workers}", f"--chains={home / 'chains.txt'}", "--seed=1")
        used_before = os.times()
        with Server(home, checkout).running(*options) as server:
            households = [Household(server, number) for number in range(count)]
            start = threading.Barrier(count)
            began = time.perf_counter()
            with ThreadPoolExecutor(count) as pool:
                games = [pool.submit(it.play, start) for it in households]
            elapsed = time.perf_counter() - began
        used = _used_by_children(os.times()) - _used_by_children(used_before)
        faults = [repr(game.exception()) for game in games if game.exception()]
        faults += [line for line in server.log().splitlines() if " INFO " not in line]
        faults += _faults_in_store(home, households)

    waits = [1000 * it for household in households for it in household.seconds]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    print(
        f"{checkout or 'this checkout'}: {len(waits)} requests, "
        f"{len(waits) / elapsed:.0f} a second, "
        f"median {percentiles[49]:.0f} ms, 99th percentile {percentiles[98]:.0f} ms, "
        f"slowest {max(waits):.0f} ms, {used:.1f} s of the server's processor time",
        flush=True,
    )
    return percentiles[98], faults


def _used_by_children(times: os.times_result) -> float:
    return times.children_user + times.children_system


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--households", type=int, default=200)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--runs", type=int, default=1, help="of each server")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="it runs on this Python")
    arguments = parser.parse_args()

    recognise("ready", Device().locale)  # or every household would build the same model at once
    print(f"{arguments.households} households, {arguments.workers} workers")
    checkouts = [None, arguments.against.resolve()] if arguments.against else [None]
    tails: dict[Path | None, list[float]] = {it: [] for it in checkouts}
    faults: list[str] = []
    for _ in range(arguments.runs):
        for checkout in checkouts:
            tail, found = _run(checkout, arguments.households, arguments.workers)
            tails[checkout].append(tail)
            faults += found
        checkouts.reverse()  # so that a machine that is getting busier favours neither
    for checkout, found_tails in tails.items():
        middle = statistics.median(found_tails)
        print(f"{checkout or 'this checkout'}: the median 99th percentile is {middle:.0f} ms")
    print(f"{len(faults)} errors, warnings, or lost or doubled results", *faults[:10], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
