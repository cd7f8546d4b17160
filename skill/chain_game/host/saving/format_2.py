"""Format 2, which is what is saved now. Once it is released, a change here is a new format.

The classes in memory have the same fields today. If one is renamed or given another default there,
what was saved must go on meaning what it says here.
"""

from typing import Any

from msgspec import Raw, Struct

FORMAT = 2


class _Stored(Struct, frozen=True, omit_defaults=True):
    pass


class Game:
    """Marks where any game may be: each is saved in the class that its host names."""

    __slots__ = ()


class StoredGame(_Stored, Game, frozen=True, tag_field="kind"):
    """A subclass's tag is its game's kind."""


class Attempt(_Stored, frozen=True):
    thought: bool = False
    spelling: bool = False
    letters: str = ""
    breaths: int = 0
    first: str = ""


class Puzzle(_Stored, frozen=True):
    id: str
    words: tuple[str, ...]


class Board(_Stored, frozen=True):
    puzzle: Puzzle
    top: int
    bottom: int
    tried: tuple[tuple[str, ...], ...]
    revealed: tuple[tuple[int, ...], ...]
    side: str = "top"
    picked: bool = False
    attempt: Attempt = Attempt()
    clued: tuple[int, ...] = ()


class Feats(_Stored, frozen=True):
    answers: int = 0
    run: int = 0
    best_run: int = 0
    breaks: int = 0
    saves: int = 0
    rarest: str = ""
    longest: str = ""
    clues: int = 0


class ChainGame(StoredGame, frozen=True, tag="chain_game"):
    seed: int
    players: tuple[str, ...]
    links: dict[str, int]
    timekeeper: str
    turn: str
    played: tuple[str, ...] = ()
    length: int = 0
    longest: int = 0
    moves: int = 0
    link: str | None = None
    linker: str | None = None
    refused: bool = False
    doubts: int = 0
    disputed: str | None = None
    broken_by: str | None = None
    last_timekeeper: str | None = None
    contenders: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()
    doubted: tuple[str, ...] = ()
    quick: bool = False
    quick_from: int = 0
    stalls: int = 0
    goes: int = 0
    feats: dict[str, Feats] = {}
    noticed: int = 0
    away: dict[str, int] = {}


class FinalGuess(_Stored, frozen=True):
    word: str
    right: bool


class Match(StoredGame, frozen=True, tag="chain_words"):
    seed: int
    players: tuple[str, ...]
    scores: dict[str, int]
    turn: str
    rounds: int
    one_link_chains: int
    short: bool = False
    round: int = 1
    stage: str = "main"
    board: Board | None = None
    streak: int = 0
    streaker: str | None = None
    wagers: dict[str, int] = {}
    guesses: dict[str, FinalGuess] = {}
    solved: dict[str, int] = {}
    best_streaks: dict[str, int] = {}
    away: dict[str, int] = {}


class Solo(StoredGame, frozen=True, tag="solo"):
    seed: int
    turn: str
    board: Board
    score: int = 1000


class Result(_Stored, frozen=True):
    player: str
    chain: str
    title: str
    score: int
    at: int


class HouseRules(_Stored, frozen=True):
    links: int | None = None
    extra_links: dict[str, int] = {}
    relaxed: dict[str, bool] = {}
    helped: dict[str, bool] = {}
    no_repeats: bool = False
    fresh_link: bool = False
    easy: bool = False
    style: str = "usual"
    level: str = "normal"


class Records(_Stored, frozen=True):
    longest_chain: int = 0
    top_score: int = 0
    top_scorers: tuple[str, ...] = ()
    together: int = 0
    wins: dict[str, int] = {}
    last_winners: tuple[str, ...] = ()


class Person(_Stored, frozen=True):
    id: str
    renamed: str = ""
    also: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()


class Ruling(_Stored, frozen=True):
    combination: str
    counts: bool


class Plan(_Stored, frozen=True):
    kind: str
    short: bool = False
    together: bool = False


class Diary(_Stored, frozen=True):
    day: int = 0
    streak: int = 0
    chain_day: int = 0
    greeting: str = ""
    greeting_day: int = 0
    utc_offset: int = 0


class Memory(_Stored, frozen=True):
    seed: int = 0
    generation: int | None = 0
    games: int = 0
    plan: Plan | None = None
    people: tuple[Person, ...] = ()
    players: tuple[str, ...] = ()
    sides: tuple[tuple[str, ...], ...] = ()
    solo_player: str | None = None
    soloists: tuple[str, ...] = ()
    solos: tuple[Game, ...] = ()
    unrecorded: tuple[Result, ...] = ()
    places: dict[str, int] = {}
    rulings: tuple[Ruling, ...] = ()
    taught: tuple[str, ...] = ()
    rules: HouseRules = HouseRules()
    records: Records = Records()
    diary: Diary = Diary()


class Team(_Stored, frozen=True):
    seat: str
    members: tuple[str, ...]
    captain: str = ""


class Undo(_Stored, frozen=True):
    game: Game
    teams: tuple[Team, ...] = ()
    rules: HouseRules | None = None
    people: tuple[Person, ...] | None = None
    players: tuple[str, ...] | None = None
    sides: tuple[tuple[str, ...], ...] | None = None
    made: tuple[Ruling, ...] = ()
    unmade: tuple[Ruling, ...] = ()


class Sitting(_Stored, frozen=True):
    plan: Plan
    game: Game
    teams: tuple[Team, ...] = ()
    undo: Undo | None = None
    is_told: bool = False
    records: Records = Records()


class Aside(_Stored, frozen=True):
    question: str
    about: str = ""
    act: Any = None  # it lasts only for one session, which a release may cut short


class Session(_Stored, frozen=True, tag_field="format", tag=FORMAT):
    memory: Memory
    question: str
    aside: Aside | None = None
    plan: Plan | None = None
    named: tuple[str, ...] = ()
    sitting: Sitting | None = None
    said: str = ""
    step: int = 0
    began: int = 0
    wordless: int = 0
    remarks: int = 0
    silences: int = 0
    lines: dict[str, int] = {}
    wants_name: bool = False
    just_left: bool = False
    last_saved: Memory | None = None
    warned: bool = False


class Saved(_Stored, frozen=True):
    device: str
    session: str
    at: int
    sitting: Sitting


class Visit(_Stored, frozen=True):
    session: str
    step: int
    first_request: str
    last_request: str
    wins: dict[str, int] = {}
    at_the_menu: int = 0


class KeptReply(_Stored, frozen=True):
    request: str
    session: str
    at: int
    packed: Raw


class Household(_Stored, frozen=True, tag_field="format", tag=FORMAT, forbid_unknown_fields=True):
    memory: Memory
    shelf: tuple[Saved, ...] = ()
    visits: tuple[Visit, ...] = ()
    replies: tuple[KeptReply, ...] = ()
