"""Fills the slots of a command that the model has suggested, from whatever the words mention."""

import re
from itertools import pairwise

from chain_game.games.board import Side
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, Level
from chain_game.language.acts import OTHER_GAP, Act, Command, Lineup, commands
from chain_game.language.en.amounts import is_a_count, number_in, wager_in
from chain_game.language.en.lineup import OLDEST_CHILD, count_amid, level_in, lineup_in
from chain_game.language.en.names import RELATION, find_name, is_a_name, name_in
from chain_game.language.en.slots import GAMES, act_of, play
from chain_game.language.en.tokens import FAMILY, tokens_of
from chain_game.language.interpreting import Expectation
from chain_game.words import familiar

_ABOUT_A_PLAYER = commands(
    "helping_hand no_helping_hand relaxed_clock usual_clock extra_links no_extra_links"
)
_OBJECTS = {"him", "her", "them"}  # what comes before one is a verb: "chuck him in"
_ARTICLES = {"a", "an", "the", "another", "some"}  # what comes after one is a thing: "a chance"
_ONE_PERSON = r"(?i)\b(?:s?he|him|her|his|i|me|my)\b"
_ANOTHER_PERSON = r"(?i)\b(?:s?he|him|her|his)\b"
_ALEXA = r"(?i)^(?!.*\bi\b).*\b(?:alexa|you|yourself)\b"
_BEFORE_A_GAP = r"\b(?:for|on|about|with|at|to the|in the) |\b(?=top\b|bottom\b)"
_GAPS = {
    Side.TOP: r"\b(?:top|first|start)\b",
    Side.BOTTOM: r"\b(?:bottom|second|last)\b",
    OTHER_GAP: r"\bother\b",
}
_LEVELS = {
    Level.EASY: r"(?i)\b(?:eas[ei]|so good|gentl|worse|weak|beginner|nice|kind|slack|chance"
    r"|too good|let us)",
    Level.HARD: r"(?i)\b(?:hard|tough|best|better|expert|strong|max|difficult|mercy|proper|pro\b)",
}


def act_from(command: Command, words: str, expected: Expectation) -> Act | None:
    """None if something that the command needs is not mentioned."""
    seated, others = _names_in(words, expected)
    slots: dict[str, str] = {}
    match command:
        case Command.PLAY_SOLO | Command.PLAY_TODAY:
            return play(command, Lineup(), next(iter(_but_family(seated + others)), ""), words)
        case Command.PLAY_QUICK if Command.LAST_ROUND in expected.commands:
            return Act(Command.LAST_ROUND)
        case _ if command in GAMES and lineup_in(words).team_sizes[1:] not in ((), (1,)):
            return None  # teams, which are a line-up
        case _ if command in GAMES:
            named = sorted(seated + others, key=lambda it: words.casefold().find(it.casefold()))
            return play(
                command, Lineup(tuple(named)) if named[1:] else count_amid(words), "", words
            )
        case Command.JOIN | Command.LEAVE:
            names = (_but_family(others) or others) if command is Command.JOIN else seated
            if not names and (seated or others):
                return None
            if not names and not re.search(_ALEXA, words):
                return Act(command)  # so she asks who
            slots["name"] = ", ".join(names) or ALEXA
        case Command.SWAP | Command.REPLACE | Command.RENAME | Command.MOVE:
            first, second, *_ = (*seated, *(_but_family(others) or others), "", "")
            if not (seated and second) or (command is Command.RENAME and second in seated):
                return None
            slots = {"name": first, "other": second}
        case Command.RESULTS | Command.STREAK | Command.COMPARE | Command.STUCK_ON:
            heard = [*others, *re.findall(r"(\w{3,})s\b", words)]  # "anns streak"
            known = filter(None, (find_name(it, expected.known) for it in heard))
            if names := list(dict.fromkeys((*seated, *known))) or _but_family(others):
                slots["name"] = ", ".join(names)
        case Command.THIS_IS:
            slots["name"] = next(iter(_but_family(others + seated) or others + seated), "")
        case _ if command in _ABOUT_A_PLAYER:
            age = number_in(words) if command is Command.HELPING_HAND else None
            if age and age > OLDEST_CHILD:
                return None
            is_the_clock = command in (Command.RELAXED_CLOCK, Command.USUAL_CLOCK)
            if names := seated or _but_family(others) or others[: not is_the_clock]:
                slots["name"] = ", ".join(names)
            elif re.search(_ANOTHER_PERSON if is_the_clock else _ONE_PERSON, words):
                slots["name"] = "me"
        case Command.WAGER:
            wager = wager_in(words)
            return Act(command, wager=wager) if wager else None
        case Command.LEVEL:
            said = level_in(words) or next(
                (level for level, cue in _LEVELS.items() if re.search(cue, words)), Level.NORMAL
            )
            return replace(Act(command), level=said)
        case Command.MEANING:
            slots["pair"] = _pair_in(words)
        case Command.HINT | Command.CLUE:
            return Act(command, words=_gap_in(words))
        case Command.RULES if Command.PLAY_CHAIN_WORDS in expected.commands:
            return Act(command)  # "what's the difference from Chain Words" is about both
    counts = [it.word for it in tokens_of(words) if it.word.isdigit() or is_a_count(it.word)]
    return act_of(command, {**slots, "number": "".join(counts[-1:])}, words)


def _names_in(words: str, expected: Expectation) -> tuple[list[str], list[str]]:
    """Those of people at the table, and of others, in the order said."""
    said = [token.word for token in tokens_of(re.sub(RELATION, "", words))]
    said = [
        it
        for before, it, after in zip(("", *said), said, (*said[1:], ""), strict=False)
        if after not in _OBJECTS and (before not in _ARTICLES or find_name(it, expected.seated))
    ]
    seated: list[str] = []
    others: list[str] = []
    at = 0
    while at < len(said):
        runs = (" ".join(said[at : at + length]) for length in (3, 2, 1))
        name = next(filter(None, (find_name(it, expected.seated) for it in runs)), None)
        if name and name != ALEXA:
            seated.append(name)
        elif not name and (is_a_name(said[at]) or find_name(said[at], expected.known)):
            others.append(name_in(said[at]) or "")
        at += len((name or said[at]).split())
    return list(dict.fromkeys(seated)), [
        it for it in dict.fromkeys(others) if it not in ("", ALEXA)
    ]


def _but_family(names: list[str]) -> list[str]:
    """In "Mum, can Sam play", Mum is only being asked."""
    return [it for it in names if it.casefold() not in FAMILY]


def _gap_in(words: str) -> str:
    """Which gap a hint or a clue is for: a side, OTHER_GAP, or words such as "blank track"."""
    named = " ".join(re.split(_BEFORE_A_GAP, words.casefold())[1:])
    return next((gap for gap, cue in _GAPS.items() if re.search(cue, named)), named)


def _pair_in(words: str) -> str:
    pairs = (" ".join(it) for it in pairwise(token.word for token in tokens_of(words)))
    known = (
        pair
        for pair in pairs
        if any(it.combination == pair for it in familiar.holding(pair.split()[0]))
    )
    return next(known, "")
