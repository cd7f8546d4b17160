"""The shape of the source. import-linter holds the boundaries between packages."""

import ast
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from chain_game.host.state.session import KINDS

SOURCE = Path(__file__).parents[1] / "skill/chain_game"
HOST = SOURCE / "host"
KIND = r"""("(chain_game|chain_words|solo)"|[A-Z]\w+\.kind\b)"""
TYPE_CHECK = re.compile(
    rf"isinstance\([^)]*\b(ChainGame|Match|Solo)\b|\b(kind|game) (===?|!==?|is|is not) {KIND}"
)
MOST_PUBLIC_METHODS = 15


@pytest.fixture(scope="module")
def trees():
    """Each file's syntax tree, by its dotted path, such as `chain_game.host.__init__`."""
    return {
        ".".join(it.relative_to(SOURCE.parent).with_suffix("").parts): ast.parse(it.read_bytes())
        for it in SOURCE.rglob("*.py")
    }


@pytest.fixture(scope="module")
def classes(trees):
    found = [
        (file, node)
        for file, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
    ]
    assert len(found) > 100
    return found


def test_no_folder_of_the_host_has_more_than_twelve_modules():
    folders = [it.parent for it in HOST.rglob("__init__.py")]
    assert len(folders) > 5
    assert [it.name for it in folders if len(list(it.glob("*.py"))) > 12] == []


def test_only_the_lobby_asks_which_game_it_is():
    assert TYPE_CHECK.search('table.game === "solo"')
    own = {HOST / kind for kind in (*KINDS, "lobby")}
    files = [it for end in ("py", "js") for it in SOURCE.rglob(f"*.{end}") if it.parent not in own]
    found = [(it.name, hit[0]) for it in files for hit in TYPE_CHECK.finditer(it.read_text())]
    # The household's memory keeps games of this type, and no other.
    assert found == [("host.py", "isinstance(game, Solo")]


def test_no_files_import_each_other_in_a_circle(trees):
    imports = {file: set(imported_by(file, trees)) for file in trees}
    assert circle_in(imports) == []
    imports["chain_game.host.view"].add("chain_game.host.front_door")
    assert "chain_game.host.view" in circle_in(imports)


def test_no_class_has_more_than_fifteen_public_methods(classes):
    sizes = {f"{file}.{node.name}": len(public_methods_of(node)) for file, node in classes}
    assert {name: size for name, size in sizes.items() if size > MOST_PUBLIC_METHODS} == {}


def test_no_two_classes_share_a_name(classes):
    homes = defaultdict(list)
    for file, node in classes:
        homes[node.name].append(file)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def imported_by(file, trees):
    """Imports inside a function, or only for type checking, count too."""
    for node in ast.walk(trees[file]):
        if isinstance(node, ast.Import):
            names = [it.name for it in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), file.rpartition(".")[0])
            names = [f"{module}.{it.name}" for it in node.names]
        else:
            continue
        for name in names:
            parent = name.rpartition(".")[0]
            files = (name, f"{name}.__init__", parent, f"{parent}.__init__")
            yield from [it for it in files if it in trees][:1]


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def public_methods_of(node):
    """Those that it defines itself, with its properties."""
    functions = (it for it in node.body if isinstance(it, ast.FunctionDef | ast.AsyncFunctionDef))
    return {it.name for it in functions if not it.name.startswith("_")}
