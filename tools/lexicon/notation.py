"""How a word list is written. A line that breaks the notation raises `BadList`.

Words are in lower case, `_` joins those of a phrase, and `#` starts a comment. A pair stands once
in all the lists, under its first word, and lines are in the order of those words. A file's name
only helps to find a line.

    familiar/   fire > truck:1 +fly:1 brigade:2:gb
                A grade, and perhaps a region, `us` or `gb`. `+` is written as one word. Only this
                list may have two forms of a pair: "time table" and "times table".
    accepted/   bed > of_roses lamp?
                A pair is taken unless it is shaped like a scrap. With `?`, everyday words also
                need a dictionary or speech behind them. With `!`, it is taken whatever its shape.
    everyday/   cozy > cabin nook
                Looser phrases that people still say as a unit. They are taken as they stand, but a
                garbled answer is never mended into one.
    refused/    how > do far
                These beat every outside source.

The other lists say at their tops what they hold. Faults that show only once words are folded are
found after the tables of single words are written, so mend them and build again.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from chain_game.words.lexicon import MOST_WORDS

WORD = r"[a-z]+(?:'[a-z]+)*"
PHRASE = rf"{WORD}(?:_{WORD})*"

_LINE = re.compile(rf"({WORD})\s+>\s+(.+)")
_PARTNER = re.compile(rf"(\+?)({PHRASE})([?!]?)(?::([123])(?::(us|gb))?)?")


class BadList(ValueError):
    """The message names the file, the line and the cause, a line for each fault."""


@dataclass(frozen=True)
class Entry:
    text: str  # with spaces between its words
    path: Path
    line: int

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"

    def fault(self, cause: str) -> str:
        return f'{self.place}: "{self.text}" {cause}.'


@dataclass(frozen=True)
class Listed(Entry):
    closed: bool = False
    doubtful: bool = False  # it needs a second source
    no_scrap: bool = False  # though it is shaped like one: "so called"
    grade: int | None = None
    region: str | None = None


def read_lines(path: Path) -> Iterator[Entry]:
    # A byte that is not UTF-8 becomes a character that no pattern takes, so its line is named.
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").split("\n"), 1):
        if text := line.partition("#")[0].strip():
            yield Entry(text, path, number)


def read_pairs(path: Path, *, graded: bool = False, doubts: bool = False) -> Iterator[Listed]:
    """Lines like `bed > bug of_roses`, in the order of their first words."""
    example = "truck:1 +fly:1 brigade:2:gb" if graded else "truck of_london" + " sale?" * doubts
    previous = ""
    for line in read_lines(path):
        if not (parts := _LINE.fullmatch(line.text)):
            raise BadList(line.fault(f'is not like "fire > {example}"'))
        first, cells = parts.groups()
        if first < previous:
            raise BadList(f'{line.place}: "{first}" belongs above "{previous}".')
        if len(path.stem) == 1 and first[0] != path.stem:
            raise BadList(f'{line.place}: "{first}" belongs in {first[0]}.txt.')
        previous = first
        for cell in cells.split():
            partner = _PARTNER.fullmatch(cell)
            closed, rest, doubt, grade, region = partner.groups() if partner else [""] * 5
            if (
                not rest
                or bool(grade) != graded
                or (closed and not graded)
                or (doubt and not doubts)
            ):
                raise BadList(f'{line.place}: "{cell}" is not like any of "{example}".')
            words = [first, *rest.split("_")]
            marks = bool(closed), doubt == "?", doubt == "!", int(grade) if grade else None, region
            listed = Listed(" ".join(words), path, line.line, *marks)
            if len(words) > MOST_WORDS:
                raise BadList(listed.fault(f"has more than {MOST_WORDS} words"))
            if doubt and len(words) > 2:
                raise BadList(
                    listed.fault(f"has a {doubt}, which only a pair of two words can have")
                )
            yield listed


def read_words(path: Path, joined_by: str = "") -> list[Entry]:
    """Single words, or twos like `light+house`."""
    pattern, example = WORD, "word"
    if joined_by:
        pattern, example = WORD + re.escape(joined_by) + WORD, f"one{joined_by}other"
    return [cell for line in read_lines(path) for cell in _cells(line, line.text, pattern, example)]


def read_headed(path: Path) -> Iterator[tuple[Entry, list[Entry]]]:
    """Lines like `innocent: blue_tit moby_dick`."""
    for line in read_lines(path):
        heading, _, cells = line.text.partition(":")
        if not re.fullmatch(PHRASE, heading) or not cells:
            raise BadList(line.fault('is not like "heading: word two_words"'))
        yield Entry(heading, path, line.line), list(_cells(line, cells, PHRASE, "two_words"))


def read_sections(path: Path, *headings: str) -> dict[str, list[Entry]]:
    sections: dict[str, list[Entry]] = {heading: [] for heading in headings}
    for heading, entries in read_headed(path):
        if heading.text not in sections:
            raise BadList(heading.fault(f"is not one of the headings {', '.join(headings)}"))
        sections[heading.text] += entries
    return sections


def _cells(line: Entry, cells: str, pattern: str, example: str) -> Iterator[Entry]:
    for cell in cells.split():
        if not re.fullmatch(pattern, cell):
            raise BadList(f'{line.place}: "{cell}" is not like "{example}", in the letters a to z.')
        yield Entry(cell.replace("_", " "), line.path, line.line)


def texts(entries: Iterable[Entry]) -> list[str]:
    return [entry.text for entry in entries]
