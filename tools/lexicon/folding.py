"""Which words are one word: singular and plural, British and American."""

import re
from collections.abc import Iterator

from tools.lexicon.sources import Sources

_BRITISH_SPELLINGS = (
    ("our", "or"),
    ("([iy])s(e|ing|ation)", r"\1z\2"),
    ("([bgt])re(d?)$", r"\1er\2"),
    ("(cent|fib|theat)re", r"\1er"),
    ("ll(ed|er|ing|or|ous)", r"l\1"),
    ("ence$", "ense"),
    ("[ao]e", "e"),
    ("moul", "mol"),
    ("plough", "plow"),
    ("draught", "draft"),
    ("cheque(?=r)", "checke"),
    ("cheque", "check"),
    ("grey", "gray"),
    ("sulph", "sulf"),
    ("scept", "skept"),
    ("gramme$", "gram"),
)
_SHORTEST_BRITISH = 5  # "four" is not "for"


def find_folds(words: set[str], sources: Sources) -> dict[str, str]:
    """Each word's folded form, where that is another word."""
    listed = dict(entry.text.split(">") for entry in sources.lists.spellings)
    common = {word for word in sources.american_words | sources.british_words if word.islower()}

    def fold(word: str) -> str:
        if word in listed:
            return listed[word]
        singular = _singular(word, words, common, sources)
        return listed.get(singular) or _american(singular, sources)

    return {word: folded for word in words | set(listed) if (folded := fold(word)) != word}


def _singular(word: str, words: set[str], common: set[str], sources: Sources) -> str:
    if word.endswith("ss") or (word.endswith("s") and word + "es" in common):  # lens, lenses
        return word
    stems = [stem for stem in _regular_stems(word) if len(stem) > 1 and stem in words]
    if word in common:
        stems = [stem for stem in stems if stem in common]
    elif word.title() in sources.american_words:  # Dallas is not a plural, but Americans is
        stems = [stem for stem in stems if stem in common or stem.title() in sources.everyday_words]
    # Latin plurals are left alone: "media" has a life of its own.
    irregular = sources.irregular_nouns.get(word)
    if irregular in words and word not in sources.wordnet and not word.endswith(("a", "i")):
        stems.append(irregular)
    return max(stems, key=lambda stem: sources.speech.words.get(stem, -99), default=word)


def _regular_stems(word: str) -> Iterator[str]:
    if word.endswith("s"):
        yield word[:-1]
    if word.endswith(("sses", "uses", "ases", "xes", "zes", "ches", "shes", "oes")):
        yield from [word[:-2]] if len(word) > len("toes") else []
    if word.endswith("ies") and len(word) > len("ties"):
        yield word[:-3] + "y"
    if word.endswith("men") and len(word) > len("ramen"):
        yield word[:-3] + "man"


def _american(word: str, sources: Sources) -> str:
    if word in sources.british_words and word not in sources.everyday_words:
        for british, american in _BRITISH_SPELLINGS:
            spelling = re.sub(british, american, word)
            if len(word) >= _SHORTEST_BRITISH and spelling in sources.everyday_words:
                return spelling
    return word
