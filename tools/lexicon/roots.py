"""Which words are forms of another: jumping and jump, fried and fry, doggy and dog."""

import re
from collections import Counter
from collections.abc import Iterator

from tools.lexicon.notation import texts
from tools.lexicon.sources import Sources

_SHORT_SYLLABLE = "(qu|[^aeiouy])*[aeiou][^aeiouwxy]"  # it would double: "hoping" is not of "hop"


def find_roots(words: set[str], folds: dict[str, str], sources: Sources) -> dict[str, str]:
    """For each word that is a form of another, that other's folded form."""
    listed = dict(text.split(">") for text in texts(sources.lists.forms))
    common = {word for word in sources.american_words | sources.british_words if word.islower()}

    def root(word: str) -> str:
        if word in listed:
            return listed[word]
        if word not in common:
            return word  # Boeing
        return _verb(word, common, sources) or _adjective(word, sources) or word

    def folded_root(word: str) -> str:
        found = root(folds.get(word, word))
        found = listed.get(found, found)  # "sunnier" is of "sunny", which is of "sun"
        return folds.get(found, found)

    return {word: it for word in words if (it := folded_root(word)) != folds.get(word, word)}


def _uses(word: str, sources: Sources) -> Counter[str]:
    return sources.wordnet.get(word, Counter())


def _verb(word: str, common: set[str], sources: Sources) -> str | None:
    if word in sources.irregular_verbs:
        return sources.irregular_verbs[word]
    stems = (stem for ending in ("ing", "ed") for stem in _stems(word, ending))
    verbs = [stem for stem in stems if stem in common and _uses(stem, sources)["verb"]]
    return max(verbs, key=lambda stem: _uses(stem, sources)["verb"], default=None)


def _adjective(word: str, sources: Sources) -> str | None:
    """Only where both degrees exist, and the word is not mainly a noun: "corner", "cooler"."""
    uses = _uses(word, sources)
    if uses["noun"] + uses["verb"] > uses["adj"] + uses["adv"]:
        return None
    start = re.sub("e(r|st)$", "", word)
    if not {start + "er", start + "est"} <= sources.everyday_words:
        return None
    stems = (stem for ending in ("er", "est") for stem in _stems(word, ending))
    return next((stem for stem in stems if _uses(stem, sources)["adj"]), None)


def _stems(word: str, ending: str) -> Iterator[str]:
    """What may take this ending and be spelled so."""
    stem = word.removesuffix(ending)
    if stem == word or not re.search("[aeiouy]", stem):  # king, shed
        return
    if ending != "ing" and stem.endswith("e"):  # seed, and also freed, which is listed
        return
    if not re.fullmatch(_SHORT_SYLLABLE, stem):
        yield stem
    yield stem + "e"
    if stem[-2:] == stem[-1] * 2:
        yield stem[:-1]
    if ending != "ing" and stem.endswith("i"):
        yield stem[:-1] + "y"
