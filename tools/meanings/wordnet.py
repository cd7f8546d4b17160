"""WordNet's senses, with what it says of their subject and their usage."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # as sense keys number them
_KIND_OF, _INSTANCE_OF, _TOPIC, _USAGE = "@", "@i", ";c", ";u"


@dataclass(frozen=True)
class Sense:
    lemma: str  # with its capitals and hyphens
    part: str
    gloss: str
    uses: int  # how often it was found in WordNet's tagged texts
    is_name: bool
    labels: frozenset[str]  # what it is a kind of, however remotely, its topics and its usage


@dataclass(frozen=True)
class _Synset:
    lemmas: list[str]
    pointers: list[tuple[str, str]]  # a symbol, and a noun's offset
    gloss: str


def read_senses(downloads: Path, is_wanted: Callable[[str], bool]) -> Iterator[Sense]:
    folder = downloads / "usr/share/wordnet"
    uses: dict[tuple[str, str, int], int] = defaultdict(int)
    for sense_key, place, count in map(str.split, _lines(folder / "cntlist.rev")):
        lemma, _, kind = sense_key.partition("%")
        uses[lemma, kind[0], int(place)] += int(count)

    data = {part: {it[:8]: it for it in _lines(folder / f"data.{part}")} for part in _PARTS}
    for part, digits in _PARTS.items():
        for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
            if not is_wanted(lemma.replace("_", " ")):
                continue
            for number, offset in enumerate(rest[-int(count) :], 1):
                synset = _synset(data[part][offset])
                written = next(it for it in synset.lemmas if it.lower() == lemma)
                yield Sense(
                    lemma=written.replace("_", " "),
                    part=part,
                    gloss=synset.gloss,
                    uses=sum(uses[lemma, digit, number] for digit in digits),
                    is_name=any(symbol == _INSTANCE_OF for symbol, _ in synset.pointers),
                    labels=frozenset(_labels(synset, data["noun"])),
                )


def _lines(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented


@cache
def _synset(line: str) -> _Synset:
    head, _, gloss = line.partition("|")
    _, _, _, count, *rest = head.split()
    end = 2 * int(count, 16)
    lemmas = [re.sub(r"\(\w+\)$", "", lemma) for lemma in rest[:end:2]]
    starts = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
    pointers = [(rest[at], rest[at + 1]) for at in starts if rest[at + 2] == "n"]
    return _Synset(lemmas, pointers, gloss.strip())


def _labels(synset: _Synset, nouns: dict[str, str]) -> Iterator[str]:
    for symbol, offset in synset.pointers:
        if symbol in (_KIND_OF, _INSTANCE_OF, _TOPIC, _USAGE):
            yield _synset(nouns[offset]).lemmas[0].lower()
        if symbol in (_KIND_OF, _INSTANCE_OF):
            yield from _labels(_synset(nouns[offset]), nouns)
