"""`chain-game speaker --json`, running in a virtual room."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from chain_game.alexa.skill import Json
from chain_game.speech.audio import Samples
from tools.stand_ins.room import Room, spoken, wait_until


class RunningSpeaker:
    def __init__(self, room: Room, process: "subprocess.Popen[str]") -> None:
        self.room = room
        self.process = process
        self.lines: list[Json] = []
        self.notices: list[str] = []
        self.replied_at = 0.0
        for stream, take in ((process.stdout, self._take), (process.stderr, self.notices.append)):
            threading.Thread(target=_read, args=(stream, take), daemon=True).start()

    @property
    def table(self) -> Json:
        table: Json = self.lines[-1]["table"]
        return table

    def wait_until_waiting(self, times: int = 1) -> None:
        wait_until(lambda: sum("Alexa, start" in it for it in self.notices) >= times)

    def say(self, sound: str | Samples, patience: float = 20) -> float:
        """Speaks, and hears her reply out. It gives the moment that she stopped."""
        replies = len(self.lines)
        self.room.play(spoken(sound) if isinstance(sound, str) else sound)
        return self.hear_reply(replies, patience)

    def hear_reply(self, after_replies: int, patience: float = 20) -> float:
        wait_until(lambda: len(self.lines) > after_replies, patience)
        return self.room.hear_her_out(self.replied_at)

    def _take(self, line: str) -> None:
        self.replied_at = time.monotonic()
        self.lines.append(json.loads(line))


@contextmanager
def run_speaker(room: Room, *options: str) -> Iterator[RunningSpeaker]:
    with subprocess.Popen(
        [sys.executable, "-m", "chain_game", "speaker", "--json", *options],
        env=os.environ | room.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            speaker = RunningSpeaker(room, process)
            speaker.wait_until_waiting()
            yield speaker
        finally:
            process.kill()


def _read(stream: IO[str], take: Callable[[str], None]) -> None:
    for line in iter(stream.readline, ""):
        take(line)
