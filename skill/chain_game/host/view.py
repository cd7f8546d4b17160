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
    """A player's solo results as they stand now (S2, S3, H8). Other households are only numbers."""

    player: str
    played: int
    percentage: int | None  # the mean over the recent chains that others have played too
    chains: tuple[Ranked, ...]  # latest first
    best: int | None = None
    against_par: tuple[int, int] = (
        0,
        0,
    )  # on how many recent chains they made par, out of how many
    streak: int = 0  # of days, up to today or yesterday
    best_streak: int = 0
    today: str = ""  # as 2027-01-15, where the household lives
    calendar: dict[str, int | None] = {}  # each day played in five weeks, with its first score
    scores: tuple[tuple[int, int], ...] = ()  # (score, how often they made it), best first
    week: tuple[tuple[str, int], ...] = ()  # (name, points since Monday), best first
    place: int = 0  # theirs in that week, if others have played in it too
    share: tuple[str, ...] = ()  # lines to paste to a friend, about the latest chain


class OwnWords(Struct, frozen=True):
    """H10. A chain is shown only by its ends, since anyone may be looking."""

    cards: tuple[str, ...]
    chains: dict[str, str]  # each one's title, by its id


class StuckOn(Struct, frozen=True):
    combination: str
    players: tuple[str, ...]
    times: int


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
    theme: str = ""  # the one in use
    featured: str = ""  # the theme of the week
    # These are left out for an Echo, whose responses must be small and quick.
    days_chain: int = 0  # its number
    themes: dict[str, str] = {}  # the title of each that can be chosen
    own_words: OwnWords | None = None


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
    theme: str | None = None  # the title of the one in use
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
    required_link: str | None = None  # the one that she asks for instead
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
    number: int | None = None  # of a solo chain that is, or has been, the chain of the day
    done: tuple[str, ...] = ()  # the seats whose secret wager, or guess, is in
    reveal: tuple[Revealed, ...] = ()
    dashboard: Dashboard | None = None
    stuck: tuple[StuckOn, ...] | None = None  # commonest first, when somebody has asked
    awards: dict[str, str] = {}
