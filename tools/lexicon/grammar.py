"""A rough sense of parts of speech, enough to tell a combination from a scrap of a sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from chain_game.words.forms import fold
from tools.lexicon.notation import texts
from tools.lexicon.sources import Sources

PARTICLES = frozenset(
    {"apart", "around", "away", "back", "down", "in", "off", "on", "out", "over", "through", "up"}
)
_COMPLETERS = PARTICLES | {
    "abroad",
    "ahead",
    "along",
    "aside",
    "behind",
    "forward",
    "it",
    "together",
}
_LINKING_VERBS = frozenset({"fall", "feel", "get", "go", "keep", "look", "run", "stay", "turn"})
_COMMON_VERB_WEIGHT = 40
_CONTRACTED = frozenset({"d", "ll", "m", "re", "t", "ve"})


class Grammar:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        sections = {name: texts(words) for name, words in sources.lists.function_words.items()}
        self.function_words = frozenset(sections["grammar"])
        self.vague_words = frozenset(sections["vague"])
        self.loose_first_words = frozenset(sections["loose_first"])
        self.loose_last_words = frozenset(sections["loose_last"])
        self.adult_words = frozenset(texts(sources.lists.adult_words))
        self._openers = frozenset(sections["opener"])
        self._closers = frozenset(sections["closer"])
        self.shares = cache(self._shares)

    def is_scrap(self, words: list[str]) -> bool:
        """Whether a pair plainly belongs to a longer sentence: "very good", "think of"."""
        if len(words) != 2:
            return False
        first, second = words
        if first in self._openers or second in self._closers:
            return True
        before = self.shares(first)
        if first.endswith("ly") and before["adv"] > 0.9 and self.shares(second)["adj"] > 0.5:
            return True  # "nearly full"
        is_padding = first in self.vague_words or first in self.function_words - PARTICLES
        return second in self.vague_words and (is_padding or before["verb"] > 0.8)  # "most people"

    def completes(self, verb: str, word: str) -> bool:
        """Whether the two make one verb, in any tense: "give up", "wing it", "go wild"."""
        return word in _COMPLETERS or (verb in _LINKING_VERBS and self.shares(word)["adj"] > 0.5)

    def is_contraction(self, word: str) -> bool:
        """True of "can't" and "there's", but not of "cat's"."""
        stem, apostrophe, ending = word.partition("'")
        if ending == "s":
            return stem in self.function_words or stem in self.vague_words or stem == "let"
        return bool(apostrophe) and (not stem or ending in _CONTRACTED)

    def is_compared(self, word: str) -> bool:
        """Whether the word is mainly an adjective's comparative or superlative: "cheaper"."""
        stem = re.sub("e(r|st)$", "", word)
        if stem == word or self.shares(word)["noun"] > 0.5:
            return False
        stems = (stem, stem + "e", stem[:-1], re.sub("i$", "y", stem))
        return any(len(plain) > 2 and self.shares(plain)["adj"] > 0.3 for plain in stems)

    def is_common_verb(self, word: str) -> bool:
        verb = self.verb_of(word) or fold(word)
        return self._sources.wordnet.get(verb, Counter())["verb"] >= _COMMON_VERB_WEIGHT

    def verb_of(self, word: str) -> str | None:
        """The verb of which the word is a past tense or a participle."""
        for stem in self._verb_stems(word):
            if stem != word and self._sources.wordnet.get(stem, Counter())["verb"]:
                return stem
        return None

    def _verb_stems(self, word: str) -> Iterator[str]:
        if word in self._sources.irregular_verbs and not word.endswith("s"):
            yield self._sources.irregular_verbs[word]
        for ending in ("ing", "ed"):
            if word.endswith(ending):
                stem = word.removesuffix(ending)
                yield from (stem + "e", stem)
                if stem[-2:] == stem[-1:] * 2:
                    yield stem[:-1]

    def _shares(self, word: str) -> dict[str, float]:
        """How much of the word's use is as a noun, verb, adj, adv, "ing" form, past or name."""
        wordnet = self._sources.wordnet
        weights = Counter(wordnet.get(word, {}))
        if fold(word) != word:
            singular = wordnet.get(fold(word), Counter())
            weights.update({"noun": singular["noun"], "verb": singular["verb"]})
        if verb := self.verb_of(word):
            # Each of these forms has only a part of its verb's uses.
            weights["ing" if word.endswith("ing") else "past"] += wordnet[verb]["verb"] // 4 + 1
        if word not in self._sources.american_words and word not in self._sources.british_words:
            weights = Counter(name=1)
        total = weights.total()
        shares = {part: weight / total for part, weight in weights.items() if weight}
        return dict.fromkeys(("noun", "verb", "adj", "adv", "ing", "past", "name"), 0.0) | shares
