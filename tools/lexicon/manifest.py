"""Digests of what a build read and wrote, by which a test notices a stale lexicon offline.

Line endings, comment lines, docstrings and the repository's place on disk count for nothing.
"""

import ast
import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from tools.lexicon.notation import read_lines

ROOT = Path(__file__).parents[2]
DATA = "skill/chain_game/words/data"
MANIFEST = f"{DATA}/manifest.json"

_WORDLISTS = "tools/lexicon/wordlists"
_BUILDER = "tools.lexicon.build"
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def write_manifest(root: Path = ROOT) -> None:
    text = json.dumps(_digests(root), indent=2) + "\n"
    (root / MANIFEST).write_text(text, "utf-8", newline="\n")


def changed_since_build(root: Path = ROOT) -> list[str]:
    built, now = json.loads((root / MANIFEST).read_text("utf-8")), _digests(root)
    return sorted(name for name in built | now if built.get(name) != now.get(name))


def _digests(root: Path) -> dict[str, str]:
    lists = {
        path.relative_to(root).as_posix(): [line.text for line in read_lines(path)]
        for path in (root / _WORDLISTS).rglob("*.txt")
    }
    outputs = [*(root / DATA).glob("*.tsv"), *(root / DATA).glob("licences/*")]
    return {
        "word lists": _digest(json.dumps(lists, sort_keys=True)),
        "builder": _digest(json.dumps(_builder_code(root), sort_keys=True)),
    } | dict(
        sorted(
            (path.relative_to(root / DATA).as_posix(), _digest(path.read_text("utf-8", "replace")))
            for path in outputs
        )
    )


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _builder_code(root: Path) -> dict[str, list[str]]:
    """The build and all that it imports from this repository, since the judge's code keys rows."""
    code: dict[str, list[str]] = {}
    waiting = [_BUILDER]
    while waiting:
        module = waiting.pop()
        folder = root / "skill" if module.startswith("chain_game.") else root
        path = folder / f"{module.replace('.', '/')}.py"
        if module not in code and path.is_file():
            source = path.read_text("utf-8")
            nodes = list(ast.walk(ast.parse(source)))
            code[module] = _without_prose(source, nodes)
            waiting += _imports(nodes)
    return code


def _imports(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _without_prose(source: str, nodes: Iterable[ast.AST]) -> list[str]:
    """By lines, because a dump of the tree differs from one version of Python to the next."""
    docstrings = (
        it.body[0] for it in nodes if isinstance(it, _DOCUMENTED) and ast.get_docstring(it)
    )
    skipped = {at for it in docstrings for at in range(it.lineno, (it.end_lineno or 0) + 1)}
    lines = (line for at, line in enumerate(source.split("\n"), 1) if at not in skipped)
    return [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
