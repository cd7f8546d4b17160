"""Sentence templates: `(a|b)` is a choice, `[a]` is optional, and `{a}` stands for any words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from chain_game.language.acts import Command

_GROUP = re.compile(r"(\([^)]*\)|\[[^]]*\])")
_MARKS = str.maketrans(dict.fromkeys("()[]|", " "))
_NOT_SPOKEN = re.compile(r"[^\w{}]")
_MOST_POLITE_PHRASES = 3


class Found(NamedTuple):
    command: Command
    name: str = ""
    details: str = ""


class _Template(NamedTuple):
    place: int
    command: Command
    text: str
    needed: frozenset[str]


class Grammar:
    """Openers and closers are politeness that may come before or after any sentence."""

    def __init__(
        self,
        sentences: Mapping[Command, Sequence[str]],
        openers: Sequence[str],
        closers: Sequence[str],
    ) -> None:
        self._sentences = sentences
        self._politeness = openers, closers

    def find(self, text: str) -> Found | None:
        """A whole sentence beats one with slots, and more fixed words beat fewer."""
        said = set(map(bare, text.split()))
        likely = {it for word in said for it in self._by_word.get(word, ()) if it.needed <= said}
        if not likely:
            return None
        whole, with_slots = _expanded(tuple(sorted(likely)))
        readings = list(self._without_politeness(text.split()))
        for words in readings:
            if command := whole.get(" ".join(filter(None, map(bare, words)))):
                return Found(command)
        for fixed, pattern, command in with_slots:
            if fixed <= said:
                for words in reversed(readings):
                    if slots := fill_slots(pattern, words):
                        return Found(command, **slots)
        return None

    def _without_politeness(self, words: list[str]) -> Iterator[list[str]]:
        """The words, and then the words with less and less of what surrounds a command."""
        openers, closers = self._polite_phrases
        said = [bare(word) for word in words]
        starts, ends = [0], [len(words)]
        for _ in range(_MOST_POLITE_PHRASES):
            start, end = starts[-1], ends[-1]
            starts += [start + len(it) for it in openers if said[start:][: len(it)] == it][-1:]
            ends += [end - len(it) for it in closers if said[end - len(it) : end] == it][-1:]
        return (words[start:end] for end in ends for start in starts if start < end)

    @cached_property
    def _polite_phrases(self) -> list[list[list[str]]]:
        return [
            [phrase.split() for it in templates for phrase in expand(it.replace("'", ""))]
            for templates in self._politeness
        ]

    @cached_property
    def _by_word(self) -> dict[str, list[_Template]]:
        holding: dict[str, list[_Template]] = {}
        texts = ((command, it) for command, its in self._sentences.items() for it in its)
        for place, (command, written) in enumerate(texts):
            text = written.replace("'", "")
            needed, possible = vocabulary(text)
            template = _Template(place, command, text, needed)
            for word in possible:
                holding.setdefault(word, []).append(template)
        return holding


def expand(template: str) -> Iterator[str]:
    """Every sentence that a template stands for. Groups hold whole words, and do not nest."""
    choices = [
        piece[1:-1].split("|") + [""] * (piece[0] == "[") if piece[0] in "([" else [piece]
        for piece in _GROUP.split(template)
        if piece
    ]
    return (" ".join("".join(pieces).split()) for pieces in product(*choices))


def vocabulary(template: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that every sentence of a template holds, and those that any of them does."""
    needed = (word for word in _GROUP.sub(" ", template).split() if word[0] != "{")
    return frozenset(needed), frozenset(template.translate(_MARKS).split())


def bare(word: str) -> str:
    """A word without its case or punctuation."""
    return _NOT_SPOKEN.sub("", word.casefold())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def fill_slots(pattern: Sequence[str], words: Sequence[str]) -> dict[str, str] | None:
    """The words, as written, that each slot takes; None if the sentence does not fit."""
    if not pattern or not words:
        return None if pattern or words else {}
    head, *rest = pattern
    if not head.startswith("{"):
        return fill_slots(rest, words[1:]) if bare(words[0]) == head else None
    for end in range(1, len(words) + 1):
        if (slots := fill_slots(rest, words[end:])) is not None:
            return {head[1:-1]: " ".join(words[:end]), **slots}
    return None


@lru_cache(maxsize=256)
def _expanded(
    templates: tuple[_Template, ...],
) -> tuple[dict[str, Command], list[tuple[set[str], list[str], Command]]]:
    """Only the templates that may fit are expanded: doing them all would slow a cold start."""
    whole, with_slots = {}, []
    for template in templates:
        for sentence in expand(template.text):
            if "{" in sentence:
                pattern = sentence.split()
                fixed = {word for word in pattern if word[0] != "{"}
                with_slots.append((fixed, pattern, template.command))
            else:
                whole[sentence] = template.command
    return whole, sorted(with_slots, key=lambda entry: -len(entry[0]))
