"""What can be asked for. A command that needs no slots is an act as it stands."""

from enum import StrEnum, auto

from msgspec import Struct

from chain_game.games.board import Side
from chain_game.games.seats import Level


class Command(StrEnum):
    """Each has a section of sentences, under its own name."""

    YES = auto()
    NO = auto()
    CANCEL = auto()
    NEVER_MIND = auto()  # also what most requests come to when they are negated
    READY = auto()
    WAIT = auto()
    STEP_AWAY = auto()
    HELP = auto()
    RULES = auto()
    REPEAT = auto()
    AGAIN = auto()  # "repeat" in a game, and "play again" after one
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
    PLAY_QUICK = auto()
    PLAY_TOGETHER = auto()
    PLAY_APART = auto()
    PLAYERS = auto()
    NO_NAMES = auto()
    NOBODY_ELSE = auto()
    TWO_PEOPLE = auto()
    ONE_PERSON = auto()
    PASS = auto()
    GIVE_UP = auto()
    END_CHAIN = auto()
    THAT_COUNTS = auto()
    I_SAID_IT = auto()
    UNFAIR = auto()
    CHALLENGE = auto()
    DOES_NOT_COUNT = auto()
    SUGGEST = auto()
    MEANING = auto()
    WHAT_IS = auto()
    IS_IT_A_THING = auto()
    TOP = auto()
    BOTTOM = auto()
    BESIDE = auto()
    HINT = auto()
    CLUE = auto()
    TELL = auto()
    HOW_LONG = auto()
    LAST_ROUND = auto()
    USUAL_PACE = auto()
    READ_CHAIN = auto()
    LETTERS = auto()
    SAID = auto()
    THIS_IS = auto()
    I_AM = auto()
    MY_NAME_IS = auto()
    TURN_OF = auto()
    RESULTS = auto()
    RECORDS = auto()
    LAST_GAME = auto()
    JOIN = auto()
    LEAVE = auto()
    RENAME = auto()
    WRONG_NAMES = auto()
    TEAMS = auto()
    MOVE = auto()
    SWAP = auto()
    LINKS = auto()
    EXTRA_LINKS = auto()
    RELAXED_CLOCK = auto()
    USUAL_CLOCK = auto()
    EASIER = auto()
    HELPING_HAND = auto()
    AGE = auto()
    NO_HELPING_HAND = auto()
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
    RULE_CHOICES = auto()
    RESET_RULES = auto()
    RULINGS = auto()
    FORGET_RULING = auto()
    FORGET_RULINGS = auto()
    FORGET_US = auto()


class Style(StrEnum):
    BRIEF = "brief"
    USUAL = "usual"
    CHATTY = "chatty"


class Lineup(Struct, frozen=True, omit_defaults=True):
    players: tuple[str, ...] = ()  # empty when nobody was named or counted
    team_sizes: tuple[int, ...] = ()  # when the players said who is against whom
    count: int | None = None  # as said, even when it is more than a table can seat
    same: bool = False  # "the same players"
    links: int | None = None
    level: Level | None = None
    short: bool = False
    together: bool = False
    is_unclear: bool = False  # the words could be divided into names in another way
    left_out: int = 0  # how many pieces of the list were no name
    is_whole: bool = False  # "just Ann", "and Lily": there is nobody else to ask for


class Wager(Struct, frozen=True):
    points: int = 0
    share: float = 0  # of the player's score

    def out_of(self, score: int) -> int:
        return self.points + int(self.share * score)


class Who(Struct, frozen=True, omit_defaults=True):
    """Whom a request is about."""

    names: tuple[str, ...] = ()
    is_speaker: bool = False  # "me", "she": whoever's turn it is
    is_everyone: bool = False
    doubtful: tuple[str, ...] = ()  # those names that are likelier to be plain words


class Request(Struct, frozen=True, tag=True, omit_defaults=True):
    """An act with slots."""


class Play(Request, frozen=True):
    game: str | None = None
    lineup: Lineup = Lineup()
    is_open: bool = False  # neither a game nor players were named


class PlayAgain(Request, frozen=True):
    restart: bool = False
    words: str = ""  # "start over" may be an answer to "game over"


class NamePlayers(Request, frozen=True):
    lineup: Lineup
    too_long: bool = False


class Regroup(Request, frozen=True):
    """Words in a line-up that were taken for too many people, or too few."""

    names: tuple[str, ...]


class Resume(Request, frozen=True):
    game: str | None = None


class ReadRules(Request, frozen=True):
    game: str | None = None


class Appeal(Request, frozen=True):
    combination: str = ""


class Challenge(Request, frozen=True):
    combination: str = ""


class Meaning(Request, frozen=True):
    combination: str = ""  # or else the one in play
    is_plain: bool = True  # "what is that noise" may be about anything


class Said(Request, frozen=True):
    """What somebody says that they said."""

    who: Who
    words: str
    wager: Wager | None = None
    is_one_word: bool = False  # and no verdict, as in "Ben guessed right"
    instead_of: str = ""  # "I said this, not that"
    is_second_thought: bool = False  # "I meant this"


class Pick(Request, frozen=True):
    side: Side | None = None
    beside: str = ""  # the gap's neighbour, in place of a side
    guess: str = ""
    touched: bool = False


class ThisIs(Request, frozen=True):
    who: Who
    is_own_name: bool = False  # "my name is Ann" names a player; "this is Ben" may be another
    is_a_turn: bool = False  # "Ben's turn" is always another


class Results(Request, frozen=True):
    who: Who = Who()


class Join(Request, frozen=True):
    who: Who


class Leave(Request, frozen=True):
    who: Who


class Rename(Request, frozen=True):
    who: Who
    new: str


class Move(Request, frozen=True):
    who: Who
    beside: Who


class Swap(Request, frozen=True):
    who: Who


class SetLinks(Request, frozen=True):
    links: int


class ExtraLinks(Request, frozen=True):
    who: Who
    links: int


class SetClock(Request, frozen=True):
    who: Who
    relaxed: bool


class SetHelp(Request, frozen=True):
    who: Who
    helped: bool


class SetLevel(Request, frozen=True):
    level: Level
    is_bare: bool = False  # "hard", alone, is likelier an opinion


class ForgetRuling(Request, frozen=True):
    combination: str
    is_plain: bool = False  # a ruling was spoken of: "forget it" alone is only talk


AboutPeople = ThisIs | Join | Leave | Rename | Move | Swap | ExtraLinks | SetClock | SetHelp
Act = (
    Command
    | AboutPeople
    | Play
    | PlayAgain
    | NamePlayers
    | Regroup
    | Resume
    | ReadRules
    | Appeal
    | Challenge
    | Meaning
    | Said
    | Pick
    | Results
    | SetLinks
    | SetLevel
    | ForgetRuling
)
Kind = Command | type[Request]


def kind_of(act: Act | None) -> Kind | None:
    return type(act) if isinstance(act, Request) else act


GOING_ON = (Command.READY, Command.YES)
# These change nothing, and leave any question standing.
ONLY_ASKING: frozenset[Kind] = frozenset(
    {
        *(Command.HELP, Command.REPEAT, Command.SCORE, Command.WHOSE_TURN, Command.WAIT),
        *(ReadRules, Meaning),
    }
)
# Said alone, these are commands even where the word would be an answer. "Hard" and "go" are not.
FIRM: frozenset[Kind] = ONLY_ASKING | {
    *(Command.PASS, Command.HINT, Command.CLUE, Command.UNDO, Command.LETTERS),
    *(Command.YES, Command.NO, Command.STOP, Command.CANCEL, Command.PAUSE),
    *(Results, Challenge),
}
# What a player does with their own turn, and so means nothing between turns.
TURN_TAKING: frozenset[Kind] = frozenset(
    {Command.PASS, Command.GIVE_UP, Command.HINT, Command.CLUE, Pick, Said}
)
