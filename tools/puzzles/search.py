"""A beam search for the chains that add most that is new to a collection."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import inf, log
from random import Random

from chain_game.content.meanings import clue_for
from chain_game.words.forms import fold
from chain_game.words.lexicon import Source
from chain_game.words.sounds import frequency
from chain_game.words.tables import COMBINATIONS
from tools.puzzles.collection import Words, runs
from tools.puzzles.grade import one_link_grade
from tools.puzzles.pairs import Pairs, listed_in

# How often a run of so many words may come: in the pools, and within one theme.
MOST_USES = {1: 55, 2: 5, 3: 2, 4: 1}
MOST_THEME_USES = {1: 14, 2: 5, 3: 4, 4: 3}
FEWEST_ON_THEME = 4  # of a chain's six pairs

# What the search pays, by the grade that it aims at.
_GRADE_COSTS = {1: {1: 0.0, 2: 1.0}, 2: {1: 0.3, 2: 0.0, 3: 1.5}, 3: {1: 0.3, 2: 0.0, 3: 1.0}}
_BREADTH_COSTS = {1: 1.6, 2: 0.5, 3: -0.7}  # words with many partners make hard gaps
_PAIR_USE_COSTS = (0.0, 1.0, 2.0, 3.5, 6.0)
_RUN_USE_COST = 9.0
_WORD_USE_COST = 0.08
_DULL_COST = 5.0
_NO_TURN_COST = 3.0
_NO_MEANING_COST = 1.0
_OTHER_ANSWER_COST = 1.5
_OFF_THEME_COST = 7.0
_BEAM = 60
_FINDS_A_FORECAST = 30

_COMMON = 4.0  # on the Zipf scale
_WELL_KNOWN = (Source.FAMILIAR, Source.ACCEPTED, Source.DICTIONARIES)


@cache
def other_answers(above: str, link: str, below: str) -> set[str]:
    """The common words, but for the link, that the judge takes on both sides of a gap."""
    after, before = _accepted()
    fitting = after[fold(above)] & before[fold(below)]
    return {word for word in fitting - {fold(link)} if frequency(word) >= _COMMON}


@cache
def _accepted() -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    after, before = defaultdict(set), defaultdict(set)
    for its_key, source, *_ in COMBINATIONS:
        if source in _WELL_KNOWN and its_key.count(" ") == 1:
            first, second = its_key.split()
            after[first].add(second)
            before[second].add(first)
    return after, before


class Search:
    def __init__(self, pairs: Pairs, met: Iterable[Words], luck: Random, theme: str = "") -> None:
        self._pairs = pairs
        self._luck = luck
        self._uses = Counter(run for words in met for run in runs(words, *MOST_USES))
        self._most = MOST_THEME_USES if theme else MOST_USES
        self._subject = listed_in(f"themes/{theme}") if theme else set()
        self._dull = listed_in("dull_pairs") - self._subject
        self._next: dict[str, list[str]] = defaultdict(list)
        for (first, second), listed in pairs.usable.items():
            if not listed.region:
                self._next[first].append(second)
        self._fair_steps = cache(self._list_fair_steps)
        self._forecast = cache(self._least_cost_to_come)

    def find_all(self, length: int, grades: Sequence[int]) -> Iterator[Words]:
        for place, grade in enumerate(grades):
            if place % _FINDS_A_FORECAST == 0:
                self._forecast.cache_clear()
            if words := self._find(length, grade):
                self._uses.update(runs(words, *MOST_USES))
                yield words

    def _find(self, length: int, grade: int) -> Words:
        beam: list[tuple[float, Words]] = [
            (_WORD_USE_COST * uses, (word,))
            for word in self._next
            if (uses := self._uses[fold(word),]) < self._most[1]
        ]
        allowed = length - 1 - FEWEST_ON_THEME if self._subject else (length - 1) // 2
        for to_come in reversed(range(length - 1)):
            grown = []
            for cost, words in beam:
                spare = allowed - sum(self._strays(it, grade) for it in pairwise(words))
                for word, step in self._steps(words[-2:], grade):
                    if word not in words:
                        so_far = cost + step + self._luck.random()
                        rest = self._forecast((words[-1], word), grade, to_come, spare)
                        grown.append((so_far + rest, so_far, (*words, word)))
            # One start for each last pair, or the beam fills with near copies of one chain.
            best = {it[2][-2:]: it for it in sorted(grown, reverse=True) if it[0] < inf}
            beam = [it[1:] for it in sorted(best.values())[: _BEAM if to_come else None]]
        return next((words for _, words in beam if self._suits(words, grade)), ())

    def _strays(self, pair: Words, grade: int) -> bool:
        """Only so many pairs may be off the theme, or in grade 1 beyond a six-year-old."""
        if self._subject:
            return pair not in self._subject
        return grade == 1 and self._pairs.usable[pair].grade != 1

    def _least_cost_to_come(self, pair: Words, grade: int, steps: int, spare: int) -> float:
        """Without this the beam fills with pairs that are unused because they lead nowhere."""
        spare -= self._strays(pair, grade)
        if spare < 0 or not steps:
            return inf if spare < 0 else 0.0
        costs = (
            cost + self._forecast((pair[1], word), grade, steps - 1, spare)
            for word, cost in self._steps(pair, grade)
        )
        return min(costs, default=inf)

    def _steps(self, end: Words, grade: int) -> Iterator[tuple[str, float]]:
        """Each word that may come next, and what it costs."""
        for word, cost, folded in self._fair_steps(end, grade):
            words, pairs = self._uses[folded[-1:]], self._uses[folded[-2:]]
            threes = self._uses[folded] if len(folded) == 3 else 0
            if words < self._most[1] and pairs < self._most[2] and threes < self._most[3]:
                cost += _WORD_USE_COST * words + _PAIR_USE_COSTS[pairs] + _RUN_USE_COST * threes
                yield word, cost

    def _list_fair_steps(self, end: Words, grade: int) -> list[tuple[str, float, Words]]:
        return [
            (word, self._cost(run, grade), tuple(map(fold, run)))
            for word in self._next.get(end[-1], ())
            if self._pairs.grades((run := (*end, word))[-2:])[0] in _GRADE_COSTS[grade]
            if self._pairs.is_fair(run)
        ]

    def _cost(self, run: Words, grade: int) -> float:
        """Of the last of these words, whatever has been used."""
        pairs, pair, folded = self._pairs, run[-2:], tuple(map(fold, run))
        breadth = len(pairs.after[folded[-2]]) * len(pairs.before[folded[-1]])
        cost = _GRADE_COSTS[grade][pairs.grades(pair)[0]] + _BREADTH_COSTS[grade] * log(breadth) / 2
        cost += _DULL_COST * (pair in self._dull)
        cost += _NO_MEANING_COST * (not clue_for(" ".join(pair)))
        cost += _OFF_THEME_COST * bool(self._subject and pair not in self._subject)
        if len(run) == 3:
            cost += _OTHER_ANSWER_COST * len(other_answers(*run))
            # "Tennis ball game" never leaves its subject.
            cost += _NO_TURN_COST * (folded[2] in pairs.after[folded[0]])
        return cost

    def _suits(self, words: Words, grade: int) -> bool:
        if len(words) == 3:
            return (
                not self._uses[next(runs(words, 3))] and one_link_grade(words, self._pairs) == grade
            )
        is_fresh = all(self._uses[run] < self._most[4] for run in runs(words, 4))
        return is_fresh and self._pairs.is_fair(words)
