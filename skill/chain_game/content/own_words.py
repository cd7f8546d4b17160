"""The words of one line, by one rule: a mark between words never joins them without a reason.

The reasons are that every word is parted alike, that a header names the cells, or that the lexicon
knows the result. Anything else is left out if it is plainly a label, and otherwise is refused.
"""

import re
from collections import Counter
from itertools import pairwise

from chain_game.words.forms import key, words_of
from chain_game.words.lexicon import find, is_combination, split_compound

CARD, CHAIN = 2, 3  # each is known by its fewest words
NAMED = "\x1f"  # parts the cells that a header names; a line that holds it is refused earlier
LABEL = r"(?:round|level|week|day|page|set|part|card|chain|puzzle|question|no|q) ?\d+"
_GAP = r"[,;|\t\x1f]\W*[,;|\t\x1f]|[>→]\s.*[>→]|[_?]|\.\.\."
_ASIDE = rf"(?i){LABEL}|[\d -]+|round (?:one|two|three)|(?:easy|medium|hard|bonus|final|true|false)"
_WORD = r"(?:\b(?:mrs?|ms|dr|st|[a-z])\.|\d,\d{3}\b|[^\W_])+"
_PHRASE = rf"(?i)({_WORD}(?:(?: ?& ?|'? {{1,2}}'?|[-'_\u2010]){_WORD})*)"
_BRACKETS = r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}"
_REMEDY = "Write one on a line, with spaces between its words, and any note in brackets"


class BadLine(Exception):
    """Why a line cannot be played."""


def split(line: str) -> tuple[list[str], list[str]]:
    """The phrases outside brackets, and the marks between them. A bracket amid words is a gap."""
    line = re.sub(rf"(?:{_BRACKETS})(?= *\w)", " _ ", line.replace("\u2019", "'"))
    pieces = re.split(_PHRASE, re.sub(_BRACKETS, "", line))
    return pieces[1::2], [mark.strip(" \"'“”") for mark in pieces[2:-1:2]]


def is_real(words: list[str]) -> bool:
    """Whether the lexicon knows the words as a card, or as a chain."""
    pairs = [" ".join(pair) for pair in pairwise(words)]
    return is_combination(" ".join(words)) or (bool(pairs) and all(map(is_combination, pairs)))


def opened(words: list[str]) -> list[str]:
    """A pair that is written as one word, such as "hottub", as two. Other words as they are."""
    if len(words) != 1:
        return words
    pairs = ([words[0][:at], words[0][at:]] for at in range(2, len(words[0]) - 1))
    listed = (pair for pair in pairs if (entry := find(pair)) and not entry.is_only_heard)
    return (split_compound(words[0]) or "").split() or next(listed, words)


def notes_in(lines: list[str], fewest: int) -> set[str]:
    """The cells that the whole file shows to be no part of an entry. "" is an empty column."""
    loose = [cell for line in set(lines) for cell in _loose_ends(line, fewest).values()]
    is_column = len(loose) >= fewest and 2 * len(loose) > len(lines)
    notes = {cell for cell, count in Counter(loose).items() if count > 1 or is_column}
    have_gaps = (re.search(_GAP, " x ".join(split(line)[1])) for line in lines)
    return notes | {""} if len(lines) > 1 and all(have_gaps) else notes


def _loose_ends(line: str, fewest: int) -> dict[int, str]:
    """A row's first or last cell, if it does not link to an entry that the lexicon knows."""
    cells, _ = split(line)
    if len(cells) < 2 or NAMED in line or is_real(words_of(" ".join(cells))):
        return {}
    rests = {0: words_of(" ".join(cells[1:])), -1: words_of(" ".join(cells[:-1]))}
    return {at: cells[at] for at, it in rests.items() if len(opened(it)) >= fewest and is_real(it)}


def words_in(line: str, fewest: int, notes: set[str]) -> list[str]:
    cells, marks = split(line)
    is_card, spelling = fewest == CARD, _written_again(words := words_of(" ".join(cells)))
    if is_card and (spelling or is_combination(" ".join(words))):
        return spelling or words
    if spelling and len(words) > 1:
        raise BadLine(f'"{" ".join(spelling)}" is written more than once. Write each word once')
    for end in (0, -1):
        while marks and NAMED not in marks[end] and _is_label(cells, marks, end):
            del cells[end], marks[end]
    parts, words = [words_of(cell) for cell in cells], words_of(" ".join(cells))
    pairs = [opened(part) for part in parts]
    are_pairs = bool(marks) and all(len(pair) > 1 for pair in pairs)
    if are_pairs and not is_card and all(key(a[-1]) == key(b[0]) for a, b in pairwise(pairs)):
        return pairs[0] + [word for pair in pairs[1:] for word in pair[1:]]
    is_alike = len(set(marks)) == 1 and len(words) == len(parts) and not (is_card and are_pairs)
    is_known = not is_card and all(len(part) < CHAIN for part in parts) and is_real(words)
    may_have_gaps = is_known and (is_alike or "" in notes)
    for at in sorted(range(len(marks)), key=lambda at: marks.count(marks[at])):  # the oddest first
        if not (is_card or may_have_gaps) and re.search(_GAP, marks[at]):
            raise BadLine(f'a word is missing after "{cells[at]}". Write it in, or close the gap')
        if not (is_alike or NAMED in marks[at] or is_known):
            raise BadLine(f'"{cells[at]}" and "{cells[at + 1]}" may not belong together. {_REMEDY}')
    for end, cell in _loose_ends(NAMED if NAMED in line else "|".join(cells), fewest).items():
        is_name = cell.istitle() and cells[~end].islower()
        if is_name or cell in notes or re.fullmatch(_ASIDE, cell):
            raise BadLine(f'"{cell}" looks like a note in a cell of its own. {_REMEDY}')
    for written in () if is_card else " ".join(cells).split():
        if any(map(str.isdigit, written)) and len(words_of(written)) > 1:
            raise BadLine(f'"{written}" cannot be spelled as one word')
    return opened(words) if is_card else words


def _is_label(cells: list[str], marks: list[str], end: int) -> bool:
    """Like "Round 1", a number or "easy" beside the words, or a name and a colon before them."""
    own, words = words_of(cells[end]), words_of(" ".join(cells))
    links = is_real(words[-len(own) - 1 :] if end else words[: len(own) + 1])
    is_apart = len(words) - len(own) >= len(cells) or marks.count(marks[end]) == 1 < len(marks)
    if re.fullmatch(_ASIDE, cells[end]):
        return is_apart or (not links and any(map(str.isdigit, cells[end])))
    return end == 0 and marks[0] == ":" and is_apart and not links and len(opened(own)) == 1


def _written_again(words: list[str]) -> list[str]:
    """The open spelling, if a row such as "backache,back-ache" repeats one combination."""
    whole = max(words, key=len, default="")
    parts = list(dict.fromkeys(word for word in words if word != whole)) or opened([whole])
    return parts if len(parts) > 1 and "".join(parts) == whole else []
