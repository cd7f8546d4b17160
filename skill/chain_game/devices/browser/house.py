"""What a table needs of the household's storage, besides the skill."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct


class House(Struct, frozen=True):
    folder: Path | None = None  # where an open invitation is kept, to outlast a crash
    forgettings: Callable[[], int] = int  # how often it has been forgotten, on any device
