"""Asks the recogniser about what could be said: a beam search held to a list of phrases.

Phrases are matched by their letters alone, so every way of writing one counts toward it: "Fire
truck", "firetruck!" and "F-I-R-E truck".
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chain_game.speech.audio import Samples
from chain_game.speech.recogniser import END, Decoding, Step

_NARROW = (5,)  # how many ways are followed at each step, and from then on
_WIDE = (40, 20, 10, 6)  # among hundreds of phrases, a first token says little
_AMID = (8,)
_MANY = 30  # phrases
_MOST_TRIED = 300  # tokens, at each step of each way
_LEEWAY = 2  # tokens
_LONGEST_GAP = 2  # tokens in a row that add no letter


class Phrases:
    """What could be said. Of two with the same letters, the first stands."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._spelled = {letters_of(it): it for it in reversed(list(phrases))}
        self._sorted = sorted(self._spelled)

    def __len__(self) -> int:
        return len(self._sorted)

    def begin_with(self, letters: str) -> bool:
        place = bisect_left(self._sorted, letters)
        return place < len(self._sorted) and self._sorted[place].startswith(letters)

    def spelled(self, letters: str) -> str | None:
        return self._spelled.get(letters)


class Found(NamedTuple):
    phrase: str
    shortfall: float  # how much less likely it is than the free reading, as a natural logarithm
    before: str
    written: str  # the phrase as the recogniser would write it
    after: str

    def in_place(self, words: str | None = None) -> str:
        return " ".join(filter(None, (self.before, words or self.phrase, self.after)))


class _Way(NamedTuple):
    """One way that the words might go. It leaves the free reading at `start`."""

    chance: float
    tokens: tuple[int, ...]
    start: int
    letters: str = ""
    end: int | None = None  # where its phrase ended
    gap: int = 0


_Reached = tuple[_Way, Step, int]  # with the decoder's step, and its row there


@lru_cache(maxsize=16_384)
def letters_of(text: str) -> str:
    return re.sub(r"[\s.,!?'\"-]", "", text.lower())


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
        ]
        finished += [way for way, _, _ in reached if way.tokens[-1] == END]
        going_on = [it for it in reached if it[0].tokens[-1] != END]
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
        letters = letters_of(piece)
        fits = not letters or phrases.begin_with(way.letters + letters)
        if not (fits or may_leave or token == END or way.end is not None):
            continue
        new = way._replace(chance=way.chance + float(chances[token]), tokens=(*way.tokens, token))
        if way.end is not None:
            yield new  # past its phrase, it only goes the likeliest way
            return
        if token == END:
            if is_whole:
                yield new._replace(end=len(way.tokens))
        elif not letters:
            if way.gap < (_LONGEST_GAP if way.letters else not way.start):
                yield new._replace(gap=way.gap + 1)
        elif fits:
            if way.letters or not way.start or piece.startswith(" "):
                yield new._replace(letters=way.letters + letters, gap=0)
        elif may_leave and piece.startswith(" "):
            may_leave = False
            yield new._replace(end=len(way.tokens))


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
