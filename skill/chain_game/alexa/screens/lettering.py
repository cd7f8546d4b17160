"""Keeping text as text, and making it fit: APL 1.4 cannot shrink a text to its box."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

LINE_HEIGHT = 1.2
SMALL_PRINT = 3.3  # the least size that can be read from across a table

# Entities are decoded last of all, so no expression, resource or tag can be made of them.
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in "&<>${}@"}
# In ems, rounded up from DejaVu Sans Bold. It is a very wide face, so others have room to spare.
_WIDTHS = {
    sign: width
    for signs, width in (
        ("ijlI'.,:; \N{NO-BREAK SPACE}", 0.38),
        ("frt!-()J", 0.5),
        ("cszk?", 0.62),
        ("abdeghnopquvxyEFLPSTYZ0123456789${}", 0.72),
        ("ABCKRVX", 0.78),
        ("DGHNOQU<>&+=", 0.86),
    )
    for sign in signs
}
_WIDEST = 1.12
_SPACE = _WIDTHS[" "]
_TELL_NOTHING = ("The", "Team")


def escaped(text: str) -> str:
    return text.translate(_ENTITIES)


@lru_cache(maxsize=1024)
def ems(text: str) -> float:
    return sum(_WIDTHS.get(sign, _WIDEST) for sign in text)


def shortened(text: str, most_ems: float, ending: str = "…") -> str:
    if ems(text) <= most_ems:
        return text
    room = most_ems - ems(ending)
    kept = sum(width <= room for width in accumulate(map(ems, text)))
    return text[: max(1, kept)].rstrip() + ending


def nicknames(names: Sequence[str], most_ems: float, ending: str = "…") -> list[str]:
    """Names cut to fit, by what tells them apart: Team Ann is Ann, and Player 7 is P7."""
    uses = Counter(word for name in names for word in name.split())
    stems = [name if ems(name) <= most_ems else _own_word(name, uses) for name in names]
    cut = [shortened(stem, most_ems, ending) for stem in stems]
    # Grandma and Grandpa differ only at the end.
    return [
        it if cut.count(it) == 1 else shortened(stem, most_ems, f"'{stem[-2:]}")
        for stem, it in zip(stems, cut, strict=True)
    ]


def _own_word(name: str, uses: Counter[str]) -> str:
    word = min(name.split(), key=lambda it: (it in _TELL_NOTHING, uses[it]))
    if word.isdigit():
        return name[0] + word
    return word.capitalize() if word.islower() and name[0].isupper() else word


def size_to_fit(text: str, width: float, height: float) -> float:
    """The largest type in which the text fits the box, breaking lines only at spaces."""
    words = [ems(word) for word in text.split(" ")]
    size = min(height / LINE_HEIGHT, width / max(*words, 1))
    while _lines(words, width / size) * size * LINE_HEIGHT > height + 0.01:
        size *= 0.95
    return int(size * 10) / 10


def cut_to_fit(text: str, width: float, height: float) -> str:
    """As much of the text as the box holds in small print."""
    kept = " ".join(shortened(word, width / SMALL_PRINT - 1) for word in text.split(" "))
    lines = max(1, int(height / (SMALL_PRINT * LINE_HEIGHT)))
    kept = shortened(kept, lines * width / SMALL_PRINT)
    while lines_of(kept, width, SMALL_PRINT) > lines:
        kept = shortened(kept, ems(kept) - 1)
    return kept


def lines_of(text: str, width: float, size: float) -> int:
    return _lines([ems(word) for word in text.split(" ")], width / size)


def _lines(words: Sequence[float], line_ems: float) -> int:
    lines, filled = 1, words[0]
    for word in words[1:]:
        filled += _SPACE + word
        if filled > line_ems:
            lines, filled = lines + 1, word
    return lines
