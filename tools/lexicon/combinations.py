"""Gather the combinations of every source, and decide which the judge accepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean

from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, key_of_words, words_of
from chain_game.words.lexicon import MOST_WORDS, Source, is_word
from chain_game.words.sounds import frequency
from chain_game.words.tables import WORDS
from tools.lexicon.compounds import labelled_splits
from tools.lexicon.grammar import Grammar
from tools.lexicon.notation import texts
from tools.lexicon.sources import Sources
from tools.lexicon.spoken import COMMON_WORD, spoken_pairs, strength

_EVERYDAY_WORD = 3.5  # on the Zipf scale
_BACKING = 0.6  # strength in speech
_BACKING_FOR_NOUNS = 1.2
_WRITTEN = (Source.FAMILIAR, Source.ACCEPTED)
_OBJECT_OPENERS = frozenset({"a", "it", "the", "your"})
_PLACEHOLDERS = frozenset({"one's", "oneself", "someone", "someone's", "somebody", "something"})


@dataclass(frozen=True)
class Combination:
    spellings: list[str]  # the usual one first: "time table", "times table"
    source: Source


def find_combinations(sources: Sources) -> dict[str, Combination]:
    """By key. A combination keeps the spelling of the best source that has it."""
    gatherer = _Gatherer(sources)
    gatherer.add(texts(sources.lists.familiar), Source.FAMILIAR)
    confirmed = [gatherer.is_confirmed(it.spellings[0].split()) for it in gatherer.found.values()]
    print(f"familiar combinations that an outside source confirms: {fmean(confirmed):.1%}")
    gatherer.add(gatherer.accepted(), Source.ACCEPTED)
    gatherer.add(gatherer.closed_compounds(), Source.COMPOUND)
    for source, spellings in gatherer.dictionary_phrases().items():
        gatherer.add(spellings, source)
    gatherer.add(gatherer.inflected_verbs(), Source.INFLECTION)
    gatherer.add(gatherer.spoken(), Source.SPEECH)
    gatherer.add(texts(sources.lists.everyday), Source.EVERYDAY)
    return gatherer.found


class _Gatherer:
    def __init__(self, sources: Sources) -> None:
        self.found: dict[str, Combination] = {}
        self._sources = sources
        self._grammar = Grammar(sources)
        true, chance = (
            {key_of_words(list(split)) for split in splits} for splits in labelled_splits(sources)
        )
        self._refused = chance - true  # backs + lash has the key of back + lash
        self._refused |= {key(listed.text) for listed in sources.lists.refused}
        self._no_scraps = {key(it.text) for it in sources.lists.accepted if it.no_scrap}
        self._in_dictionaries = defaultdict(list)
        for entries in (sources.wordnet, sources.wiktionary, sources.wikipedia):
            for its_key, words in _phrases(entries).items():
                self._in_dictionaries[its_key].append(words)
        # A doubtful pair counts as one source, like a dictionary. Any other needs no second.
        self._listings = Counter({k: len(found) for k, found in self._in_dictionaries.items()})
        for listed in sources.lists.familiar + sources.lists.accepted:
            self._listings[key(listed.text)] += 1 if listed.doubtful else 2

    def add(self, spellings: Iterable[str], source: Source) -> None:
        for spelling in list(spellings):
            words = spelling.split()
            its_key = key_of_words(words)
            known = self.found.get(its_key)
            if known and source in _WRITTEN and spelling not in known.spellings:
                known.spellings.append(spelling)
            elif not known and self._is_fit(words, source):
                self.found[its_key] = Combination([spelling], source)

    def _is_fit(self, words: list[str], source: Source) -> bool:
        if not 2 <= len(words) <= MOST_WORDS or is_offensive(" ".join(words)):
            return False
        if source in (Source.FAMILIAR, Source.EVERYDAY) or key_of_words(words) in self._no_scraps:
            return True
        is_scrap = source is not Source.COMPOUND and self._grammar.is_scrap(words)
        return not is_scrap and key_of_words(words) not in self._refused

    def is_confirmed(self, words: list[str]) -> bool:
        """Whether a dictionary or speech, which no model wrote, has the combination."""
        in_scowl = "".join(words) in self._sources.american_words
        return in_scowl or key_of_words(words) in self._in_dictionaries or self._is_heard(words)

    def accepted(self) -> Iterator[str]:
        spellings = texts([*self._sources.lists.accepted, *self._sources.lists.other_spellings])
        return (spelling for spelling in spellings if not self._is_flimsy(spelling.split()))

    def closed_compounds(self) -> Iterator[str]:
        for word, _, parts, *_ in sorted(WORDS, key=lambda row: len(row[0])):  # singulars first
            words = key(parts).split()
            if parts and (word in self._sources.everyday_words or not self._is_obscure(words)):
                yield parts

    def dictionary_phrases(self) -> dict[Source, list[str]]:
        phrases = defaultdict(list)
        for words, *others in self._in_dictionaries.values():
            if others:
                phrases[Source.DICTIONARIES].append(" ".join(words))
            elif not self._is_flimsy(words):
                source = (
                    Source.DICTIONARY_AND_SPEECH if self._is_heard(words) else Source.DICTIONARY
                )
                phrases[source].append(" ".join(words))
        return phrases

    def inflected_verbs(self) -> Iterator[str]:
        """Makes "gave up" from a phrasal verb, and "riding shotgun" from other verbs and idioms."""
        forms = defaultdict(list)
        for word in sorted(self._sources.speech.words.keys() - self._grammar.function_words):
            if verb := self._grammar.verb_of(word):
                forms[verb].append(word)
        for combination in self.found.values():
            spelling = combination.spellings[0]
            verb, *rest = spelling.split()
            as_verb = self._grammar.shares(verb)["verb"]
            is_idiom = as_verb > 0.4 and len(rest) > 1 and rest[0] in _OBJECT_OPENERS
            if len(rest) == 1 and as_verb > 0.2 and self._grammar.completes(verb, rest[0]):
                yield from (f"{form} {rest[0]}" for form in forms[verb])
            elif is_idiom or self._sources.wordnet.get(spelling, Counter())["verb"]:
                yield from (" ".join([form, *rest]) for form in forms[verb] if form.endswith("ing"))

    def spoken(self) -> list[str]:
        pairs = spoken_pairs(self._sources.speech, self._grammar, self.found)
        return sorted(pairs, key=lambda spelling: (len(spelling), spelling))

    def _is_heard(self, words: list[str]) -> bool:
        """Whether speech has the pair at all, singular or plural, open or closed."""
        if len(words) != 2:
            return False
        first, second = words
        return any(
            (first, form) in self._sources.speech.following or frequency(first + form)
            for form in (second, second + "s")
        )

    def _is_reversal(self, words: list[str]) -> bool:
        return words[0] != words[1] and key_of_words(words[::-1]) in self._listings

    def _is_flimsy(self, words: list[str]) -> bool:
        """Everyday words that only one source pairs, and that speech does not back up."""
        if len(words) != 2 or self._listings[key_of_words(words)] > 1:
            return False
        first, second = words
        if first + second in self._sources.everyday_words or frequency(first + second):
            return False
        if not self._is_heard(words) and self._is_reversal(words):
            return True
        forms = (second, second + "s", fold(second))
        backing = max(strength(self._sources.speech, first, form) for form in forms)
        rarer = min(map(frequency, words))
        if self._grammar.shares(first)["noun"] > 0.4:
            return rarer >= _EVERYDAY_WORD and backing < _BACKING_FOR_NOUNS
        return rarer >= COMMON_WORD and backing < _BACKING

    def _is_obscure(self, words: list[str]) -> bool:
        """A compound of everyday words that nobody is heard to say: "dayfly"."""
        if len(words) != 2 or self._is_heard(words):
            return False
        return self._is_reversal(words) or min(map(frequency, words)) >= _EVERYDAY_WORD


def _phrases(entries: Iterable[str]) -> dict[str, list[str]]:
    phrases = {}
    for entry in sorted(entries):
        words = words_of(entry)
        if len(words) > 1 and all(map(is_word, words)) and _PLACEHOLDERS.isdisjoint(words):
            phrases[key_of_words(words)] = words
    return phrases
