"""Readers for the dictionaries. Entries come back as their makers spelled them."""

import gzip
import re
from collections import Counter, defaultdict
from pathlib import Path

from tools.lexicon.fetch import WIKDICT_LANGUAGES

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_WIKDICT_HEADWORD = re.compile(r"^([A-Za-z0-9][^/<\n]*?) /.*/(?: <\w+>)?$", re.MULTILINE)


def _wordnet_rows(folder: Path, name: str) -> list[list[str]]:
    lines = (folder / "usr/share/wordnet" / name).read_text("utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]  # the licence is indented


def read_wordnet(folder: Path) -> dict[str, Counter[str]]:
    """Each entry's parts of speech, weighed by its senses and by how often they were tagged."""
    entries: dict[str, Counter[str]] = defaultdict(Counter)
    for part in PARTS_OF_SPEECH:
        for lemma, _, senses, *_ in _wordnet_rows(folder, f"index.{part}"):
            entries[lemma.replace("_", " ")][part] += int(senses)
    for sense_key, _, count in _wordnet_rows(folder, "cntlist.rev"):
        lemma, _, sense = sense_key.replace("_", " ").partition("%")
        if lemma in entries:
            entries[lemma][_SENSE_KEY_PARTS[sense[0]]] += int(count)
    return dict(entries)


def read_irregular_forms(folder: Path, part: str) -> dict[str, str]:
    """WordNet's irregular inflections of one part of speech: "mice" to "mouse"."""
    return {form: lemma for form, lemma, *_ in _wordnet_rows(folder, f"{part}.exc")}


def read_definitions(folder: Path) -> dict[str, set[str]]:
    """The words that WordNet uses to define each entry, its synonyms among them."""
    definitions: dict[str, set[str]] = defaultdict(set)
    for part in PARTS_OF_SPEECH:
        for row in _wordnet_rows(folder, f"data.{part}"):
            lemmas = [lemma.lower() for lemma in row[4 : 4 + 2 * int(row[3], 16) : 2]]
            words = re.findall("[a-z]+", " ".join([*lemmas, *row[row.index("|") :]]).lower())
            for lemma in lemmas:
                definitions[lemma].update(words)
    return dict(definitions)


def read_scowl(folder: Path, name: str) -> set[str]:
    """One of SCOWL's word lists, in which names have capitals."""
    return set((folder / "usr/share/dict" / name).read_text("utf-8").split())


def read_wiktionary(folder: Path) -> set[str]:
    """English headwords. They are read from the entries, since the index drops hyphens."""
    headwords: set[str] = set()
    for language in WIKDICT_LANGUAGES:
        path = folder / f"usr/share/dictd/freedict-eng-{language}.dict.dz"
        headwords.update(_WIKDICT_HEADWORD.findall(gzip.decompress(path.read_bytes()).decode()))
    return headwords


def read_wikipedia(folder: Path) -> set[str]:
    return set((folder / "wikipedia-titles.txt").read_text("utf-8").splitlines())


def read_pronunciations(folder: Path) -> dict[str, list[tuple[str, ...]]]:
    pronunciations = defaultdict(list)
    path = folder / "pocketsphinx/model/en-us/cmudict-en-us.dict"
    for line in path.read_text("utf-8").splitlines():
        word, *phonemes = line.split()
        pronunciations[word.partition("(")[0]].append(tuple(phonemes))
    return dict(pronunciations)
