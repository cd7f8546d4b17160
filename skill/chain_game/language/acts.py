"""Acts: what words or a touch can mean. Each is a command, with the slots that it needs."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from chain_game.games.seats import Level


class Command(StrEnum):
    """Patterns and examples are filed under these names."""

    TALK = auto()  # nothing that is meant for her
    ANSWER = auto()
    WAGER = auto()
    YES = auto()
    NO = auto()
    CANCEL = auto()
    NEVER_MIND = auto()  # also what most requests come to when they are negated
    READY = auto()
    WAIT = auto()
    THINK = auto()
    HELP = auto()
    RULES = auto()
    REPEAT = auto()
    AGAIN = auto()  # "repeat" in a game, and "play again" after one
    NOT_HEARD = auto()  # "repeat", unless she has asked whether they heard
    SCORE = auto()
    WHOSE_TURN = auto()
    UNDO = auto()
    STOP = auto()
    PAUSE = auto()
    FINISH = auto()
    DRAW = auto()
    RESUME = auto()
    NEW_GAME = auto()
    START_OVER = auto()
    PLAY_AGAIN = auto()
    PLAY = auto()
    PLAY_CHAIN_GAME = auto()
    PLAY_CHAIN_WORDS = auto()
    PLAY_SHORT_MATCH = auto()
    PLAY_SOLO = auto()
    PLAY_TODAY = auto()
    HARDER = auto()
    EASIER_ONE = auto()
    WHATS_NEW = auto()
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
    STUMPED = auto()  # a pass, unless the player has a helping hand
    GIVE_UP = auto()
    END_CHAIN = auto()
    HORN = auto()  # only from the Timekeeper's phone
    ALLOW = auto()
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
    MEANT = auto()
    THIS_IS = auto()
    I_AM = auto()
    MY_NAME_IS = auto()
    TURN_OF = auto()
    RESULTS = auto()
    STREAK = auto()
    COMPARE = auto()  # with one player, or with the household this week
    RECORDS = auto()
    LAST_GAME = auto()
    JOIN = auto()
    LEAVE = auto()
    RENAME = auto()
    PRONOUNCE = auto()
    USUAL_PRONUNCIATION = auto()
    WRONG_NAMES = auto()
    TEAMS = auto()
    MOVE = auto()
    SWAP = auto()
    REPLACE = auto()
    LINKS = auto()
    EXTRA_LINKS = auto()
    NO_EXTRA_LINKS = auto()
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
    THEME = auto()
    NO_THEME = auto()
    THEMES = auto()
    ADD_CARD = auto()
    REMOVE_WORDS = auto()
    OWN_WORDS = auto()
    FORGET_WORDS = auto()
    STUCK_ON = auto()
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
    # Only a touch sends these.
    CHOOSE = auto()  # a game, without starting it
    ARRANGE = auto()  # the seats for the next game
    KEEP_CARDS = auto()  # a list of them, as text
    KEEP_CHAINS = auto()


class Risk(Enum):
    """What an act would cost the table if it was not meant."""

    NOTHING = auto()  # she only speaks, or she asks before she acts
    TRY = auto()  # an answer, a wager or a vote, which the table can put right
    CHANGE = auto()  # one that is easily undone
    LOSS = auto()  # of a link, a turn or the session
    DELETION = auto()


class Style(StrEnum):
    BRIEF = "brief"
    USUAL = "usual"
    CHATTY = "chatty"


class Wish(StrEnum):
    """H8: which solo chain a player has asked for."""

    TODAY = auto()
    EASIER = auto()
    HARDER = auto()


class Lineup(Struct, frozen=True, omit_defaults=True):
    players: tuple[str, ...] = ()  # empty when nobody was named or counted
    team_sizes: tuple[int, ...] = ()  # when the players said who is against whom
    count: int | None = None  # as said, even when it is more than a table can seat
    helped: tuple[str, ...] = ()  # those who were said to be small children
    same: bool = False  # "the same players"
    links: int | None = None
    level: Level | None = None
    short: bool = False
    together: bool = False
    is_alone: bool = False  # "on my own"
    is_of_teams: bool = False  # "four teams"
    is_unclear: bool = False  # the words could be divided into names in another way
    left_out: int = 0  # how many pieces of the list were no name
    is_whole: bool = False  # "just Ann", "and Lily": there is nobody else to ask for


class Wager(Struct, frozen=True, omit_defaults=True):
    points: int = 0
    share: float = 0  # of the player's score

    def out_of(self, score: int) -> int:
        return self.points + int(self.share * score)


class Who(Struct, frozen=True, omit_defaults=True):
    """Whom an act is about. Words give names, and a touch gives ids."""

    names: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    is_speaker: bool = False  # "me", "she": whoever's turn it is
    is_everyone: bool = False
    doubtful: tuple[str, ...] = ()  # those names that are likelier to be plain words


class Act(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    command: Command
    who: Who = Who()
    other: Who = Who()  # somebody in the team to move to
    words: str = ""  # an answer, a combination, a gap, a theme, a new name or how one is said
    number: int | None = None
    game: str | None = None
    wish: Wish | None = None
    level: Level | None = None
    lineup: Lineup = Lineup()
    wager: Wager | None = None
    sides: tuple[tuple[str, ...], ...] = ()  # the ids in each team


def commands(names: str) -> frozenset[Command]:
    return frozenset(map(Command, names.split()))


OTHER_GAP = "other"  # an act's words, when a hint or a clue is for "the other end"
GOING_ON = commands("ready yes")
# These change nothing, and leave any question standing.
ONLY_ASKING = commands(
    "help rules repeat score whose_turn how_long meaning what_is read_chain letters teams think"
)
# What a player does with their own turn, and so means nothing between turns.
TURN_TAKING = commands("pass give_up hint clue top bottom beside said meant wager")
# Any command that is not listed here risks a change. So does a long speech that nobody wanted.
RISKS = {
    **dict.fromkeys(ONLY_ASKING - commands("help rules"), Risk.NOTHING),
    **dict.fromkeys(commands("suggest tell last_game never_mind"), Risk.NOTHING),
    **dict.fromkeys(commands("streak compare whats_new themes own_words stuck_on"), Risk.NOTHING),
    **dict.fromkeys(commands("forget_rulings forget_words forget_us"), Risk.NOTHING),
    **dict.fromkeys(commands("answer wager yes no"), Risk.TRY),
    **dict.fromkeys(
        commands("pass give_up hint clue stop pause finish draw undo allow"), Risk.LOSS
    ),
    Command.EASY_DECK: Risk.LOSS,  # "this is too hard" may only be a sigh
}
