"""Readers for the project's own lists in tools/lexicon/wordlists, which are model-labelled.

A line that cannot be read is reported and skipped, so one slip does not stop a build.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chain_game.words.forms import words_of

WORDLISTS = Path(__file__).with_name("wordlists")
_LINE = re.compile(r"(\S+) +([<>]) +(.+)")
_PARTNER = re.compile(r"(\+?)([^:+<>]+)(?::([123])(?::(us|gb))?)?")


@dataclass(frozen=True)
class Listed:
    combination: str
    closed: bool
    grade: int | None
    region: str | None
    by_link_word: bool  # from a file named links-*.txt


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if text := line.partition("#")[0].strip():
            yield f"{path.name}:{number}", text


def _report(place: str, problem: str) -> None:
    print(f"{place}: {problem}", file=sys.stderr)


def read_combinations(folder: Path, *, graded: bool = False) -> Iterator[Listed]:
    """Lines like `fire > truck:1:us +fly:1 of_london:3`, and `fire < +camp` for fire last."""
    for path in sorted(folder.glob("*.txt")) if folder.is_dir() else [folder]:
        for place, text in _lines(path):
            line = _LINE.fullmatch(text)
            if not line:
                _report(place, "expected a word, < or >, and its partners")
                continue
            link, direction, partners = line.groups()
            for cell in partners.split():
                partner = _PARTNER.fullmatch(cell)
                if not partner or (graded and not partner[3]):
                    _report(place, f"cannot read {cell!r}")
                    continue
                closed, other, grade, region = partner.groups()
                words = words_of(f"{link} {other}" if direction == ">" else f"{other} {link}")
                yield Listed(
                    " ".join(words),
                    bool(closed),
                    int(grade) if grade else None,
                    region,
                    path.name.startswith("links-"),
                )


def read_words(name: str | Path) -> list[str]:
    return [word for _, text in _lines(WORDLISTS / name) for word in text.split()]


def read_pairs(name: str, separator: str) -> list[tuple[str, str]]:
    """Cells like `light+house`."""
    pairs = []
    for cell in read_words(name):
        first, _, second = cell.partition(separator)
        if first and second:
            pairs.append((first, second))
        else:
            _report(name, f"cannot read {cell!r}")
    return pairs


def read_sections(name: str) -> dict[str, list[str]]:
    """Lines like `innocent: blue_tit moby_dick`, gathered under their headings."""
    sections: dict[str, list[str]] = {}
    for _, text in _lines(WORDLISTS / name):
        heading, _, cells = text.partition(":")
        sections.setdefault(heading, []).extend(cell.replace("_", " ") for cell in cells.split())
    return sections
