"""The one interface between the host and a game. Shared code never asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from chain_game.games.game import Game
from chain_game.host.memory import Plan
from chain_game.host.saving.format_2 import StoredGame
from chain_game.host.view import Table
from chain_game.language.acts import Act
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Speech

if TYPE_CHECKING:
    from chain_game.host.turn import Turn

G = TypeVar("G", bound=Game)
Players = tuple[str, ...]


class Cue(Enum):
    """After any but the first of these, a game asks whatever it now waits on."""

    ANNOUNCE = auto()  # a new game
    GO_ON = auto()  # the table is ready
    RESUMED = auto()
    TAKEN_BACK = auto()  # the game is as it was before its last move


class Answer(Struct, frozen=True):
    """Words that were no request."""

    heard: Heard


class TimeUp(Struct, frozen=True):
    announced: bool = False  # by the prompt's own `time_up`, so it is not to be said again
    heard: Heard | None = None  # what was said next, unless the session closed


class Seat(Struct, frozen=True):
    player: str


class Unseat(Struct, frozen=True):
    seat: str


class Reseat(Struct, frozen=True):
    """Another player takes over a seat."""

    old: str
    new: str


Event = Act | Answer | TimeUp | Cue | Seat | Unseat | Reseat


class Prompt(Struct, frozen=True):
    """A timed question. An Echo must be told beforehand what to say if nobody answers."""

    question: Speech
    time_up: Speech = ()
    then: Speech = ()  # the question that follows a silence


class GameHost(ABC, Generic[G]):
    state: type[G]
    stored: type[StoredGame]  # the same fields, as they are saved
    title = ""  # what to ask for, if the grammar has no sentences for this game
    has_shared_seat = False  # whether the whole table can play as one (H2)
    in_company = ""  # the game that stands in for a game for one, when others join

    @property
    def is_for_one(self) -> bool:
        return self.state.is_for_one

    def seats(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        """Who shares a seat. Usually nobody does."""
        return [(player,) for player in players]

    @abstractmethod
    def start(self, turn: "Turn", plan: Plan, members: Mapping[str, Players]) -> G | None:
        """A game for these seats, or None if there is none to be had."""

    @abstractmethod
    def claims(self, turn: "Turn", game: G, heard: Heard, *, loosely: bool) -> bool:
        """Whether a request's very words are an answer or, `loosely`, any words are an attempt."""

    @abstractmethod
    def handle(self, turn: "Turn", game: G, event: Event) -> bool | None:
        """True if it is dealt with; False if it means nothing here; None leaves it to the table."""

    @abstractmethod
    def prompt(self, turn: "Turn", game: G) -> Prompt: ...

    @abstractmethod
    def view(self, turn: "Turn", game: G, table: Table) -> Table:
        """The table with this game on it, and no secrets."""


class UnknownGame(ValueError):
    pass


class Games:
    """The games on offer, the usual one first. Each is loaded when it is first played."""

    def __init__(
        self,
        loaders: Mapping[str, Callable[[], GameHost[Any]]],
        titles: Mapping[str, str] | None = None,
    ) -> None:
        self._loaders = {kind: cache(load) for kind, load in loaders.items()}
        self.kinds = tuple(loaders)
        self.titles = titles or {}

    def __getitem__(self, kind: str) -> GameHost[Any]:
        if kind not in self._loaders:
            raise UnknownGame("no such game")
        return self._loaders[kind]()

    def adding(self, host: GameHost[Any]) -> "Games":
        kind = host.state.kind
        return Games({**self._loaders, kind: lambda: host}, {**self.titles, kind: host.title})
