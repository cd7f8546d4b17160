"""WordNet's glosses, where one can be read aloud to a family. When in doubt there is none."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path

from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, words_of
from chain_game.words.lexicon import Source, is_combination
from chain_game.words.sounds import frequency
from chain_game.words.tables import COMBINATIONS
from tools.lexicon.lists import WORDLISTS
from tools.lexicon.notation import read_lines
from tools.meanings.wordnet import Sense

MOST_WORDS = 18
_FRAME = "It means: {}."
_FEWEST_WORDS = 3
_PLAIN = 3.7  # on the Zipf scale: five times in a million words
_LISTS = Path(__file__).with_name("wordlists")

_ASIDE = re.compile(r"\s*\([^()]*\)")
_TAIL = re.compile(r"""[;:"]|--|,? (?:e\.g\.|i\.e\.|especially|such as|for example|as in)(?= )""")
_SPEAKABLE = re.compile(r"[A-Za-z]+(?:(?:,? |-|')[A-Za-z]+)*")
# What is left when a cut takes a word that was needed, and a dictionary's talk about words.
_BROKEN = re.compile(
    r"\b(a|an|the|and|or|but|as|that|which|is|are|usually|used|etc)$|^(of|or|and|used)\b"
    r"|\b(a|an|the|of) (of|or|and|in|to|for|with)\b|\b(\w+) \5\b|\bas if\b|\bnames? for\b"
)
_NOT_A_THING = re.compile(
    r"^(native|made|according|found|having|similar|for|a variety)\b| (of|with)$"
)


def _listed(path: Path) -> set[str]:
    return {word for line in read_lines(path) for word in line.text.split()}


class Glossary:
    """`simple_words` are plain whatever their frequency: "hiss" is rare, but children know it."""

    def __init__(self, simple_words: Iterable[str] = ()) -> None:
        self._simple = set(map(fold, simple_words))
        adult = _listed(_LISTS / "unsuitable_words.txt") | _listed(WORDLISTS / "adult_words.txt")
        self._stems = tuple(word[:-1] for word in adult if word.endswith("*"))
        self._adult = {fold(word) for word in adult if not word.endswith("*")}
        self._technical = set(map(fold, _listed(_LISTS / "technical_words.txt")))
        self._labels = _listed(_LISTS / "unsuitable_labels.txt")
        self._struck = {key(it.replace("_", " ")) for it in _listed(_LISTS / "struck.txt")}

    def glosses(self, senses: Iterable[Sense], explained: Container[str] = ()) -> dict[str, str]:
        """By key, for the lexicon's combinations but those whose keys are `explained`."""
        by_key = defaultdict(list)
        for sense in senses:
            by_key[key(sense.lemma)].append(sense)
        return {
            its_key: sentence
            for its_key, its_senses in by_key.items()
            if its_key not in explained and its_key not in self._struck
            if (best := _commonest(its_senses)) and is_combination(best.lemma)
            if (sentence := self._sentence(best))
        }

    def _sentence(self, sense: Sense) -> str | None:
        definition = sense.gloss.partition('"')[0]
        if sense.labels & self._labels:
            return None
        # A name is glossed with dates and politics, or as somebody else who had it.
        if sense.is_name:
            return None
        text = _TAIL.split(_ASIDE.sub("", definition))[0].strip(" ,.")
        if not _SPEAKABLE.fullmatch(text) or _BROKEN.search(text) or not self._is_plain(text):
            return None
        if sense.part == "noun" and _NOT_A_THING.search(text):
            return None
        if sense.part == "noun" and not sense.uses and not self._is_everyday(sense.lemma):
            return None
        if len(text.split()) < _FEWEST_WORDS or f" {key(sense.lemma)} " in f" {key(text)} ":
            return None
        # What is cut may be all that shows a sense to be unsuitable, but examples wander.
        if self._is_adult(f"{sense.lemma}, {definition}"):
            return None
        if sense.part == "verb" and not text.startswith("to "):
            text = f"to {text}"
        sentence = _FRAME.format(text)
        return sentence if len(sentence.split()) <= MOST_WORDS else None

    def _is_adult(self, text: str) -> bool:
        words = words_of(text)
        listed = any(fold(it) in self._adult or it.startswith(self._stems) for it in words)
        return listed or is_offensive(text)

    def _is_everyday(self, lemma: str) -> bool:
        """A term that only one dictionary knows is likely jargon, unless its words are plain."""
        row = COMBINATIONS.get(key(lemma))
        return (row is not None and row[0] != Source.DICTIONARY) or self._is_plain(lemma)

    def _is_plain(self, text: str) -> bool:
        return all(
            fold(word) not in self._technical
            and (fold(word) in self._simple or max(map(frequency, (word, fold(word)))) >= _PLAIN)
            for word in words_of(text)
        )


def _commonest(senses: list[Sense]) -> Sense | None:
    """None unless one sense has most of the uses: WordNet's order is otherwise arbitrary."""
    best = max(senses, key=lambda sense: sense.uses)
    others = [sense for sense in senses if sense.gloss != best.gloss]
    return best if not others or best.uses > max(1, sum(it.uses for it in others)) else None
