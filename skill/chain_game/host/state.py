"""A session: the live game, and the one question being asked."""

from enum import StrEnum

from msgspec import Struct

from chain_game.games.game import Game
from chain_game.host.memory import HouseRules, Memory, Person, Plan, Records, Ruling
from chain_game.language.acts import Act


class Question(StrEnum):
    # Before and after a game.
    GAME = "game"
    CHAIN_GAME = "chain_game"
    PLAYERS = "players"
    MORE_PLAYERS = "more_players"
    COUNT = "count"
    SAME_PLAYERS = "same_players"
    LINEUP = "lineup"
    RESUME = "resume"
    PLAY_AGAIN = "play_again"
    # In a game.
    READY = "ready"
    COMBINATION = "combination"
    LINK = "link"
    GUESS = "guess"
    WAGER = "wager"
    # Asides, after which the question that they interrupted is asked again.
    CONFIRM = "confirm"
    NEW_GAME = "new_game"
    WHICH = "which"
    VOTE = "vote"
    WHO_SAID = "who_said"
    FORGET_RULINGS = "forget_rulings"
    FORGET_US = "forget_us"


TIMED = frozenset({Question.COMBINATION, Question.LINK, Question.GUESS, Question.WAGER})


class Aside(Struct, frozen=True):
    question: Question
    about: str = ""  # a combination, or the people meant
    act: Act | None = None  # the request that waits on the answer


class Team(Struct, frozen=True):
    """People who share a seat. The game knows only the seat."""

    seat: str
    members: tuple[str, ...]
    captain: str = ""  # whom it is named after, even if they leave


class Undo(Struct, frozen=True):
    """The game before the last move, and what that move changed in the household's memory."""

    game: Game
    teams: tuple[Team, ...] = ()
    rules: HouseRules | None = None
    people: tuple[Person, ...] | None = None
    players: tuple[str, ...] | None = None
    sides: tuple[tuple[str, ...], ...] | None = None
    made: tuple[Ruling, ...] = ()
    unmade: tuple[Ruling, ...] = ()


class Sitting(Struct, frozen=True):
    """One game, with what it takes to undo its last move."""

    plan: Plan
    game: Game
    teams: tuple[Team, ...] = ()
    undo: Undo | None = None
    is_told: bool = False  # A4: the last move brought something hidden to light
    records: Records = Records()  # as they stood at the start, since an ending can be overruled


class Session(Struct, frozen=True):
    memory: Memory
    question: Question
    aside: Aside | None = None
    plan: Plan | None = None  # of a game that has not begun
    named: tuple[str, ...] = ()  # its players so far, by name
    sitting: Sitting | None = None
    said: str = ""  # for "repeat"
    step: int = 0
    began: int = 0  # a time stamp
    wordless: int = 0  # requests in a row
    remarks: int = 0  # likewise
    silences: int = 0  # likewise
    lines: dict[str, int] = {}  # how often each line that has variants has been said in this game
    wants_name: bool = False  # she has just asked a lone player for theirs
    just_left: bool = False  # the game on offer was left only minutes ago
    last_saved: Memory | None = None  # set while storage is down
    warned: bool = False  # that the game is not being saved
