"""Rebuild skill/chain_game/words/data from the open sources and tools/lexicon/wordlists.

The first run downloads the sources, and needs apt-get, dpkg, pip, npm and node.
"""

import argparse
import shutil
import sys
from collections import Counter
from pathlib import Path

from chain_game.words import tables
from tools.lexicon.combinations import find_combinations
from tools.lexicon.conflicts import check_as_heard, check_as_written
from tools.lexicon.fetch import NOTICES, fetch
from tools.lexicon.indexes import combination_rows, familiar_rows, neighbour_rows
from tools.lexicon.lists import read_lists
from tools.lexicon.manifest import write_manifest
from tools.lexicon.notation import BadList
from tools.lexicon.sources import Sources, read_sources
from tools.lexicon.vocabulary import Rows, homophone_rows, offensive_rows, word_rows

DOWNLOADS = Path(__file__).parents[2] / "build" / "lexicon-sources"


def write(table: tables.SortedFile, rows: Rows) -> None:
    lines = sorted("\t".join([key, *cells]).encode() + b"\n" for key, cells in rows.items())
    # A running process may have the old file mapped, so it is replaced, not overwritten.
    path = Path(table.path)
    draft = path.with_suffix(".draft")
    draft.write_bytes(b"".join(lines))
    draft.replace(path)
    print(f"{path.name}: {len(lines):,} rows, {path.stat().st_size / 1e6:.1f} MB")


def build(sources: Sources) -> None:
    # The tables of words come first: the rest are keyed by the judge's own code, which reads them.
    words = word_rows(sources)
    write(tables.WORDS, words)
    write(tables.HOMOPHONES, homophone_rows(words))
    write(tables.OFFENSIVE, offensive_rows(sources))
    check_as_heard(sources.lists)

    combinations = find_combinations(sources)
    write(tables.COMBINATIONS, combination_rows(combinations))
    familiar = familiar_rows(sources.lists.familiar)
    write(tables.FAMILIAR, familiar)
    write(tables.NEIGHBOURS, neighbour_rows(combinations, familiar))
    for source, count in Counter(found.source for found in combinations.values()).most_common():
        print(f"  {source.name.lower()}: {count:,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--downloads", type=Path, default=DOWNLOADS, help="where sources are kept")
    downloads = parser.parse_args().downloads
    try:
        lists = read_lists()
        check_as_written(lists)
        fetch(downloads)
        build(read_sources(downloads, lists))
    except BadList as faults:
        sys.exit(f"{faults}\nThe lexicon was not built.")
    licences = Path(tables.WORDS.path).with_name("licences")
    licences.mkdir(exist_ok=True)
    for name, notice in NOTICES.items():
        shutil.copyfile(downloads / notice, licences / name)
    write_manifest()


if __name__ == "__main__":
    main()
