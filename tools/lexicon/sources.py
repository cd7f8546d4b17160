"""Everything that the build reads, in one place."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon import dictionaries
from tools.lexicon.lists import WordLists
from tools.lexicon.speech import Speech, read_speech


@dataclass(frozen=True)
class Sources:
    lists: WordLists
    everyday_words: set[str]
    american_words: set[str]
    british_words: set[str]
    wordnet: dict[str, Counter[str]]
    definitions: dict[str, set[str]]
    irregular_nouns: dict[str, str]
    irregular_verbs: dict[str, str]
    wiktionary: set[str]
    wikipedia: set[str]
    pronunciations: dict[str, list[tuple[str, ...]]]
    speech: Speech


def read_sources(folder: Path, lists: WordLists) -> Sources:
    return Sources(
        lists=lists,
        everyday_words=dictionaries.read_scowl(folder, "american-english"),
        american_words=dictionaries.read_scowl(folder, "american-english-large"),
        british_words=dictionaries.read_scowl(folder, "british-english-large"),
        wordnet=dictionaries.read_wordnet(folder),
        definitions=dictionaries.read_definitions(folder),
        irregular_nouns=dictionaries.read_irregular_forms(folder, "noun"),
        irregular_verbs=dictionaries.read_irregular_forms(folder, "verb"),
        wiktionary=dictionaries.read_wiktionary(folder),
        wikipedia=dictionaries.read_wikipedia(folder),
        pronunciations=dictionaries.read_pronunciations(folder),
        speech=read_speech(folder),
    )
