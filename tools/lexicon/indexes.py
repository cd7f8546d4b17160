"""The tables of combinations: by their keys, and by their link words."""

from collections import defaultdict
from collections.abc import Container

from chain_game.words.forms import fold, key, link_words, parts_of
from chain_game.words.lexicon import Source
from chain_game.words.sounds import sound_of
from tools.lexicon.combinations import Combination
from tools.lexicon.notation import Listed
from tools.lexicon.vocabulary import Rows

_MOST_NEIGHBOURS = 800
_RANK = {source: rank for rank, source in enumerate(Source)}


def combination_rows(combinations: dict[str, Combination]) -> Rows:
    return {
        its_key: [found.source, *(found.spellings if _needs_spelling(its_key, found) else [])]
        for its_key, found in combinations.items()
    }


def _needs_spelling(its_key: str, found: Combination) -> bool:
    """The judge says a last word back as it was heard, so the loosest rows omit a plural there."""
    if found.source not in (Source.SPEECH, Source.EVERYDAY):
        return found.spellings != [its_key]
    return found.spellings not in ([its_key], [its_key + "s"])


def familiar_rows(familiar: list[Listed]) -> Rows:
    """A combination that is listed in two forms keeps its easier grade."""
    rows = defaultdict(list)
    seen = set()
    for listed in sorted(familiar, key=lambda listed: (listed.grade, listed.text)):
        combination = listed.text
        if key(combination) in seen:
            continue
        seen.add(key(combination))
        cell = f"{combination},{listed.grade},{listed.region or ''},{'+' if listed.closed else ''}"
        for link in {fold(word) for word in link_words(combination)}:
            rows[link].append(cell)
    return rows


def neighbour_rows(combinations: dict[str, Combination], familiar_links: Container[str]) -> Rows:
    """For each link word, the best known combinations that hold it, and their sounds.

    The two largest sources are indexed only under the words that chains really pass through.
    Everyday phrases are left out: they are too loose to be what a garbled answer meant.
    """
    holding = defaultdict(list)
    indexed = (it for it in combinations.values() if it.source is not Source.EVERYDAY)
    for combination in sorted(indexed, key=lambda it: (_RANK[it.source], it.spellings)):
        words = link_words(combination.spellings[0])
        for link in {fold(part) for word in words for part in (word, *parts_of(word))}:
            is_minor = combination.source in (Source.DICTIONARY, Source.SPEECH)
            if not is_minor or (len(words) == 2 and link in familiar_links):
                holding[link].append(combination)
    return {link: _row(neighbours[:_MOST_NEIGHBOURS]) for link, neighbours in holding.items()}


def _row(neighbours: list[Combination]) -> list[str]:
    return [
        ",".join(neighbour.spellings[0] for neighbour in neighbours),
        ",".join(sound_of(neighbour.spellings[0]) for neighbour in neighbours),
        "".join(neighbour.source for neighbour in neighbours),
    ]
