"""Pairs that no list has, but that are said together often enough to be combinations."""

from collections.abc import Collection, Iterator

from chain_game.words.forms import fold, key_of_words
from chain_game.words.lexicon import is_word
from chain_game.words.sounds import frequency
from tools.lexicon.grammar import PARTICLES, Grammar
from tools.lexicon.speech import Speech

COMMON_WORD = 4.2  # on the Zipf scale

# The strength that a pair needs, by its shape. The likelier a scrap, the more.
_DESCRIBED_NOUN = 1.0
_TWO_NOUNS = 1.2
_COMMON_WORDS = 1.7  # the lists cover these well, and chance pairs them often
_DOUBTFUL = 2.4  # perhaps a subject and its verb, or a listed pair backwards
_PHRASAL_VERB = 2.6
_VERB_AND_OBJECT = 3.2

_PREPOSITIONS = frozenset({"in", "on"})  # after a verb, mostly not its particle: "resulted in"


def strength(speech: Speech, first: str, second: str) -> float:
    """How far above chance a pair is said, with a bonus for being said often."""
    if (first, second) not in speech.following:
        return float("-inf")
    return speech.pmi(first, second) + 0.5 * (speech.joint(first, second) + 7)


def spoken_pairs(speech: Speech, grammar: Grammar, listed: Collection[str]) -> Iterator[str]:
    usable = {word for word in speech.words if len(word) > 2 and is_word(word) and "." not in word}
    usable -= grammar.function_words | grammar.vague_words
    usable = {word for word in usable if fold(word) not in grammar.adult_words}
    first_words = {
        word
        for word in usable - grammar.loose_first_words
        if not grammar.is_contraction(word) and not grammar.is_compared(word)
    }
    last_words = {word for word in usable - grammar.loose_last_words if "'" not in word}
    last_words |= PARTICLES - _PREPOSITIONS
    cut_short = set(_ends_of_phrases(listed))
    for first, second in speech.following:
        if first not in first_words or second not in last_words:
            continue
        found = strength(speech, first, second)
        if found < _DESCRIBED_NOUN or fold(first) == fold(second):
            continue
        needed = _strength_needed(grammar, first, second)
        if needed is None or found < needed or key_of_words([first, second]) in cut_short:
            continue
        # Items of a list are said in either order: "coffee, tea".
        is_reversible = strength(speech, second, first) >= _DESCRIBED_NOUN
        if found >= _DOUBTFUL or not (is_reversible or key_of_words([second, first]) in listed):
            yield f"{first} {second}"


def _ends_of_phrases(listed: Collection[str]) -> Iterator[str]:
    """What is left of a phrase when a pair in it is cut through: "york times", "chocolate ice"."""
    for phrase in listed:
        if phrase.count(" ") == 2:
            first, middle, last = phrase.split()
            start, end = f"{first} {middle}", f"{middle} {last}"
            if start in listed:
                yield end
            if end in listed:
                yield start


def _strength_needed(grammar: Grammar, first: str, second: str) -> float | None:
    """None for a shape that is never a combination."""
    before, after = grammar.shares(first), grammar.shares(second)
    if second in PARTICLES:
        return _PHRASAL_VERB if before["verb"] + before["past"] + before["ing"] > 0.5 else None
    if before["ing"] > 0.5 and after["adv"] > 0.9 and second.endswith("ly"):
        return _DOUBTFUL  # "laughing heartily"
    noun_after = after["noun"] + after["name"] + after["ing"] / 3
    # A singular subject's verb ends in s, so "job hunt" must be two nouns.
    cannot_be_verb = before["noun"] + before["name"] > 0.5 and fold(second) == second
    is_described = before["adj"] + before["ing"] > 0.75  # "wry grin", "comparing notes"
    if (cannot_be_verb and after["noun"]) or (is_described and after["noun"] > 0.1):
        noun_after += after["verb"]
    if noun_after < 0.3 or before["adv"] > 0.5:
        return None
    if before["verb"] > 0.7 or (before["past"] > 0.6 and grammar.is_common_verb(first)):
        return None if grammar.is_common_verb(first) and before["verb"] > 0.7 else _VERB_AND_OBJECT
    if _is_plural(first) and _is_plural(second) and "'" not in first:
        return None  # items of a list: "pots, pans"
    if noun_after < 0.55 or _is_plural(first):
        return _DOUBTFUL
    if min(frequency(first), frequency(second)) >= COMMON_WORD:
        return _COMMON_WORDS
    return _TWO_NOUNS if before["noun"] > 0.5 else _DESCRIBED_NOUN


def _is_plural(word: str) -> bool:
    """Or a possessive, which sounds the same."""
    return word.endswith(("s", "s'")) and fold(word) != word
