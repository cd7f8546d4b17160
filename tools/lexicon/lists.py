"""The project's own word lists, which are model-labelled. notation.py describes them."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from chain_game.words.family_filter import Rating
from tools.lexicon.notation import (
    Entry,
    Listed,
    read_headed,
    read_pairs,
    read_sections,
    read_words,
    texts,
)

WORDLISTS = Path(__file__).with_name("wordlists")

Split = tuple[str, str]

_FUNCTIONS = ("grammar", "vague", "opener", "closer", "loose_first", "loose_last")


@dataclass(frozen=True)
class WordLists:
    familiar: list[Listed]
    accepted: list[Listed]
    everyday: list[Listed]
    refused: list[Listed]
    variants: list[tuple[Entry, list[Entry]]]  # a listed pair, and its other spellings
    compounds: list[Entry]
    chance_splits: list[Entry]
    spellings: list[Entry]
    forms: list[Entry]
    recent_words: list[Entry]
    extra_words: list[Entry]
    adult_words: list[Entry]
    affixes: dict[str, list[Entry]]
    function_words: dict[str, list[Entry]]
    offensive: dict[str, list[Entry]]

    @property
    def other_spellings(self) -> list[Entry]:
        return [spelling for _, spellings in self.variants for spelling in spellings]

    @property
    def written(self) -> list[Entry]:
        """Every spelling of every pair that the lists put forward."""
        return [*self.familiar, *self.accepted, *self.everyday, *self.other_spellings]

    @property
    def true_splits(self) -> list[Entry]:
        closed = (it for it in self.familiar if it.closed and it.text.count(" ") == 1)
        return [*(replace(it, text=it.text.replace(" ", "+")) for it in closed), *self.compounds]

    @cached_property
    def _affixes(self) -> tuple[set[str], set[str]]:
        return set(texts(self.affixes["prefix"])), set(texts(self.affixes["suffix"]))

    def has_affix(self, head: str, tail: str) -> bool:
        prefixes, suffixes = self._affixes
        return head in prefixes or tail in suffixes


def split_of(entry: Entry) -> Split:
    head, tail = entry.text.replace("'", "").split("+")
    return head, tail


def read_familiar(folder: Path = WORDLISTS) -> list[Listed]:
    return _read_folder(folder / "familiar", graded=True)


def read_lists(folder: Path = WORDLISTS) -> WordLists:
    return WordLists(
        familiar=read_familiar(folder),
        accepted=_read_folder(folder / "accepted", doubts=True),
        everyday=_read_folder(folder / "everyday"),
        refused=_read_folder(folder / "refused"),
        variants=[
            (replace(pair, text=pair.text.replace("_", " ")), spellings)
            for pair, spellings in read_headed(folder / "variants.txt")
        ],
        compounds=read_words(folder / "compounds.txt", "+"),
        chance_splits=read_words(folder / "chance_splits.txt", "+"),
        spellings=read_words(folder / "spellings.txt", ">"),
        forms=read_words(folder / "forms.txt", ">"),
        recent_words=read_words(folder / "recent_words.txt"),
        extra_words=read_words(folder / "extra_words.txt"),
        adult_words=read_words(folder / "adult_words.txt"),
        affixes=read_sections(folder / "affixes.txt", "prefix", "suffix"),
        function_words=read_sections(folder / "function_words.txt", *_FUNCTIONS),
        offensive=read_sections(folder / "offensive.txt", "stem", "start", *Rating),
    )


def _read_folder(folder: Path, *, graded: bool = False, doubts: bool = False) -> list[Listed]:
    paths = sorted(folder.rglob("*.txt"))
    return [listed for path in paths for listed in read_pairs(path, graded=graded, doubts=doubts)]
