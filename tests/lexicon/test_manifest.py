"""The built lexicon is what its lists and its builder would give."""

import shutil

import pytest

from tools.lexicon.manifest import DATA, ROOT, changed_since_build, write_manifest

LIST = "tools/lexicon/wordlists/refused/loose.txt"
FORMS = "skill/chain_game/words/forms.py"


def test_the_lexicon_is_not_stale():
    assert changed_since_build() == [], "run: python -m tools.lexicon.build"


@pytest.fixture
def copy(tmp_path):
    """The repository in another place, freshly built, with one small table."""
    unused = shutil.ignore_patterns("__pycache__", "*.tsv", "accepted", "devices")
    for folder in ("tools/lexicon", "skill/chain_game"):
        shutil.copytree(ROOT / folder, tmp_path / "built" / folder, ignore=unused)
    (tmp_path / "built" / DATA / "words.tsv").write_text("fire\tw\n")
    write_manifest(tmp_path / "built")
    return (tmp_path / "built").rename(tmp_path / "moved")


@pytest.mark.parametrize(
    ("name", "addition", "changed"),
    [
        (LIST, "zoo > soup", ["word lists"]),
        ("tools/lexicon/wordlists/refused/new.txt", "zoo > soup", ["word lists"]),
        ("tools/lexicon/speech.py", "LIMIT = 1", ["builder"]),
        (FORMS, "LIMIT = 1", ["builder"]),
        (f"{DATA}/words.tsv", "zoo\tw", ["words.tsv"]),
        (LIST, "# A remark", []),
        (FORMS, "# A remark", []),
        ("skill/chain_game/words/judge.py", "LIMIT = 1", []),
        ("skill/chain_game/host/__init__.py", "LIMIT = 1", []),
    ],
)
def test_only_what_a_build_reads_or_writes_makes_it_stale(copy, name, addition, changed):
    with (copy / name).open("a") as file:
        print(addition, file=file)
    assert changed_since_build(copy) == changed


def test_line_endings_and_docstrings_do_not_count(copy):
    forms = (copy / FORMS).read_bytes()
    (copy / FORMS).write_bytes(forms.replace(b'"""', b'"""Reworded.\n\n', 1))
    for name in (LIST, FORMS, f"{DATA}/words.tsv"):
        (copy / name).write_text((copy / name).read_text("utf-8"), "utf-8", newline="\r\n")
    assert changed_since_build(copy) == []
