"""What a table says when it asks for a game: "with Ann and Ben, four links each"."""

import re

from chain_game.games.seats import ALEXA, MOST_PLAYERS, Level
from chain_game.language.acts import Lineup
from chain_game.language.en.amounts import is_a_number, number_in
from chain_game.language.en.names import UNNAMED, Listed, name_in, names_in

OLDEST_CHILD = 12

_LINKS = r"(?i)(?:\b(?:with|and)\s+)?\b(\w+(?=\s+links)|one|1)\s+links?\b(?:\s+each)?"
_LEVEL = r"(?i)(?:\b(?:on|at)\s+)?\b(easy|normal|medium|hard)(?:er)?\b(?:\s+(?:mode|level))?"
_SHORT = (
    r"(?i)(?:\b(?:in|as|can we \w+(?: it)?)\s+)?(?:\ba\s+)?\b(?:short|quick)\s+(?:match|game|one)\b"
)
_TOGETHER = r"(?i)\b(?:all\s+)?(?:together|as (?:a|one) team|on (?:one|the same) team)\b"
_US = r"(?i)^(?:with\s+)?(?:all of\s+)?(?:us|everyone|everybody)(?=\s+(?:against|versus))"
_SAME = r"(?i)\b(?:same|usual)\b"
_ALONE = r"(?i)\b(?:all )?(?:by myself|on my own|alone|(?:nobody|no one) else)\b"
_OWN_NAME = r"(?i)\b(?:i'?m|i am|my name'?s|my name is|call me|it'?s|this is) (\w+)(?=\W*$|,)"
_ME = r"(?i)\bme\b"
_AGED = (
    r"(?i)(\w+)\W+(?:(?:who|s?he)(?:'?s| is)|aged?) (?:only |just |nearly )?(\w+)"
    r"(?: and a half)?(?: years? old)?"
)
_AGAINST = r"(?i)\s+(?:against|versus|vs\.?)\s+"
_A_TEAM = r" (?:are|on|in) (?:on |in )?(?:one|a|the first|the other|another|the second) team\b"
_TWO_TEAMS = rf"(?i){_A_TEAM}\W+(?:and )?(.+?)(?:{_A_TEAM}| (?:are|on|in) the other)\W*$"
_TAKING_HER_ON = r"(?i)\W+(?:and )?we\b[\w' ]* (?:take you on|play you|beat you)\W*$"
# An Echo may cut her own name from the end of a sentence.
_AGAINST_NOBODY = r"(?i)\b(against|versus)(?=\W*$|\s+(?:on|at|with)\b)"
_WITH_ALEXA = r"(?i)\b(?:and|against|versus|with|plus)\s+(?:alexa|you)\b"
_BEFORE_A_COUNT = (
    r"(?:(?:um|uh|no|yes|with|for|just|only|the|there are|there's|we are|we're|we have|it's)\W+)*?"
)
_MY_FAMILY = (
    r"(?i)\b(?:my|our|the) (\w+) (?:kids|children|boys|girls|sons|daughters|friends|grandkids)\b"
)
_PEOPLE = (
    r"(?:players?|people|of us|teams|kids?|adults?|child|children|grown[- ]?ups?|boys?|girls?)"
)
_HEAD_COUNT = (
    rf"(?i){_BEFORE_A_COUNT}((?:[a-z]+ty )?[\w-]+)"
    rf"(?:\s+{_PEOPLE}(?:\W+(?:and\s+)?([\w-]+)\s+{_PEOPLE})?)?"
    r"(?:\s+(?:are\s+)?playing|\W+(?:please|today|tonight|this time))*\W*"
)
_COUNT_AMID_TALK = rf"(?i)([\w-]+)\s+{_PEOPLE}"
_COUNTED_NAMES = rf"(?i){_BEFORE_A_COUNT}([\w-]+)\s+(?:players|people|of us)\W+(?=\w)"
_ANNOUNCED = r"(?i)\b(?:with|for|against|versus|vs|between|and|just)\b|[,&]"
_WHOLE = r"(?i)^\W*(?:and|just|only|it's just|it's only)\b|\bthat's (?:all|it)\W*$"


def lineup_in(text: str, *, asked_who: bool = False) -> Lineup:
    """Names not asked for need a "with" or an "and": "chain words please" has none."""
    links = re.search(_LINKS, text)
    rest = re.sub(_TAKING_HER_ON, " against", re.sub(_TWO_TEAMS, r" against \1", text))
    rest, short = re.subn(_SHORT, "", re.sub(_AGAINST_NOBODY, rf"\1 {ALEXA}", rest))
    rest, together = re.subn(f"{_TOGETHER}|{_US.removeprefix('(?i)')}", "", rest.strip())
    rest = re.sub(_LEVEL, "", re.sub(_LINKS, "", rest)).strip(" ,")
    if is_alone := bool(re.search(_ALONE, rest)):
        # A name is read only up to a comma, which an Echo never writes.
        named = re.findall(_OWN_NAME, re.sub(rf"{_ALONE}| (?:and|playing)\b", ",", rest))
        rest = f"just {next(filter(name_in, named), 'me')}"
    elif (own := re.search(_OWN_NAME, rest)) and re.search(_ME, rest.replace(own[0], "")):
        rest = re.sub(_ME, own[1], rest.replace(own[0], ""), count=1)  # "me and Jo, I'm Bec"
    children = [name for name, age in re.findall(_AGED, rest) if is_a_childs_age(number_in(age))]
    rest = re.sub(_MY_FAMILY, _one_by_one, re.sub(_AGED, r"\1", rest))
    is_whole = bool(re.search(_WHOLE, rest))

    people, with_alexa = re.subn(_WITH_ALEXA, "", rest)
    count, same = _head_count(people.strip()), bool(re.search(_SAME, rest))
    sides: list[Listed] = []
    if count is not None:
        sides = [Listed((UNNAMED,) * min(count, MOST_PLAYERS + 1) + (ALEXA,) * bool(with_alexa))]
    elif not same and (asked_who or re.search(_ANNOUNCED, rest)):
        sides = _sides(re.sub(r"(?i)\bthat's (?:all|it)\W*$", "", rest))
    players = tuple(name for side in sides for name in side.names)
    has_teams = len(sides) > 1 and all(side.names for side in sides)
    return Lineup(
        players=players,
        team_sizes=tuple(len(side.names) for side in sides) if has_teams else (),
        count=count,
        helped=tuple(it for it in players for child in children if it.endswith(child.title())),
        same=same,
        links=number_in(links[1]) if links else None,
        level=level_in(text),
        short=bool(short),
        together=bool(together),
        is_alone=is_alone,
        is_of_teams=count is not None and "teams" in rest.casefold(),
        is_unclear=any(side.is_unclear for side in sides),
        left_out=sum(side.left_out for side in sides),
        is_whole=is_whole,
    )


def count_amid(text: str) -> Lineup:
    """The "six of us" of "something fast, there's six of us"."""
    counts = (it[0] for it in re.finditer(_COUNT_AMID_TALK, text) if is_a_number(it[1]))
    return lineup_in(next(counts, ""))


def is_a_childs_age(age: int | None) -> bool:
    return 1 < (age or 0) <= OLDEST_CHILD


def level_in(text: str) -> Level | None:
    said = re.search(_LEVEL, text)
    return Level(said[1].lower().replace("medium", "normal")) if said else None


def _one_by_one(found: re.Match[str]) -> str:
    """Each of "my two kids" is a player with no name yet."""
    count = number_in(found[1])
    return " and ".join(["my son"] * min(count, MOST_PLAYERS)) if count else found[0]


def _head_count(text: str) -> int | None:
    if not (counted := re.fullmatch(_HEAD_COUNT, text)):
        return None
    parts = [1 if it.lower() in ("a", "an") else number_in(it) for it in counted.groups() if it]
    return None if None in parts or text.lower() == "a" else sum(filter(None, parts))


def _sides(text: str) -> list[Listed]:
    """A number may come before the names, and then they had better agree with it."""
    counted = re.match(_COUNTED_NAMES, text)
    if not (counted and is_a_number(counted[1])):
        return [names_in(side) for side in re.split(_AGAINST, text)]
    sides = _sides(text[counted.end() :])
    agrees = sum(len(side.names) for side in sides) == number_in(counted[1])
    return [side._replace(is_unclear=not agrees) for side in sides]
