"""The pairs that a player is taken to know, and those of them that a puzzle may use."""

from collections import defaultdict
from functools import cached_property
from itertools import combinations, pairwise
from pathlib import Path

from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, parts_of, root_of
from chain_game.words.sounds import sound_alike
from tools.lexicon.lists import read_familiar
from tools.lexicon.notation import Listed, read_pairs, read_words, texts
from tools.puzzles.collection import Words

LISTS = Path(__file__).with_name("wordlists")
THEMES = sorted(path.stem for path in LISTS.glob("themes/*.txt"))
FEWEST_LETTERS = 3


def listed_in(name: str) -> set[Words]:
    return {tuple(pair.text.split()) for pair in read_pairs(LISTS / f"{name}.txt")}


class Pairs:
    """The familiar list, of every region, as a graph of folded words."""

    def __init__(self) -> None:
        self.familiar = read_familiar()
        self.after: dict[str, dict[str, int]] = defaultdict(dict)  # each partner's grade
        self.before: dict[str, dict[str, int]] = defaultdict(dict)
        for listed in self.familiar:
            if listed.grade and listed.text.count(" ") == 1:
                first, second = map(fold, listed.text.split())
                grade = min(listed.grade, self.after[first].get(second, listed.grade))
                self.after[first][second] = self.before[second][first] = grade

    @cached_property
    def usable(self) -> dict[Words, Listed]:
        struck = listed_in("struck_pairs")
        struck_words = set(texts(read_words(LISTS / "struck_words.txt")))
        return {
            words: listed
            for listed in self.familiar
            if len(words := tuple(listed.text.split())) == 2
            if all(word.isalpha() and len(word) >= FEWEST_LETTERS for word in words)
            if words not in struck and struck_words.isdisjoint(words)
            if not is_offensive(listed.text)
        }

    def grades(self, words: Words) -> list[int]:
        return [self.after[fold(first)][fold(second)] for first, second in pairwise(words)]

    def between(self, above: str, below: str) -> set[str]:
        return self.after[fold(above)].keys() & self.before[fold(below)].keys()

    def is_fair(self, words: Words) -> bool:
        """Any link may be the last gap, so each has one answer. No word gives another away."""
        gaps = zip(words, words[2:], strict=False)
        return all(len(self.between(*gap)) == 1 for gap in gaps) and not any(
            _roots(one) & _roots(other) or sound_alike(one, other)
            for one, other in combinations(words, 2)
        )

    def suits_a_child(self, words: Words) -> bool:
        """A six-year-old knows at least half of the pairs, and a ten-year-old knows them all."""
        grades = self.grades(words)
        return max(grades) < 3 and 2 * grades.count(1) >= len(grades)


def _roots(word: str) -> set[str]:
    return set(map(root_of, parts_of(word)))
