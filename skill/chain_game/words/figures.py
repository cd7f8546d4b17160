"""What was said, where a recogniser wrote figures: "1/2 moon", "5:00 shadow", "$1 bill", "711"."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from chain_game.words.digits import number_words
from chain_game.words.forms import words_of

_N = r"\d+(?:,\d{3}(?!\d))*"
_FRACTIONS = "\u00bc-\u00be\u2150-\u215e"
_LARGEST_DENOMINATOR = 10  # beyond it, "9/11" is two numbers
_PARTS = {2: ("half", "halves"), 4: ("quarter", "quarters")}
_MONEY = {"$": "dollar", "£": "pound", "€": "euro"}
_UNITS = {
    **{"%": "percent", "¢": "cent", "°": "degree", "+": "plus", "lb": "pound", "lbs": "pound"},
    **{"ft": "foot", "oz": "ounce", "km": "kilometer", "cm": "centimeter", "kg": "kilo"},
}


def _plain(text: str) -> str:
    def written_out(fraction: re.Match[str]) -> str:
        return " " + unicodedata.normalize("NFKD", fraction[0]).replace("\N{FRACTION SLASH}", "/")

    return re.sub(f" ?[{_FRACTIONS}]", written_out, text.casefold())


def pieces_of(text: str) -> Iterator[list[tuple[list[str], bool]]]:
    """For each piece of the text, the words that it may be, and whether it is a figure."""
    text, done = _plain(text), 0
    for found in re.finditer("|".join(f"(?:{pattern})" for pattern, _ in _FIGURES), text):
        yield [(words_of(text[done : found.start()]), False)]
        done = found.end()
        describes = bool(words_of(text[done:]))
        for pattern, say in _FIGURES:
            if parts := re.compile(pattern).match(text, found.start()):
                ways = dict.fromkeys(say(parts.groups(""), describes))
                yield [(words_of(way), True) for way in ways]
                break
    yield [(words_of(text[done:]), False)]


# Each of these is given its pattern's groups, and whether a word follows for it to describe.
# Digits that it leaves in a reading are said as a plain number.
_Parts = tuple[str, ...]


def _money(parts: _Parts, describes: bool) -> list[str]:
    sign, amount, cents, scale = parts
    unit = _MONEY[sign]
    if cents and scale:
        amount, cents = f"{amount} point {' '.join(cents)}", ""
    if cents.strip("0"):
        small = "pence" if unit == "pound" else "cent"
        is_small = not amount.strip("0")
        return [
            f"{int(cents)} {small}" if is_small else f"{amount} {_counted(unit, amount, cents)}"
        ]
    ways = _amounts(f"{amount} {scale}", _counted(unit, amount + scale, describes=describes))
    return [*ways, unit] if amount == "1" and describes and not scale else ways


def _measure(parts: _Parts, describes: bool) -> list[str]:
    amount, sign = parts
    return _amounts(amount.replace(".", " point "), _counted(_UNITS[sign], amount, "", describes))


def _counted(unit: str, amount: str, rest: str = "", describes: bool = False) -> str:
    """A "five dollar bill", but "five dollars"."""
    is_plural = amount != "1" and not describes and unit not in ("percent", "plus", "foot")
    return f"{unit}{'s' * is_plural} {rest}"


def _amounts(amount: str, unit: str) -> list[str]:
    first, *rest = words_of(amount)
    is_round = first == "one" and len(rest) == 1  # "million dollar question"
    return [f"{amount} {unit}", *[f"{rest[0]} {unit}" for _ in rest if is_round]]


def _time(parts: _Parts, _: bool) -> list[str]:
    hour, minutes, oclock = int(parts[0]), int(parts[1]), parts[2]
    if minutes == 0:
        return [f"{hour} o'clock", *[str(hour)] * (not oclock)]
    return [f"{hour} oh {minutes}", f"{hour} {minutes}"] if minutes < 10 else [f"{hour} {minutes}"]


def _mixed_number(parts: _Parts, _: bool) -> list[str]:
    return [f"{parts[0]} and a {_PARTS[int(parts[1])][0]}"]


def _fraction(parts: _Parts, describes: bool) -> list[str]:
    count, size = map(int, parts)
    if not 0 < count < size <= _LARGEST_DENOMINATOR:
        return [" ".join(parts)]  # "24/7", "50/50"
    ordinal = number_words(str(size), "th")[0]
    part, plural = _PARTS.get(size, (ordinal, ordinal + "s"))
    if count > 1:
        return [f"{count} {part if describes else plural}"]
    return [part, f"{part} a"] if describes else [part, f"a {part}", f"one {part}"]


def _number(parts: _Parts, describes: bool) -> list[str]:
    digits = parts[0]
    if not 3 <= len(digits) <= 4 or not digits.isascii():
        return [digits, *_amounts(digits, "")]
    one_by_one = " ".join(digits).replace("0", "oh")
    if digits.startswith("0"):
        return [one_by_one.replace("oh oh", "double oh"), one_by_one, digits]
    if digits.endswith("00"):
        return _amounts(digits, "")
    start, end = digits[:-2], digits[-2:]
    in_twos = f"{start} {end if end[0] != '0' else 'oh ' + end[1]}"
    with_and = f"{start}00 and {int(end)}"
    ways = [in_twos, one_by_one, digits, with_and, with_and.replace("100 ", "hundred ")]
    if len(digits) == 4:
        return ways
    return [*[digits] * describes, *ways, f"{digits[:2]} {digits[2]}"]  # "365 days", and "247"


# Of those that match at one place, the first is taken.
_FIGURES: tuple[tuple[str, Callable[[_Parts, bool], list[str]]], ...] = (
    (rf"([$£€]) ?({_N})(?:\.(\d\d?)(?!\d))?(?: (thousand|[mb]illion)\b)?", _money),
    (r"(?:#|\bno\.) ?(\d+)", lambda parts, _: [f"number {parts[0]}"]),
    (r"(\d\d?):([0-5]\d)(?!\d)( o'?clock)?", _time),
    (r"(\d+)(?: and)? 1/([24])(?![\d/])", _mixed_number),
    (r"(\d\d?)/(\d\d?)(?![\d/])(?:(?:st|nd|rd|th)s?\b)?", _fraction),
    (r"(\d+) ?[x\u00d7*] ?(\d+)", lambda it, _: [" by ".join(it), " times ".join(it)]),
    (r"(\d\d?) ?[-\u2013] ?(\d\d?)(?![\d:])", lambda it, _: [" ".join(it), " to ".join(it)]),
    (rf"({_N}(?:\.\d)?) ?([%¢°+]|(?:lbs?|ft|oz|km|cm|kg)\b)", _measure),
    (r"(\d+)\.(\d+)", lambda it, _: [f"{it[0]} point {' '.join(it[1]).replace('0', 'oh')}"]),
    (r"(\d+)p\b", lambda it, _: [f"{it[0]} p", f"{it[0]} pence"]),
    (r"((?:1[1-9]|20)\d0)'?s\b", lambda it, _: [f"{it[0][:2]} {it[0][2:]}s".replace(" 00", "00")]),
    (rf"({_N}'?(?:st|nd|rd|th|s))\b", lambda it, _: [it[0]]),
    (f"({_N})", _number),
)
