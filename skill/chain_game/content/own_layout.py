"""What stands round a family's words: numbering, titles, headers and the columns that they name."""

import csv
import re
from typing import NamedTuple

from chain_game.content.own_words import CARD, LABEL, NAMED, BadLine, is_real, opened, split
from chain_game.words.forms import words_of

_PLACES = dict.fromkeys(("top", "left", "start", "prefix"), 0)
_PLACES |= dict.fromkeys(("bottom", "right", "end", "last", "finish", "suffix"), 10)
_PLACES |= {word: at for at in range(1, 10) for word in words_of(f"{at} {at}th")}
_INNER = {"answer", "hidden", "link", "middle", "missing", "solution"}
_WHOLE = {"card", "chain", "combination", "compound", "deck", "pair", "phrase", "puzzle"}
_NAMES = _PLACES.keys() | _INNER | _WHOLE | {"col", "column", "next", "part", "word"}
_NOTES = {"comment", "note", "remark"}
_ASIDES = _NOTES | {"category", "clue", "difficulty", "grade", "id", "level", "no", "number"}
_FILES = _WHOLE | {"export", "family", "list", "report", "sheet"}
_TOPICS = {"animals", "creatures", "favorites", "favourites", "foods", "ones", "stuff", "things"}
_PILE = "(?:cards|deck|chains|puzzles|words)"
_TITLE = rf".*\b(?:my|our|\w+ family) .*{_PILE}|{_PILE} (?:for|from|by) .+|.+ chain (?:game|words)"
_HEADING = rf'(?i).*:[\s,;|"*]*|\W*{LABEL}\W*| *([-=~])\1.*\1\1[ ,;]*|\[[^][,]+\]\W*'
_MARKER = r"(?i)^[^\w,;|\t]*(?:[\d.]*\d[.):](?!\d)|\d+\.\d+\s|(?:[a-z]|[ivx]+)(?:\)|\.\s(?!\w\.)))"


class Row(NamedTuple):
    text: str
    header: str
    role: str  # "a title", "a header", "a doubt", or "" for a line that should be played


def lay_out(lines: dict[int, str]) -> dict[int, Row]:
    texts, is_dense = list(lines.values()), any(number + 1 in lines for number in list(lines)[1:])
    counted = [int(it[1]) for text in texts if (it := re.match(r"\W*(\d+)\b", text))]
    is_counted = 2 * len(counted) > len(texts) and {0, 1, min(counted) + 1} & set(counted)
    rows, header, has_begun = {}, "", False
    for at, (number, text) in enumerate(lines.items()):
        words, below = words_of(text), texts[at + 1 : at + 30]
        opens = not has_begun or (is_dense and number - 1 not in lines)
        is_odd = text.isupper() or _names(text) & _WHOLE or _TOPICS & set(words[-1:])
        is_apart = is_dense and number + 1 not in lines
        may_head = below and (opens or (is_odd and not is_real(words)))
        signs = _signs_of_title(text, below, is_apart) if may_head else 0
        if (opens or text == header) and _is_header(text, below):
            header, role = text, "a header"
        elif re.fullmatch(_HEADING, text) or signs > 1:
            role = "a title"
        else:
            header = header if has_begun else header or _notes_header(text)
            role, has_begun = "a doubt" if signs else "", True
        if is_counted and (min(counted) < 2 or not is_real(words)):  # unlike "7 up" and "8 ball"
            text = re.sub(r"^([^\w,;|]*)\d[\d.]*\b", r"\1", text)
        text = text if "." in text and is_real(words) else re.sub(_MARKER, "", text)
        rows[number] = Row(text, header, role if words_of(text) else "empty")
    return rows


def _cells(line: str, header: str) -> list[str]:
    """Beside the header's separator, any other is part of a cell's text."""
    own, usual = (set(",;|\t") & set(re.sub(r'"[^"]*"', "", it)) for it in (line, header))
    text = line.translate(dict.fromkeys(map(ord, own & usual or own), NAMED)).replace("\t", " ")
    return next(csv.reader([text], delimiter=NAMED, skipinitialspace=True), [])


def _names(cell: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(" ".join(split(cell)[0]))}


def _is_header(line: str, below: list[str]) -> bool:
    """Like "Card", "Word 1, Word 2" or "Card, Added by", but not "top card" or "zorb, card"."""
    cells, words = [_names(cell) for cell in _cells(line, line)], words_of(line)
    named = {at: it for at, it in enumerate(cells) if it and it <= _NAMES | _ASIDES}
    if re.match(r"\W*\d+\b", line) or not any(it - _ASIDES for it in named.values()):
        return False
    if sum(map(bool, cells)) == 1:
        return (len(words) != 2 or bool(re.search(r"(?i)\d|second", line))) and not is_real(words)
    rows = [row for it in below if len(row := _cells(it, line)) >= len(cells)]
    entries = [opened(words_of(row[at])) for row in rows for at in named if named[at] & _WHOLE]
    links = line.islower() and len(named) < len(cells) and is_real(words[:2])
    is_plain = any(len(it) > 1 for it in [*entries, *named.values()])
    return is_plain or (len(named) > max(1, len(cells) / 3) and not links and not is_real(words))


def _notes_header(line: str) -> str:
    """A header for a file that has none, but whose first row ends in a cell such as "Remarks"."""
    has_notes = re.search(r"(?i)[,;|\t].*[,;|\t]\W*(?:comments|notes|remarks)\W*$", line)
    is_noted = has_notes and not is_real(words_of(line)[-2:])
    return re.sub(r"[^,;|\t]+(?=[,;|\t]+\W*\w)", "word", line) if is_noted else ""


def named_cells(row: Row, fewest: int) -> str:
    """The cells of a row that hold its words, in the order that the header gives."""
    heads, cells = list(map(_names, _cells(row.header, row.header))), _cells(row.text, row.header)
    if len(heads) == 1 and heads[0] <= _PLACES.keys() | _INNER and len(cells) == 1:
        heads, cells = [{word} for word in words_of(row.header)], row.text.split()  # "Second First"
    if sum(map(bool, heads)) < 2:
        return row.text
    ours = {at: it for at, it in enumerate(heads) if it and it <= _NAMES}
    whole = [at for at, it in ours.items() if it & _WHOLE]
    outer = [at for at, it in ours.items() if not it & (_WHOLE | _INNER)]
    outer.sort(key=lambda at: max((_PLACES[it] for it in ours[at] & _PLACES.keys()), default=5))
    repeats = {"answer", "solution"} if len(outer) > (1 if fewest == CARD else 2) else set()
    inner = [at for at, it in ours.items() if it & _INNER and not it & repeats]
    parts = outer[: (len(outer) + 1) // 2] + inner + outer[(len(outer) + 1) // 2 :]
    filled = {at: cell for at, cell in enumerate(cells) if words_of(cell)}
    used = whole if whole and len(filled.keys() & parts) < 2 else parts
    notes = [at for at, it in enumerate(heads) if it and it <= _NOTES]
    last = max(at for at, it in enumerate(heads) if it)
    extra = [at for at in filled if at > last and notes != [last]]
    if extra and (notes or used != sorted(used) or last not in used):
        raise BadLine("it has more cells than the header. Put quotes round a note with a separator")
    return ("|" if extra or used is whole else NAMED).join(filled.get(i, "") for i in used + extra)


def _signs_of_title(line: str, below: list[str], is_apart: bool) -> int:
    """One sign leaves a doubt, since "Harry Potter" may well be a family's first card."""
    words, loudness = words_of(" ".join(split(line)[0])), _loudness(line)
    is_new, most = not is_real(words), max(1, len(below) * 2 / 3)
    is_louder = max(map([*map(_loudness, below)].count, range(loudness)), default=0) > most
    is_plain, *rest = (it.lstrip()[0].isalpha() and not split(it)[1] for it in [line, *below])
    names_file = re.fullmatch(_TITLE, " ".join(words)) or (is_apart and _names(line) & _FILES)
    is_over_header = is_plain and any(_is_header(it, below[1:]) for it in below[:2])
    return (
        2 * bool((names_file and is_new) or (is_over_header and (is_new or loudness)))
        + (is_louder and loudness > 1 and (is_plain or is_new))
        + (is_louder and is_apart and (is_new or loudness == 1))
        + ((is_new or loudness > 0) and is_plain and rest.count(False) > most)
        + bool(_TOPICS & set(words[-1:]))
    )


def _loudness(line: str) -> int:
    """From 0 for "farm animals" to 3 for "FARM ANIMALS"."""
    capitals = [word[0].isupper() for word in re.findall(r"[^\W\d_][\w']*", line)]
    return any(capitals) + (len(capitals) > 1 and all(capitals)) + line.isupper()
