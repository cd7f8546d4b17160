"""Asks the recogniser about what could be said: a beam search held to a list of phrases.

Phrases are matched by their letters alone, so every way of writing one counts toward it: "Fire
truck", "firetruck!" and "F-I-R-E truck".
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import inf
from string import whitespace
from typing import NamedTuple

import numpy as np

from chain_game.speech.audio import Samples
from chain_game.speech.recogniser import END, Decoding, Step

_NARROW = (5,)  # how many ways are followed at each step, and from then on
_WIDE = (16, 8, 4, 3)  # among hundreds of phrases, a first token says little
_AMID = (3,)
_MANY = 30  # phrases
_MOST_TRIED = 300  # tokens, at each step of each way
_LEEWAY = 2  # tokens
_LONGEST_GAP = 2  # tokens in a row that add no letter
_BEHIND = 3  # a way so much less likely than one that has finished is no rival to it
_UNSOUNDED = f"{whitespace}.,!?'\"-".encode()
_LAST = "\U0010ffff"  # sorts after any letter


class Phrases:
    """What could be said. Of two with the same letters, the first stands.

    In a mapping each has a handicap, which is how much less likely it is to be said.
    """

    def __init__(self, phrases: Iterable[str] | Mapping[str, float]) -> None:
        handicaps = phrases if isinstance(phrases, Mapping) else dict.fromkeys(phrases, 0.0)
        self._spelled = {letters_of(it): it for it in reversed(list(handicaps))}
        self._sorted = sorted(self._spelled)
        self._handicaps = [handicaps[self._spelled[it]] for it in self._sorted]

    def __len__(self) -> int:
        return len(self._sorted)

    def handicap(self, letters: str) -> float:
        """The least among those that begin so, and infinite if none does."""
        first = bisect_left(self._sorted, letters)
        if first == len(self._sorted) or not self._sorted[first].startswith(letters):
            return inf
        return min(self._handicaps[first : bisect_left(self._sorted, letters + _LAST, first)])

    def own(self, letters: str) -> float:
        """The handicap of the very phrase that is spelled so."""
        return self._handicaps[bisect_left(self._sorted, letters)]

    def spelled(self, letters: str) -> str | None:
        return self._spelled.get(letters)


class Found(NamedTuple):
    phrase: str
    shortfall: float  # of its chance from the free reading's, as a logarithm, plus its handicap
    before: str
    written: str  # the phrase as the recogniser would write it
    after: str

    def in_place(self, words: str | None = None) -> str:
        return " ".join(filter(None, (self.before, words or self.phrase, self.after)))


class _Way(NamedTuple):
    """One way that the words might go. It leaves the free reading at `start`."""

    chance: float  # less its handicap
    tokens: tuple[int, ...]
    start: int
    letters: str = ""
    end: int | None = None  # where its phrase ended
    gap: int = 0
    handicap: float = 0

    def handicapped(self, handicap: float) -> "_Way":
        return self._replace(chance=self.chance + self.handicap - handicap, handicap=handicap)


_Reached = tuple[_Way, Step, int]  # with the decoder's step, and its row there


def letters_of(text: str) -> str:
    return text.lower().encode(errors="replace").translate(None, _UNSOUNDED).decode()


_letters_in = cache(letters_of)  # of a token, and there are only so many


def search(decoding: Decoding, phrases: Phrases, reach: float, amid: bool = False) -> list[Found]:
    """The phrases that fall short by less than `reach`, the likeliest first.

    With `amid`, a phrase may be part of a sentence.
    """
    free = sum(decoding.chances)
    beam: list[_Reached] = []
    finished: list[_Way] = []
    starts = len(decoding.tokens) if amid else 1
    widths = _NARROW if len(phrases) < _MANY else _AMID if amid else _WIDE
    for place in range(decoding.most_tokens):
        if place < starts:
            so_far = _Way(sum(decoding.chances[:place]), tuple(decoding.tokens[:place]), place)
            beam.append((so_far, decoding.steps[place], 0))
        elif not beam:
            break
        # Amid a sentence, a way must keep up with the free reading as it goes.
        floor = (sum(decoding.chances[: place + _LEEWAY]) if amid else free) - reach
        reached = [
            (new, step, row)
            for way, step, row in beam
            for new in _ways_on(decoding, phrases, way, step.chances[row], floor, amid)
            if new.chance > floor
        ]
        finished += [way for way, _, _ in reached if way.tokens[-1] == END]
        least = max((way.chance for way in finished), default=-inf) - _BEHIND
        going_on = [it for it in reached if it[0].tokens[-1] != END and it[0].chance > least]
        beam = _best(decoding, going_on, widths[min(place, len(widths) - 1)])
    return _found(decoding, phrases, finished, free)


def _best(decoding: Decoding, reached: list[_Reached], width: int) -> list[_Reached]:
    """Ways that differ only in how they are written would crowd out the rest."""
    unlike: dict[object, _Reached] = {}
    for it in sorted(reached, key=lambda it: it[0], reverse=True):
        unlike.setdefault((it[0].start, it[0].letters, it[0].end), it)
    kept = list(unlike.values())[:width]
    if not kept:
        return []
    step = decoding.after([it[0].tokens[-1] for it in kept], [it[1:] for it in kept])
    return [(way, step, row) for row, (way, _, _) in enumerate(kept)]


def _ways_on(
    decoding: Decoding, phrases: Phrases, way: _Way, chances: Samples, floor: float, amid: bool
) -> Iterator[_Way]:
    likely = np.flatnonzero(chances > floor - way.chance)
    is_whole = phrases.spelled(way.letters) is not None
    may_leave = is_whole and amid
    for token in likely[np.argsort(-chances[likely])[:_MOST_TRIED]].tolist():
        piece = decoding.recogniser.piece(token)
        letters = _letters_in(piece)
        handicap = phrases.handicap(way.letters + letters) if letters else way.handicap
        fits = handicap < inf
        if not (fits or may_leave or token == END or way.end is not None):
            continue
        new = way._replace(chance=way.chance + float(chances[token]), tokens=(*way.tokens, token))
        if way.end is not None:
            yield new  # past its phrase, it only goes the likeliest way
            return
        if token == END:
            if is_whole:
                yield new._replace(end=len(way.tokens)).handicapped(phrases.own(way.letters))
        elif not letters:
            if way.gap < (_LONGEST_GAP if way.letters else not way.start):
                yield new._replace(gap=way.gap + 1)
        elif fits:
            if way.letters or not way.start or piece.startswith(" "):
                yield new._replace(letters=way.letters + letters, gap=0).handicapped(handicap)
        elif may_leave and piece.startswith(" "):
            may_leave = False
            yield new._replace(end=len(way.tokens)).handicapped(phrases.own(way.letters))


def _found(decoding: Decoding, phrases: Phrases, ways: list[_Way], free: float) -> list[Found]:
    text_of = decoding.recogniser.text_of
    found: dict[str, Found] = {}
    for way in sorted(ways, reverse=True):
        phrase = phrases.spelled(way.letters)
        assert phrase is not None
        if phrase in found:
            shortfall = -np.logaddexp(-found[phrase].shortfall, way.chance - free)
            found[phrase] = found[phrase]._replace(shortfall=float(shortfall))
        else:
            parts = (slice(way.start), slice(way.start, way.end), slice(way.end, -1))
            found[phrase] = Found(
                phrase, free - way.chance, *(text_of(way.tokens[part]) for part in parts)
            )
    return sorted(found.values(), key=lambda it: it.shortfall)
