"""The lines that matter in a file that a person typed, pasted or saved from a spreadsheet."""

import csv
import re
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from chain_game.words.forms import words_of
from chain_game.words.lexicon import is_combination

MOST_BYTES = 500_000
MOST_LINES = 5_000
LONGEST_LINE = 300

# A word list is too short to tell more encodings apart, and its arrows and quotes are no "mess".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_ANY_MESS = 10
_COMMENT = r'(?:^|(?<=[\s,;|"]))#.*|^\s*(?://|```).*|^"?sep=."?\W*$'
_NUMBERING = r"^\W*\d+(?:[.):](?!\d)|\s+[-\N{EN DASH}]\s)"
_LEADING_NUMBER = r"^\W*(\d+)\b"
# csv takes one delimiter, though a line may mix them, and skips only plain spaces before a quote.
_AS_CSV = str.maketrans(";|\t\N{NO-BREAK SPACE}", ",,, ")
_BOLD = r"(?<![\w*])\*\*([^*]+)\*\*"
_FAULTS = {
    r"[\x00-\x08\x0e-\x1f\x7f]": "it holds a control character. Save it as plain text, in UTF-8",
    r"</?[a-z]+>|&#?\w+;|^\{\\rtf": "it holds HTML or other markup. Save the file as plain text",
    r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$': "a quote is not closed, as when a cell holds a line break",
}

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PLACES = {word: place for words in (_NUMBERS, _ORDINALS) for place, word in enumerate(words)}
_NOTES = {"comment", "comments", "notes", "remarks"}
_ASIDES = _NOTES | {"difficulty", "grade", "id", "level", "no", "note", "number"}
_HEADINGS = {
    "answer",
    "card",
    "cards",
    "chain",
    "chains",
    "column",
    "combination",
    "combinations",
    "deck",
} | {"link", "links", "part", "phrase", "phrases", "puzzle", "puzzles", "word", "words"}
_POSITIONS = {"bottom", "end", "last", "left", "middle", "missing", "right", "start", "top"}
_DOCUMENTS = {"export", "family", "list", "report", "sheet"}


class BadFile(ValueError):
    """A file that cannot be played. The message names the file, any bad line, and the cause."""


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return words_of(self.text)

    @property
    def cells(self) -> list[str]:
        return next(csv.reader([self.text.translate(_AS_CSV)], skipinitialspace=True))


def read_lines(path: Path, title_words: set[str]) -> list[Line]:
    """The lines with words, less comments, numbering, a title, a header and columns of notes."""
    lines = []
    for number, written in enumerate(_read_text(path).splitlines(), start=1):
        text = re.sub(_COMMENT, "", written.replace('"#', "#"))
        if fault := _fault_in(text):
            raise BadFile(f"{path}, line {number}: {fault}.")
        if any(map(str.isalnum, text)):
            lines.append(Line(number, re.sub(_NUMBERING, "", re.sub(_BOLD, r"\1", text))))
        if len(lines) > MOST_LINES:
            raise BadFile(f"{path}: the file is too long. The limit is {MOST_LINES:,} lines.")
    if len(lines) > 1 and _starts_with_title(lines, title_words):
        del lines[0]
    return _with_words(_unnumbered(_with_words(_under_header(lines))))


def _with_words(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.words]


def _read_text(path: Path) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most games need no file

    try:
        with path.open("rb") as file:
            saved = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{path}: the file cannot be read: {error.strerror}.") from None
    if len(saved) > MOST_BYTES:
        raise BadFile(f"{path}: the file is too large. The limit is {MOST_BYTES:,} bytes.")
    text = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=_ANY_MESS).best()
    if text is None:
        raise BadFile(f"{path}: this is a binary file, not text. Save it as plain text or CSV.")
    return str(text)


def _fault_in(text: str) -> str | None:
    if len(text) > LONGEST_LINE:
        return f"it is too long. The limit is {LONGEST_LINE} characters"
    return next((fault for pattern, fault in _FAULTS.items() if re.search(pattern, text)), None)


def _is_real(words: list[str]) -> bool:
    """Whether the lexicon knows the words as a card, or as a chain."""
    pairs = [" ".join(pair) for pair in pairwise(words)]
    return is_combination(" ".join(words)) or (bool(pairs) and all(map(is_combination, pairs)))


def _starts_with_title(lines: list[Line], title_words: set[str]) -> bool:
    """Only on good evidence, since "Pokemon cards" may well be a family's first card."""
    first, second, *rest = lines
    words = first.words
    if first.text.rstrip(' \t,;"').endswith(":") or _names_the_file(words, title_words):
        return True
    if _is_real(words) or (_is_header(first) and not _is_header(second)):
        return False
    set_apart = second.number > first.number + 1 and rest and rest[0].number == second.number + 1
    return _is_header(second) or bool(set_apart and (title_words | _DOCUMENTS) & set(words))


def _names_the_file(words: list[str], title_words: set[str]) -> bool:
    """Like "Our deck", "Smith family cards", "Cards for Christmas" or "The Chain Game"."""
    match words:
        case [*_, "my" | "our" | "family", last] if last in title_words:
            return len(words) > 2 or words[0] != "family"
        case [first, "for", *_] if first in title_words:
            return True
        case [_, *_, before, last] if last in title_words:
            return not _is_real(words) and not _is_real([before, last])
        case [_, *_, "chain", "game" | "words"]:
            return not _is_real(words)
    return False


def _is_header(line: Line) -> bool:
    """Like "Card", "Word 1, Word 2" or "Top, Middle, Bottom", but not "top card"."""
    words = line.words
    if not set(words) <= _HEADINGS | _ASIDES | _POSITIONS | _PLACES.keys():
        return False
    if _HEADINGS.isdisjoint(words):
        return ("middle" in words and len(words) > 2) or words[:2] == ["first", "second"]
    if any(map(str.isdigit, line.text)):
        return True
    return (len(words) != 2 or not _ASIDES.isdisjoint(words)) and not _is_real(words)


def _under_header(lines: list[Line]) -> list[Line]:
    """The lines without any header row, and with only the columns that hold the game's words."""
    if not lines:
        return []
    headings = [words_of(cell) for cell in lines[0].cells]
    if _is_header(lines[0]):
        asides = {at for at, words in enumerate(headings) if words and set(words) <= _ASIDES}
        places = {
            at: _PLACES[word]
            for at, words in enumerate(headings)
            for word in words & _PLACES.keys()
        }
        return [_rearranged(line, asides, places) for line in lines[1:]]
    notes = {at for at in range(2, len(headings)) if _holds_notes(lines, at)}
    return [_rearranged(line, notes, {}) for line in lines]


def _holds_notes(lines: list[Line], column: int) -> bool:
    """Whether a column is headed "Remarks" or the like, and that is not a chain's word."""
    before, heading = lines[0].cells[column - 1 : column + 1]
    is_label = " ".join(words_of(heading)) in _NOTES
    return is_label and len(lines) > 1 and not is_combination(f"{before} {heading}")


def _rearranged(line: Line, dropped: set[int], places: dict[int, int]) -> Line:
    """Columns headed "Word 2" and "Word 1" change places. The others stay where they are."""
    cells = dict(enumerate(line.cells))
    source = dict(zip(places, sorted(places, key=places.__getitem__), strict=True))
    columns = (at for at in sorted({*cells, *places}) if at not in dropped)
    return replace(line, text=" ".join(cells.get(source.get(at, at), "") for at in columns))


def _unnumbered(lines: list[Line]) -> list[Line]:
    """Bare numbers are numbering only when every line has one and they count up: not "7 up"."""
    found = [re.match(_LEADING_NUMBER, line.text) for line in lines]
    numbers = [int(match[1]) for match in found if match]
    rising = numbers == sorted(set(numbers))
    if not lines or len(numbers) < len(lines) or not rising or numbers[0] > 1:
        return lines
    return [replace(line, text=re.sub(_LEADING_NUMBER, "", line.text)) for line in lines]
