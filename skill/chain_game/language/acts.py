"""What can be asked for. A command that needs no slots is an act as it stands."""

from enum import StrEnum, auto

from msgspec import Struct

from chain_game.games.board import Side
from chain_game.games.seats import Level


class Command(StrEnum):
    YES = auto()
    NO = auto()
    READY = auto()
    WAIT = auto()
    HELP = auto()
    RULES = auto()
    REPEAT = auto()
    SCORE = auto()
    WHOSE_TURN = auto()
    UNDO = auto()
    STOP = auto()
    PAUSE = auto()
    RESUME = auto()
    START_OVER = auto()
    PLAY_AGAIN = auto()
    PLAY = auto()
    PLAY_CHAIN_GAME = auto()
    PLAY_CHAIN_WORDS = auto()
    PLAY_SHORT_MATCH = auto()
    PLAY_SOLO = auto()
    PLAY_ALEXA = auto()
    PLAYERS = auto()
    NO_NAMES = auto()
    PASS = auto()
    THAT_COUNTS = auto()
    I_SAID_IT = auto()
    CHALLENGE = auto()
    SUGGEST = auto()
    TOP = auto()
    BOTTOM = auto()
    BESIDE = auto()
    HINT = auto()
    TELL = auto()
    HOW_LONG = auto()
    LAST_ROUND = auto()
    EASIER = auto()
    READ_CHAIN = auto()
    LETTERS = auto()
    SAID = auto()
    THIS_IS = auto()
    RESULTS = auto()
    RECORDS = auto()
    JOIN = auto()
    LEAVE = auto()
    RENAME = auto()
    WRONG_NAMES = auto()
    LINKS = auto()
    EXTRA_LINKS = auto()
    RELAXED_CLOCK = auto()
    USUAL_CLOCK = auto()
    NO_REPEATS = auto()
    ALLOW_REPEATS = auto()
    FRESH_LINK = auto()
    SAME_LINK = auto()
    EASY_DECK = auto()
    USUAL_DECK = auto()
    BRIEF = auto()
    CHATTY = auto()
    USUAL_HOSTING = auto()
    LEVEL = auto()
    HOUSE_RULES = auto()
    RESET_RULES = auto()
    RULINGS = auto()
    FORGET_RULING = auto()
    FORGET_RULINGS = auto()
    FORGET_US = auto()


class Style(StrEnum):
    BRIEF = "brief"
    USUAL = "usual"
    CHATTY = "chatty"


class Lineup(Struct, frozen=True):
    players: tuple[str, ...] = ()  # empty when nobody was named or counted
    team_sizes: tuple[int, ...] = ()  # when the players said who is against whom
    count: int | None = None  # as said, even when it is more than a table can seat
    same: bool = False  # "the same players"
    links: int | None = None
    level: Level | None = None
    short: bool = False


class Wager(Struct, frozen=True):
    points: int = 0
    share: float = 0  # of the player's score

    def out_of(self, score: int) -> int:
        return self.points + int(self.share * score)


class Who(Struct, frozen=True):
    """Whom a request is about."""

    name: str = ""
    is_speaker: bool = False  # "me", "she": whoever's turn it is
    is_everyone: bool = False
    mentions: tuple[str, ...] = ()  # other words that may be a player's name


class Request(Struct, frozen=True, tag=True):
    """An act with slots."""


class Play(Request, frozen=True):
    game: str | None = None
    lineup: Lineup = Lineup()
    short: bool = False
    player: str = ""  # of a game for one
    is_open: bool = False  # neither a game nor players were named


class PlayAgain(Request, frozen=True):
    restart: bool = False
    words: str = ""  # "start over" may be an answer to "game over"


class NamePlayers(Request, frozen=True):
    lineup: Lineup
    too_long: bool = False


class Resume(Request, frozen=True):
    game: str | None = None


class ReadRules(Request, frozen=True):
    game: str | None = None


class Wait(Request, frozen=True):
    has_reason: bool = False  # "hang on, someone's at the door"


class LastRound(Request, frozen=True):
    names_players: bool = False


class Appeal(Request, frozen=True):
    combination: str = ""


class Challenge(Request, frozen=True):
    combination: str = ""


class Said(Request, frozen=True):
    """What somebody says that they said."""

    who: Who
    words: str
    wager: Wager | None = None
    is_one_word: bool = False  # and no verdict, as in "Ben guessed right"
    instead_of: str = ""  # "I said this, not that"


class Pick(Request, frozen=True):
    side: Side | None = None
    beside: str = ""  # the gap's neighbour, in place of a side
    guess: str = ""
    touched: bool = False


class ThisIs(Request, frozen=True):
    name: str  # empty if it was no name
    may_be_remark: bool = False


class Results(Request, frozen=True):
    name: str = ""


class Join(Request, frozen=True):
    who: Who | None  # None if it was no name


class Leave(Request, frozen=True):
    who: Who


class Rename(Request, frozen=True):
    old: str
    new: str  # empty if it was no name


class SetLinks(Request, frozen=True):
    links: int | None


class ExtraLinks(Request, frozen=True):
    who: Who
    links: int


class SetClock(Request, frozen=True):
    who: Who
    relaxed: bool


class Easier(Request, frozen=True):
    who: Who


class SetLevel(Request, frozen=True):
    level: Level


class ForgetRuling(Request, frozen=True):
    combination: str
    is_plain: bool = False  # a ruling was spoken of: "forget it" alone is only talk


Act = (
    Command
    | Play
    | PlayAgain
    | NamePlayers
    | Resume
    | ReadRules
    | Wait
    | LastRound
    | Appeal
    | Challenge
    | Said
    | Pick
    | ThisIs
    | Results
    | Join
    | Leave
    | Rename
    | SetLinks
    | ExtraLinks
    | SetClock
    | Easier
    | SetLevel
    | ForgetRuling
)
Kind = Command | type[Request]


def kind_of(act: Act | None) -> Kind | None:
    return type(act) if isinstance(act, Request) else act


GOING_ON = (Command.READY, Command.YES)
# Said alone, these are commands even where the word would be an answer. "Hard" and "go" are not.
FIRM: frozenset[Kind] = frozenset(
    {
        *(Command.HELP, Command.REPEAT, Command.SCORE, Command.WHOSE_TURN, Command.LETTERS),
        *(Command.PASS, Command.HINT, Command.UNDO, Command.STOP, Command.PAUSE),
        *(Command.YES, Command.NO),
        *(ReadRules, Wait, Results, Challenge),
    }
)
# What a player does with their own turn, and so means nothing between turns.
TURN_TAKING: frozenset[Kind] = frozenset({Command.PASS, Command.HINT, Pick, Said})
