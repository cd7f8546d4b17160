"""What Alexa never says or shows. The lists are in tools/lexicon/wordlists/offensive.txt."""

import re
from enum import StrEnum
from functools import cache

from chain_game.words.forms import words_of
from chain_game.words.tables import OFFENSIVE

STEMS_ROW = "*"

_LONGEST_PHRASE = 4
_FEWEST_SPELLED = 3
_STARRED = r"(?<![a-z])[a-z]*(?:\*\*|(?<=[a-z])\*(?=[a-z]))[a-z*]*"
_INITIAL_AND_STARS = r"(?<![a-z'])[a-z](?:(?: ?\*){2,}|\*)[a-z*]*"  # "s * * *", "s*"
_MASKED = rf"(?i){_INITIAL_AND_STARS}|{_STARRED}|\[\s*(?:bleep|censored|_+)\s*]"


class Rating(StrEnum):
    OFFENSIVE = "offensive"  # anywhere but inside an innocent phrase
    NAME = "name"  # innocent alone, as a player's name; otherwise offensive
    INNOCENT = "innocent"  # a phrase that excuses its words


def is_offensive(text: str) -> bool:
    """Whether the text holds an obscenity, a slur or a sexual phrase.

    Whole words are matched, so Scunthorpe is safe. Dick and Fanny pass alone, as names, and in
    innocent phrases such as "Moby Dick".
    """
    words = [word.removesuffix("'s").replace("'", "") for word in words_of(text)]
    rude: set[int] = set()
    excused: set[int] = set()
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            rating = _rating(words[start:end])
            if rating is Rating.INNOCENT or (rating is Rating.NAME and len(words) == 1):
                excused.update(range(start, end))
            elif rating:
                rude.update(range(start, end))
    return bool(rude - excused) or is_masked(text) or _is_spelled(words)


def is_masked(text: str) -> bool:
    return len(between_masks(text)) > 1


def between_masks(text: str) -> list[str]:
    """The text around any words that a recogniser hid: "f***", "sh*t", "[bleep]"."""
    return re.split(_MASKED, text) if "*" in text or "[" in text else [text]


def _rating(words: list[str]) -> Rating | None:
    row = OFFENSIVE.get(" ".join(words))
    if row:
        return Rating(row[0])
    return Rating.OFFENSIVE if len(words) == 1 and words[0].startswith(_stems()) else None


@cache
def _stems() -> tuple[str, ...]:
    """Beginnings that make even a made-up word offensive."""
    return tuple(OFFENSIVE.get(STEMS_ROW) or ())


def _is_spelled(words: list[str]) -> bool:
    runs = "".join(word if len(word) == 1 else " " for word in words).split()
    return any(len(run) >= _FEWEST_SPELLED and _rating([run]) is Rating.OFFENSIVE for run in runs)
