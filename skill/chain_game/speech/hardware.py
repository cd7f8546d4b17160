"""The microphone and the loudspeaker."""

import os
import queue
import sys
import threading
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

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
_UNNAMED = "the system's default"

MUTE = f"The microphone gives no sound at all. Check that it is not muted, {_PERMISSION}."


class SoundDevice(NamedTuple):
    name: str
    is_default: bool
    id: Any

    @property
    def key(self) -> bytes:
        """Two devices may share a name."""
        return bytes(miniaudio.ffi.buffer(self.id))


def device_names(kind: Kind) -> list[str]:
    return [device.name for device in _devices(kind)]


class Microphone:
    def __init__(self, chosen: SoundDevice | None) -> None:
        self._caught: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._follows_default = chosen is None
        self._in_use = chosen or _default(_devices("microphone"))
        self.name = self._in_use.name if self._in_use else _UNNAMED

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
        present = _devices("microphone")
        if self._in_use and self._in_use.key not in [it.key for it in present]:
            raise _lost("microphone")
        if self._follows_default:
            self._in_use = _default(present)

    def catch(self) -> Generator[None, "array[int]", None]:
        while True:
            self._caught.put((yield).tobytes())


class Loudspeaker:
    def __init__(self, chosen: SoundDevice | None) -> None:
        in_use = chosen or _default(_devices("loudspeaker"))
        self.name = in_use.name if in_use else _UNNAMED
        self._queued = silence(0)
        self._idle = 0  # samples, since the queue ran out
        self._changed = threading.Condition()

    def play(self, samples: Samples) -> float:
        """Returns at once, with the seconds of silence before them. They are at VOICE_RATE."""
        with self._changed:
            self._queued = np.concatenate([self._queued, samples])
            idle, self._idle = self._idle, 0
        return idle / VOICE_RATE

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
                self._idle += wanted - len(samples)
                self._changed.notify()
            wanted = yield as_pcm(samples).ljust(2 * wanted, b"\0")


@contextmanager
def open_microphone(chosen: str | None) -> Iterator[Microphone]:
    device = _find("microphone", chosen)
    microphone = Microphone(device)
    with _running("microphone", device, microphone.catch()):
        yield microphone


@contextmanager
def open_loudspeaker(chosen: str | None) -> Iterator[Loudspeaker]:
    device = _find("loudspeaker", chosen)
    loudspeaker = Loudspeaker(device)
    with _running("loudspeaker", device, loudspeaker.supply()):
        yield loudspeaker


@contextmanager
def _running(
    kind: Kind, chosen: SoundDevice | None, stream: Generator[Any, Any, None]
) -> Iterator[None]:
    make, rate = (miniaudio.PlaybackDevice, VOICE_RATE)
    if kind == "microphone":
        make, rate = (miniaudio.CaptureDevice, RATE)
    next(stream)
    try:
        with _hushed():
            device = make(
                nchannels=1,
                sample_rate=rate,
                buffersize_msec=_PERIOD_MS,
                device_id=chosen and chosen.id,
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


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and JACK write to the terminal about every device that they cannot find."""
    if sys.__stderr__ is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class _Listing(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, _: object, info: Any) -> dict[str, bool]:
        """miniaudio's own opens each device, and lists none if one is busy or broken."""
        return {"is_default": bool(info.isDefault)}


def _devices(kind: Kind) -> list[SoundDevice]:
    try:
        with _hushed():
            listing = _Listing(_BACKENDS)
            found = listing.get_captures() if kind == "microphone" else listing.get_playbacks()
    except miniaudio.MiniaudioError:
        return []
    return [SoundDevice(it["name"], it["is_default"], it["id"]) for it in found]


def _default(devices: list[SoundDevice]) -> SoundDevice | None:
    return next((it for it in devices if it.is_default), None)


def _find(kind: Kind, chosen: str | None) -> SoundDevice | None:
    """By its number in the list, its name or a part of that. None is the system's default."""
    if chosen is None:
        return None
    listed = list(enumerate(_devices(kind), 1))
    fitting = [it for number, it in listed if chosen in (str(number), it.name)] or [
        it for _, it in listed if chosen.casefold() in it.name.casefold() and not chosen.isdigit()
    ]
    if len(fitting) != 1:
        raise SpeechTrouble(
            f'{"More than one" if fitting else "No"} {kind} fits "{chosen}". Give its number, '
            "from `chain-game speaker --list-devices`."
        )
    return fitting[0]


def _lost(kind: Kind) -> SpeechTrouble:
    return SpeechTrouble(
        f"The {kind} has stopped working, or was unplugged. Plug it in and start again: "
        "a game goes on from the same turn."
    )
