"""What a table says when it asks for a game: "with Ann and Ben, four links each"."""

import re

from chain_game.games.seats import ALEXA, MOST_PLAYERS, Level
from chain_game.language.acts import Lineup
from chain_game.language.en.amounts import number_in
from chain_game.language.en.names import UNNAMED, names_in

_LINKS = r"(?i)(?:\b(?:with|and)\s+)?\b(\w+(?=\s+links)|one|1)\s+links?\b(?:\s+each)?"
_LEVEL = r"(?i)(?:\b(?:on|at)\s+)?\b(easy|normal|medium|hard)(?:er)?\b(?:\s+(?:mode|level))?"
_SHORT = r"(?i)(?:\b(?:in|as)\s+)?(?:\ba\s+)?\b(?:short|quick)\s+(?:match|game|one)\b"
_SAME = r"(?i)\b(?:same|usual)\b"
_ALONE = r"(?i).*\b(?:by myself|on my own|alone|(?:nobody|no one) else)\b.*"
_AGAINST = r"(?i)\s+(?:against|versus|vs\.?)\s+"
_WITH_ALEXA = r"(?i)\b(?:and|against|versus|with|plus)\s+(?:alexa|you)\b"
_HEAD_COUNT = (
    r"(?i)(?:(?:um|uh|no|yes|with|for|just|only|the"
    r"|there are|there's|we are|we're|we have|it's)\W+)*"
    r"([\w-]+)(?:\s+(?:players?|people|of us|kids|teams))?"
    r"(?:\s+(?:are\s+)?playing|\W+(?:please|today|tonight|this time))*\W*"
)
_ANNOUNCED = r"(?i)\b(?:with|for|against|versus|vs|between|and|just)\b|[,&]"


def lineup_in(text: str, *, asked_who: bool = False) -> Lineup:
    """Names not asked for need a "with" or an "and": "chain words please" has none."""
    links = re.search(_LINKS, text)
    rest, short = re.subn(_SHORT, "", text)
    rest = re.sub(_ALONE, "just me", re.sub(_LEVEL, "", re.sub(_LINKS, "", rest))).strip(" ,")

    people, with_alexa = re.subn(_WITH_ALEXA, "", rest)
    counted = re.fullmatch(_HEAD_COUNT, people.strip())
    count = number_in(counted[1]) if counted else None
    same = bool(re.search(_SAME, rest))
    sides: list[tuple[str, ...]] = []
    if count is not None:
        sides = [(UNNAMED,) * min(count, MOST_PLAYERS + 1) + (ALEXA,) * bool(with_alexa)]
    elif not same and (asked_who or re.search(_ANNOUNCED, rest)):
        sides = [names_in(side) for side in re.split(_AGAINST, rest)]
    return Lineup(
        players=tuple(name for side in sides for name in side),
        team_sizes=tuple(map(len, sides)) if len(sides) > 1 and all(sides) else (),
        count=count,
        same=same,
        links=number_in(links[1]) if links else None,
        level=level_in(text),
        short=bool(short),
    )


def level_in(text: str) -> Level | None:
    said = re.search(_LEVEL, text)
    return Level(said[1].lower().replace("medium", "normal")) if said else None
