"""Which words and combinations exist, and how that is known."""

from enum import StrEnum

from chain_game.words.forms import fold, key_of_words, parts_of, words_of
from chain_game.words.tables import COMBINATIONS
from chain_game.words.vocabulary import look_up

MOST_WORDS = 4  # jack in the box


class Source(StrEnum):
    """Why a combination is in the lexicon, best known first. The value is its mark in the data."""

    FAMILIAR = "f"
    ACCEPTED = "a"
    DICTIONARIES = "D"
    COMPOUND = "c"
    DICTIONARY_AND_SPEECH = "S"
    INFLECTION = "i"
    DICTIONARY = "d"
    SPEECH = "s"
    EVERYDAY = "e"


_KNOWN_FROM = {
    Source.FAMILIAR: "the familiar list",
    Source.ACCEPTED: "the accepted list",
    Source.DICTIONARIES: "two dictionaries",
    Source.COMPOUND: "a compound word in the dictionary",
    Source.DICTIONARY_AND_SPEECH: "a dictionary, and heard in speech",
    Source.DICTIONARY: "a dictionary",
    Source.SPEECH: "common in speech",
    Source.EVERYDAY: "the list of everyday phrases",
    Source.INFLECTION: "a form of a listed phrase",
}


class Entry:
    def __init__(self, combination: str, known_from: str) -> None:
        self.combination = combination
        self.known_from = known_from

    @property
    def is_only_heard(self) -> bool:
        """Whether no list or dictionary has it."""
        return self.known_from == _KNOWN_FROM[Source.SPEECH]


def find(words: list[str]) -> Entry | None:
    """The combination that these words are, however they were spelled, joined or split."""
    its_key = key_of_words(words)
    row = COMBINATIONS.get(its_key)
    if row is None:
        return None
    source, *spellings = row
    return Entry(_as_said(spellings or [its_key], words), _KNOWN_FROM[Source(source)])


def _as_said(spellings: list[str], words: list[str]) -> str:
    """The lexicon's spelling, but singular or plural as the player had it."""
    if " ".join(words) in spellings:
        return " ".join(words)
    *start, last = listed = spellings[0].split()
    same_word = len(listed) == len(words) and fold(last) == fold(words[-1])
    if same_word and "'" not in words[-1] and is_word(words[-1]):
        last = words[-1]
    return " ".join([*start, last])


def is_word(word: str) -> bool:
    """Whether a dictionary has the word, or it is a name that people often say."""
    known = look_up(word.lower()) or look_up(fold(word))
    return known is not None and known.listed


def is_combination(combination: str) -> bool:
    return find(words_of(combination)) is not None


def split_compound(word: str) -> str | None:
    """The words of a true compound: "light house" for "lighthouse", and None for "carpet"."""
    parts = parts_of(word.lower())
    return " ".join(parts) if len(parts) > 1 else None
