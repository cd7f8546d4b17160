"""Alexa as a player. She is given what everyone at the table knows, and nothing else."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from chain_game.games.board import Gap, Side, holds_in_order
from chain_game.games.seats import Level
from chain_game.words import familiar
from chain_game.words.familiar import EASY_GRADE
from chain_game.words.forms import fold, link_words

# By grade, how many ways on there must be for something always to come to mind.
_PLENTY = {EASY_GRADE: 10, 2: 16}
_PLENTY_FOR_AN_EXPERT = {3: 4}
_WEIGHED = 8  # answers, when she steers


class Ability(Struct, frozen=True):
    grade: int  # the hardest familiar combinations that she knows
    blanks: float  # how often her mind goes blank at a pair with hardly any way on
    slips: float  # how often she forgets the hints and the far neighbour in Chain Words
    lapses: float = 0  # how often it goes blank at any pair at all
    steers: bool = False


ABILITIES = {
    Level.EASY: Ability(grade=1, blanks=0.9, slips=0.85, lapses=0.25),
    Level.NORMAL: Ability(grade=2, blanks=0.8, slips=0.3),
    Level.HARD: Ability(grade=3, blanks=0.4, slips=0.0, steers=True),
}


def ways_on(combination: str, grade: int, region: str | None) -> list[str]:
    """The other familiar combinations that hold a link word of `combination`."""
    known = {it for word in link_words(combination) for it in _known(word, grade, region)}
    return sorted(known - {combination})


def answers(
    combination: str, ability: Ability, region: str | None, rng: Random, stale: Collection[str] = ()
) -> list[str]:
    """H4: what comes to her mind, first thought first. She is stumped where a person would be.

    She keeps the `stale` words, which have been links lately, only if she must.
    """
    enough = _PLENTY_FOR_AN_EXPERT if ability.steers else _PLENTY
    plenty = max(len(ways_on(combination, grade, region)) / it for grade, it in enough.items())
    scarcity = max(0.0, 1 - plenty)
    if rng.random() < ability.lapses + (1 - ability.lapses) * ability.blanks * scarcity:
        return []
    choices = ways_on(combination, ability.grade, region)
    rng.shuffle(choices)

    def is_stale(answer: str) -> bool:
        return any(fold(word) in stale for word in answer.split())

    choices.sort(key=is_stale)
    if ability.steers:
        choices[:_WEIGHED] = sorted(
            choices[:_WEIGHED], key=lambda it: (is_stale(it), len(ways_on(it, EASY_GRADE, region)))
        )
    return choices


def guess(
    gaps: Sequence[Gap],
    shown: Collection[str | None],
    ability: Ability,
    region: str | None,
    rng: Random,
) -> tuple[Side, str | None]:
    """Her pick and guess in Chain Words: the gap with the fewest words that fit."""
    careful = rng.random() >= ability.slips
    choices = {
        gap.side: [
            word
            for word in _fitting(gap, ability.grade, region, careful)
            if word not in gap.tried and word not in shown
        ]
        for gap in gaps
    }
    hopeful = [side for side, words in choices.items() if words]
    if not hopeful:
        return gaps[0].side, None
    side = min(hopeful, key=lambda side: len(choices[side])) if careful else rng.choice(hopeful)
    return side, rng.choice(choices[side])


def wager(score: int, best_rival: int, level: Level, rng: Random) -> int:
    """At hard, just enough to pass a rival who doubles; otherwise a round sum on a whim."""
    if level is Level.HARD:
        return max(0, min(score, 2 * best_rival - score + 10))
    return rng.randrange(0, score + 1, 10)


def _known(word: str, grade: int, region: str | None) -> list[str]:
    return [
        entry.combination
        for entry in familiar.holding(word)
        if entry.grade <= grade and entry.region in (None, region)
    ]


def _fitting(gap: Gap, grade: int, region: str | None, careful: bool) -> list[str]:
    def beside(neighbour: str, place: int) -> set[str]:
        pairs = (known.split() for known in _known(neighbour, grade, region))
        return {pair[1 - place] for pair in pairs if len(pair) == 2 and pair[place] == neighbour}

    sides = [beside(word, place) for place, word in enumerate((gap.above, gap.below)) if word]
    if not careful:
        return sorted(sides[0])
    words = set.intersection(*sides) or set.union(*sides)
    return sorted(
        it for it in words if len(it) > len(gap.letters) and holds_in_order(it, gap.letters)
    )
