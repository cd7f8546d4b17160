"""The lines that matter in a file that a person typed, pasted or saved from a spreadsheet."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from chain_game.content.own_columns import Columns, is_header, is_real
from chain_game.words.forms import words_of

MOST_BYTES = 500_000
MOST_LINES = 5_000
LONGEST_LINE = 300

# A word list is too short to tell more encodings apart, and its arrows and quotes are no "mess".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_ANY_MESS = 10
_COMMENT = r'(?:^|(?<=[\s,;|"]))#.*|^\s*(?://|```).*|^"?sep=."?\W*$'
_NUMBERING = r"^\W*\d+(?:[.):](?!\d)|\s+[-\N{EN DASH}]\s)"
_LEADING_NUMBER = r"^\W*(\d+)\b"
_BOLD = r"(?<![\w*])\*\*([^*]+)\*\*"
_FAULTS = {
    r"[\x00-\x08\x0e-\x1f\x7f]": "it holds a control character. Save it as plain text, in UTF-8",
    r"</?[a-z]+>|&#?\w+;|^\{\\rtf": "it holds HTML or other markup. Save the file as plain text",
    r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$': "a quote is not closed, as when a cell holds a line break",
}
_TOO_MANY_CELLS = (
    "it has more cells than the header. Put quotes round a note with a separator in it"
)
_DOCUMENTS = {"export", "family", "list", "report", "sheet"}


class BadFile(ValueError):
    """A file that cannot be played. Each argument names the file, any bad line, and a cause."""

    def __str__(self) -> str:
        return "\n".join(self.args)


@dataclass(frozen=True)
class FileLine:
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return words_of(self.text)


def read_lines(path: Path, title_words: set[str]) -> tuple[list[FileLine], dict[int, str]]:
    """The lines with words, less comments, numbering, a title, a header and columns of notes.

    With them, by its number, why each of the others cannot be read.
    """
    lines, faults = [], {}
    for number, written in enumerate(_read_text(path).splitlines(), start=1):
        text = re.sub(_COMMENT, "", written.replace('"#', "#"))
        if fault := _fault_in(text):
            faults[number] = fault
        elif any(map(str.isalnum, text)):
            lines.append(FileLine(number, re.sub(_NUMBERING, "", re.sub(_BOLD, r"\1", text))))
        if len(lines) + len(faults) > MOST_LINES:
            raise BadFile(f"{path}: the file is too long. The limit is {MOST_LINES:,} lines.")
    if len(lines) > 1 and _starts_with_title(lines, title_words):
        del lines[0]
    rows = _rows(lines)
    faults |= {number: _TOO_MANY_CELLS for number, text in rows.items() if text is None}
    lines = [FileLine(number, text) for number, text in rows.items() if text]
    return _with_words(_unnumbered(_with_words(lines))), faults


def _rows(lines: list[FileLine]) -> dict[int, str | None]:
    if not lines:
        return {}
    columns = Columns([line.text for line in lines])
    below = lines[1:] if columns.has_header else lines
    return {line.number: columns.words_in(line.text) for line in below}


def _with_words(lines: list[FileLine]) -> list[FileLine]:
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


def _starts_with_title(lines: list[FileLine], title_words: set[str]) -> bool:
    """Only on good evidence, since "Pokemon cards" may well be a family's first card."""
    first, second, *rest = lines
    words = first.words
    if first.text.rstrip(' \t,;"').endswith(":") or _names_the_file(words, title_words):
        return True
    if is_real(words) or (is_header(first.text) and not is_header(second.text)):
        return False
    set_apart = second.number > first.number + 1 and rest and rest[0].number == second.number + 1
    return is_header(second.text) or bool(set_apart and (title_words | _DOCUMENTS) & set(words))


def _names_the_file(words: list[str], title_words: set[str]) -> bool:
    """Like "Our deck", "Smith family cards", "Cards for Christmas" or "The Chain Game"."""
    match words:
        case [*_, "my" | "our" | "family", last] if last in title_words:
            return len(words) > 2 or words[0] != "family"
        case [first, "for", *_] if first in title_words:
            return True
        case [_, *_, before, last] if last in title_words:
            return not is_real(words) and not is_real([before, last])
        case [_, *_, "chain", "game" | "words"]:
            return not is_real(words)
    return False


def _unnumbered(lines: list[FileLine]) -> list[FileLine]:
    """Bare numbers are numbering only when every line has one and they count up: not "7 up"."""
    found = [re.match(_LEADING_NUMBER, line.text) for line in lines]
    numbers = [int(match[1]) for match in found if match]
    rising = numbers == sorted(set(numbers))
    if not lines or len(numbers) < len(lines) or not rising or numbers[0] > 1:
        return lines
    return [replace(line, text=re.sub(_LEADING_NUMBER, "", line.text)) for line in lines]
