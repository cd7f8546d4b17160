"""The columns of a family's file: which hold the game's words, and in what order."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise

from chain_game.words.forms import words_of
from chain_game.words.lexicon import is_combination

_SEPARATORS = frozenset(",;|\t")
_QUOTED = r'"[^"]*"'
_DELIMITER = "\x1f"  # csv takes only one, and no line that gets here holds a control character

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ENDS = (("top", "bottom"), ("left", "right"), ("start", "end"), ("first", "last"))
_PLACES = (
    {start: -1 for start, _ in _ENDS}
    | {word: place for words in (_NUMBERS, _ORDINALS) for place, word in enumerate(words)}
    | {end: len(_NUMBERS) for _, end in _ENDS}
)
_NOTES = {"comment", "comments", "notes", "remarks"}
_PROSE = _NOTES | {"note"}
_ASIDES = _PROSE | {"difficulty", "grade", "id", "level", "no", "number"}
_HEADINGS = (
    {"answer", "card", "cards", "chain", "chains", "column", "combination", "combinations"}
    | {"compound", "deck", "link", "links", "part", "phrase", "phrases", "puzzle", "puzzles"}
    | {"word", "words"}
)
_HEADER_WORDS = _HEADINGS | _ASIDES | _PLACES.keys() | {"middle", "missing"}


class Columns:
    """What the first of a file's lines says about them all."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._separators = _separators_in(lines[0])
        self.has_header = is_header(lines[0])
        cells = self._cells(lines[0])
        self._headings = [set(words_of(cell)) for cell in cells]
        self._width = max((at + 1 for at, it in enumerate(self._headings) if it), default=0)
        self._asides: set[int] = set()
        self._places: dict[int, int] = {}
        if self.has_header:
            self._asides = {at for at, it in enumerate(self._headings) if it and it <= _ASIDES}
            self._places = {
                at: _PLACES[word]
                for at, cell in enumerate(cells)
                for word in words_of(cell)
                if word in _PLACES
            }
        elif len(lines) > 1:
            self._asides = {
                at for at in range(2, len(cells)) if _heads_notes(*cells[at - 1 : at + 1])
            }

    def words_in(self, line: str) -> str | None:
        """None if the row has too many cells to tell its words from its notes."""
        cells = self._cells(line)
        if any(map(words_of, cells[self._width :])):
            last = self._width - 1
            prose = {at for at in self._asides if self._headings[at] <= _PROSE}
            if prose - {last} or last in self._asides - prose:
                return None
            if prose:
                del cells[self._width :]  # the rest of a note with a separator in it
        found = dict(enumerate(cells))
        # Columns headed "Word 2" and "Word 1" change places. The others stay where they are.
        source = dict(
            zip(self._places, sorted(self._places, key=self._places.__getitem__), strict=True)
        )
        columns = (at for at in sorted({*found, *self._places}) if at not in self._asides)
        text = " ".join(found.get(source.get(at, at), "") for at in columns)
        return text.translate(dict.fromkeys(map(ord, {*_SEPARATORS, _DELIMITER}), " "))

    def _cells(self, line: str) -> list[str]:
        """Beside the file's own separator, any other is part of a cell's text."""
        used = _separators_in(line)
        marks = dict.fromkeys(map(ord, used & self._separators or used), _DELIMITER)
        # csv skips only plain spaces before a quote.
        text = line.translate(marks).replace("\N{NO-BREAK SPACE}", " ").replace("\t", " ")
        return next(csv.reader([text], delimiter=_DELIMITER, skipinitialspace=True))


def is_header(line: str) -> bool:
    """Like "Card", "Word 1, Word 2" or "Top, Middle, Bottom", but not "top card"."""
    words = words_of(line)
    if not set(words) <= _HEADER_WORDS:
        return False
    if _HEADINGS.isdisjoint(words):
        if ("middle" in words and len(words) > 2) or {"first", "second"} <= set(words):
            return True
        has_ends = any(set(ends) <= set(words) for ends in _ENDS)
        return has_ends and bool(_separators_in(line)) and not is_real(words)
    if any(map(str.isdigit, line)) or (_separators_in(line) and _NOTES.intersection(words)):
        return True
    return (len(words) != 2 or not _ASIDES.isdisjoint(words)) and not is_real(words)


def is_real(words: list[str]) -> bool:
    """Whether the lexicon knows the words as a card, or as a chain."""
    pairs = [" ".join(pair) for pair in pairwise(words)]
    return is_combination(" ".join(words)) or (bool(pairs) and all(map(is_combination, pairs)))


def _separators_in(line: str) -> frozenset[str]:
    return _SEPARATORS.intersection(re.sub(_QUOTED, "", line))


def _heads_notes(before: str, cell: str) -> bool:
    """Whether a cell is "Remarks" or the like, and that is not a chain's word."""
    return " ".join(words_of(cell)) in _NOTES and not is_combination(f"{before} {cell}")
