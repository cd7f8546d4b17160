"""`chain-game speaker`, running in a simulated room or among virtual devices."""

import io
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from typing import Generic, TypeVar
from unittest.mock import patch

from chain_game.alexa.skill import Json
from chain_game.cli.commands import main
from chain_game.speech.audio import Samples
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.voice import BRISK, Voice
from tools.stand_ins.room import Room, spoken
from tools.stand_ins.simulated_room import SimulatedRoom

AnyRoom = TypeVar("AnyRoom", Room, SimulatedRoom)


class _Speaker(Generic[AnyRoom]):
    def __init__(self, room: AnyRoom) -> None:
        self.room: AnyRoom = room
        self.printed: list[str] = []
        self.notices: list[str] = []
        self.status: int | None = None  # once the command has ended
        self._turns = 0  # how many times she had begun to listen, when she was last heard out

    @property
    def lines(self) -> list[Json]:
        return [json.loads(it) for it in self.printed]

    @property
    def table(self) -> Json:
        table: Json = json.loads(self.printed[-1])["table"]
        return table

    @property
    def speech(self) -> str:
        return str(json.loads(self.printed[-1])["speech"])

    def say(self, sound: str | Samples) -> str:
        """Speaks, and hears her reply out."""
        self.room.play(spoken(sound) if isinstance(sound, str) else sound)
        self.hear_her_out()
        return self.speech

    def hear_her_out(self) -> None:
        """Until she next listens, for an answer or to be called."""
        self.room.wait_until(lambda: self._listenings > self._turns or self.status is not None)
        self._turns = self._listenings

    @property
    def _listenings(self) -> int:
        return sum(it.startswith(("Listening", 'Say "Alexa', "Please say")) for it in self.notices)


class RunningSpeaker(_Speaker[Room]):
    def __init__(self, room: Room, process: "subprocess.Popen[str]") -> None:
        super().__init__(room)
        self.process = process
        threading.Thread(target=_copy, args=(process.stdout, self.printed), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        _copy(self.process.stderr or (), self.notices)
        self.status = self.process.wait()


class SimulatedSpeaker(_Speaker[SimulatedRoom]):
    def hear_her_out(self) -> None:
        """The players go by their own ears too, whenever she may think that she has finished."""
        super().hear_her_out()
        self.room.wait_until(lambda: all(end <= self.room.now for _, end in self.room.hers[-1:]))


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


@contextmanager
def simulate_speaker(room: SimulatedRoom, *options: str) -> Iterator[SimulatedSpeaker]:
    """The command runs in this process. Only its devices, and the noise in her voice, differ."""
    speaker = SimulatedSpeaker(room)
    loudspeaker = SimpleNamespace(name=room.name, play=room.queue, wait=room.drain)
    stand_ins = {
        "chain_game.speech.hardware.open_microphone": lambda _: nullcontext(room),
        "chain_game.speech.hardware.open_loudspeaker": lambda _: nullcontext(loudspeaker),
        "chain_game.devices.speaker.Recogniser": _recogniser,
        "chain_game.devices.speaker.Voice": lambda _: steady_voice(),
        "sys.stdout": _Lines(speaker.printed),
        "sys.stderr": _Lines(speaker.notices),
    }

    def run() -> None:
        speaker.status = main(["speaker", *options])

    with ExitStack() as stack:
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        room.start(run)
        stack.callback(room.close)
        speaker.hear_her_out()
        yield speaker


_recogniser = cache(Recogniser)


@cache
def steady_voice() -> Voice:
    """Hers, with no noise in it, so that the same words always sound the same."""
    return Voice(manner=replace(BRISK, noise_scale=0, noise_w_scale=0))


class _Lines(io.StringIO):
    """Takes what she prints. What the players print goes where it did."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__()
        self._lines, self._unfinished = lines, ""
        self._players, self._theirs = threading.current_thread(), sys.stdout

    def write(self, text: str) -> int:
        if threading.current_thread() is self._players:
            return self._theirs.write(text)
        *whole, self._unfinished = (self._unfinished + text).split("\n")
        self._lines += whole
        return len(text)


def _copy(stream: Iterable[str], lines: list[str]) -> None:
    for line in stream:
        lines.append(line.rstrip("\n"))
