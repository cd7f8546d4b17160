"""The horn, played through the system's sound player."""

import shutil
import subprocess
import wave
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from chain_game.language.speech import Sound
from chain_game.speech import sounds

_PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_PATIENCE_SECONDS = 5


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
                file.setframerate(sounds.SOUND_RATE)
                file.writeframes(sounds.sound(Sound.HORN))
            return any(_plays(player, path) for player in _PLAYERS if shutil.which(player))
    except (OSError, subprocess.TimeoutExpired):
        return False


def _plays(player: str, path: Path) -> bool:
    run = subprocess.run([player, path], input=b"", capture_output=True, timeout=_PATIENCE_SECONDS)
    return run.returncode == 0
