"""The one interface between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic

from chain_game.host.host import G, Host
from chain_game.host.question import QUESTIONS, Outcome, Question
from chain_game.host.state.memory import Plan
from chain_game.host.view import Table
from chain_game.language.acts import Act, Command

Players = tuple[str, ...]


class PhoneRules(Generic[G]):
    """What a game adds to that which any phone may do and see."""

    def question_for(self, host: Host, game: G, player: str, /) -> Question | None:
        """One that this player may answer on a phone, whoever's turn it is."""
        return None

    def commands(self, host: Host, game: G, player: str, /) -> Collection[Command]:
        """Those that this player's phone may send besides."""
        return ()

    def own_view(self, host: Host, game: G, table: Table, player: str, /) -> Table:
        """The table, with this player's own secrets on its slate."""
        return table


class GameHost(ABC, Generic[G]):
    has_shared_seat: ClassVar[bool] = False  # whether the whole table can play as one (H2)
    phones: ClassVar[PhoneRules[Any]] = PhoneRules()
    most_teams: ClassVar[int | None] = None  # if the game is played in teams

    @abstractmethod
    def commands(self, game: G, /) -> frozenset[Command]:
        """Its own requests that make sense just now."""

    def grouped(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        """Who shares a seat. Usually nobody does."""
        return [(player,) for player in players]

    @abstractmethod
    def start(self, host: Host, plan: Plan, members: Mapping[str, Players]) -> G | None:
        """A game for these seats, or None if there is none to be had."""

    def announce(self, host: Host, game: G, /) -> None:
        """Says what a new game is."""

    @abstractmethod
    def go_on(self, host: Host) -> None:
        """The table is ready: plays on until a person has to answer, and asks them."""

    def resume(self, host: Host, game: G) -> None:
        self.go_on(host)

    def settle(self, host: Host) -> None:
        """Asks whatever the game waits on, after it has been changed from outside."""
        self.go_on(host)

    def afresh(self, game: G) -> G:
        """The same turn, as if nothing had been tried yet."""
        return game

    def seat(self, host: Host, game: G, player: str, /) -> None:
        raise NotImplementedError

    def unseat(self, host: Host, game: G, seat: str, /) -> None:
        raise NotImplementedError

    def handed_over(self, game: G, old: str, new: str, is_leaving: bool, /) -> G:
        raise NotImplementedError

    def swapped(self, game: G, one: str, other: str, /) -> G:
        raise NotImplementedError

    @abstractmethod
    def handle(self, host: Host, game: G, act: Act) -> Outcome:
        """An act that its question has passed on."""

    @abstractmethod
    def view(self, host: Host, game: G, table: Table, /) -> Table:
        """The table with this game on it, and no secrets."""


@cache
def host_of(kind: str) -> GameHost[Any]:
    """A launch needs no game, so each is imported when it is first played."""
    game_host: GameHost[Any] = import_module(f"chain_game.host.{kind}.host").HOST
    return game_host


def question_of(host: Host, *, under_an_aside: bool = False) -> Question:
    if host.game:
        host_of(host.game.kind)
    return QUESTIONS[(host.session.asked if under_an_aside else host.session.asking).question]


def ask_again(host: Host) -> None:
    """After a change of seats, or an undo."""
    assert host.game is not None
    if not host.live_game or not question_of(host, under_an_aside=True).holds_the_game:
        host_of(host.game.kind).settle(host)
