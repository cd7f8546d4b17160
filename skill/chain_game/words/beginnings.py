"""Whether some letters are on their way to a word."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from chain_game.words.tables import SortedFile


class _ByBeginning(SortedFile):
    def rows_from(self, beginning: str) -> Iterator[list[str]]:
        """The rows whose first column begins this way."""
        text = self._text
        wanted = beginning.encode(errors="replace")

        def row_at(place: int) -> bytes:
            start = text.rfind(b"\n", 0, place) + 1
            return text[start : start + len(wanted)]

        start = bisect_left(range(len(text)), wanted, key=row_at)
        while start < len(text) and text[start : start + len(wanted)] == wanted:
            end = text.find(b"\n", start)
            yield text[start:end].decode().split("\t")
            start = end + 1


_WORDS = _ByBeginning("words")


@lru_cache(maxsize=8192)
def begins_word(letters: str, least_frequency: float) -> bool:
    """Whether a dictionary word said at least this often begins with the letters, or is them."""
    return any(
        listed and float(frequency or 0) >= least_frequency
        for _, _, _, frequency, listed, *_ in _WORDS.rows_from(letters)
    )
