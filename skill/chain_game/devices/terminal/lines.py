"""A line of styled text, measured in a terminal's columns."""

import textwrap
from collections.abc import Iterator

from prompt_toolkit.utils import get_cwidth

Line = list[tuple[str, str]]  # pieces of text, each after its style


def wrapped(style: str, text: str, width: int, indent: int = 2) -> Iterator[Line]:
    """The speaker counts its rows, so the terminal is never left to wrap one."""
    first, rest = " " * indent, " " * (indent + 2)
    columns = width * len(text) // max(len(text), get_cwidth(text))  # some letters take two
    for row in textwrap.wrap(text, max(columns, 10), initial_indent=first, subsequent_indent=rest):
        yield [(style, row)]


def width_of(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)
