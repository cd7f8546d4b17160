"""Listening for requests: those that fit the question, the games' names and the table's."""

from chain_game.host.state import TIMED, Question
from chain_game.host.view import Table
from chain_game.language.acts import Command
from chain_game.language.en.names import find_name, who_in
from chain_game.language.en.sentences import sentences
from chain_game.language.en.tokens import tokens_of
from chain_game.name import INVOCATION_NAME
from chain_game.speech.ears import Reading
from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Phrases, letters_of, search

CALLED = INVOCATION_NAME.removeprefix("the ")

_GAMES = (CALLED, "chain game", "chain words", "solo chain words")
_ANY_TIME = ("repeat", "help", "undo", "pause", "what's the score", "that counts")
_BETWEEN_TURNS = ("yes", "no", "stop", "goodbye")
# A hunch must not cost a link or a guess.
_COSTLY = frozenset({"pass", "hint", "clue", "give me a clue"})
_OPEN_SLOTS = frozenset({"details", "pair", "talk"})
_MEETING = (Command.JOIN, Command.THIS_IS, Command.MY_NAME_IS, Command.I_AM, Command.TURN_OF)
_NAMING = (Question.PLAYERS, Question.MORE_PLAYERS, Question.SAME_PLAYERS)
_CHOOSING = (None, Question.GAME, Question.CHAIN_GAME, Question.RESUME, Question.PLAY_AGAIN)
_DESTROYING = (Question.NEW_GAME, Question.FORGET_RULINGS, Question.FORGET_US)
# Nothing follows these. "Play chain words" may go on to the names, and "no" to a correction.
_WHOLE = (Command.YES, Command.READY, Command.THAT_COUNTS, Command.I_SAID_IT, Command.REPEAT)

_WHERE_LITTLE_ELSE_FITS = 4.5
_WHERE_MORE_MAY = 2.0
_AMID_A_SENTENCE = 6.0
_LONGEST_MISHEARD = 5  # words


class Request:
    longest = 12.0
    quick = True

    def __init__(self, table: Table) -> None:
        self._asking = table.asking
        self.patience = 1.1 if table.asking in (*_NAMING, *_CHOOSING) else 0.7
        members = (name for team in table.teams.values() for name in team)
        self._seats = [*(table.links or table.scores or ()), *members]
        # What is suggested where names are asked for is only an example.
        suggested = ("just me",) if table.asking in _NAMING else table.suggestions
        fitting = (*suggested, *_ANY_TIME, *(() if table.asking in TIMED else _BETWEEN_TURNS))
        self._phrases = Phrases(it for it in fitting if it not in _COSTLY)

    def read(self, decoding: Decoding) -> Reading:
        text = decoding.text
        if request := self.plainly(decoding) or self.nearly(decoding):
            return request
        if self._asking in _CHOOSING and (named := _game_amid(decoding)):
            return Reading(named, expected=True)
        return Reading(text, doubtful=len(text.split()) <= 2 and self._asking not in _NAMING)

    def plainly(self, decoding: Decoding) -> Reading | None:
        """A request as it was freely heard, but with the name of somebody at the table in it."""
        found = sentences().sentence(tokens_of(decoding.text))
        if found is None or found.slots.keys() & _OPEN_SLOTS:
            return None
        who = who_in(found.slots.get("name", "me"))
        is_stranger = who and any(not find_name(name, self._seats) for name in who.names)
        if is_stranger and found.command not in _MEETING:
            known = search(decoding, Phrases(self._seats), _WHERE_LITTLE_ELSE_FITS, amid=True)
            return Reading(known[0].in_place(), expected=True) if known else None
        return Reading(decoding.text, expected=True, whole=found.command in _WHOLE)

    def nearly(self, decoding: Decoding) -> Reading | None:
        if len(decoding.text.split()) > _LONGEST_MISHEARD:
            return None
        is_wary = self._asking in (*TIMED, *_NAMING, *_DESTROYING)
        reach = _WHERE_MORE_MAY if is_wary else _WHERE_LITTLE_ELSE_FITS
        found = search(decoding, self._phrases, reach)
        return Reading(found[0].phrase, expected=True) if found else None


def _game_amid(decoding: Decoding) -> str | None:
    if any(letters_of(game) in letters_of(decoding.text) for game in _GAMES):
        return decoding.text
    found = search(decoding, Phrases(_GAMES), _AMID_A_SENTENCE, amid=True)
    return found[0].in_place() if found else None
