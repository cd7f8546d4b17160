"""Alexa as a player. She is given what everyone at the table knows, and nothing else."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from chain_game.games.board import Gap, Side
from chain_game.games.seats import Level
from chain_game.words import familiar
from chain_game.words.forms import link_words


class Ability(Struct, frozen=True):
    grade: int  # the hardest familiar combinations that she knows
    blanks: float  # how often her mind goes blank in The Chain Game
    slips: float  # how often she forgets the hints and the far neighbour in Chain Words


ABILITIES = {
    Level.EASY: Ability(grade=1, blanks=0.3, slips=0.85),
    Level.NORMAL: Ability(grade=2, blanks=0.1, slips=0.3),
    Level.HARD: Ability(grade=3, blanks=0.03, slips=0.0),
}


def ways_on(combination: str, grade: int, region: str | None) -> list[str]:
    """The familiar combinations that hold a link word of `combination`."""
    return sorted(
        {known for word in link_words(combination) for known in _known(word, grade, region)}
    )


def answers(combination: str, ability: Ability, region: str | None, rng: Random) -> list[str]:
    """What comes to her mind in The Chain Game, first thought first."""
    if rng.random() < ability.blanks:
        return []
    choices = ways_on(combination, ability.grade, region)
    rng.shuffle(choices)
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
    return sorted(word for word in words if _holds_in_order(word, gap.letters))


def _holds_in_order(word: str, letters: str) -> bool:
    rest = iter(word)
    return len(word) > len(letters) and all(letter in rest for letter in letters)
