"""Listening for requests: those that fit the question, the games' names and the table's."""

from chain_game.host.view import Table
from chain_game.language.acts import Command
from chain_game.language.en.names import find_name, who_in
from chain_game.language.en.sentences import sentences
from chain_game.language.en.tokens import tokens_of
from chain_game.language.interpreting import Expected
from chain_game.name import INVOCATION_NAME
from chain_game.speech.cutting import Voices
from chain_game.speech.ears import Transcription
from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Phrases, letters_of, search
from chain_game.speech.takes import Takes

CALLED = INVOCATION_NAME.removeprefix("the ")

_GAMES = (CALLED, "chain game", "chain words", "solo chain words")
_ANY_TIME = ("repeat", "help", "undo", "pause", "what's the score", "that counts")
_BETWEEN_TURNS = ("yes", "no", "stop", "goodbye")
# A near match must not cost a link, a guess or the game.
_COSTLY = frozenset({"pass", "hint", "clue", "give me a clue", "finish the game", "call it a draw"})
_OPEN_SLOTS = frozenset({"details", "pair"})
_MEETING = (Command.JOIN, Command.THIS_IS, Command.MY_NAME_IS, Command.I_AM, Command.TURN_OF)
_TIMED = (Expected.COMBINATION, Expected.GUESS, Expected.WAGER)
_WARY = (*_TIMED, Expected.NAMES, Expected.CONSENT)
# Nothing follows these. "Play chain words" may go on to the names, and "no" to a correction.
_WHOLE = (Command.YES, Command.READY, Command.ALLOW, Command.I_SAID_IT, Command.REPEAT)

_WHERE_LITTLE_ELSE_FITS = 4.5
_WHERE_MORE_MAY = 2.0
_AMID_A_SENTENCE = 6.0
_LONGEST_MISHEARD = 5  # words


class RequestListener:
    longest = 12.0
    quick = (0.0, 2.5)
    voices = Voices.NEAREST

    def __init__(self, table: Table) -> None:
        self._is_naming = table.expects is Expected.NAMES
        self._is_wary = table.expects in _WARY
        self._is_choosing = not self._is_wary and (table.expects is None or bool(table.lobby))
        self.patience = 1.1 if self._is_naming or self._is_choosing else 0.7
        members = (name for team in table.teams.values() for name in team)
        self._seats = [*(table.links or table.scores or ()), *members]
        self._seats += table.said_as.values()
        # What is suggested where names are asked for is only an example.
        suggested = ("just me",) if self._is_naming else table.suggestions
        fitting = (*suggested, *_ANY_TIME, *(() if table.expects in _TIMED else _BETWEEN_TURNS))
        self._phrases = Phrases(it for it in fitting if it not in _COSTLY)

    def read(self, takes: Takes) -> Transcription:
        decoding, text = takes.first, takes.first.text
        if request := self.plainly(decoding) or self.nearly(decoding):
            return request
        if self._is_choosing and (named := _game_amid(decoding)):
            return Transcription(named, expected=True, mended=named != text)
        is_doubtful = len(text.split()) <= 2 and not self._is_naming
        return Transcription(text, closer=self._read_again if is_doubtful else None)

    def _read_again(self, takes: Takes) -> Transcription:
        again = self.plainly(takes.second) or self.nearly(takes.second)
        return again._replace(mended=True) if again else Transcription(takes.first.text)

    def plainly(self, decoding: Decoding) -> Transcription | None:
        """A request as it was freely heard, but with the name of somebody at the table in it."""
        found = sentences().sentence(tokens_of(decoding.text))
        if found is None or found.slots.keys() & _OPEN_SLOTS:
            return None
        who = who_in(found.slots.get("name", "me"))
        is_stranger = who and any(not find_name(name, self._seats) for name in who.names)
        if is_stranger and found.command not in _MEETING:
            known = search(decoding, Phrases(self._seats), _WHERE_LITTLE_ELSE_FITS, amid=True)
            return Transcription(known[0].in_place(), expected=True) if known else None
        return Transcription(decoding.text, expected=True, whole=found.command in _WHOLE)

    def nearly(self, decoding: Decoding) -> Transcription | None:
        if len(decoding.text.split()) > _LONGEST_MISHEARD:
            return None
        reach = _WHERE_MORE_MAY if self._is_wary else _WHERE_LITTLE_ELSE_FITS
        found = search(decoding, self._phrases, reach)
        return Transcription(found[0].phrase, expected=True, mended=True) if found else None


def _game_amid(decoding: Decoding) -> str | None:
    if any(letters_of(game) in letters_of(decoding.text) for game in _GAMES):
        return decoding.text
    found = search(decoding, Phrases(_GAMES), _AMID_A_SENTENCE, amid=True)
    return found[0].in_place() if found else None
