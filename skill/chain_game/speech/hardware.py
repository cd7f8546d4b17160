"""The microphone and the loudspeaker."""

import queue
import threading
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import miniaudio
import numpy as np

from chain_game.name import NAME
from chain_game.speech.audio import RATE, Samples, as_pcm, from_pcm, silence
from chain_game.speech.trouble import SpeechTrouble
from chain_game.speech.voice import VOICE_RATE

Kind = Literal["microphone", "loudspeaker"]

_PERIOD_MS = 20
_STALL_SECONDS = 3
# Left to itself, miniaudio falls back on a device that does nothing.
_BACKENDS = [it for it in miniaudio.Backend if it.name not in ("NULL", "CUSTOM")]
_PERMISSION = "and that this terminal is allowed to use it, in the system's privacy settings"

MUTE = f"The microphone gives no sound at all. Check that it is not muted, {_PERMISSION}."


def device_names(kind: Kind) -> list[str]:
    return [device["name"] for device in _devices(kind)]


class Microphone:
    def __init__(self) -> None:
        self._caught: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._present = set(device_names("microphone"))

    def read(self) -> Samples:
        """All that has come since the last reading. It waits until there is something."""
        try:
            pcm = [self._caught.get(timeout=_STALL_SECONDS)]
        except queue.Empty:
            raise _lost("microphone") from None
        while not self._caught.empty():
            pcm.append(self._caught.get())
        return from_pcm(b"".join(pcm))

    def check(self) -> None:
        """A sound server puts another in the place of an unplugged one, however deaf it is."""
        present = set(device_names("microphone"))
        if not present >= self._present:
            raise _lost("microphone")
        self._present = present

    def catch(self) -> Generator[None, "array[int]", None]:
        while True:
            self._caught.put((yield).tobytes())


class Loudspeaker:
    def __init__(self) -> None:
        self._queued = silence(0)
        self._changed = threading.Condition()

    def play(self, samples: Samples) -> None:
        """Returns at once. The samples are at VOICE_RATE."""
        with self._changed:
            self._queued = np.concatenate([self._queued, samples])

    def wait(self) -> None:
        with self._changed:
            while len(self._queued):
                if not self._changed.wait(_STALL_SECONDS):
                    raise _lost("loudspeaker")

    def supply(self) -> Generator[bytes, int, None]:
        wanted = yield b""
        while True:
            with self._changed:
                samples, self._queued = self._queued[:wanted], self._queued[wanted:]
                self._changed.notify()
            wanted = yield as_pcm(samples).ljust(2 * wanted, b"\0")


@contextmanager
def open_microphone(chosen: str | None) -> Iterator[Microphone]:
    microphone = Microphone()
    with _running("microphone", chosen, microphone.catch()):
        yield microphone


@contextmanager
def open_loudspeaker(chosen: str | None) -> Iterator[Loudspeaker]:
    loudspeaker = Loudspeaker()
    with _running("loudspeaker", chosen, loudspeaker.supply()):
        yield loudspeaker


@contextmanager
def _running(kind: Kind, chosen: str | None, stream: Generator[Any, Any, None]) -> Iterator[None]:
    make, rate = (miniaudio.PlaybackDevice, VOICE_RATE)
    if kind == "microphone":
        make, rate = (miniaudio.CaptureDevice, RATE)
    next(stream)
    try:
        device = make(
            nchannels=1,
            sample_rate=rate,
            buffersize_msec=_PERIOD_MS,
            device_id=_find(kind, chosen),
            backends=_BACKENDS,
            app_name=NAME,
        )
        device.start(stream)
    except miniaudio.MiniaudioError:
        allowed = f", {_PERMISSION}" if kind == "microphone" else ""
        raise SpeechTrouble(
            f"No {kind} could be opened. Check that one is plugged in{allowed}. To see what there "
            "is, run `chain-game speaker --list-devices`, or to type instead, `chain-game play`."
        ) from None
    with device:
        yield


def _devices(kind: Kind) -> list[dict[str, Any]]:
    try:
        devices = miniaudio.Devices(_BACKENDS)
        return list(devices.get_captures() if kind == "microphone" else devices.get_playbacks())
    except miniaudio.MiniaudioError:
        return []


def _find(kind: Kind, chosen: str | None) -> Any:
    """By its number in the list, its name or a part of that. None is the system's default."""
    if chosen is None:
        return None
    listed = list(enumerate(_devices(kind), 1))
    fitting = [it for number, it in listed if chosen in (str(number), it["name"])] or [
        it
        for _, it in listed
        if chosen.casefold() in it["name"].casefold() and not chosen.isdigit()
    ]
    if len(fitting) != 1:
        raise SpeechTrouble(
            f'{"More than one" if fitting else "No"} {kind} fits "{chosen}". Give its number, '
            "from `chain-game speaker --list-devices`."
        )
    return fitting[0]["id"]


def _lost(kind: Kind) -> SpeechTrouble:
    return SpeechTrouble(
        f"The {kind} has stopped working, or was unplugged. Plug it in and start again: "
        "a game goes on from the same turn."
    )
