"""The public view of the table. Screens are drawn from it, and it holds no secrets."""

from msgspec import Struct

from chain_game.games.match import Stage
from chain_game.games.seats import Level
from chain_game.games.solo import Standing
from chain_game.language.acts import Act, Style
from chain_game.language.interpreting import Expected


class Played(Struct, frozen=True):
    combination: str
    link: str | None  # the word that it shares with the one before; None on the card


class Revealed(Struct, frozen=True):
    player: str
    wager: int
    guess: str
    right: bool


class Ranked(Struct, frozen=True):
    title: str
    score: int
    standing: Standing
    spread: tuple[tuple[int, int], ...]  # (score, how many made it), best first
    par: int | None = None


class Dashboard(Struct, frozen=True):
    """A player's solo results as they stand now (S2, S3). Other players are only numbers."""

    player: str
    played: int
    percentage: int | None  # the mean over the chains that others have played too
    chains: tuple[Ranked, ...]  # latest first


class Member(Struct, frozen=True, omit_defaults=True):
    """One of the household's people, as a button must know them."""

    id: str
    name: str
    seat: int = 0  # in the next game, from 1
    team: int = 0  # likewise
    helped: bool = False
    extra_links: int = 0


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
    is_read_back: bool = False  # the question is about these players
    no_repeats: bool = False
    fresh_link: bool = False
    links: int | None = None
    level: Level = Level.NORMAL
    style: Style = Style.USUAL
    members: tuple[Member, ...] = ()  # latest first


class Slate(Struct, frozen=True):
    """What only this phone's player may see."""

    name: str
    notice: str = ""  # her reply to what they have just sent, if it was not said aloud
    most: int | None = None  # that they may wager
    wager: int | None = None  # their own, or their team's
    guess: str | None = None


class Table(Struct, frozen=True):
    asking: str | None  # None once the session has closed
    turn: str | None = None
    winners: tuple[str, ...] = ()
    game: str | None = None
    seconds: int | None = None  # for a visible clock; None when there is no hurry
    secret: bool = False  # the answer to this question must not be shown
    expects: Expected | None = None  # the kind of answer, which is what local ears listen for
    heading: str | None = None  # the question, for a screen that has no game to show for it
    suggestions: tuple[str, ...] = ()
    buttons: dict[str, Act] = {}  # what a touch on each suggestion sends
    patience: int | None = None  # with no clock, how long a silence is before she is told of it
    sitting: int | None = None  # differs from one game to the next
    teams: dict[str, tuple[str, ...]] = {}  # the members of each seat that is shared
    helped: tuple[str, ...] = ()  # those at the table who have a helping hand
    said_as: dict[str, str] = {}  # the names at the table that are not said as they are spelled
    forgotten: bool = False  # so a device should drop whatever it has kept
    lobby: Lobby | None = None
    seats: dict[str, str] = {}  # the id of each person at the table, where phones may join
    slate: Slate | None = None  # only in the view for a phone
    # The Chain Game.
    combination: str | None = None
    links: dict[str, int] | None = None
    played: tuple[Played, ...] = ()  # the end of the chain
    length: int = 0
    broken_by: str | None = None  # a player, from the horn until the next card
    contenders: tuple[str, ...] = ()
    timekeeper: str | None = None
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
    done: tuple[str, ...] = ()  # the seats whose secret wager, or guess, is in
    reveal: tuple[Revealed, ...] = ()
    dashboard: Dashboard | None = None
    awards: dict[str, str] = {}
