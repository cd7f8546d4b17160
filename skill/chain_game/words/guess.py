"""Hear a guess at a missing link: a word, a phrase with its neighbour, or a spelling.

Hearing never sees the answer, so nothing that Alexa asks next can give it away.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from chain_game.words.family_filter import is_masked
from chain_game.words.letters import (
    Said,
    as_letters,
    is_letter_name,
    is_spelling,
    likeliest_letters,
)
from chain_game.words.lexicon import is_combination, is_word
from chain_game.words.offers import is_chatter, is_table_talk, last_offer
from chain_game.words.phrases import split_off, split_phrase
from chain_game.words.readings import ways_to_say
from chain_game.words.sameness import bare, same_word
from chain_game.words.spelling import is_finished, is_whole_word, read_spelling
from chain_game.words.vocabulary import look_up

LONGEST_HEARD = 400  # characters: room for a long word with a cue for every letter
MOST_LETTERS = 40

_BEFORE_A_WORD = frozenset({"a", "an", "the", "oh", "ah", "eh", "er", "okay", "so", "and"})
_SYLLABLE = 3  # letters that a recogniser may run together in a spelling: "b a s ket"


class Kind(StrEnum):
    WORD = "word"  # a clearly heard word
    SPELLED = "spelled"  # a whole spelled word, which is final
    LETTERS = "letters"  # letters that spell no word yet
    NOISE = "noise"  # heard as no word


class GuessVerdict(StrEnum):
    RIGHT = "right"
    UNSURE = "unsure"
    WRONG = "wrong"


class Guess(NamedTuple):
    kind: Kind
    word: str  # the best reading; for LETTERS, all the letters so far
    beside: str | None = None  # the neighbour that was said with it
    readings: tuple[str, ...] = ()  # these count in any form or homophone
    verbatim: tuple[str, ...] = ()  # these count letter for letter, for a family's own words

    def matches(self, answer: str) -> bool:
        wanted = bare(answer)
        if not wanted:
            return False
        if wanted in self.verbatim:
            return True
        if self.kind is Kind.LETTERS and len(self.word) > 1 and wanted.startswith(self.word):
            return False  # a good beginning is asked to go on, as a bad one is
        return any(same_word(word, wanted) for word in self.readings)

    def verdict(self, answer: str) -> GuessVerdict:
        if self.matches(answer):
            return GuessVerdict.RIGHT
        is_unclear = self.kind in (Kind.NOISE, Kind.LETTERS)
        return GuessVerdict.UNSURE if is_unclear else GuessVerdict.WRONG


def hear_guess(heard: str, *, neighbours: Sequence[str] = (), letters: str = "") -> Guess:
    """Hear a guess at a gap beside `neighbours`, after the `letters` of earlier breaths."""
    if len(heard) > LONGEST_HEARD or len(letters) > MOST_LETTERS:
        return Guess(Kind.NOISE, "")
    if is_masked(heard):
        return Guess(Kind.NOISE, "")
    # A guess is one word, so "5:00" by itself is FIVE.
    ways = sorted((way.words for way in ways_to_say(heard)), key=lambda words: len(words) > 1)
    guesses = [_hear(words, neighbours, letters) for words in ways]
    return next((guess for guess in guesses if guess.beside), guesses[0])


def _hear(said: list[str], neighbours: Sequence[str], letters: str) -> Guess:
    offer = last_offer(said, [bare(neighbour) for neighbour in neighbours])
    if not offer:
        return Guess(Kind.NOISE, "")
    earlier = bare(letters)
    is_going_on = earlier and all(map(is_letter_name, offer))
    words, beside = (offer, None) if is_going_on else split_phrase(offer, neighbours)
    guess = _hear_alone(words, earlier)
    if beside is None and guess.kind is not Kind.LETTERS:
        guess = _without_neighbour(guess, neighbours)
    elif beside and guess.kind is Kind.LETTERS and is_combination(" ".join(offer)):
        guess = Guess(Kind.WORD, guess.word, readings=(guess.word,))  # "t shirt"
    as_written = (bare("".join(words)), bare("".join(offer)))
    return guess._replace(beside=beside or guess.beside, verbatim=guess.verbatim + as_written)


def check_guess(answer: str, heard: str) -> GuessVerdict:
    return hear_guess(heard).verdict(answer)


def _without_neighbour(guess: Guess, neighbours: Sequence[str]) -> Guess:
    parts = split_off(guess.word, neighbours)
    if parts is None:
        return guess
    word, beside = parts
    kind = Kind.WORD if guess.kind is Kind.NOISE and _is_clear(word) else guess.kind
    return Guess(kind, word, beside, (word, guess.word), guess.verbatim)


def _hear_alone(words: list[str], earlier: str) -> Guess:
    """A guess with no neighbour in it. Text is tried as a word before it is tried as letters."""
    if len(words) == 1:
        return _hear_one(words[0], earlier)
    said = as_letters(words)
    first, last = words[0], words[-1]
    if word := _said_and_spelled(words):
        return Guess(Kind.SPELLED, word, readings=(word,))
    if len(words) == 2 and not earlier and first in (*_BEFORE_A_WORD, last) and _is_clear(last):
        return _hear_words([last])  # "a bee" and "sea sea" only look like two letters
    if _is_clear(last) and not said[-1].letter_like:
        return _hear_ending_in_word(words, earlier)
    if _is_clear(first) and not said[0].letter_like and is_spelling(said[1:]):
        spelled = _hear_spelling(said[1:], "")
        is_whole = spelled.kind is Kind.SPELLED and len(first) > _SYLLABLE
        if is_whole or first.startswith(spelled.word):
            return spelled  # "house, h o u", or a word and then a different one spelled
    if is_spelling(said) or (said[0].letter_like and (earlier or first == "double")):
        return _hear_spelling(said, earlier)
    return _hear_words(words)


def _said_and_spelled(words: list[str]) -> str | None:
    """The word in "sea, s e a" or "s e a, sea"."""
    said = as_letters(words)
    if all(word.plain for word in said) and is_finished(likeliest_letters(said)):
        return None  # "are a are ee" is RARE
    for word, spelling in ((words[0], words[1:]), (words[-1], words[:-1])):
        if len(spelling) > 1 and word == likeliest_letters(as_letters(spelling)):
            return word
    return None


def _hear_one(word: str, earlier: str) -> Guess:
    """Amid a spelling, one word is more letters unless it is the whole word: "s e", then "sea"."""
    said = as_letters([word])
    if earlier and not (word.startswith(earlier) and word != earlier and _is_clear(word)):
        if said[0].letter_like or not _is_clear(word) or is_whole_word(earlier + word):
            return _hear_spelling(said, earlier)
    elif is_letter_name(word) and not is_finished(word):
        return Guess(Kind.LETTERS, said[0].likeliest, readings=(said[0].likeliest, word))
    return _hear_words([word])


def _hear_ending_in_word(words: list[str], earlier: str) -> Guess:
    """Letters may come before a word: its spelling, a false start, or the rest of the letters."""
    *before, last = words
    said = as_letters(words)
    if not is_spelling(as_letters(before)):
        return _hear_words(words)
    spelled = _hear_spelling(as_letters(before), earlier)
    if spelled.matches(last):
        return Guess(Kind.SPELLED, last, readings=(last,))  # "h o u s v, house"
    together = _hear_spelling(said, earlier)
    if together.kind is Kind.SPELLED:
        return together
    is_new_guess = spelled.kind is Kind.SPELLED and len(last) > _SYLLABLE
    return _hear_words([last]) if is_new_guess or last.startswith(spelled.word) else together


def _hear_spelling(said: list[Said], earlier: str) -> Guess:
    spelling = read_spelling(said, earlier)
    verbatim = (spelling.letters, earlier + likeliest_letters(said))
    if spelling.whole:
        return Guess(Kind.SPELLED, spelling.words[0], None, spelling.words, verbatim)
    is_letters = len(spelling.letters) <= MOST_LETTERS and (
        sum(not word.letter_like for word in said) <= 1
    )
    kind = Kind.LETTERS if is_letters else Kind.NOISE
    return Guess(kind, spelling.letters, None, spelling.words, verbatim)


def _hear_words(words: list[str]) -> Guess:
    """The last word counts, and so does a compound that was written apart: "sun set"."""
    last, compound = words[-1], "".join(words[-2:])
    readings: tuple[str, ...] = (
        (last, compound) if len(words) > 1 and is_word(compound) else (last,)
    )
    verbatim = (bare(compound),)
    if is_table_talk(words):
        return Guess(Kind.NOISE, " ".join(words), None, readings, verbatim)
    if _is_clear(last):
        return Guess(Kind.WORD, last, None, readings, verbatim)
    if len(words) > 1 or (len(last) > _SYLLABLE + 1 and look_up(last) is None):
        readings += read_spelling(as_letters(words)).words  # letters run together: "craffts"
    return Guess(Kind.NOISE, last, None, readings, verbatim)


def _is_clear(word: str) -> bool:
    return not is_chatter(word) and is_whole_word(word.removesuffix("'s"))
