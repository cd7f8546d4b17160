"""One utterance, read once. Each reading is made when it is first wanted."""

import re
from collections.abc import Mapping
from functools import cached_property

from chain_game.games.board import Side
from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.language import acts
from chain_game.language.acts import Act, Command, NamePlayers, Play, Wager, Who, kind_of
from chain_game.language.en import talk
from chain_game.language.en.amounts import wager_in
from chain_game.language.en.lineup import lineup_in
from chain_game.language.en.names import who_in
from chain_game.language.en.polarity import polarity
from chain_game.language.en.sentences import cues, sentences
from chain_game.language.en.slots import act_of, players_in
from chain_game.language.en.tokens import tokens_of
from chain_game.language.en.vocabulary import ENDEARMENTS, FAMILY
from chain_game.language.grammar import Found, Token, Tokens, word_set, written
from chain_game.words.forms import key, words_of

MOST_CHARACTERS = 400  # ten long names and a sentence to carry them

_FOR_CHAIN_WORDS = word_set("words word second latter other puzzle puzzles guessing")
_FOR_THE_CHAIN_GAME = word_set("game first former horn quick choose pick either whichever mind")
_BETWEEN_REQUESTS = word_set("and but so because with also")
_SHYLY_PUT = r"(?i)is (.+) (?:all right|alright|okay|ok|any good)\W*"
_DECLINING = word_set("thanks thank we it")
_LONGEST_SETTING = 12  # words
# These may share an utterance with another request: "Cy is five, can she have more time".
_SETTINGS: frozenset[acts.Kind | None] = frozenset(
    {
        *(acts.SetClock, acts.SetHelp, acts.ExtraLinks, acts.SetLinks, acts.SetLevel),
        *(acts.Join, acts.Leave, acts.Rename, Command.EASIER, Command.BRIEF, Command.CHATTY),
        *(Command.EASY_DECK, Command.USUAL_DECK, Command.NO_REPEATS, Command.FRESH_LINK),
    }
)
# Others are too easily said in passing: "go on, it's easy", "okay, I see".
_WORTH_ASKING = _SETTINGS | {
    *(acts.Play, Command.LAST_ROUND, Command.STOP, Command.PAUSE, Command.PASS, Command.GIVE_UP),
    *(Command.UNDO, Command.HINT, Command.CLUE, Command.SCORE, Command.WHOSE_TURN, Command.REPEAT),
}
# Said to somebody else, as in "stop, Dad", these may not be meant for her.
_COSTLY = (Command.STOP, Command.PAUSE, Command.PASS, Command.GIVE_UP, Command.UNDO)
_IN_A_LINEUP = (acts.SetLinks, acts.SetLevel, acts.Join, acts.Leave)
_STARTING = (acts.Play, acts.PlayAgain, acts.NamePlayers, acts.Resume, Command.READY)


class Heard:
    """Past this package, only the judges look at `words`."""

    def __init__(
        self,
        words: str,
        act: Act | None = None,
        also: tuple[Act, ...] = (),
        *,
        is_a_slot: bool = False,
    ) -> None:
        self.words = words
        self.act = act  # what the whole utterance asks for
        self.also = also  # settings that came in the same breath, to be made first
        self.is_a_slot = is_a_slot  # only the "tired" of "the players are tired"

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
        """What some of its words suggest: a cue, or a request that comes with talk."""
        if found := cues().cue(self._tokens):
            return act_of(found, self.words)
        if _is_to_a_neighbour(act := _act_in(self._tokens), self._tokens):
            return act
        if _is_two_sides(self.words):
            return players_in(self.words)
        meant = (act_of(it, written(part)) for it, part in sentences().clause(self._tokens))
        return next((it for it in meant if kind_of(it) in _WORTH_ASKING), None)

    @cached_property
    def offers(self) -> list[list[str]] | None:
        """The tries in it, if it holds nothing but tries and the words that frame them."""
        return talk.offers_in(self.words)

    @property
    def is_one_offer(self) -> bool:
        """What fits nothing on the table is an attempt only if it could hardly be talk."""
        return talk.is_one_offer(self.words) and not self.is_small_talk

    @property
    def is_small_talk(self) -> bool:
        return self.offers is None or talk.is_small_talk(self.offers[-1])

    @property
    def has_sentence_words(self) -> bool:
        return talk.has_sentence_words(self.words)

    @property
    def is_question(self) -> bool:
        return talk.is_question(self._tokens)

    @property
    def is_addressed(self) -> bool:
        return talk.is_addressed(self._tokens)

    @property
    def is_spelling(self) -> bool:
        """Letters, and not a sentence that sounds like some: "are you okay"."""
        letters = sum(len(it.word) == 1 and it.word not in "ia" for it in self._tokens)
        return letters > 1 or (not self.has_sentence_words and not self.is_small_talk_throughout)

    @property
    def is_small_talk_throughout(self) -> bool:
        return all(talk.is_small_talk([it.word]) for it in self._tokens)

    def frames(self, word: str) -> bool:
        """Whether it offers just this word, though that is one that sentences are made of."""
        return talk.offers_in(re.sub(rf"(?i)\b{re.escape(word)}\W*$", "x", self.words)) == [["x"]]

    def is_just(self, combination: str | None) -> bool:
        return key(self.words) == key(combination or "")

    def ends_on(self, combination: str) -> bool:
        if shy := re.fullmatch(_SHYLY_PUT, self.words):
            return key(shy[1]) == key(combination)
        return not self.is_question and talk.ends_on(self.words, combination)

    @property
    def agrees(self) -> bool | None:
        """In reply to a yes-or-no question."""
        is_only_a_question = self.is_question and self.length < 5
        return None if is_only_a_question else polarity(self._tokens)

    @property
    def opens_with(self) -> bool | None:
        """A yes or a no, whatever may follow it."""
        return polarity(self._tokens[:1])

    @property
    def declines(self) -> bool:
        """A no with thanks or a reason, as against one that is only cried out: "no way!"."""
        words = [token.word for token in self._tokens]
        return self.opens_with is False and not _DECLINING.isdisjoint(words[1:2])

    @property
    def says_answer(self) -> bool:
        """In reply to "Is that your answer?"."""
        return "answer" in self.words.casefold()

    @property
    def wager(self) -> Wager | None:
        return wager_in(self.words)

    @property
    def players(self) -> tuple[NamePlayers, tuple[Act, ...]]:
        """In reply to "Who's playing?", with any settings that follow the names."""
        names, settings = _without_settings(self._tokens, _IN_A_LINEUP)
        players = players_in(written(names) if settings else self.words)
        return players, _about_the_last(players, settings)

    @property
    def who(self) -> Who:
        """In reply to "Who said that?" or "What's your name?"."""
        words = re.sub(r"(?i)^(?:(?:um|uh|it|that|was|is|it's|i'm)\W+)*| did$", "", self.words)
        return who_in(words) or Who()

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
    def _tokens(self) -> list[Token]:
        return tokens_of(self.words)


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
        return Heard("", acts.Pick(Side(command), touched=True))
    tokens = tokens_of(words)
    found = Found(command, {"details": words}) if command else sentences().sentence(tokens)
    act = act_of(found, words) if found else _other_game(words, titles or {})
    if found and "details" in found.slots and isinstance(act, Play | NamePlayers):
        details, settings = _without_settings(tokens_of(found.slots["details"]), _IN_A_LINEUP)
        if settings:
            act = act_of(found._replace(slots={"details": written(details)}), words)
        return Heard(words, act, _about_the_last(act, settings), is_a_slot=bool(command))
    if not command and _is_to_a_neighbour(act, tokens):
        return Heard(words)
    return Heard(words, act, is_a_slot=bool(command and words)) if act else _several(words, tokens)


def _is_to_a_neighbour(act: Act | None, tokens: Tokens) -> bool:
    """A child's "I don't know, Mummy" is about her own turn, whoever she tells."""
    if act not in _COSTLY:
        return False
    return tokens[-1].word in ENDEARMENTS or (tokens[-1].word in FAMILY and tokens[0].word != "i")


def _is_two_sides(words: str) -> bool:
    sides = re.split(r"(?i) (?:against|versus) ", words, maxsplit=1)
    return len(sides) == 2 and all(it and it.names and not it.doubtful for it in map(who_in, sides))


def _several(words: str, tokens: Tokens) -> Heard:
    """Settings, with at most one other request, which comes first."""
    rest, settings = _without_settings(tokens)
    if not settings:
        return Heard(words)
    if not rest:
        return Heard(words, settings[-1], settings[:-1])
    first = _act_in(rest)
    return Heard(words, first, settings) if kind_of(first) in _STARTING else Heard(words)


def _without_settings(
    tokens: Tokens, leaving: tuple[acts.Kind, ...] = ()
) -> tuple[Tokens, tuple[Act, ...]]:
    """Takes settings off the end, for as long as each accounts for its own words."""
    for start in range(max(0, len(tokens) - _LONGEST_SETTING), len(tokens) - 1):
        act = _act_in(tokens[start:]) if tokens[start].written else None
        if act and kind_of(act) in _SETTINGS and kind_of(act) not in leaving:
            if leaving and _takes_the_last_name(act, tokens[:start]):
                continue
            end = start - (start > 0 and tokens[start - 1].word in _BETWEEN_REQUESTS)
            rest, earlier = _without_settings(tokens[:end], leaving)
            act = _about_the_same(act, earlier)
            return rest, earlier if act in earlier else (*earlier, act)
    return tokens, ()


def _takes_the_last_name(act: Act, before: Tokens) -> bool:
    """In "Ann and Max Max is six", the list's own names are not the setting's."""
    has_several = isinstance(act, acts.AboutPeople) and len(act.who.names) > 1
    return not before or (has_several and len(before) < 3) or before[-1].word == "with"


def _about_the_same(act: Act, earlier: tuple[Act, ...]) -> Act:
    """The "she" of "Cy is five, can she have more time"."""
    last = earlier[-1] if earlier else None
    if isinstance(act, acts.AboutPeople) and isinstance(last, acts.AboutPeople):
        return replace(act, who=last.who) if act.who.is_speaker else act
    return act


def _about_the_last(act: Act | None, settings: tuple[Act, ...]) -> tuple[Act, ...]:
    """The "she" of "Ann, Ben and Cy, she's only five"."""
    names = act.lineup.players[-1:] if isinstance(act, Play | NamePlayers) else ()
    if not any(names):
        return settings
    return tuple(_about_the_same(it, (acts.Join(Who(names)),)) for it in settings)


def _act_in(tokens: Tokens) -> Act | None:
    found = sentences().sentence(tokens)
    return act_of(found, written(tokens)) if found else None


def _other_game(words: str, titles: Mapping[str, str]) -> Play | None:
    for kind, title in titles.items():
        if asked := re.fullmatch(rf"(?i)(?:play|start) {re.escape(title)}\b(.*)", words):
            return Play(kind, lineup_in(asked[1]))
    return None
