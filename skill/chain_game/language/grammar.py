"""The matcher. A sentence accounts for a whole utterance, and negation is one rule for all."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from chain_game.language.acts import Command
from chain_game.language.patterns import Node, Pattern, expand, nodes_of

OPEN_SLOT = "details"  # any words at all; no other slot may swallow a negator

_MOST_POLITE_PHRASES = 4
_NOT_SPOKEN = re.compile(r"[^\w{}]")


class Token(NamedTuple):
    word: str  # in lower case, with no contraction
    written: str  # empty for the second half of a contraction
    also: tuple[str, ...] = ()  # other words that it may stand for


Tokens = Sequence[Token]


class Sentence(NamedTuple):
    """A pattern that fits, with the words in its slots."""

    command: Command
    slots: Mapping[str, str] = {}
    negated: bool = False


class Language(NamedTuple):
    """All that the matcher needs to know of one."""

    openers: Sequence[str]  # politeness that may come before any sentence
    closers: Sequence[str]
    softeners: frozenset[str]  # words that may come anywhere
    slots: Mapping[str, Callable[[Tokens], bool]]  # what may fill each
    negators: frozenset[str]
    affirmed: Callable[[Tokens], Tokens]  # the same words without their negation
    denies: Callable[[Tokens, Tokens, Command], bool]  # whether an opener negates the rest
    runs_on: Callable[[str, str, Command], bool]  # whether a slot's last word leads into a closer


class _Match(NamedTuple):
    rank: tuple[int, ...]
    sentence: Sentence


class Grammar:
    def __init__(self, patterns: Sequence[Pattern], language: Language) -> None:
        self.patterns = patterns
        self.language = language
        self._holding = lru_cache(maxsize=2048)(self._places_of)
        self._matched = lru_cache(maxsize=256)(self._best_match)

    def sentence(self, tokens: Tokens) -> Sentence | None:
        """The pattern that accounts for every word, or would but for their negation."""
        if found := self._whole(tokens):
            return found
        is_negated_once = sum(token.word in self.language.negators for token in tokens) == 1
        if is_negated_once and (found := self._whole(self.language.affirmed(tokens))):
            return found._replace(negated=True)
        return None

    def _whole(self, tokens: Tokens) -> Sentence | None:
        return self._matched(tuple(tokens))

    def _best_match(self, tokens: Tokens) -> Sentence | None:
        """A pattern without slots beats one with them, and more fixed words beat fewer."""
        if not (candidates := self._candidates(tokens)):
            return None
        starts, ends = self._bounds(tokens)
        matches = []
        for pattern in candidates:
            for start in starts:
                for end, slots, fixed in self._fits(nodes_of(pattern.text), tokens, start):
                    if end in ends:
                        denied = self.language.denies(
                            tokens[:start], tokens[start:], pattern.command
                        )
                        typed = len(slots.keys() - {OPEN_SLOT})
                        is_whole = not (slots and self._runs_on(tokens, end, pattern.command))
                        rank = (not slots, fixed, typed, is_whole, start - end if slots else start)
                        matches.append(_Match(rank, Sentence(pattern.command, slots, denied)))
        return max(matches, key=lambda it: it.rank).sentence if matches else None

    def _runs_on(self, tokens: Tokens, end: int, command: Command) -> bool:
        return end < len(tokens) and self.language.runs_on(
            tokens[end - 1].word, tokens[end].word, command
        )

    def _fits(
        self, nodes: Sequence[Node], tokens: Tokens, at: int
    ) -> Iterator[tuple[int, dict[str, str], int]]:
        """Each way that the nodes fit from here: its end, its slots, and its fixed words."""
        if not nodes:
            yield at, {}, 0
            return
        node, rest = nodes[0], nodes[1:]
        if isinstance(node, str):
            while (
                node != OPEN_SLOT
                and at + 1 < len(tokens)
                and tokens[at].word in self.language.softeners
            ):
                at += 1
            for cut in range(at + 1, len(tokens) + 1):
                if node != OPEN_SLOT and tokens[cut - 1].word in self.language.negators:
                    return
                for end, slots, fixed in self._fits(rest, tokens, cut):
                    if self.language.slots[node](tokens[at:cut]):
                        yield end, {node: written(tokens[at:cut]), **slots}, fixed
            return
        for words in node:
            if (after := self._after(words, tokens, at)) is not None:
                for end, slots, fixed in self._fits(rest, tokens, after):
                    yield end, slots, fixed + len(words)

    def _after(self, words: Sequence[str], tokens: Tokens, at: int) -> int | None:
        for word in words:
            while at < len(tokens) and word != tokens[at].word and word not in tokens[at].also:
                if tokens[at].word not in self.language.softeners:
                    return None
                at += 1
            if at == len(tokens):
                return None
            at += 1
        return at

    def _candidates(self, tokens: Tokens) -> list[Pattern]:
        """Only patterns that may fit are parsed: doing them all would slow a cold start."""
        said = {word for token in tokens for word in (token.word, *token.also)}
        places = sorted({place for word in said for place in self._holding(word)})
        patterns = (self.patterns[place] for place in places)
        return [it for it in patterns if not any(map(said.isdisjoint, _needed(it.text)))]

    def _places_of(self, word: str) -> list[int]:
        return [place for place, pattern in enumerate(self.patterns) if word in pattern.text]

    def _bounds(self, tokens: Tokens) -> tuple[list[int], set[int]]:
        """Where a sentence may start and end, once politeness is set aside."""
        openers, closers = self._polite_phrases
        words = tuple(token.word for token in tokens)
        starts, ends = {0}, {len(words)}
        for _ in range(_MOST_POLITE_PHRASES):
            starts |= {
                end for at in starts for end in range(at, len(words)) if words[at:end] in openers
            }
            ends |= {at for end in ends for at in range(1, end) if words[at:end] in closers}
        return sorted(starts), ends

    @cached_property
    def _polite_phrases(self) -> list[set[tuple[str, ...]]]:
        language = self.language
        return [
            {
                tuple(it.split())
                for pattern in (*patterns, *language.softeners)
                for it in expand(pattern)
            }
            for patterns in (language.openers, language.closers)
        ]


def written(tokens: Tokens) -> str:
    return " ".join(it.written for it in tokens if it.written).replace(" 's", "'s")


def bare(word: str) -> str:
    """A word without its case or punctuation."""
    return _NOT_SPOKEN.sub("", word.casefold())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@lru_cache(maxsize=1024)
def _needed(pattern: str) -> list[set[str]]:
    """An utterance must hold a word from each of these."""
    groups = (it for it in nodes_of(pattern) if not isinstance(it, str) and all(it))
    return [{words[-1] for words in group} for group in groups]
