"""Numbers as they are heard: "3", "three", "for", "a hundred and twenty", "half"."""

import re
from itertools import pairwise

from chain_game.language.acts import Wager
from chain_game.words.digits import number_words
from chain_game.words.forms import words_of

_VALUES = {number_words(str(value))[0]: value for value in (*range(20), *range(20, 100, 10))}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_SOUND_ALIKE = {"won": 1, "to": 2, "too": 2, "tree": 3, "free": 3, "for": 4, "fore": 4, "ate": 8}
_AROUND_A_NUMBER = frozenset(
    {"um", "uh", "i", "i'll", "wager", "bet", "just", "of", "us", "players", "player", "people"}
    | {"there", "there's", "are", "we", "we're", "it's", "points", "please"}
)
_NOTHING = frozenset({"nothing", "anything", "none", "nil", "nought", "pass", "skip"})
_EVERYTHING = frozenset({"all", "everything", "lot", "max", "maximum", "whole", "works", "broke"})
_OF_AN_AMOUNT = {*_VALUES, *_SCALES, *_SOUND_ALIKE, *_AROUND_A_NUMBER, *_EVERYTHING, *_NOTHING}
_OF_AN_AMOUNT |= {"half", "quarter", "third", "percent", "couple", "a", "and", "the", "it"}


def number_in(text: str) -> int | None:
    """The last number in the text. A word that only sounds like one counts if it stands alone."""
    words = words_of(text.casefold().replace("couple of", "couple").replace("couple", "two"))
    if "minus" in words or "negative" in words or text.lstrip().startswith("-"):
        return None
    number = None
    for before, word in pairwise(["", *words]):
        goes_on = number is not None and (before in _SCALES or before in _VALUES or before == "and")
        if word in _SCALES:
            number = _scaled(number or 0, _SCALES[word]) if before in _VALUES else _SCALES[word]
        elif word in _VALUES:
            number = _joined(number or 0, _VALUES[word], before) if goes_on else _VALUES[word]
    if number is not None:
        return number
    rest = [word for word in words if word not in _AROUND_A_NUMBER]
    return _SOUND_ALIKE.get(rest[0]) if len(rest) == 1 else None


def is_a_count(word: str) -> bool:
    return word in _VALUES


def is_a_number(text: str) -> bool:
    words = words_of(text.replace("a couple of", "two"))
    return bool(words) and all(it in _VALUES or it in _SCALES or it in _SOUND_ALIKE for it in words)


def is_only_an_amount(text: str) -> bool:
    return _OF_AN_AMOUNT.issuperset(words_of(text))


def wager_in(text: str) -> Wager | None:
    """The amount that the words name, whether or not they are meant as a wager."""
    text = text.replace("%", " percent").replace("per cent", "percent").replace("1/2", "half")
    words = set(words_of(text))
    if re.search(r"\d[./]\d|\bpoint \w", text):
        return None
    if words & {"don't", "not"} and "anything" not in words:
        return None
    if "percent" in words:
        return None if (number := number_in(text)) is None else Wager(share=number / 100)
    if "quarter" in words or "third" in words:
        return Wager(share=1 / 4 if "quarter" in words else 1 / 3)
    if "quarters" in words or "thirds" in words:
        return Wager(share=min(1, (number_in(text) or 1) / (4 if "quarters" in words else 3)))
    if "half" in words:
        return Wager(share=0.5)
    if "every" in words:  # "every last one"
        return Wager(share=1)
    if (number := number_in(text)) is not None:
        return Wager(number)
    if words & _EVERYTHING and "nothing" not in words:
        return Wager(share=1)
    return Wager() if words & _NOTHING or words - _AROUND_A_NUMBER == {"no"} else None


def _scaled(number: int, scale: int) -> int:
    """The "hundred" of "one thousand two hundred" multiplies only the two."""
    return number - number % scale + number % scale * scale


def _joined(number: int, value: int, before: str) -> int:
    """Tens and units add up, as in "twenty five"; "one fifty" is 150; "ten, twenty" is 20."""
    if before not in _VALUES or (_VALUES[before] >= 20 and value < 10):
        return number + value
    return number * 100 + value if 0 < number < 10 <= value else value
