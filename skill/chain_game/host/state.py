"""A session: the live game, and the one question being asked."""

from enum import StrEnum

from msgspec import Struct

from chain_game.games.game import Game
from chain_game.host.memory import HouseRules, Memory, Records
from chain_game.language.acts import Act


class Question(StrEnum):
    # Before and after a game.
    GAME = "game"
    CHAIN_GAME = "chain_game"
    PLAYERS = "players"
    COUNT = "count"
    SAME_PLAYERS = "same_players"
    RESUME = "resume"
    PLAY_AGAIN = "play_again"
    # In a game.
    READY = "ready"
    COMBINATION = "combination"
    LINK = "link"
    GUESS = "guess"
    WAGER = "wager"
    # Asides, after which the question that they interrupted is asked again.
    NEW_GAME = "new_game"
    WHICH = "which"
    VOTE = "vote"
    WHO_SAID = "who_said"
    FORGET_RULINGS = "forget_rulings"
    FORGET_US = "forget_us"


TIMED = frozenset({Question.COMBINATION, Question.LINK, Question.GUESS, Question.WAGER})


class Aside(Struct, frozen=True):
    question: Question
    about: str = ""  # a combination
    act: Act | None = None  # the request that waits on the answer


class Plan(Struct, frozen=True):
    """A game as it was asked for."""

    kind: str
    short: bool = False


class Undo(Struct, frozen=True):
    """The game before the last move, and what that move changed in the household's memory."""

    game: Game
    rules: HouseRules | None = None
    players: tuple[str, ...] | None = None
    rulings: dict[str, bool | None] = {}  # None where there was no ruling


class Sitting(Struct, frozen=True):
    """One game, with what it takes to undo its last move."""

    plan: Plan
    game: Game
    undo: Undo | None = None
    records: Records = Records()  # as they stood at the start, since an ending can be overruled


class Session(Struct, frozen=True):
    memory: Memory
    question: Question
    aside: Aside | None = None
    plan: Plan | None = None  # of a game that has not begun
    sitting: Sitting | None = None
    said: str = ""  # for "repeat"
    step: int = 0
    wordless: int = 0
    just_left: bool = False  # the game on offer was left only minutes ago
    last_saved: Memory | None = None  # set while storage is down
    warned: bool = False  # that the game is not being saved
