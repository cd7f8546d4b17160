"""Near misses by sound, looked for only among the combinations that hold a link word."""

import re
from functools import lru_cache
from typing import NamedTuple

from chain_game.words.forms import fold, key, root_of
from chain_game.words.lexicon import Source, is_combination, is_word
from chain_game.words.links import Links
from chain_game.words.sounds import frequency, sound_alike, sound_of
from chain_game.words.tables import NEIGHBOURS

# A near miss scores up to 100: mostly its sound, a little its letters, less if it is little known.
_SOUND_SHARE = 0.85
_HANDICAPS = {
    Source.FAMILIAR: 0,
    **dict.fromkeys((Source.ACCEPTED, Source.DICTIONARIES, Source.COMPOUND), 4),
    **dict.fromkeys((Source.DICTIONARY_AND_SPEECH, Source.INFLECTION), 6),
    **dict.fromkeys((Source.DICTIONARY, Source.SPEECH), 11),
}
_SHORTLIST = 12

_DOUBT_FROM = 83.5  # the player is asked again
_MEND_SLURRED_FROM = 86

# A garble that has only one thing it could be is safer to mend than a closer one that has two, so
# these are for the score plus its lead over the next best.
_MEND_LINK_FROM = 80
_MEND_GARBLE_FROM = 89
_MEND_RARE_WORD_FROM = 96
_MOST_LEAD = 25

_ALIKE_FROM = 38  # for the part that changes, since a long word heard right proves nothing
_RARE_WORD_ALIKE_FROM = 62
_RARE_WORD = 2.5  # on the Zipf scale
_PET_ENDINGS = frozenset({"y", "ie", "ey", "o", "i", "a"})

# Each phoneme becomes a letter for every class that it is in, so that an edit distance charges less
# for T against D than for T against M, and less for a lost H than for a lost S.
_VOWELS = "iIeEAaYWVOoQuUR"
_CLASSES = (
    *(_VOWELS, _VOWELS),  # twice, since any vowel is easily heard as another
    *("iIeEy", "EAeVR", "AaYWV", "aOoQWVl", "ouUwl", "YeQi", "rR"),  # qualities and glides
    *("pbtdkgfvTDh", "pbtdkgCJ", "szSZCJ", "szSZCJfT", "mnN", "mnNl", "lrwy"),  # manners
    *("pbfvmw", "tdTDnl", "kgN", "SZCJ"),  # places
    *("pb", "td", "kg", "fv", "TD", "sz", "SZ", "CJ"),  # alike but for voicing
)
_FEATURES = {
    ord(phoneme): "".join(chr(0xC0 + n) for n, members in enumerate(_CLASSES) if phoneme in members)
    + phoneme
    for phoneme in "".join(_CLASSES)
}
_VOWEL = f"[{_VOWELS}]"


class NearMiss(NamedTuple):
    combination: str
    certain: bool  # enough to take it as said; if not, it must never reach the player


class _Candidate(NamedTuple):
    score: float
    combination: str
    same_sound: bool


def near_miss(words: list[str], links: Links) -> NearMiss | None:
    """The linking combination that these words may be a mishearing of."""
    backwards = " ".join(reversed(words))  # is not a mishearing: order matters
    candidates = [
        candidate
        for candidate in _candidates(" ".join(words), links)
        if len(words) == 1 or candidate.combination != backwards
    ]
    if not candidates:
        return None
    best = candidates[0]
    rivals = (it.score for it in candidates if key(it.combination) != key(best.combination))
    if best.same_sound or _may_mend(words, best, best.score - next(rivals, 0), links):
        return NearMiss(_in_number(best.combination, words[-1]), certain=True)
    return NearMiss(best.combination, certain=False) if best.score >= _DOUBT_FROM else None


def neighbours_of(link: str) -> dict[str, Source]:
    """The best known combinations that hold a word."""
    combinations, _, sources = _neighbours(fold(link))
    return dict(zip(combinations, map(Source, sources), strict=True))


def _may_mend(words: list[str], best: _Candidate, lead: float, links: Links) -> bool:
    """Not where mending would hand the player an answer: "fire thrill" is not "fire drill"."""
    meant = best.combination.split()
    changed = _missing(words, meant)
    alike = likeness(changed, _missing(meant, words))
    if is_combination(" ".join(words)) or alike < _ALIKE_FROM:
        return False
    if any(_has_more(word, other) for word in changed for other in meant):
        return False
    confidence = best.score + min(lead, _MOST_LEAD)
    new_words = [word for word in meant if not links.holds(word)]
    uninflected = (word for word in words if word not in changed or root_of(word) == fold(word))
    if new_words and not any(map(links.holds, uninflected)) and not _missing(new_words, words):
        return confidence >= _MEND_LINK_FROM  # the player's own word came through
    if set(map(_in_running_speech, changed)) <= set(map(_in_running_speech, meant)):
        return best.score >= _MEND_SLURRED_FROM
    is_broken_up = len(words) > len(meant)  # "pep or mint"
    if is_broken_up or not all(map(is_word, changed)):
        return confidence >= _MEND_GARBLE_FROM
    is_rare = max(map(frequency, changed)) < _RARE_WORD
    return is_rare and alike >= _RARE_WORD_ALIKE_FROM and confidence >= _MEND_RARE_WORD_FROM


def _has_more(word: str, other: str) -> bool:
    """Whether it is the other with the ending of a name or a pet word: "bluey", "doggo"."""
    ending = word.removeprefix(other).removeprefix(other[-1])
    return word.startswith(other) and ending in _PET_ENDINGS and not sound_alike(word, other)


def likeness(words: list[str], others: list[str]) -> float:
    """How alike they sound, out of 100."""
    from rapidfuzz import fuzz

    heard, meant = (sound_of(" ".join(side)).translate(_FEATURES) for side in (words, others))
    return fuzz.ratio(heard, meant) if heard else 0


def _in_running_speech(word: str) -> str:
    """A closing stop is hardly sounded (deck, debt), and latter is said like ladder."""
    flapped = re.sub(f"(?<={_VOWEL})t(?={_VOWEL})", "d", sound_of(word))
    return re.sub("[ptk]$", "t", re.sub("[bdg]$", "d", flapped))


def _in_number(combination: str, last_heard: str) -> str:
    """In the plural, if it sounded so: "drum stiks" was "drum sticks"."""
    last = combination.split()[-1]
    sounds_plural = last_heard.endswith("s") and not sound_of(last).endswith(("s", "z"))
    return combination + "s" if sounds_plural and fold(last + "s") == last else combination


def _missing(words: list[str], among: list[str]) -> list[str]:
    return [
        word
        for word in words
        if not any(fold(word) == fold(other) or sound_alike(word, other) for other in among)
    ]


def _candidates(heard: str, links: Links) -> list[_Candidate]:
    # Importing rapidfuzz takes longer than the rest of a turn, and most turns never need it.
    from rapidfuzz import fuzz, process

    features = sound_of(heard).translate(_FEATURES)
    candidates = []
    for link in links.words:
        combinations, sounds, sources = _neighbours(link)
        closest = process.extract(features, sounds, scorer=fuzz.ratio, limit=_SHORTLIST)
        for sound, by_sound, index in closest:
            by_letters = fuzz.ratio(heard.replace(" ", ""), combinations[index].replace(" ", ""))
            score = _SOUND_SHARE * by_sound + (1 - _SOUND_SHARE) * by_letters
            score -= _HANDICAPS[Source(sources[index])]
            is_same = sound == features and sources[index] != Source.SPEECH
            candidates.append(_Candidate(score, combinations[index], is_same))
    return sorted(candidates, reverse=True)


@lru_cache(maxsize=16)
def _neighbours(link: str) -> tuple[list[str], list[str], str]:
    row = NEIGHBOURS.get(link)
    NEIGHBOURS.release()  # the largest table, and the least read
    if row is None:
        return [], [], ""
    combinations, sounds, sources = row
    return combinations.split(","), sounds.translate(_FEATURES).split(","), sources
