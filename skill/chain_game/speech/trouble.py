"""What can go wrong with sound. This needs no extra, so that any command can catch it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec


class SpeechTrouble(Exception):
    """The message says what happened, and what to do about it."""


def has_extra() -> bool:
    return find_spec("piper") is not None


@contextmanager
def extra_needed() -> Iterator[None]:
    """Goes around the first import of anything that listens or speaks."""
    # The sums are small, and idle threads would spin on the cores that the models need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        yield
    except ImportError as error:
        raise SpeechTrouble(
            f"Ears and a voice need the extra `voice`, and {error.name} cannot be imported. "
            "In the project's folder, run: pip install '.[voice]'"
        ) from None
