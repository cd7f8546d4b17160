"""Old iPads make good tables, and stop at Safari 15."""

import re
import subprocess
from pathlib import Path

import pytest

from chain_game.devices import browser
from family import need

ESBUILD = Path(__file__).parents[1] / "node_modules" / ".bin" / "esbuild"
STATIC = Path(browser.__file__).with_name("static")
# These parse, but came after Safari 15.0.
NEWER_CALLS = re.compile(
    r"\b(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|hasOwn|groupBy|fromAsync"
    r"|withResolvers|structuredClone|requestIdleCallback|requestSubmit|showModal|randomUUID"
    r"|throwIfAborted|AbortSignal\.\w+)\("
)


def rewritten(source, *options):
    need(ESBUILD.exists(), "needs esbuild: run npm ci in tests/")
    return subprocess.check_output([ESBUILD, *options], input=source, encoding="utf-8")


def script_suits(source):
    """The parser finds nothing in it to rewrite for Safari 15."""
    plain = rewritten(source)
    return plain == rewritten(source, "--target=safari15") and not NEWER_CALLS.search(plain)


def sheet_suits(source):
    flat = rewritten(source, "--loader=css", "--supported:nesting=false")
    return flat == rewritten(source, "--loader=css")


@pytest.mark.parametrize(("pattern", "suits"), [("*.js", script_suits), ("*.css", sheet_suits)])
def test_safari_15_can_read_the_page(pattern, suits):
    files = list(STATIC.rglob(pattern))

    assert files
    assert [it.name for it in files if not suits(it.read_text(encoding="utf-8"))] == []


def test_what_it_cannot_read_is_noticed():
    for script in (r"said.split(/(?<=\.) /)", "class A { static { go() } }", "lines.at(-1)"):
        assert not script_suits(script)
    assert not sheet_suits("a { &:hover { color: red } }")
