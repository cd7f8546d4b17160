"""Kill the skill in the middle of games, and resume each: python -m tools.checks.kills

The skill runs in a forked process, on SQLite, and gets SIGKILL during one turn of each game: half
the time from outside, and half the time from itself, after a random number of function calls. A
twin that is never killed says what the turn should have done. The outcomes are printed as JSON.
"""

import json
import os
import signal
import sys
import time
from collections import Counter
from itertools import count
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NoReturn

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.devices.echo import Device, Echo
from chain_game.devices.identity import local_user_id
from chain_game.host.saving.household import household_key
from chain_game.host.saving.store import Store
from chain_game.host.shipped import CODEC
from tools.stand_ins.family import next_words, play

GAMES = (
    "play the chain game with Ann, Ben and Cy, two links each",
    "play the chain game against Alexa, two links each",
    "play a short match with Ann and Ben",
    "play solo chain words",
)
GAMES_KILLED = 200
EVENING = 1_800_000_000.0
SECONDS_A_DAY = 86_400
ACCURACY = 0.6
CALLS_IN_A_TURN = 5000  # and returns, roughly
SECONDS_IN_A_TURN = 0.003


class Process:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.start()

    def start(self) -> None:
        self._pipe, its_end = Pipe()
        self._pid = os.fork()
        if not self._pid:
            self._pipe.close()
            _serve(self._settings, its_end)
        its_end.close()

    def invoke(self, request: Json) -> Json:
        self._pipe.send((request, None))
        response: Json = self._pipe.recv()
        return response

    def die_over(self, request: Json, luck: Random) -> bool:
        """True if the answer got out first."""
        from_outside, when = luck.random() < 0.5, luck.random()
        self._pipe.send((request, None if from_outside else int(when * CALLS_IN_A_TURN)))
        if from_outside:
            time.sleep(when * SECONDS_IN_A_TURN)
        else:
            self._pipe.poll(None)
        self.kill()
        try:
            return bool(self._pipe.recv())
        except (EOFError, OSError):
            return False

    def kill(self) -> None:
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)


def _serve(settings: Settings, pipe: Connection) -> NoReturn:
    try:
        skill = Skill(settings)
        while True:
            request, fuse = pipe.recv()
            if fuse is not None:
                _die_after(fuse)
            pipe.send(skill.invoke(request))
    finally:
        os._exit(1)


def _die_after(fuse: int) -> None:
    calls = count()

    def burn(*_: object) -> None:
        if next(calls) == fuse:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(burn)


def game_in(attributes: Json) -> Json | None:
    game: Json | None = attributes["state"].get("sitting", {}).get("game")
    return game


def kill_and_resume(number: int, process: Process, twin: Skill) -> tuple[str, Json]:
    """How the fatal turn fared, and the table at the end of the game."""
    luck, device = Random(number), Device(user=str(number))
    # Each game has a day, and so a solo chain, of its own: the twin's results cannot differ.
    echo = Echo(twin.invoke, device, EVENING + number * SECONDS_A_DAY)
    turns = list(play(echo, GAMES[number % len(GAMES)], luck, ACCURACY))[:-1]
    *answered, fatal = turns[: luck.randint(3, len(turns))]
    assert fatal.request and fatal.response and fatal.table
    for turn in answered:
        assert turn.request
        process.invoke(turn.request)
    was_answered = process.die_over(fatal.request, luck)

    process.start()
    echo = Echo(process.invoke, device, echo.now)
    is_sent_again = number // len(GAMES) % 2
    if is_sent_again:
        assert process.invoke(fatal.request)["response"] == fatal.response["response"]
    before = game_in(fatal.request["session"]["attributes"])
    after = None if fatal.table["winners"] else game_in(fatal.response["sessionAttributes"])
    resumed = game_in((echo.launch().response or {})["sessionAttributes"])
    assert resumed == after or (resumed == before and not was_answered and not is_sent_again)

    table = fatal.table if resumed is None else echo.say("resume").table
    while table and not table["winners"]:
        table = echo.say(next_words(table, luck, ACCURACY)).table
    assert table
    if was_answered:
        return "answered", table
    if is_sent_again:
        return "unanswered, sent again", table
    return "unanswered, not saved" if resumed == before else "unanswered, saved", table


def check_counted_once(store: Store, number: int, table: Json) -> None:
    key = household_key(local_user_id(str(number)))
    if table["game"] == "solo":
        (result,) = store.results(key)
        assert store.spreads([result.chain]) == {result.chain: {result.score: 1}}
    else:
        record, _ = store.load(key) or (b"", 0)
        assert CODEC.decode(record).memory.records.wins == dict.fromkeys(table["winners"], 1)


def main() -> None:
    with TemporaryDirectory() as home, TemporaryDirectory() as twins_home:
        settings = Settings(home=Path(home), seed=1)
        process, twin = Process(settings), Skill(Settings(home=Path(twins_home), seed=1))
        endings = [kill_and_resume(number, process, twin) for number in range(GAMES_KILLED)]
        process.kill()
        store = settings.open_store()
        for number, (_, table) in enumerate(endings):
            check_counted_once(store, number, table)
    print(json.dumps(Counter(outcome for outcome, _ in endings)))


if __name__ == "__main__":
    main()
