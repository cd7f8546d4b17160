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


class Lobby(Struct, frozen=True):
    """What it takes to set a game up by touch."""

    players: tuple[str, ...]  # the usual ones, or those named so far
    sides: tuple[tuple[str, ...], ...]
    people: tuple[str, ...]  # everyone whom the household has named, latest first
    solo_player: str | None
    house_rules: tuple[str, ...]  # as she would say them
    game: str | None  # the one asked for
    short: bool = False  # how it was asked for
    together: bool = False
    helped: tuple[str, ...] = ()  # the house rules that have a switch
    easy: bool = False
    relaxed: bool = False  # for everyone


class Table(Struct, frozen=True):
    asking: Question | None  # None once the session has closed
    turn: str | None = None
    winners: tuple[str, ...] = ()
    game: str | None = None
    seconds: int | None = None  # for a visible clock; None when there is no hurry
    secret: bool = False  # the answer to this question must not be shown
    suggestions: tuple[str, ...] = ()
    patience: int | None = None  # with no clock, how long a silence is before she is told of it
    sitting: int | None = None  # differs from one game to the next
    teams: dict[str, tuple[str, ...]] = {}  # the members of each seat that is shared
    helped: tuple[str, ...] = ()  # those at the table who have a helping hand
    forgotten: bool = False  # so a device should drop whatever it has kept
    lobby: Lobby | None = None
    # The Chain Game.
    combination: str | None = None
    links: dict[str, int] | None = None
    played: tuple[Played, ...] = ()  # the end of the chain
    length: int = 0
    broken_by: str | None = None  # a player, from the horn until the next card
    contenders: tuple[str, ...] = ()
    quick: bool = False
    spent_link: str | None = None  # the word that this answer may not carry over again
    answers: int | None = None  # the score of those who play together
    record: int | None = None  # and the score to beat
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
    meanings: tuple[str | None, ...] | None = None  # the clues that have been given, by place
    par: int | None = None
    reveal: tuple[Revealed, ...] = ()
    dashboard: Dashboard | None = None
    awards: dict[str, str] = {}
