"""The horn: two reedy notes a third apart, honked twice through the system's sound player."""

import math
import shutil
import subprocess
import wave
from array import array
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

_PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_PATIENCE_SECONDS = 5
_SAMPLES_A_SECOND = 22_050
_NOTES = (349, 440)  # in hertz
_HONK_SECONDS = (0.2, 0.5)
_FADE_SECONDS = 0.04
_LOUDNESS = 5_000  # of each note, out of 32,767


def sound(or_else: Callable[[], None]) -> None:
    """Returns at once. `or_else` is called if no player works, as on a machine with no speaker."""

    def honk() -> None:
        if not _play():
            or_else()

    Thread(target=honk).start()


def _play() -> bool:
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder, "horn.wav")
            with wave.open(str(path), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(_SAMPLES_A_SECOND)
                file.writeframes(_samples())
            return any(_plays(player, path) for player in _PLAYERS if shutil.which(player))
    except (OSError, subprocess.TimeoutExpired):
        return False


def _plays(player: str, path: Path) -> bool:
    run = subprocess.run([player, path], input=b"", capture_output=True, timeout=_PATIENCE_SECONDS)
    return run.returncode == 0


@cache
def _samples() -> bytes:
    samples = array("h")
    for seconds in _HONK_SECONDS:
        for step in range(int(seconds * _SAMPLES_A_SECOND)):
            at = step / _SAMPLES_A_SECOND
            swell = min(1, at / _FADE_SECONDS, (seconds - at) / _FADE_SECONDS)
            # Squashing a sine wave adds the odd harmonics of a reed.
            reeds = sum(math.tanh(4 * math.sin(math.tau * note * at)) for note in _NOTES)
            samples.append(round(_LOUDNESS * swell * reeds))
    return samples.tobytes()
