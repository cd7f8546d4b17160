"""One utterance, read once. Each reading is made when it is first wanted."""

import re
from collections.abc import Mapping
from functools import cached_property

from chain_game.games.board import Side
from chain_game.games.chain import ChainGame
from chain_game.games.match import Match
from chain_game.language.acts import Act, Command, NamePlayers, Pick, Play, Wager
from chain_game.language.en.amounts import wager_in
from chain_game.language.en.cues import CUES, REQUEST
from chain_game.language.en.lineup import lineup_in
from chain_game.language.en.sentences import CLOSERS, OPENERS, SENTENCES
from chain_game.language.en.slots import act_of, players_in
from chain_game.language.grammar import Found, Grammar, bare, word_set
from chain_game.words.forms import words_of
from chain_game.words.tries import is_sentence

MOST_CHARACTERS = 400  # ten long names and a sentence to carry them

GRAMMAR = Grammar(SENTENCES, OPENERS, CLOSERS)

_FOR_CHAIN_WORDS = word_set("words word second latter other puzzle puzzles guessing")
_FOR_THE_CHAIN_GAME = word_set("game first former horn quick choose pick either whichever mind")
_OFFERING = word_set("guess try")  # "can I guess house" is no request
_GUESSING = _OFFERING | word_set("it it's think maybe about say answer be with")


class Heard:
    """Past this package, only the judges look at `words`."""

    def __init__(self, words: str, act: Act | None = None) -> None:
        self.words = words
        self.act = act  # what the whole utterance asks for

    @property
    def length(self) -> int:
        return len(self.words.split())

    @property
    def is_too_long(self) -> bool:
        return len(self.words) > MOST_CHARACTERS

    @property
    def is_wordless(self) -> bool:
        return self.act is None and not any(map(str.isalnum, self.words))

    @cached_property
    def hunch(self) -> Act | None:
        """What some of its words suggest."""
        for command, cues in CUES.items():
            for cue in cues:
                if found := re.search(rf"\b(?:{cue})\b", self._plain):
                    slots = {slot: (it or "").strip() for slot, it in found.groupdict().items()}
                    return act_of(Found(command, **slots), self.words, is_loose=self.act is None)
        return None

    @cached_property
    def is_question(self) -> bool:
        return self.length > 2 and re.search(REQUEST, self._plain) is not None

    @property
    def is_sentence(self) -> bool:
        return is_sentence(words_of(self.words))

    @property
    def asks_to_guess(self) -> bool:
        return not _OFFERING.isdisjoint(words_of(self.words))

    @property
    def sounds_like_a_guess(self) -> bool:
        return not self.is_sentence or not _GUESSING.isdisjoint(words_of(self.words))

    @property
    def says_answer(self) -> bool:
        """In reply to "Is that your answer?"."""
        return "answer" in self.words.casefold()

    @property
    def wager(self) -> Wager | None:
        return wager_in(self.words)

    @property
    def players(self) -> NamePlayers:
        """In reply to "Who's playing?"."""
        return players_in(self.words)

    @property
    def mentions(self) -> tuple[str, ...]:
        """In reply to "Who said that?": whatever may be a name."""
        return (self.words, *self.words.split())

    @property
    def choice(self) -> Play | None:
        """In reply to "This game or that?", naming neither in so many words."""
        words, lineup = set(words_of(self.words)), lineup_in(self.words)
        if words & _FOR_CHAIN_WORDS:
            return Play(Match.kind)
        if words & _FOR_THE_CHAIN_GAME:
            return Play(ChainGame.kind)
        return Play(ChainGame.kind, lineup) if len(lineup.players) > 1 else None

    @cached_property
    def _plain(self) -> str:
        return " ".join(filter(None, map(bare, self.words.split())))


def read(
    text: str,
    command: Command | None = None,
    *,
    touched: bool = False,
    titles: Mapping[str, str] | None = None,
) -> Heard:
    """A device may have recognised a `command`, and then the text is only its slot.

    `titles` are those of games that have no sentences of their own, by their kinds.
    """
    words = text.strip()[: MOST_CHARACTERS + 1]
    if len(words) > MOST_CHARACTERS:
        return Heard(words)
    if touched and command:
        return Heard("", Pick(Side(command), touched=True))
    found = Found(command, details=words) if command else GRAMMAR.find(words)
    act = act_of(found, words) if found else _other_game(words, titles or {})
    return Heard(words, act)


def _other_game(words: str, titles: Mapping[str, str]) -> Play | None:
    for kind, title in titles.items():
        if asked := re.fullmatch(rf"(?i)(?:play|start) {re.escape(title)}\b(.*)", words):
            return Play(kind, lineup_in(asked[1]))
    return None
