"""The public view of the table. Screens are drawn from it, and it holds no secrets."""

from msgspec import Struct

from chain_game.games.match import Stage
from chain_game.host.records.dashboard import Dashboard
from chain_game.host.state import Question


class Played(Struct, frozen=True):
    combination: str
    link: str | None  # the word that it shares with the one before; None on the card


class Revealed(Struct, frozen=True):
    player: str
    wager: int
    guess: str
    right: bool


class Table(Struct, frozen=True):
    asking: Question | None  # None once the session has closed
    turn: str | None = None
    winners: tuple[str, ...] = ()
    game: str | None = None
    seconds: int | None = None  # for a visible clock; None when there is no hurry
    secret: bool = False  # the answer to this question must not be shown
    suggestions: tuple[str, ...] = ()
    # The Chain Game.
    combination: str | None = None
    links: dict[str, int] | None = None
    played: tuple[Played, ...] = ()  # the end of the chain
    length: int = 0
    broken_by: str | None = None  # a player, from the horn until the next card
    contenders: tuple[str, ...] = ()
    # Chain Words.
    chain: tuple[str | None, ...] | None = None
    hints: tuple[str | None, ...] | None = None
    scores: dict[str, int] | None = None
    playable: tuple[int, ...] = ()  # the places in `chain` that may be guessed at now
    stage: Stage | None = None
    round: int | None = None
    streak: int = 0
    streaker: str | None = None
    clue: str | None = None
    reveal: tuple[Revealed, ...] = ()
    dashboard: Dashboard | None = None
