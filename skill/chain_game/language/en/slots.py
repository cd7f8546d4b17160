"""Makes a typed act from a command and the words that filled its slots."""

import re

from chain_game.games.board import Side
from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, Level
from chain_game.games.solo import Solo
from chain_game.language import acts
from chain_game.language.acts import Act, Command, Lineup, Who
from chain_game.language.en.amounts import number_in, wager_in
from chain_game.language.en.lineup import level_in, lineup_in
from chain_game.language.en.names import LONGEST_NAME, name_in, who_in
from chain_game.language.grammar import Found
from chain_game.words.forms import words_of

OLDEST_CHILD = 12

_GAMES = {
    Command.PLAY: None,
    Command.PLAY_ALEXA: None,
    Command.PLAY_CHAIN_GAME: ChainGame.kind,
    Command.PLAY_QUICK: ChainGame.kind,
    Command.PLAY_TOGETHER: ChainGame.kind,
    Command.PLAY_APART: ChainGame.kind,
    Command.PLAY_CHAIN_WORDS: Match.kind,
    Command.PLAY_SHORT_MATCH: Match.kind,
    Command.PLAY_SOLO: Solo.kind,
}
_TITLES = {"solo": Solo.kind, "chain words": Match.kind, "chain game": ChainGame.kind}
_SOLO = r"(?i)\b(?:solo|alone|by myself|on my own)\b"
_MUST_GO = r"(?i)\b(?:(?:have|got|need) to|gotta|should) go\b"
_VERDICTS = ("right", "wrong", "correctly", "well", "badly", "so")
_USUAL_EXTRA_LINKS = 2
# These name somebody only in passing, so the host cannot check that it is a player.
_OF_ANYBODY = (
    Command.I_SAID_IT,
    Command.TEAMS,
    Command.SUGGEST,
    Command.SCORE,
    Command.UNDO,
    Command.CLUE,
    Command.STEP_AWAY,
)
_OPPOSITES = {
    Command.YES: Command.NO,
    Command.PLAY_AGAIN: Command.NO,
    Command.AGAIN: Command.NO,
    Command.READY: Command.WAIT,
    Command.THAT_COUNTS: Command.DOES_NOT_COUNT,
    Command.RELAXED_CLOCK: Command.USUAL_CLOCK,
    Command.HELPING_HAND: Command.NO_HELPING_HAND,
    Command.EASY_DECK: Command.USUAL_DECK,
    Command.ALLOW_REPEATS: Command.NO_REPEATS,
    Command.SAME_LINK: Command.FRESH_LINK,
    Command.CHATTY: Command.USUAL_HOSTING,
    Command.BRIEF: Command.USUAL_HOSTING,
}


def act_of(found: Found, words: str) -> Act | None:
    """None if the slots make no sense together. A negated request is its opposite, or nothing."""
    command, slots, negated = found
    if negated and _is_talk(act_of(found._replace(negated=False), words)):
        return None
    if negated and command is Command.EXTRA_LINKS:
        return acts.ExtraLinks(_who(slots.get("name")), 0)
    if negated:
        command = _OPPOSITES.get(command, Command.NEVER_MIND)
    details, pair = slots.get("details", ""), slots.get("pair", "")
    match command:
        case _ if command in _GAMES:
            return _play(command, details, words)
        case Command.READY if re.search(_MUST_GO, words):
            return None
        case Command.PLAY_AGAIN:
            return acts.PlayAgain()
        case Command.START_OVER:  # a built-in intent has no words
            return acts.PlayAgain(True, " ".join(words_of(words)) or "start over")
        case Command.PLAYERS if words_of(details)[-1:] == ["wrong"]:
            return Command.WRONG_NAMES
        case Command.PLAYERS:
            return players_in(details)
        case Command.RESUME:
            return acts.Resume(_game_in(words))
        case Command.RULES:
            return acts.ReadRules(_game_in(words))
        case Command.THAT_COUNTS:
            return acts.Appeal(pair)
        case Command.CHALLENGE:
            return acts.Challenge(pair)
        case Command.MEANING | Command.WHAT_IS:
            asked = re.sub(r"^(?:an?|the) |^(?:that|it|this)$", "", " ".join(words_of(pair)))
            return acts.Meaning(asked, is_plain=command is Command.MEANING)
        case Command.SAID:
            return _said(_who(slots["name"]), details, "meant" in words_of(words))
        case Command.TOP | Command.BOTTOM:
            return acts.Pick(Side(command), guess=details)
        case Command.BESIDE:
            neighbour, *rest = words_of(pair) or [""]
            return acts.Pick(beside=neighbour, guess=" ".join(rest))
        case Command.LINKS:
            return acts.SetLinks(number_in(slots["number"]) or 0)
        case Command.LEVEL:
            level = level_in(words) or Level.NORMAL
            return acts.SetLevel(level, is_bare=len(words.split()) == 1)
        case Command.FORGET_RULING:
            return acts.ForgetRuling(pair, "ruling" in words.casefold())
    return _about_people(command, found, words)


def players_in(text: str) -> acts.NamePlayers:
    too_long = max(map(len, text.split()), default=0) > LONGEST_NAME
    return acts.NamePlayers(lineup_in(text, asked_who=True), too_long)


def _about_people(command: Command, found: Found, words: str) -> Act | None:
    name, other, number = (found.slots.get(it) for it in ("name", "other", "number"))
    who, is_named = _who(name), bool(name and _who(name).names)
    match command:
        case _ if who.doubtful and command in _OF_ANYBODY:
            return None
        case Command.RESULTS if ALEXA in who.names:
            return None
        case Command.RESULTS:
            return acts.Results(who if name else Who())
        case Command.THIS_IS | Command.I_AM | Command.MY_NAME_IS | Command.TURN_OF:
            # "I'm starving" is no name, and not worth a question.
            is_talk = command in (Command.I_AM, Command.TURN_OF) and who.doubtful
            if len(who.names) != 1 or who.is_speaker or is_talk:
                return None
            return acts.ThisIs(who, command is Command.MY_NAME_IS, command is Command.TURN_OF)
        case Command.JOIN | Command.LEAVE:
            if not name:  # "I want to play too" is somebody unknown, and "join in" is for Alexa
                is_speaker = bool(re.search(r"(?i)\b(i|we)\b", words))
                who = Who(is_speaker=True) if is_speaker else Who((ALEXA,))
            elif name.casefold() == "you" and ALEXA.casefold() not in words.casefold():
                return None  # it may be said to anyone
            elif not is_named and not re.match(r"(?i)(i|me)\b", name):
                return None
            return acts.Join(who) if command is Command.JOIN else acts.Leave(who)
        case Command.RENAME:
            seat = re.search(r"(?i)player \w+", words)
            who, new = who if name else _who(seat[0] if seat else None), name_in(other or "")
            is_no_name = _who(other).doubtful and not re.search(
                r"(?i)\b(change|rename|name)\b", words
            )
            return acts.Rename(who, new) if new and not is_no_name else None
        case Command.TWO_PEOPLE if is_named:
            names = who.names if len(who.names) > 1 else tuple(who.names[0].split())
            return acts.Regroup(names)
        case Command.ONE_PERSON if is_named:
            return acts.Regroup((" ".join(who.names),))
        case Command.MOVE:
            return acts.Move(who, _who(other))
        case Command.SWAP:
            both = replace(who, names=who.names + (_who(other).names if other else ()))
            return acts.Swap(both) if len(both.names) == 2 else None
        case Command.EXTRA_LINKS:
            return acts.ExtraLinks(who, _extra_links(number, words))
        case Command.RELAXED_CLOCK | Command.USUAL_CLOCK:
            return acts.SetClock(who, relaxed=command is Command.RELAXED_CLOCK)
        case Command.AGE:
            is_a_child = 1 < (number_in(number or "") or 0) <= OLDEST_CHILD
            return acts.SetHelp(who, True) if is_a_child and not who.is_everyone else None
        case Command.HELPING_HAND if who.is_everyone:
            return Command.EASIER
        case Command.HELPING_HAND | Command.NO_HELPING_HAND:
            return acts.SetHelp(who, helped=command is Command.HELPING_HAND)
        case Command.TWO_PEOPLE | Command.ONE_PERSON:
            return None
    return command


def _is_talk(act: Act | None) -> bool:
    return act is None or (isinstance(act, acts.AboutPeople) and bool(act.who.doubtful))


def _who(name: str | None) -> Who:
    """A slot that ends in a contraction, as in "she's five", is its first half."""
    if name is None:
        return Who(is_everyone=True)
    return who_in(name) or who_in(re.sub(r"(?i)'\w+$|(?<=^i)m$|(?<=he)s$", "", name)) or Who()


def _play(command: Command, details: str, words: str) -> acts.Play:
    if command is Command.PLAY_SOLO:
        return acts.Play(Solo.kind, Lineup(tuple(filter(None, [name_in(details or ".")]))))
    if command is Command.PLAY_CHAIN_WORDS and re.search(_SOLO, details):
        return acts.Play(Solo.kind)
    game, lineup = _GAMES[command], lineup_in(details)
    is_short = command in (Command.PLAY_SHORT_MATCH, Command.PLAY_QUICK) or lineup_in(words).short
    together = lineup.together or command is Command.PLAY_TOGETHER
    lineup = replace(lineup, short=is_short, together=together)
    is_against_her = command is Command.PLAY_TOGETHER and re.search("(?i)against|versus", words)
    if (command is Command.PLAY_ALEXA or is_against_her) and ALEXA not in lineup.players:
        game = Match.kind if "words" in details.casefold() else game
        lineup = replace(lineup, players=(*lineup.players, ALEXA))
    elif command is Command.PLAY_APART:
        lineup = replace(lineup, same=True)
    elif re.search("(?i)survival", words) and command is Command.PLAY_TOGETHER:
        lineup = replace(lineup, players=lineup.players or ("",))
    return acts.Play(game, lineup, is_open=command is Command.PLAY and not details)


def _said(who: Who, words: str, is_second_thought: bool) -> acts.Said:
    _, is_contrast, other = words.casefold().rpartition(" not ")
    return acts.Said(
        who,
        words,
        wager_in(words),
        is_one_word=len(words.split()) == 1 and words.casefold() not in _VERDICTS,
        instead_of=other if is_contrast else "",
        is_second_thought=is_second_thought,
    )


def _game_in(text: str) -> str | None:
    """The game that some words name. "Solo chain words" is solo."""
    return next((kind for title, kind in _TITLES.items() if title in text.casefold()), None)


def _extra_links(number: str | None, words: str) -> int:
    if number:
        return number_in(number.replace("a couple of", "two")) or 0
    if "no extra" in words.casefold():
        return 0
    return _USUAL_EXTRA_LINKS if {"links", "lives"} & set(words_of(words)) else 1
