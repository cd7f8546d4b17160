"""Re-key and sort the model-written meanings, and rebuild the glosses from WordNet.

Run it after the lexicon is rebuilt. To change a meaning, edit its sentence in meanings.tsv. To add
one, append the combination, a tab and the sentence.
"""

import argparse
import json
import sys
from hashlib import sha256
from pathlib import Path

from chain_game.words.forms import key, words_of
from chain_game.words.tables import WORDS
from tools.lexicon import manifest as lexicon
from tools.lexicon.build import DOWNLOADS
from tools.lexicon.fetch import fetch
from tools.meanings.glosses import Glossary
from tools.meanings.wordnet import read_senses

MEANINGS = "skill/chain_game/content/data/meanings.tsv"
GLOSSES = "skill/chain_game/content/data/glosses.tsv"
MANIFEST = "tools/meanings/manifest.json"


def read_meanings(text: str) -> dict[str, str]:
    """Each combination's sentence. A line's key is ignored, and a new line has none."""
    meanings: dict[str, str] = {}
    for line in filter(str.strip, text.splitlines()):
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) < 2 or not all(cells):
            raise ValueError(f'"{line}" is not a combination, a tab and a sentence.')
        cells = cells[len(cells) % 2 :]
        for combination, sentence in zip(cells[::2], cells[1::2], strict=True):
            if combination in meanings:
                raise ValueError(f'"{combination}" has two meanings.')
            meanings[combination] = sentence
    return meanings


def keyed(meanings: dict[str, str]) -> dict[str, list[str]]:
    rows: dict[str, list[str]] = {}
    for combination, sentence in sorted(meanings.items()):
        rows.setdefault(key(combination), []).extend((combination, sentence))
    return rows


def as_table(rows: dict[str, list[str]]) -> bytes:
    return b"".join(sorted("\t".join([it, *row]).encode() + b"\n" for it, row in rows.items()))


def write_manifest(root: Path = lexicon.ROOT) -> None:
    (root / MANIFEST).write_text(json.dumps(_digests(root), indent=2) + "\n", "utf-8", newline="\n")


def changed_since_build(root: Path = lexicon.ROOT) -> list[str]:
    built, now = json.loads((root / MANIFEST).read_text("utf-8")), _digests(root)
    return sorted(name for name in built | now if built.get(name) != now.get(name))


def _digests(root: Path) -> dict[str, str]:
    tool = root / "tools/meanings"
    paths = [root / lexicon.MANIFEST, root / MEANINGS, root / GLOSSES]
    paths += sorted([*tool.glob("*.py"), *tool.glob("wordlists/*.txt")])
    return {
        path.relative_to(root).as_posix(): sha256(path.read_text("utf-8").encode()).hexdigest()
        for path in paths
    }


def _write(path: Path, rows: dict[str, list[str]]) -> None:
    # A running process may have the old file mapped, so it is replaced, not overwritten.
    draft = path.with_suffix(".draft")
    draft.write_bytes(as_table(rows))
    draft.replace(path)
    print(f"{path.name}: {len(rows):,} rows, {path.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--downloads", type=Path, default=DOWNLOADS, help="where sources are kept")
    downloads, root = parser.parse_args().downloads, lexicon.ROOT
    try:
        meanings = read_meanings((root / MEANINGS).read_text("utf-8"))
    except ValueError as fault:
        sys.exit(f"{fault}\nThe meanings were not built.")
    fetch(downloads)
    glossary = Glossary(word for sentence in meanings.values() for word in words_of(sentence))
    rows = keyed(meanings)
    compounds = {word for word, _, parts, *_ in WORDS if parts}
    senses = read_senses(downloads, lambda it: " " in it or "-" in it or it in compounds)
    glosses = glossary.glosses(senses, explained=rows)
    _write(root / MEANINGS, rows)
    _write(root / GLOSSES, {it: [sentence] for it, sentence in glosses.items()})
    write_manifest()


if __name__ == "__main__":
    main()
