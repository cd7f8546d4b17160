"""Makes an act from a command and the words in its slots."""

import re
from collections.abc import Mapping

from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, Level
from chain_game.games.solo import Solo
from chain_game.language.acts import Act, Command, Lineup, Who, Wish, commands
from chain_game.language.en.amounts import number_in, wager_in
from chain_game.language.en.lineup import is_a_childs_age, level_in, lineup_in
from chain_game.language.en.names import RELATION, UNNAMED, could_be_a_sound, name_in, who_in
from chain_game.language.en.themes import theme_in
from chain_game.words.forms import words_of

GAMES = {
    **dict.fromkeys(commands("play play_alexa"), None),
    **dict.fromkeys(
        commands("play_chain_game play_quick play_together play_apart"), ChainGame.kind
    ),
    **dict.fromkeys(commands("play_chain_words play_short_match"), Match.kind),
    **dict.fromkeys(commands("play_solo play_today"), Solo.kind),
}
_TITLES = {"solo": Solo.kind, "chain words": Match.kind, "chain game": ChainGame.kind}
_SOLO = r"(?i)\b(?:solo|alone|by myself|on my own)\b"
_MUST_GO = r"(?i)\b(?:(?:have|got|need) to|gotta|should) go\b"
_VERDICTS = ("right", "wrong", "correctly", "well", "badly", "so")
_OF_A_NAME = ("wrong", "wrongly", "differently", "badly", "incorrectly")
_USUAL_EXTRA_LINKS = 2
_OPPOSITES = {
    **dict.fromkeys(commands("yes play_again again"), Command.NO),
    **dict.fromkeys(commands("chatty brief"), Command.USUAL_HOSTING),
    Command.READY: Command.WAIT,
    Command.ALLOW: Command.DOES_NOT_COUNT,
    Command.EXTRA_LINKS: Command.NO_EXTRA_LINKS,
    Command.RELAXED_CLOCK: Command.USUAL_CLOCK,
    Command.HELPING_HAND: Command.NO_HELPING_HAND,
    Command.EASY_DECK: Command.USUAL_DECK,
    Command.THEME: Command.NO_THEME,
    Command.ALLOW_REPEATS: Command.NO_REPEATS,
    Command.SAME_LINK: Command.FRESH_LINK,
}
_OF_A_CHILD = commands("helping_hand age relaxed_clock extra_links")
_FOR_EVERYONE = commands("relaxed_clock usual_clock helping_hand no_helping_hand no_extra_links")


def opposite_of(command: Command) -> Command:
    """A negated request turns something off, or comes to nothing."""
    return _OPPOSITES.get(command, Command.NEVER_MIND)


def act_of(command: Command, slots: Mapping[str, str], words: str) -> Act | None:
    """None if the slots make no sense together."""
    details, pair = slots.get("details", ""), slots.get("pair", "")
    match command:
        case _ if command in GAMES:
            return play(command, lineup_in(details), details, words)
        case Command.READY if re.search(_MUST_GO, words):
            return None
        case Command.PLAYERS if words_of(details)[-1:] == ["wrong"]:
            return Act(Command.WRONG_NAMES)
        case Command.PLAYERS:
            return Act(command, lineup=lineup_in(details, asked_who=True))
        case Command.RESUME | Command.RULES:
            return Act(command, _who(slots.get("name")), game=_game_in(words))
        case Command.MEANING | Command.WHAT_IS:
            asked = re.sub(r"^(?:an?|the) |^(?:that|it|this)$", "", " ".join(words_of(pair)))
            return Act(command, words=asked)
        case Command.SAID | Command.MEANT if details.casefold() not in _VERDICTS:
            return Act(command, _who(slots["name"]), words=details, wager=wager_in(details))
        case Command.SAID | Command.MEANT:
            return None
        case Command.LINKS:
            number = number_in(slots.get("number", ""))
            return None if number is None else Act(command, number=number)
        case Command.THEME:
            theme = theme_in(words)  # "play the last cards" asks for none
            is_plain = theme or not pair or re.search(r"(?i)\b(?:use|theme)\b", words)
            return Act(command, words=theme or "") if is_plain else None
        case Command.LEVEL:
            return Act(command, level=level_in(words) or Level.NORMAL)
    pair = " ".join(words_of(pair)) if command is Command.BESIDE else pair
    act = Act(command, _who(slots.get("name")), _who(slots.get("other")), pair or details)
    return _about_people(act, slots, words)


def play(command: Command, lineup: Lineup, details: str, words: str) -> Act:
    game = GAMES[command]
    if command in (Command.PLAY_SOLO, Command.PLAY_TODAY):
        named = tuple(filter(None, [name_in(details or ".")]))
        wish = Wish.TODAY if command is Command.PLAY_TODAY else None
        return Act(Command.PLAY, game=game, wish=wish, lineup=Lineup(named))
    if command is Command.PLAY_CHAIN_WORDS and re.search(_SOLO, details):
        return Act(Command.PLAY, game=Solo.kind)
    is_short = command in (Command.PLAY_SHORT_MATCH, Command.PLAY_QUICK) or lineup_in(words).short
    together = lineup.together or command is Command.PLAY_TOGETHER
    lineup = replace(lineup, short=is_short, together=together)
    is_against_her = command is Command.PLAY_TOGETHER and re.search("(?i)against|versus", words)
    if (command is Command.PLAY_ALEXA or is_against_her) and ALEXA not in lineup.players:
        game = Match.kind if "words" in words.casefold() else game
        lineup = replace(lineup, players=(*lineup.players, ALEXA))
    elif command is Command.PLAY_APART:
        lineup = replace(lineup, same=True)
    elif re.search("(?i)survival", words) and command is Command.PLAY_TOGETHER:
        lineup = replace(lineup, players=lineup.players or (UNNAMED,))
    return Act(Command.PLAY, game=game, lineup=lineup)


def _about_people(act: Act, slots: Mapping[str, str], words: str) -> Act | None:
    command, who = act.command, act.who
    name, other, number = (slots.get(it) for it in ("name", "other", "number"))
    if name is None and command in _FOR_EVERYONE:
        act = replace(act, who=(who := Who(is_everyone=True)))
    if who.is_speaker and command in _OF_A_CHILD and re.search(RELATION, f"{words} "):
        act = replace(act, who=(who := Who()))  # so she asks for the name
    match command:
        case Command.NO_HELPING_HAND if who.is_speaker and re.search(
            r"(?i)\b(s?he|him|her)\b", words
        ):
            return replace(act, who=Who(is_everyone=True))
        case Command.RESULTS | Command.STREAK | Command.COMPARE if ALEXA in who.names:
            return None
        case Command.THIS_IS | Command.I_AM | Command.MY_NAME_IS | Command.TURN_OF:
            if len(who.names) != 1 or who.is_speaker or who.names == (ALEXA,):
                return None
            return replace(act, who=Who(who.names)) if command is Command.MY_NAME_IS else act
        case Command.JOIN | Command.LEAVE if not name:
            # "I want to play too" is somebody unknown, and "join in" is for Alexa.
            is_speaker = bool(re.search(r"(?i)\b(i|we)\b", words))
            return Act(command, Who(is_speaker=True) if is_speaker else Who((ALEXA,)))
        case Command.JOIN | Command.LEAVE if name:
            is_to_anyone = name.casefold() == "you" and ALEXA.casefold() not in words.casefold()
            is_of_nobody = not who.names and not re.match(r"(?i)(i|me)\b", name)
            return None if is_to_anyone or is_of_nobody else act
        case Command.RENAME:
            seat = re.search(r"(?i)player \w+", words)
            who, new = who if name else _who(seat and seat[0]), name_in(other or "")
            is_plain = not act.other.doubtful or re.search(r"(?i)\b(change|rename|name)\b", words)
            is_whole = new and is_plain and (who.names or who.is_speaker)
            return Act(command, who, words=new or "") if is_whole else None
        case Command.PRONOUNCE | Command.USUAL_PRONUNCIATION:
            return _pronouncing(act, slots.get("pair"))
        case Command.TWO_PEOPLE if who.names:
            return Act(command, Who(who.names if who.names[1:] else tuple(who.names[0].split())))
        case Command.ONE_PERSON if who.names:
            return Act(command, Who((" ".join(who.names),)))
        case Command.TWO_PEOPLE | Command.ONE_PERSON:
            return None
        case Command.SWAP | Command.REPLACE:
            names, doubtful = who.names + act.other.names, who.doubtful + act.other.doubtful
            return Act(Command.SWAP, Who(names, doubtful=doubtful)) if len(names) == 2 else None
        case Command.EXTRA_LINKS:
            usual = _USUAL_EXTRA_LINKS if {"links", "lives"} & set(words_of(words)) else 1
            asked = number_in((number or "").replace("a couple of", "two"))
            return replace(act, number=asked or usual) if name else None
        case Command.AGE:
            is_a_child = is_a_childs_age(number_in(number or "")) and not who.is_everyone
            return Act(Command.HELPING_HAND, who) if is_a_child else None
        case Command.HELPING_HAND if who.is_everyone:
            return Act(Command.EASIER)
    return act


def _pronouncing(act: Act, sound: str | None) -> Act | None:
    """The sound need not look like a name: "shiv awn", "win"."""
    said = re.sub(r"(?i)^(?:(?:more|just|like|as) )+", "", sound or "").strip(" .,!?\"'")
    is_a_verdict = said.casefold() in _OF_A_NAME
    is_of_several = act.who.is_everyone or act.who.names[1:] or re.search(r",| and ", said)
    if is_of_several or (sound and not (is_a_verdict or could_be_a_sound(said))):
        return None
    return Act(act.command, act.who, words="" if is_a_verdict else said[:1].upper() + said[1:])


def _who(name: str | None) -> Who:
    """A slot that ends in a contraction, as in "she's five", is its first half."""
    if name is None:
        return Who()
    return who_in(name) or who_in(re.sub(r"(?i)'\w+$|(?<=^i)m$|(?<=he)s$", "", name)) or Who()


def _game_in(text: str) -> str | None:
    """The game that some words name. "Solo chain words" is solo."""
    return next((kind for title, kind in _TITLES.items() if title in text.casefold()), None)
