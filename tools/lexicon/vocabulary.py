"""The tables of single words: their forms, sounds and frequencies, and the offensive ones."""

import re
from collections import defaultdict

from chain_game.words.family_filter import STARTS_ROW, STEMS_ROW, Rating
from chain_game.words.sounds import PHONEMES
from tools.lexicon.compounds import find_compounds, labelled_splits
from tools.lexicon.folding import find_folds
from tools.lexicon.notation import texts
from tools.lexicon.roots import find_roots
from tools.lexicon.sources import Sources

Rows = dict[str, list[str]]

_ZIPF_OFFSET = 9  # the Zipf scale is the logarithm of uses in a billion words
_NAME_FROM = 3.0  # a word in no dictionary counts as a word from this frequency
_HOMOPHONE_FROM = 2.2


def _plain(words: set[str]) -> set[str]:
    """Without possessives, accents and capitals."""
    lowered = (word.lower() for word in words if not word.endswith("'s"))
    return {word.replace("'", "") for word in lowered if re.fullmatch("[a-z][a-z']*", word)}


def _sound(phonemes: tuple[str, ...]) -> str:
    return "".join(PHONEMES.get(phoneme) or phoneme.lower() for phoneme in phonemes)


def word_rows(sources: Sources) -> Rows:
    entries = [*sources.lists.written, *sources.lists.extra_words, *sources.lists.recent_words]
    written = {word for entry in entries for word in entry.text.split()}
    closed = {head + tail for head, tail in labelled_splits(sources)[0]}
    listed = _plain(sources.american_words | sources.british_words | written | closed)
    headwords = _plain({word for word in [*sources.wordnet, *sources.wiktionary] if word.islower()})
    words = listed | _plain(set(sources.speech.words))

    folds = find_folds(words | headwords, sources)
    compounds = find_compounds(words | headwords, folds, sources)
    words |= compounds.keys() | {folds[word] for word in words if word in folds}
    roots = find_roots(words, folds, sources)

    # The speech model is older than these words, which would otherwise pass for mishearings.
    frequencies = dict.fromkeys(texts(sources.lists.recent_words), _NAME_FROM)
    for spelling, logarithm in sources.speech.words.items():
        word = spelling.replace("'", "")
        frequencies[word] = max(frequencies.get(word, 0), logarithm + _ZIPF_OFFSET)
    sounds = {word.replace("'", ""): said for word, said in sources.pronunciations.items()}
    sounds |= sources.pronunciations  # "well" is not "we'll"

    rows = {}
    for word in words:
        frequency = frequencies.get(word, 0)
        is_listed = word in listed or word in compounds or frequency >= _NAME_FROM
        rows[word] = [
            folds.get(word, ""),
            " ".join(compounds.get(word, ())),
            f"{frequency:.1f}" if frequency else "",
            "w" if is_listed else "",
            " ".join(map(_sound, sounds.get(word, []))),
            roots.get(word, ""),
        ]
    return rows


def homophone_rows(words: Rows) -> Rows:
    """For each sound, the everyday words that have it, where two words share it."""
    spellings = defaultdict(list)
    for word, (*_, sounds, _) in sorted(words.items()):
        for sound in sounds.split():
            spellings[sound].append(word)

    def is_everyday(word: str) -> bool:
        _, _, frequency, listed, *_ = words[word]
        return bool(listed) and float(frequency or 0) >= _HOMOPHONE_FROM

    rows = {
        sound: list(filter(is_everyday, alike))
        for sound, alike in spellings.items()
        if len(alike) > 1
    }
    return {sound: alike for sound, alike in rows.items() if alike}


def offensive_rows(sources: Sources) -> Rows:
    sections = {heading: texts(entries) for heading, entries in sources.lists.offensive.items()}
    stems, starts = sections.pop("stem"), sections.pop("start")
    words = _plain({*sources.american_words, *sources.speech.words, *sources.wiktionary})
    rows: Rows = {word: [Rating.OFFENSIVE] for word in words if any(s in word for s in starts)}
    listed = {phrase: Rating(heading) for heading, them in sections.items() for phrase in them}
    for phrase, rating in listed.items():
        for form in (phrase, *_plurals(phrase)):
            rows[form] = [Rating.OFFENSIVE if rating is Rating.NAME else rating]
            if rating is Rating.OFFENSIVE:
                rows[form.replace(" ", "")] = [rating]
    rows |= {phrase: [rating] for phrase, rating in listed.items()}
    return rows | {STEMS_ROW: stems, STARTS_ROW: starts}


def _plurals(phrase: str) -> set[str]:
    """With the misspelled ones, since players type: "honkys"."""
    endings = {
        "(?<!s)$": "s",
        "(?<=[^aeiou])y$": "ies",
        "(ss|[xzo]|[cs]h)$": r"\1es",
        "man$": "men",
    }
    return {re.sub(ending, plural, phrase) for ending, plural in endings.items()}
