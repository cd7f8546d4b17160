"""Makes a typed act from a command and the words that filled its slots."""

import re
from itertools import pairwise

from chain_game.games.board import Side
from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, Level
from chain_game.games.solo import Solo
from chain_game.language import acts
from chain_game.language.acts import Act, Command, Who
from chain_game.language.en.amounts import is_a_number, number_in, wager_in
from chain_game.language.en.lineup import level_in, lineup_in
from chain_game.language.en.names import LONGEST_NAME, is_a_remark, name_in
from chain_game.language.grammar import Found
from chain_game.words.forms import words_of

_GAMES = {
    Command.PLAY_CHAIN_GAME: ChainGame.kind,
    Command.PLAY_CHAIN_WORDS: Match.kind,
    Command.PLAY_SHORT_MATCH: Match.kind,
    Command.PLAY_SOLO: Solo.kind,
}
_TITLES = {"solo": Solo.kind, "chain words": Match.kind, "chain game": ChainGame.kind}
_SOLO = r"(?i)\b(?:solo|alone|by myself|on my own)\b"
_VERDICTS = ("right", "wrong", "correctly", "well", "badly", "so")
_USUAL_EXTRA_LINKS = 2
_SOMEBODY = frozenset({"she", "he", "her", "him", "me"})
_ALL = frozenset({"everyone", "everybody", "all", "us", "we", "all of us"})


def act_of(found: Found, words: str, is_loose: bool = False) -> Act:
    command, name, details = found
    match command:
        case _ if command in _GAMES or command in (Command.PLAY, Command.PLAY_ALEXA):
            return _play(command, details, words)
        case Command.PLAY_AGAIN:
            return acts.PlayAgain()
        case Command.START_OVER:  # a built-in intent has no words
            return acts.PlayAgain(True, " ".join(words_of(words)) or "start over")
        case Command.PLAYERS:
            return players_in(details)
        case Command.RESUME:
            return acts.Resume(_game_in(details))
        case Command.RULES:
            return acts.ReadRules(_game_in(words))
        case Command.WAIT:
            return acts.Wait(has_reason=is_loose and "think" not in words)
        case Command.LAST_ROUND:
            return acts.LastRound(bool(lineup_in(words).players))
        case Command.THAT_COUNTS:
            return acts.Appeal(details)
        case Command.CHALLENGE:
            return acts.Challenge(details)
        case Command.SAID:
            return _said(name, details)
        case Command.TOP | Command.BOTTOM:
            return acts.Pick(Side(command), guess=details)
        case Command.BESIDE:
            neighbour, *rest = words_of(details) or [""]
            return acts.Pick(beside=neighbour, guess=" ".join(rest))
        case Command.THIS_IS:
            return acts.ThisIs(_given_name(name), words.casefold().startswith("this is"))
        case Command.RESULTS:
            return acts.Results(name)
        case Command.JOIN:
            given = name_in(name) if name else None
            return acts.Join(
                _nameless(words) if not name else None if given is None else Who(given)
            )
        case Command.LEAVE:
            return acts.Leave(Who(name, mentions=(name,)) if name else _nameless(words))
        case Command.RENAME:
            return acts.Rename(name, _given_name(details))
        case Command.LINKS:
            return acts.SetLinks(number_in(details) if is_a_number(details) else None)
        case Command.EXTRA_LINKS:
            return acts.ExtraLinks(_who(found, words), _extra_links(details, words))
        case Command.RELAXED_CLOCK | Command.USUAL_CLOCK:
            return acts.SetClock(_who(found, words), relaxed=command is Command.RELAXED_CLOCK)
        case Command.EASIER:
            return acts.Easier(_who(found, words))
        case Command.LEVEL:
            return acts.SetLevel(level_in(words) or Level.NORMAL)
        case Command.FORGET_RULING:
            return acts.ForgetRuling(details, "ruling" in words.casefold())
    return command


def players_in(text: str) -> acts.NamePlayers:
    too_long = max(map(len, text.split()), default=0) > LONGEST_NAME
    return acts.NamePlayers(lineup_in(text, asked_who=True), too_long)


def mentions_in(text: str) -> tuple[str, ...]:
    words = words_of(text)
    return (*map(" ".join, pairwise(words)), *words)


def _play(command: Command, details: str, words: str) -> acts.Play:
    lineup = lineup_in(details)
    if command is Command.PLAY_SOLO:
        return acts.Play(Solo.kind, player=details)
    if command is Command.PLAY_CHAIN_WORDS and re.search(_SOLO, details):
        return acts.Play(Solo.kind)
    if command is Command.PLAY_ALEXA:
        game = Match.kind if "words" in details.casefold() else None
        return acts.Play(game, replace(lineup, players=(*lineup.players, ALEXA)))
    if command is Command.PLAY:
        return acts.Play(None, lineup, is_open=not details)
    is_short = command is Command.PLAY_SHORT_MATCH or lineup_in(words).short
    return acts.Play(_GAMES[command], lineup, is_short)


def _said(name: str, words: str) -> acts.Said:
    _, is_contrast, other = words.casefold().rpartition(" not ")
    return acts.Said(
        Who(name, name.casefold() in ("i", "we")),
        words,
        wager_in(words),
        is_one_word=len(words.split()) == 1 and words.casefold() not in _VERDICTS,
        instead_of=other if is_contrast else "",
    )


def _game_in(text: str) -> str | None:
    """The game that some words name. "Solo chain words" is solo."""
    return next((kind for title, kind in _TITLES.items() if title in text.casefold()), None)


def _given_name(text: str) -> str:
    name = name_in(text)
    return name if name and not is_a_remark(name) else ""


def _nameless(words: str) -> Who:
    """With no name, "I want to play too" is somebody unknown, and "join in" is said to Alexa."""
    is_speaker = not {"i", "i'm", "i'd", "we"}.isdisjoint(words_of(words))
    return Who(is_speaker=True) if is_speaker else Who(ALEXA)


def _who(found: Found, text: str) -> Who:
    words = words_of(text)
    # "Give Cy two extra links" has the name and the number in one slot.
    name = found.name or (
        found.details.split()[0] if words[:1] == ["give"] and found.details else ""
    )
    is_everyone = name.casefold() in _ALL or not (name or _SOMEBODY.intersection(words))
    return Who(name, name.casefold() in ("", "i", *_SOMEBODY), is_everyone, mentions_in(text))


def _extra_links(details: str, words: str) -> int:
    """The number is the last word before "extra links", and is optional."""
    *before, last = details.casefold().split() or [""]
    number = 0 if last == "no" else None if before[-1:] == ["player"] else number_in(last)
    if number is None:
        return 1 if "link" in words_of(words) else _USUAL_EXTRA_LINKS
    return number
