"""The many ways to write one word or combination, brought to one form."""

import re
import unicodedata
from functools import lru_cache

from chain_game.words.digits import number_words
from chain_game.words.vocabulary import look_up

# Patterns are left to re's own cache, so that importing this module compiles nothing.
_TOKEN = r"(\d+(?:,\d{3}(?!\d))*)(?:'?(st|nd|rd|th|s)\b)?|([^\W\d_]+(?:'[^\W\d_]+)*)"
_SIGNS = str.maketrans(
    {
        "&": " and ",
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{MODIFIER LETTER APOSTROPHE}": "'",
    }
)

_NEVER_LINKS = frozenset({"a", "an", "and", "n", "of", "or", "the"})
_NO_LINKS_INSIDE = frozenset({"as", "at", "by", "for", "from", "in", "o", "on", "to", "with"})


def words_of(text: str) -> list[str]:
    """Lower-case words, with no accents or punctuation, and with digits spelled out.

    An apostrophe inside a word stays ("cat's", "don't"), so the words can still be said.
    `fold` takes the possessive off.
    """
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_SIGNS)
    if not plain.isascii():
        plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    words: list[str] = []
    for digits, ending, word in re.findall(_TOKEN, plain):
        words += [word] if word else number_words(digits.replace(",", ""), ending)
    return words


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """One form for a word's singular, plural, possessive, and British and American spellings."""
    word = word.lower().removesuffix("'s").replace("'", "") or word
    if known := look_up(word):
        return known.folded
    if word.endswith("s") and not word.endswith("ss") and (known := look_up(word[:-1])):
        return known.folded
    return word


@lru_cache(maxsize=4096)
def root_of(word: str) -> str:
    """One form for all the forms of a word: "jump" for "jumping", and "dog" for "doggies"."""
    folded = fold(word)
    known = look_up(folded)
    return known.root if known else folded


def parts_of(word: str) -> list[str]:
    """A compound's words, or else the word alone."""
    known = look_up(word) or look_up(fold(word))
    return known.parts.split() if known and known.parts else [word]


@lru_cache(maxsize=4096)
def key(combination: str) -> str:
    """The same text for every way to write a combination: "Fireflies" and "fire fly"."""
    return key_of_words(words_of(combination))


@lru_cache(maxsize=4096)
def root_key(combination: str) -> str:
    """The same text for combinations that differ only in their words' forms: "gave up"."""
    return " ".join(map(root_of, key(combination).split()))


def key_of_words(words: list[str]) -> str:
    return " ".join(fold(part) for word in words for part in parts_of(word))


@lru_cache(maxsize=4096)
def link_words(combination: str) -> tuple[str, ...]:
    """The words that can carry over: all but the small words of a phrase like "bed of roses"."""
    words = words_of(combination)
    if len(words) <= 2:
        return tuple(words)
    first, *inside, last = words
    kept = [first, *(word for word in inside if word not in _NO_LINKS_INSIDE), last]
    return tuple(word for word in kept if word not in _NEVER_LINKS) or tuple(words)
