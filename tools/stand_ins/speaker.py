"""`chain-game speaker --json`, running in a virtual room."""

import json
import os
import subprocess
import sys
import threading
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
        self._turns = 0  # how many times she had begun to listen, when she was last heard out
        for stream, take in (
            (process.stdout, lambda line: self.lines.append(json.loads(line))),
            (process.stderr, self.notices.append),
        ):
            threading.Thread(target=_read, args=(stream, take), daemon=True).start()

    @property
    def table(self) -> Json:
        table: Json = self.lines[-1]["table"]
        return table

    @property
    def speech(self) -> str:
        return str(self.lines[-1]["speech"])

    def say(self, sound: str | Samples) -> str:
        """Speaks, and hears her reply out."""
        self.room.play(spoken(sound) if isinstance(sound, str) else sound)
        self.hear_her_out()
        return self.speech

    def hear_her_out(self) -> None:
        """Until she next listens, for an answer or to be called."""
        wait_until(lambda: self._listenings > self._turns or self.process.poll() is not None)
        self._turns = self._listenings

    @property
    def _listenings(self) -> int:
        return sum(it.startswith(("Listening", 'Say "Alexa')) for it in self.notices)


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
            speaker.hear_her_out()
            yield speaker
        finally:
            process.kill()


def _read(stream: IO[str], take: Callable[[str], None]) -> None:
    for line in iter(stream.readline, ""):
        take(line)
