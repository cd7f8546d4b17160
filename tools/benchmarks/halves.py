"""Split a test set in two by a hash: one half to tune on, and one of which only totals are read."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeVar

Row = TypeVar("Row")

TITLES = ("tuning", "held out", "all")

# A set may itself have been cut from a larger one by a plain hash, which would leave a half empty.
_SALT = "halves:"


def is_held_out(name: str) -> bool:
    return sha256((_SALT + name).encode()).digest()[0] % 2 == 1


def split(rows: Sequence[Row], name: Callable[[Row], str]) -> list[list[Row]]:
    """The rows under each of `TITLES`. Rows of one name stay together."""
    return [
        [row for row in rows if not is_held_out(name(row))],
        [row for row in rows if is_held_out(name(row))],
        list(rows),
    ]
