"""Find new cards and puzzles in the familiar list. See docs/cards-and-puzzles.md."""

import argparse
import heapq
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold
from chain_game.words.sounds import homophones
from tools.lexicon.conflicts import refuse, repeats
from tools.lexicon.lists import read_familiar
from tools.lexicon.notation import BadList, Listed, read_pairs, read_words, texts

DATA = Path(__file__).parents[2] / "skill" / "chain_game" / "content" / "data"
LISTS = Path(__file__).with_name("wordlists")
POOLS = {"main": ("m", 7), "solo": ("s", 7), "one_link": ("b", 3)}  # id prefix, words
GRADES = (1, 2, 3)

MOST_PAIR_USES = 3
MOST_WORD_USES = 30
FEWEST_LETTERS = 3
FEWEST_WAYS_ON = 4  # from each word of a card, that a ten-year-old knows

# What the search pays. A pair's grade costs more the further it is from the chain's.
_GRADE_COSTS = {1: {1: 0.0, 2: 2.0}, 2: {1: 1.0, 2: 0.0, 3: 1.5}, 3: {1: 2.0, 2: 0.3, 3: 0.0}}
_PAIR_USE_COSTS = (0.0, 1.5, 7.0)
_WORD_USE_COST = 0.1
_DULL_COST = 3.0
_NO_TURN_COST = 3.0
_BEAM = 400
_PASSES = 3

Chain = tuple[str, ...]


def grade_of(pair_grades: Sequence[int]) -> int:
    mean = sum(pair_grades) / len(pair_grades)
    if mean <= 1.5 and max(pair_grades) < 3:
        return 1
    return 2 if mean <= 2 else 3


class Pairs:
    """The familiar list as a graph of words."""

    def __init__(self) -> None:
        self.familiar = read_familiar()
        struck_pairs = list(read_pairs(LISTS / "struck_pairs.txt"))
        dull_pairs = list(read_pairs(LISTS / "dull_pairs.txt"))
        words_struck = read_words(LISTS / "struck_words.txt")
        refuse(repeats(self.familiar), repeats(struck_pairs + dull_pairs), repeats(words_struck))
        struck, struck_words = set(texts(struck_pairs)), set(texts(words_struck))
        self.dull = {tuple(pair.text.split()) for pair in dull_pairs}
        self.after: dict[str, set[str]] = defaultdict(set)  # folded, with nothing left out
        self.usable: list[Listed] = []
        for listed in self.familiar:
            words = listed.text.split()
            if len(words) != 2:
                continue
            self.after[fold(words[0])].add(fold(words[1]))
            plain = all(word.isalpha() and len(word) >= FEWEST_LETTERS for word in words)
            wanted = listed.text not in struck and struck_words.isdisjoint(words)
            if plain and wanted and not is_offensive(listed.text):
                self.usable.append(listed)

        self.grades: dict[str, dict[str, int]] = defaultdict(dict)
        for listed in self.usable:
            if listed.grade and not listed.region:
                first, second = listed.text.split()
                self.grades[first][second] = listed.grade
        every_word = {*self.grades, *(word for after in self.grades.values() for word in after)}
        self.alike = {
            word: {fold(form) for form in (word, *homophones(word))} for word in every_word
        }

    def solutions(self, first: str, last: str) -> list[str]:
        return [link for link in self.after[fold(first)] if fold(last) in self.after.get(link, ())]


class Collection:
    """How often the puzzles so far use each word, pair and run of three words."""

    def __init__(self, chains: Iterable[Chain]) -> None:
        self.uses: Counter[Chain] = Counter()
        for chain in chains:
            self.add(chain)

    def add(self, chain: Chain) -> None:
        self.uses.update(self._runs(chain))

    def remove(self, chain: Chain) -> None:
        self.uses.subtract(self._runs(chain))

    @staticmethod
    def _runs(chain: Chain) -> Iterator[Chain]:
        folded = tuple(map(fold, chain))
        for length in (1, 2, 3):
            yield from (folded[at : at + length] for at in range(len(chain) - length + 1))


class Search:
    """A beam search for the chain that adds most that is new to the collection."""

    def __init__(self, pairs: Pairs, collection: Collection, luck: Random) -> None:
        self._pairs = pairs
        self._collection = collection
        self._luck = luck
        self._folded = {word: fold(word) for word in pairs.alike}

    def find_all(self, length: int, grades: Sequence[int]) -> list[tuple[int, Chain]]:
        """Early finds take the best pairs, so each is given back and sought again in turn."""
        found: list[Chain | None] = [None] * len(grades)
        for _ in range(_PASSES):
            for place, grade in enumerate(grades):
                if old := found[place]:
                    self._collection.remove(old)
                if new := self._find(length, grade, old):
                    self._collection.add(new)
                found[place] = new
        return [(grade, chain) for grade, chain in zip(grades, found, strict=True) if chain]

    def _find(self, length: int, grade: int, to_beat: Chain | None) -> Chain | None:
        uses = self._collection.uses
        starts = [word for word in self._pairs.grades if uses[self._folded[word],] < MOST_WORD_USES]
        beam: list[tuple[float, Chain]] = [(self._word_cost(word), (word,)) for word in starts]
        for size in range(2, length + 1):
            grown = [
                (cost + step + self._luck.random(), (*chain, word))
                for cost, chain in beam
                for word in self._pairs.grades.get(chain[-1], ())
                if size == length or word in self._pairs.grades
                if (step := self._step_cost(chain, word, grade)) is not None
            ]
            beam = grown if size == length else heapq.nsmallest(_BEAM, grown)
        best = next((chain for _, chain in sorted(beam) if self._suits(chain, grade)), None)
        return min(filter(None, (best, to_beat)), key=lambda c: self._cost(c, grade), default=None)

    def _word_cost(self, word: str) -> float:
        return _WORD_USE_COST * self._collection.uses[self._folded[word],]

    def _step_cost(self, chain: Chain, word: str, grade: int) -> float | None:
        """What it costs to go on with `word`, or None if that breaks a rule."""
        uses, folded = self._collection.uses, self._folded
        cost = _GRADE_COSTS[grade].get(self._pairs.grades[chain[-1]][word])
        pair = (folded[chain[-1]], folded[word])
        if cost is None or uses[pair] >= MOST_PAIR_USES or uses[pair[1:]] >= MOST_WORD_USES:
            return None
        if any(not self._pairs.alike[word].isdisjoint(self._pairs.alike[old]) for old in chain):
            return None
        if (chain[-1], word) in self._pairs.dull:
            cost += _DULL_COST
        if len(chain) > 1:
            if uses[folded[chain[-2]], *pair]:
                return None
            if pair[1] in self._pairs.after[folded[chain[-2]]]:
                cost += _NO_TURN_COST  # "tennis ball game" never leaves its subject
        return cost + _PAIR_USE_COSTS[uses[pair]] + self._word_cost(word)

    def _cost(self, chain: Chain, grade: int) -> float:
        steps = (self._step_cost(chain[:at], chain[at], grade) for at in range(1, len(chain)))
        return self._word_cost(chain[0]) + sum(step or 0.0 for step in steps)

    def _suits(self, chain: Chain, grade: int) -> bool:
        if len(chain) == 3 and len(self._pairs.solutions(chain[0], chain[2])) > 1:
            return False
        return grade_of([self._pairs.grades[a][b] for a, b in pairwise(chain)]) == grade


def read_rows(name: str) -> list[list[str]]:
    lines = (DATA / f"{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def new_puzzles(pool: str, grades: Sequence[int], seed: int) -> list[str]:
    prefix, length = POOLS[pool]
    collection = Collection(tuple(row[2].split()) for name in POOLS for row in read_rows(name))
    found = Search(Pairs(), collection, Random(seed)).find_all(length, grades)
    last_id = max((int(row[0].removeprefix(prefix)) for row in read_rows(pool)), default=0)
    return [
        f"{prefix}{number:03}\t{grade}\t{' '.join(chain)}"
        for number, (grade, chain) in enumerate(found, start=last_id + 1)
    ]


def new_cards(grade: int, count: int) -> list[str]:
    """The unused pairs whose poorer word has most ways on for a child."""
    pairs = Pairs()
    ways_on = Counter(
        word
        for listed in pairs.familiar
        if listed.grade != 3 and not listed.region
        for word in set(map(fold, listed.text.split()))
    )

    def fewest_ways_on(card: Listed) -> int:
        return min(ways_on[fold(word)] for word in card.text.split()) - 1

    dealt = {row[2] for row in read_rows("cards")}
    fresh = (card for card in pairs.usable if card.grade == grade and card.text not in dealt)
    return [
        f"{grade}\t{card.region or ''}\t{card.text}"
        for card in heapq.nlargest(count, fresh, key=fewest_ways_on)
        if fewest_ways_on(card) >= FEWEST_WAYS_ON
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", choices=["cards", *POOLS])
    parser.add_argument("count", type=int, help="how many to find of each grade")
    parser.add_argument("--grades", type=int, nargs="+", choices=GRADES, default=GRADES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--append", action="store_true", help="add what is found to the pool")
    options = parser.parse_args()

    try:
        if options.pool == "cards":
            grades = (grade for grade in options.grades if grade < 3)
            rows = [row for grade in grades for row in new_cards(grade, options.count)]
        else:
            rows = new_puzzles(options.pool, [*options.grades] * options.count, options.seed)
    except BadList as faults:
        sys.exit(str(faults))
    text = "".join(f"{row}\n" for row in rows)
    print(text, end="")
    if options.append:
        with (DATA / f"{options.pool}.tsv").open("a", encoding="utf-8") as file:
            file.write(text)


if __name__ == "__main__":
    main()
