"""A room made of virtual audio devices, on a PulseAudio server of its own, with synthetic players.

What is played into `air` is what the microphone hears. Her voice goes to `speaker`.
"""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from chain_game.speech.audio import RATE, Samples, as_pcm, from_pcm, resampled, silence
from chain_game.speech.voice import BRISK, VOICE_RATE, Voice

PATIENCE_SECONDS = 90

_FORMAT = ("--raw", "--format=s16le", "--channels=1", f"--rate={RATE}")
_PROMPTLY = "--latency-msec=30"
_UNBROKEN = "--latency-msec=1000"  # so that a busy machine leaves no gap in a word
_AUDIBLE = 0.01
_SINK = "module-null-sink sink_name={0} channels=1 sink_properties=device.description={0}"


@cache
def player_voice() -> Voice:
    """With no noise in it, so that the same words always sound the same."""
    steady = replace(BRISK, noise_scale=0, noise_w_scale=0, length_scale=1)
    return Voice(name="en_US-john-medium", manner=steady)


@cache
def spoken(words: str, voice: Voice | None = None) -> Samples:
    pieces = (voice or player_voice()).say(words)
    return resampled(np.concatenate(list(pieces)), VOICE_RATE)


class Track:
    """A recording of one device, as it grows."""

    def __init__(self, recorder: "subprocess.Popen[bytes]") -> None:
        self._pcm = bytearray()
        self.began = 0.0  # by the monotonic clock
        threading.Thread(target=self._record, args=(recorder,), daemon=True).start()

    def _record(self, recorder: "subprocess.Popen[bytes]") -> None:
        assert recorder.stdout
        with recorder.stdout as stream:
            while pcm := stream.read(320):
                self._pcm += pcm
                # The piece that came soonest after it was played gives the truest start.
                began = time.monotonic() - self.length
                self.began = min(self.began or began, began)

    @property
    def length(self) -> float:
        return len(self._pcm) / 2 / RATE

    @property
    def samples(self) -> Samples:
        return from_pcm(bytes(self._pcm))

    def sounds(self, since: float, gap: float = 0.4) -> list[tuple[float, float]]:
        """When each stretch of sound started and ended, by the monotonic clock."""
        first = max(0, round((since - self.began) * RATE))
        loud = np.flatnonzero(np.abs(self.samples[first:]) > _AUDIBLE)
        stretches = np.split(loud, np.flatnonzero(np.diff(loud) > gap * RATE) + 1)
        at = self.began + first / RATE
        return [(at + it[0] / RATE, at + it[-1] / RATE) for it in stretches if len(it)]

    def end_of(self, sound: Samples, since: float) -> float:
        """When a known sound ended, by the monotonic clock, whatever else was playing."""
        first = max(0, round((since - 1 - self.began) * RATE))  # the recording may run ahead
        caught = self.samples[first:]
        size = len(caught) + len(sound)
        match = np.fft.irfft(np.fft.rfft(caught, size) * np.fft.rfft(sound, size).conj(), size)
        last = np.flatnonzero(np.abs(sound) > _AUDIBLE)[-1]
        return self.began + int(first + match.argmax() + last) / RATE


class Room:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._stack = stack
        self.environment = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "microphone",
        }
        self._environment = os.environ | self.environment | {"HOME": str(folder)}
        self._environment |= {"XDG_RUNTIME_DIR": str(folder)}
        modules = [
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            *map(_SINK.format, ("speaker", "air")),
        ]
        options = ("-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no")
        self._start("pulseaudio", *options, *(f"--load={it}" for it in modules))
        wait_until(lambda: "air" in self._control("list", "short", "sinks"))
        self._microphone = self._control(
            *("load-module", "module-remap-source", "master=air.monitor"),
            *("source_name=microphone", "source_properties=device.description=microphone"),
        )
        self._control("set-default-source", "microphone")
        self.her, self.air = (
            Track(self._start("parec", f"--device={it}.monitor", *_FORMAT, _PROMPTLY))
            for it in ("speaker", "air")
        )
        wait_until(lambda: self.her.length > 0.3 and self.air.length > 0.3)

    def begin_playing(self, samples: Samples) -> "subprocess.Popen[bytes]":
        with tempfile.TemporaryFile() as file:
            file.write(as_pcm(np.concatenate([samples, silence(0.05)])))
            file.seek(0)
            return self._start("pacat", "--device=air", *_FORMAT, _UNBROKEN, stdin=file.fileno())

    def play(self, samples: Samples) -> None:
        self.begin_playing(samples).wait()

    def wait_until(self, has_happened: Callable[[], object]) -> None:
        wait_until(has_happened)

    def plug_in_headset(self) -> Callable[[], object]:
        """An output and an input that nobody uses. It gives the way to unplug them."""
        output = self._control("load-module", *_SINK.format("headset").split())
        self._control(
            *("load-module", "module-remap-source", "master=headset.monitor"),
            *("source_name=boom", "source_properties=device.description=boom"),
        )
        return lambda: self._control("unload-module", output)

    def unplug_microphone(self) -> None:
        self._control("unload-module", self._microphone)

    def _control(self, *arguments: str) -> str:
        command = ["pactl", *arguments]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        return done.stdout.strip()

    def _start(self, *command: str, stdin: int | None = None) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command,
            env=self._environment,
            stdin=stdin,
            stdout=subprocess.PIPE if command[0] == "parec" else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process


@contextmanager
def open_room() -> Iterator[Room]:
    """The microphone does not hear her, as with headphones."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Room(Path(folder), stack)


def wait_until(has_happened: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > deadline:
            raise TimeoutError("it did not happen")
        time.sleep(0.03)
