"""What can go wrong with sound. This needs no extra, so that any command can catch it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from chain_game.speech.platforms import without_voice


class SpeechTrouble(Exception):
    """The message says what happened, and what to do about it."""


@contextmanager
def extra_needed() -> Iterator[None]:
    """Goes around the first import of anything that listens or speaks."""
    # The sums are small, and idle threads would spin on the cores that the models need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        yield
    except ImportError as error:
        raise SpeechTrouble(_cause_of(error)) from None


def _cause_of(error: ImportError) -> str:
    if computer := without_voice():
        return (
            f"The libraries for her own ears and voice are not made for {computer}. "
            "The command `chain-game table` can play with a browser's."
        )
    if "DLL load failed" in str(error):
        return (
            f"Windows could not load {error.name}, which needs the Microsoft Visual C++ "
            "Redistributable. Install the latest from Microsoft, and run this again."
        )
    if not isinstance(error, ModuleNotFoundError):
        return f"A library for her ears and voice is installed, but would not load: {error}"
    return (
        f"Ears and a voice need the extra `voice`, and {error.name} cannot be imported. "
        'Run `pip install ".[voice]"` in the folder of the project.'
    )
