"""Standard input, a line at a time."""

from collections.abc import Iterator

LONGEST_LINE = 1_000_000  # characters

_STDIN = 0


def lines() -> Iterator[str]:
    """A line past the limit is cut one character after it, so that no input can fill the memory."""
    with open(_STDIN, encoding="utf-8-sig", errors="replace", newline="\n", closefd=False) as stdin:
        while line := stdin.readline(LONGEST_LINE + 1):
            yield line.removesuffix("\n")
            while len(line) > LONGEST_LINE and not line.endswith("\n"):
                line = stdin.readline(LONGEST_LINE + 1)
