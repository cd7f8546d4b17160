"""The files of cards and chains that ship."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chain_game.words.forms import fold

DATA = Path(__file__).parents[2] / "skill" / "chain_game" / "content" / "data"
POOLS = {"main": "m", "solo": "s", "one_link": "b", "theme_chains": "t"}  # and each one's ids
RETIRED = 0
GRADES = (1, 2, 3)

Words = tuple[str, ...]


class Chain(NamedTuple):
    id: str
    grade: int
    words: Words
    theme: str = ""

    @property
    def row(self) -> list[str]:
        return [self.id, str(self.grade), *filter(None, [self.theme]), " ".join(self.words)]


def read_rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in _lines(name) if not line.startswith("#")]


def write_rows(name: str, rows: Iterable[Sequence[str]]) -> None:
    lines = [_lines(name)[0], *map("\t".join, rows)]
    (DATA / f"{name}.tsv").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def read_chains(pool: str) -> list[Chain]:
    rows = read_rows(pool)
    return [Chain(id_, int(grade), tuple(it.split()), *theme) for id_, grade, *theme, it in rows]


def dealt(*pools: str) -> list[Chain]:
    return [chain for pool in pools for chain in read_chains(pool) if chain.grade != RETIRED]


def runs(words: Words, *lengths: int) -> Iterator[Words]:
    """Each run of so many words, folded."""
    folded = tuple(map(fold, words))
    for length in lengths:
        yield from (folded[at : at + length] for at in range(len(words) - length + 1))


def _lines(name: str) -> list[str]:
    return (DATA / f"{name}.tsv").read_text("utf-8").splitlines()
