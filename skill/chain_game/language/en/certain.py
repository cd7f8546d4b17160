"""Reads a request that a pattern accounts for, with any house rules said in the same breath."""

import re
from typing import NamedTuple

from chain_game.games.frozen import replace
from chain_game.language.acts import Act, Command, Who, commands
from chain_game.language.en.lineup import lineup_in
from chain_game.language.en.sentences import sentences
from chain_game.language.en.slots import act_of, opposite_of
from chain_game.language.en.tokens import tokens_of
from chain_game.language.grammar import Sentence, Tokens, word_set, written

_BETWEEN_REQUESTS = word_set("and but so because with also")
_LONGEST_SETTING = 12  # words
# A line-up has its own way to say these.
_IN_A_LINEUP = commands("links level join leave")
# These may share an utterance with another request: "Cy is five, can she have more time".
_SETTINGS = _IN_A_LINEUP | commands(
    "relaxed_clock usual_clock helping_hand no_helping_hand extra_links no_extra_links rename "
    "easier brief chatty easy_deck usual_deck no_repeats fresh_link pronounce theme"
)
_STARTING = commands("play play_again start_over players resume ready")
_PRONOUNCED = r"(?i)([^\s,]+),? \(?pronounced ([^\s,)]+)\)?"


class Request(NamedTuple):
    command: Command  # as its pattern is filed
    act: Act
    also: tuple[Act, ...] = ()


def request_in(words: str, command: Command | None = None) -> Request | None:
    """A device may have recognised a `command`, and then the words are only its slot."""
    rest, taught = _without_sounds(words)
    if taught and (game := request_in(rest, command)) and game.act.lineup.players:
        return game._replace(also=(*taught, *game.also))
    tokens = tokens_of(words)
    found = Sentence(command, {"details": words}) if command else sentences().sentence(tokens)
    act = _act(found, words)
    if not (found and act):
        return _several(tokens)
    settings: tuple[Act, ...] = ()
    if "details" in found.slots and act.command in (Command.PLAY, Command.PLAYERS):
        details, settings = _without_settings(tokens_of(found.slots["details"]), _IN_A_LINEUP)
        if settings:
            act = _act(found._replace(slots={"details": written(details)}), words) or act
    return Request(
        act.command if found.negated else found.command, act, _of_the_last(act, settings)
    )


def names_given(words: str) -> Request:
    """In reply to "Who's playing?"."""
    rest, taught = _without_sounds(words)
    if taught:
        return (listed := names_given(rest))._replace(also=(*taught, *listed.also))
    act = Act(Command.PLAYERS, words=words, lineup=lineup_in(words, asked_who=True))
    names, settings = _without_settings(tokens_of(words), _IN_A_LINEUP)
    if settings and not act.lineup.helped:
        act = replace(act, lineup=lineup_in(written(names), asked_who=True))
        return Request(act.command, act, _of_the_last(act, settings))
    return Request(act.command, act)


def _without_sounds(words: str) -> tuple[str, tuple[Act, ...]]:
    """Takes them out of a list such as "Niamh, pronounced Neev, and Ben"."""
    if "pronounced" not in words:
        return words, ()
    slots = ({"name": name, "pair": sound} for name, sound in re.findall(_PRONOUNCED, words))
    taught = [act_of(Command.PRONOUNCE, it, words) for it in slots]
    if not all(it and it.who.names for it in taught):
        return words, ()
    return re.sub(_PRONOUNCED, r"\1", words), tuple(filter(None, taught))


def _act(found: Sentence | None, words: str) -> Act | None:
    act = found and act_of(found.command, found.slots, words)
    if not (found and act and found.negated):
        return act
    if act.who.doubtful:
        return None
    command = opposite_of(act.command if found.command is Command.AGE else found.command)
    return Act(command) if command is Command.NEVER_MIND else act_of(command, found.slots, words)


def _act_in(tokens: Tokens) -> Act | None:
    return _act(sentences().sentence(tokens), written(tokens))


def _several(tokens: Tokens) -> Request | None:
    """Settings, with at most one other request, which comes first."""
    rest, settings = _without_settings(tokens)
    if settings and not rest:
        return Request(settings[-1].command, settings[-1], settings[:-1])
    first = _act_in(rest) if settings else None
    return Request(first.command, first, settings) if first and first.command in _STARTING else None


def _without_settings(
    tokens: Tokens, leaving: frozenset[Command] = frozenset()
) -> tuple[Tokens, tuple[Act, ...]]:
    """Takes settings off the end, for as long as each accounts for its own words."""
    for start in range(max(0, len(tokens) - _LONGEST_SETTING), len(tokens) - 1):
        act = _act_in(tokens[start:]) if tokens[start].written else None
        if act and act.command in _SETTINGS - leaving:
            if leaving and _takes_the_last_name(act, tokens[:start]):
                continue
            end = start - (start > 0 and tokens[start - 1].word in _BETWEEN_REQUESTS)
            rest, earlier = _without_settings(tokens[:end], leaving)
            act = _of(earlier[-1].who, act) if earlier else act
            return rest, earlier if act in earlier else (*earlier, act)
    return tokens, ()


def _takes_the_last_name(act: Act, before: Tokens) -> bool:
    """In "Ann and Max Max is six", the list's own names are not the setting's."""
    return not before or (len(act.who.names) > 1 and len(before) < 3) or before[-1].word == "with"


def _of(who: Who, act: Act) -> Act:
    """The "she" of "Cy is five, can she have more time"."""
    return replace(act, who=who) if act.who.is_speaker and any(who.names) else act


def _of_the_last(act: Act, settings: tuple[Act, ...]) -> tuple[Act, ...]:
    return tuple(_of(Who(act.lineup.players[-1:]), it) for it in settings)
