"""What Alexa never says or shows. The lists are in tools/lexicon/wordlists/offensive.txt."""

import re
from enum import StrEnum
from functools import cache
from itertools import groupby

from chain_game.words.forms import words_of
from chain_game.words.tables import OFFENSIVE

STEMS_ROW = "*"
STARTS_ROW = "^"

_LONGEST_PHRASE = 4
_STARRED = r"(?<![a-z])[a-z]*(?:\*\*|(?<=[a-z])\*(?=[a-z]))[a-z*]*"
_INITIAL_AND_STARS = r"(?<![a-z'])[a-z](?:(?: ?\*){2,}|\*)[a-z*]*"  # "s * * *", "s*"
_MASKED = rf"(?i){_INITIAL_AND_STARS}|{_STARRED}|\[\s*(?:bleep|censored|_+)\s*]"


class Rating(StrEnum):
    OFFENSIVE = "offensive"  # anywhere but inside an innocent phrase
    NAME = "name"  # innocent alone, as a player's name; otherwise offensive
    INNOCENT = "innocent"  # a phrase that excuses its words
    PEOPLE = "people"  # offensive only beside an insult
    INSULT = "insult"


def is_offensive(text: str, *, may_be_name: bool = True) -> bool:
    """Whether the text holds an obscenity, a slur or a sexual phrase, said or spelled.

    Whole words are matched, so Essex is safe. Dick and Fanny pass in innocent phrases such as
    "Moby Dick", and alone if the text `may_be_name`.
    """
    words = [word.removesuffix("'s").replace("'", "") for word in words_of(text)]
    spelled = letters_joined(words)
    return (
        _is_rude(words, may_be_name and len(words) == 1)
        or (spelled != words and _is_rude(spelled, may_be_name=False))
        or is_masked(text)
    )


def letters_joined(words: list[str]) -> list[str]:
    """With each run of single letters as one word: "t v show" is "tv show"."""
    runs = groupby(words, key=lambda word: len(word) == 1)
    return [word for letters, run in runs for word in (["".join(run)] if letters else run)]


def is_masked(text: str) -> bool:
    return len(between_masks(text)) > 1


def between_masks(text: str) -> list[str]:
    """The text around any words that a recogniser hid: "f***", "sh*t", "[bleep]"."""
    return re.split(_MASKED, text) if "*" in text or "[" in text else [text]


def _is_rude(words: list[str], may_be_name: bool) -> bool:
    rude: set[int] = set()
    excused: set[int] = set()
    ratings: dict[tuple[int, int], Rating | None] = {}
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            rating = ratings[start, end] = _rating(words[start:end])
            if rating is Rating.INNOCENT or (rating is Rating.NAME and may_be_name):
                excused.update(range(start, end))
            elif rating in (Rating.OFFENSIVE, Rating.NAME):
                rude.update(range(start, end))
            elif {rating, ratings.get((start - 1, end - 1))} == {Rating.PEOPLE, Rating.INSULT}:
                rude.update((start - 1, start))
    return bool(rude - excused)


def _rating(words: list[str]) -> Rating | None:
    text = " ".join(words)
    if row := OFFENSIVE.get(text):
        return Rating(row[0])
    has_stem = len(words) == 1 and (
        text.startswith(_row(STARTS_ROW)) or any(stem in text for stem in _row(STEMS_ROW))
    )
    return Rating.OFFENSIVE if has_stem else None


@cache
def _row(name: str) -> tuple[str, ...]:
    """Letters that make even a made-up word offensive."""
    return tuple(OFFENSIVE.get(name) or ())
