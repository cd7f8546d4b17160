"""A family's own deck and chains: how each line is read, and why one cannot be played."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from chain_game.content.own_layout import Row, lay_out, named_cells
from chain_game.content.own_words import CARD, CHAIN, BadLine, notes_in, words_in
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key
from chain_game.words.lexicon import is_combination

MOST_BYTES, MOST_LINES, LONGEST_LINE = 500_000, 5_000, 300
MOST_CARD_WORDS, MOST_CHAIN_WORDS, MOST_LETTERS = 3, 9, 15  # a chain must fit a screen
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # a word list is too short to tell more apart
_UNREAD = r'(?:^|(?<=[\s,;|]))"?#.*|^\s*(?://|```).*|^"?sep=."?\W*$|[\u00ad\u200b\ufeff]'
_FAULTS = {
    rf"^.{{{LONGEST_LINE + 1}}}": f"it is too long. The limit is {LONGEST_LINE} characters",
    r"[\x00-\x08\x0e-\x1f\x7f]": "it holds a control character. Save it as plain text, in UTF-8",
    r"</?[a-z]+>|&#?\w+;|^\{\\rtf": "it holds HTML or other markup. Save the file as plain text",
    r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$': "a quote is not closed, as when a cell holds a line break",
}
_COMMANDS = "alexa|cancel|exit|help|next|no|pass|pause|quit|ready|repeat|resume|score|stop|undo|yes"


class BadFile(ValueError):
    """A file that cannot be played. Each argument names the file, any bad line, and a cause."""

    def __str__(self) -> str:
        return "\n".join(self.args)


class LineRead(NamedTuple):
    number: int
    fate: Literal["kept", "skipped", "refused"]
    text: str  # the words that were kept, what was skipped, or why the line was refused


def read_deck(path: Path) -> tuple[str, ...]:
    """Each card once, as lower-case words: "Lighthouse" is "light house"."""
    return _read(path, "cards")


def read_chains(path: Path) -> tuple[tuple[str, ...], ...]:
    """The chains in the file's order. Those of three words are one-link chains."""
    return tuple(tuple(chain.split()) for chain in _read(path, "chains"))


def read_lines(text: str, contents: Literal["cards", "chains"]) -> list[LineRead]:
    """What becomes of each line that is not empty. The caller limits the text to `MOST_BYTES`."""
    read, rows = [], {}
    text = re.sub(r"\A\s*[A-Z].*?(?=\r?\n[=~-]{3})", r"\g<0>:", text)  # an underlined title
    for number, written in enumerate(unicodedata.normalize("NFKC", text).splitlines(), start=1):
        line = re.sub(r"(?<![\w*])\*\*([^*]+)\*\*", r"\1", re.sub(_UNREAD, "", written))
        if fault := next((why for it, why in _FAULTS.items() if re.search(it, line)), None):
            read.append(LineRead(number, "refused", fault))
        elif any(map(str.isalnum, line)):
            rows[number] = line
        elif any(map(str.isalnum, written)):
            read.append(LineRead(number, "skipped", "a comment"))
    numbers = sorted([*rows, *(it.number for it in read if it.fate == "refused")])
    if len(numbers) > MOST_LINES:
        return [LineRead(numbers[MOST_LINES], "refused", f"the limit is {MOST_LINES:,} lines")]
    return sorted([*read, *_read_rows(lay_out(rows), CARD if contents == "cards" else CHAIN)])


def _read_rows(rows: dict[int, Row], fewest: int) -> Iterator[LineRead]:
    played = {number: row for number, row in rows.items() if row.role in ("", "a doubt")}
    yield from (LineRead(it, "skipped", rows[it].role) for it in rows.keys() - played)
    notes, cards = notes_in([row.text for row in played.values()], fewest), dict[str, int]()
    for number, row in played.items():
        try:
            entry = _entry(named_cells(row, fewest), fewest, notes)
            if row.role:
                raise BadLine(f'"{entry}" stands out. To play it, move it to the end of the file')
        except BadLine as cause:
            advice = ". If this line is a title or header, start it with #"
            may_be_title = row.role or number == next(iter(rows))
            yield LineRead(number, "refused", f"{cause}{advice if may_be_title else ''}")
        else:
            first = cards.setdefault(key(entry), number) if fewest == CARD else number
            repeat = LineRead(number, "skipped", f"the same card as line {first}")
            yield LineRead(number, "kept", entry) if first == number else repeat


def _entry(line: str, fewest: int, notes: set[str]) -> str:
    words = [] if is_offensive(line) else words_in(line, fewest, notes)  # other causes quote it
    if is_offensive((entry := " ".join(words)) or line):
        raise BadLine("it holds an offensive word, which Alexa will not say")
    for place, word in enumerate(words):
        letters = word.replace("'", "")
        if not all(unicodedata.name(letter, "").startswith("LATIN") for letter in letters):
            raise BadLine(f'"{word}" is not in the English alphabet, so it cannot be spelled')
        if len(letters) > MOST_LETTERS:
            raise BadLine(f'"{word}" is too long: a word has at most {MOST_LETTERS} letters')
        if fewest == CHAIN and 0 < place < len(words) - 1 and not re.fullmatch("[a-z]+", word):
            raise BadLine(f'the missing link "{word}" cannot be spelled with the letters A to Z')
        if fewest == CHAIN and fold(word) in map(fold, words[:place]):
            raise BadLine(f'the word "{word}" is in the chain twice')
    if fewest == CARD and len(words) == 1:
        also = ", and a command" if re.fullmatch(_COMMANDS, entry) else ""
        raise BadLine(f'"{entry}" is only one word{also}. A card needs two, with a space between')
    name, most = ("card", MOST_CARD_WORDS) if fewest == CARD else ("chain", MOST_CHAIN_WORDS)
    if fewest <= len(words) <= most or (fewest == CARD and is_combination(entry)):
        return entry
    amount = "few words outside brackets and notes" if len(words) < fewest else "many words"
    raise BadLine(f"it has too {amount}. A line holds one {name}, of {fewest} to {most} words")


def text_of(saved: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most games need no file

    if len(saved) > MOST_BYTES:
        raise BadFile(f"the file is too large. The limit is {MOST_BYTES:,} bytes.")
    text = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=10).best()  # arrows are no "mess"
    if text is None:
        raise BadFile("this is a binary file, not text. Save it as plain text or CSV.")
    return str(text)


def _read(path: Path, contents: Literal["cards", "chains"]) -> tuple[str, ...]:
    try:
        with path.open("rb") as file:
            lines = read_lines(text_of(file.read(MOST_BYTES + 1)), contents)
    except OSError as error:
        raise BadFile(f"{path}: the file cannot be read: {error.strerror}.") from None
    except BadFile as cause:
        raise BadFile(f"{path}: {cause}") from None
    if faults := [f"{path}, line {it.number}: {it.text}." for it in lines if it.fate == "refused"]:
        raise BadFile(*faults)
    if kept := tuple(it.text for it in lines if it.fate == "kept"):
        return kept
    raise BadFile(f"{path}: the file is empty of {contents}. Write one on each line.")
