"""Which words are compounds (light + house), and which split only by chance (car + pet)."""

from collections import Counter
from collections.abc import Collection, Iterator

from tools.lexicon.lists import Split, split_of
from tools.lexicon.sources import Sources

_SHORTEST_PART = 3
_SHORTEST_INFLECTED_TAIL = 5
_ENDINGS = ("ing", "ed", "er")


class Guesser:
    """Judges an unlabelled split by how its halves behave in the labelled ones."""

    def __init__(self, true: Collection[Split], chance: Collection[Split], sources: Sources):
        self._sources = sources
        self._heads = Counter(head for head, _ in true)
        self._tails = Counter(tail for _, tail in true)
        self._chance_heads = Counter(head for head, _ in chance)
        self._chance_tails = Counter(tail for _, tail in chance)

    def is_compound(self, head: str, tail: str) -> bool:
        sources = self._sources
        word = head + tail
        is_name = word not in sources.american_words and word not in sources.definitions
        if is_name or not {head, tail} <= sources.everyday_words:
            return False
        definition = sources.definitions.get(word, set())
        head_fits = self._heads[head] > self._chance_heads[head] or head in definition
        tail_fits = self._tails[tail] > self._chance_tails[tail] or (
            tail in definition and not self._chance_tails[tail]
        )
        return head_fits and tail_fits


def labelled_splits(sources: Sources) -> tuple[set[Split], set[Split]]:
    """The true compounds and the chance splits."""
    lists = sources.lists
    return set(map(split_of, lists.true_splits)), set(map(split_of, lists.chance_splits))


def find_compounds(words: set[str], folds: dict[str, str], sources: Sources) -> dict[str, Split]:
    true, chance = labelled_splits(sources)
    compounds = {head + tail: (head, tail) for head, tail in sorted(true)}
    by_chance = {head + tail for head, tail in chance}
    guesser = Guesser(true, chance, sources)
    has_affix = sources.lists.has_affix
    written_open = {tuple(entry.text.split()) for entry in sources.lists.written}

    def is_compound(head: str, tail: str, bases: list[str]) -> bool:
        if any(_inherits(head, tail, compounds.get(base), folds) for base in bases):
            return tail in words
        if head + tail in folds or has_affix(head, tail) or len(head) < _SHORTEST_PART:
            return False
        if bases and len(tail) < _SHORTEST_INFLECTED_TAIL:  # "tearing" is not a tea ring
            return False
        return (head, tail) in written_open or guesser.is_compound(head, tail)

    # Shortest first, so that "firefly" is settled before "fireflies".
    for word in sorted(words - compounds.keys() - by_chance, key=lambda word: (len(word), word)):
        bases = [base for base in _bases(word, folds) if base in words]
        if split := next((split for split in _splits(word) if is_compound(*split, bases)), None):
            compounds[word] = split
    return compounds


def _splits(word: str) -> Iterator[Split]:
    return ((word[:cut], word[cut:]) for cut in range(2, len(word) - _SHORTEST_PART + 1))


def _bases(word: str, folds: dict[str, str]) -> Iterator[str]:
    """What the word may be a form of."""
    if word in folds:
        yield folds[word]
    for ending in _ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield from (stem, stem + "e", stem[:-1])


def _inherits(head: str, tail: str, base: Split | None, folds: dict[str, str]) -> bool:
    return base is not None and (head == base[0] or (folds.get(head), tail) == base)
