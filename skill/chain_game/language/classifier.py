"""A linear classifier whose weights stay on disk. `make wordings` builds its file.

The file has a line of JSON with the labels, then each feature's hash in rising order, and then each
feature's weights, as one signed byte for each label.
"""

import math
from bisect import bisect_left
from collections.abc import Collection
from pathlib import Path
from zlib import crc32

import msgspec

BIAS = ""  # a feature of every utterance


class Header(msgspec.Struct):
    labels: list[str]
    features: int
    step: float  # what a weight of 1 is worth
    examples: str  # a digest of what it was built from


class Classifier:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            self.header = msgspec.json.decode(file.readline(), type=Header)
            self._hashes = memoryview(file.read(4 * self.header.features)).cast("I")
            self._first_row = file.tell()

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """How likely each label is. They add up to 1."""
        labels, scale = self.header.labels, self.header.step * weight_of(features)
        places = (self._place(hash_of(it)) for it in features)
        rows = []
        with self._path.open("rb", buffering=0) as file:  # mapped, it would all count as memory
            for at in filter(lambda it: it >= 0, places):
                file.seek(self._first_row + at * len(labels))
                rows.append(memoryview(file.read(len(labels))).cast("b"))
        sums = [scale * sum(column) for column in zip(*rows, strict=True)]
        best = max(sums)
        odds = [math.exp(it - best) for it in sums]
        total = sum(odds)
        return {label: it / total for label, it in zip(labels, odds, strict=True)}

    def _place(self, wanted: int) -> int:
        at = bisect_left(self._hashes, wanted)
        return at if at < len(self._hashes) and self._hashes[at] == wanted else -1


def hash_of(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


def weight_of(features: Collection[str]) -> float:
    """So that a long utterance is no surer than a short one."""
    return 1 / math.sqrt(len(features))
