"""Ten phones at `chain-game table`, on loopback: how long a move takes to reach every screen.

A move is timed from just before one phone sends it until the last of the eleven screens has been
pushed it. With --chromium each screen is a page, and the time runs until that page has changed.
"""

import argparse
import os
import queue
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import requests

from chain_game.games import rival

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
_WARMING_MOVES = 5
_PAUSE_SECONDS = 0.25
_NOTE_CHANGES = """window.changed = 0; new MutationObserver(() => (changed = Date.now() / 1000))
  .observe(document.getElementById("board"), { childList: true })"""

Screen = Callable[[float], float]  # waits for a change after that time, and gives its time


@contextmanager
def _table() -> Iterator[str]:
    command = [sys.executable, "-m", "chain_game", "table", "--host=127.0.0.1", "--port=0"]
    command += ["--no-browser", "--browser-speech", "--seed=1"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"CHAIN_GAME_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as table:
            try:
                assert table.stdout is not None
                yield re.findall(r"http://\S+", table.stdout.readline())[0]
            finally:
                table.terminate()


def _listening(url: str, cookies: dict[str, str]) -> Screen:
    arrivals: queue.Queue[float] = queue.Queue()
    feed = requests.get(url, cookies=cookies, stream=True, timeout=60)

    def listen() -> None:
        with suppress(requests.RequestException):  # the table has stopped
            for chunk in feed.iter_content(None):
                if chunk.endswith(b"}\n\n"):
                    arrivals.put(time.time())

    def changed_after(sent: float) -> float:
        while (arrived := arrivals.get(timeout=60)) < sent:
            pass
        return arrived

    threading.Thread(target=listen, daemon=True).start()
    return changed_after


def _drawing(chromium: Any, url: str, cookies: dict[str, str]) -> Screen:
    context = chromium.new_context(reduced_motion="reduce", viewport={"width": 390, "height": 780})
    context.add_cookies([{"name": it, "value": cookies[it], "url": url} for it in cookies])
    page = context.new_page()
    page.goto(url)
    page.locator("#board .link").first.wait_for()
    page.evaluate(_NOTE_CHANGES)

    def changed_after(sent: float) -> float:
        time.sleep(max(0, sent + _PAUSE_SECONDS - time.time()))  # asking would slow the others
        while (changed := page.evaluate("changed")) < sent:
            time.sleep(0.05)
        return float(changed)

    return changed_after


def measure(moves: int, in_chromium: bool) -> list[float]:
    with _table() as address, ExitStack() as closing:

        def at_the_table(path: str, **fields: str) -> Any:
            step = requests.get(f"{address}api/scene").json()["step"]
            return requests.post(f"{address}api/{path}", json={"step": step, **fields}).json()

        table = at_the_table("say", text=f"play the chain game with {', '.join(NAMES)}")["table"]
        url, phones = at_the_table("invite")["url"], {it: requests.Session() for it in NAMES}
        for name, phone in phones.items():
            phone.post(f"{url}/seat", json={"name": name}).raise_for_status()
        cookies = [it.cookies.get_dict() for it in phones.values()]
        jars = [{name: value or "" for name, value in it.items()} for it in cookies]
        if in_chromium:
            from playwright.sync_api import sync_playwright

            launch = closing.enter_context(sync_playwright()).chromium.launch
            chromium = launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
            screens = [_drawing(chromium, address, {})]
            screens += [_drawing(chromium, url, it) for it in jars]
        else:
            screens = [_listening(f"{address}api/events", {})]
            screens += [_listening(f"{url}/events", it) for it in jars]

        seconds: list[float] = []
        while len(seconds) < _WARMING_MOVES + moves:
            if table["winners"]:
                table = at_the_table("say", text="play again")["table"]
            player, words = table["turn"] or NAMES[0], _next_words(table)
            time.sleep(_PAUSE_SECONDS)
            sent = time.time()
            phones[player].post(f"{url}/say", json={"text": words}).raise_for_status()
            seconds.append(max(screen(sent) for screen in screens) - sent)
            table = requests.get(f"{address}api/scene").json()["table"]
        return seconds[_WARMING_MOVES:]


def _next_words(table: Any) -> str:
    """Chains are kept short, so that horns and new cards are timed too, and nothing repeats."""
    if not table["turn"]:
        return "ready"
    played = {it["combination"].replace(" ", "") for it in table["played"]}
    ways = rival.ways_on(table["combination"], 2, None) if table["length"] < 6 else ()
    return next((it for it in ways if it.replace(" ", "") not in played), "pass")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--chromium", action="store_true")
    arguments = parser.parse_args()
    seconds = measure(arguments.moves, arguments.chromium)
    figures = {
        "median": statistics.median(seconds),
        "95th percentile": statistics.quantiles(seconds, n=20, method="inclusive")[-1],
        "worst": max(seconds),
    }
    print(f"{len(seconds)} moves to {len(NAMES)} phones and the table")
    for name, it in figures.items():
        print(f"{name}: {1000 * it:.0f} ms")


if __name__ == "__main__":
    main()
