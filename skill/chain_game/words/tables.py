"""The built data: sorted, tab-separated text, searched in place so that nothing is loaded."""

# ruff: noqa: PTH118, PTH120, PTH123 (importing pathlib takes longer than opening the lexicon)

import mmap
import os.path
import sys
from collections.abc import Iterator
from functools import cached_property


class SortedFile:
    """Rows in the byte order of their first column. The file is opened on first use."""

    def __init__(self, name: str) -> None:
        self.path = os.path.join(os.path.dirname(__file__), "data", f"{name}.tsv")

    @cached_property
    def _text(self) -> mmap.mmap:
        with open(self.path, "rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def get(self, key: str) -> list[str] | None:
        """The other columns of the row that starts with `key`."""
        text = self._text
        wanted = key.encode(errors="replace") + b"\t"
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            found = text[start : start + len(wanted)]
            end = text.find(b"\n", start)
            if found == wanted:
                return text[start + len(wanted) : end].decode().split("\t")
            if found < wanted:
                low = end + 1
            else:
                high = start
        return None

    def release(self) -> None:
        """Gives back the pages that searches have mapped, which count as this process's memory."""
        if sys.platform != "win32":
            self._text.madvise(mmap.MADV_DONTNEED)

    def __iter__(self) -> Iterator[list[str]]:
        return (line.split("\t") for line in self._text[:].decode().splitlines())


WORDS = SortedFile("words")
HOMOPHONES = SortedFile("homophones")
COMBINATIONS = SortedFile("combinations")
NEIGHBOURS = SortedFile("neighbours")
FAMILIAR = SortedFile("familiar")
OFFENSIVE = SortedFile("offensive")
