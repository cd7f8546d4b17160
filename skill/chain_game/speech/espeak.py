"""eSpeak ends the whole process if it cannot read its data, so that is found out beforehand."""

import subprocess
import sys

from piper.phonemize_espeak import ESPEAK_DATA_DIR

from chain_game.speech.trouble import SpeechTrouble

_LONGEST_PATH = 159  # bytes. Some builds of eSpeak cut off the rest.
_NEEDED = ("phontab", "phonindex", "phondata", "intonations", "en_dict")
_TRIAL = "from piper.phonemize_espeak import EspeakPhonemizer; EspeakPhonemizer()"


def check_data() -> None:
    folder = str(ESPEAK_DATA_DIR)
    if not all((ESPEAK_DATA_DIR / it).is_file() for it in _NEEDED):
        raise SpeechTrouble(f"Her voice's data is missing from {folder}. Install piper-tts again.")
    # A trial takes a second, so it is only for a path that may be refused.
    is_usual = folder.isascii() and len(folder) <= _LONGEST_PATH
    if not is_usual and _fails_in_another_process():
        raise SpeechTrouble(
            f"Her voice cannot read its data in {folder}. "
            "Install the game in a folder that has a short path, with no accents in it."
        )


def _fails_in_another_process() -> bool:
    return subprocess.run([sys.executable, "-c", _TRIAL], capture_output=True).returncode != 0
