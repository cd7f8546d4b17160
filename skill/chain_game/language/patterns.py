"""Patterns as they are written down, each beside its examples.

    [stop]
    (stop|end) the game [for {name}]
      + please stop the game
      - they had to stop the game of tag

`(a|b)` is a choice, `[a]` is optional and `{a}` is a slot. Groups hold whole words, and do not
nest. `<a> = b|c`, on a line of its own, names some choices for the lines below it.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from chain_game.language.acts import Command

Choices = tuple[tuple[str, ...], ...]
Node = Choices | str  # a string is a slot's name

_NODE = r"\(([^)]*)\)|\[([^]]*)\]|\{(\w+)\}|(\S+)"


class Pattern(NamedTuple):
    command: Command
    text: str
    examples: list[str]
    counter_examples: list[str]


def patterns_in(text: str) -> list[Pattern]:
    for name, choices in re.findall(r"(?m)^(<\w+>) = (.*)", text):
        text = text.replace(name, choices)
    patterns: list[Pattern] = []
    for line in text.splitlines():
        if line.startswith("  "):
            last = patterns[-1]
            (last.examples if line[2] == "+" else last.counter_examples).append(line[4:])
        elif line[:1] == "[" and line[-1] == "]" and line[1:-1].isidentifier():
            command = Command(line[1:-1])
        elif line and line[0] != "#" and " = " not in line:
            patterns.append(Pattern(command, line, [], []))
    return patterns


@cache
def nodes_of(pattern: str) -> tuple[Node, ...]:
    return tuple(
        slot
        or (
            *(tuple(it.split()) for it in (one or optional or word).split("|")),
            *[()] * bool(optional),
        )
        for one, optional, slot, word in re.findall(_NODE, pattern)
    )


def expand(pattern: str) -> Iterator[str]:
    """Every sentence that a pattern stands for, with its slots still in it."""
    return map(_joined, product(*_choices(pattern)))


def samples(pattern: str) -> Iterator[str]:
    """Enough of them to use every choice once."""
    choices = _choices(pattern)
    for place in range(max(map(len, choices))):
        yield _joined(tuple(it[place % len(it)] for it in choices))


def _choices(pattern: str) -> list[Choices]:
    return [((f"{{{it}}}",),) if isinstance(it, str) else it for it in nodes_of(pattern)]


def _joined(choices: Choices) -> str:
    return " ".join(word for words in choices for word in words).replace(" 's", "'s")
