"""Format 1, as the first release saved it. Nothing here may ever change."""

from typing import Literal

from msgspec import Raw, Struct, field


class _Stored(Struct, omit_defaults=True):
    pass


class _Game(_Stored, tag_field="kind"):
    pass


class Attempt(_Stored):
    thought: bool = False
    spelling: bool = False
    letters: str = ""
    breaths: int = 0


class Puzzle(_Stored):
    id: str
    words: tuple[str, ...]


class Board(_Stored):
    puzzle: Puzzle
    top: int
    bottom: int
    tried: tuple[tuple[str, ...], ...]
    side: str = "top"
    picked: bool = False


class ChainGame(_Game, tag="chain_game"):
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


class FinalGuess(_Stored):
    word: str
    right: bool


class Match(_Game, tag="chain_words"):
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


class Solo(_Game, tag="solo"):
    seed: int
    turn: str
    board: Board
    score: int = 1000


Game = ChainGame | Match | Solo


class Result(_Stored):
    player: str
    chain: str
    title: str
    score: int
    at: int


class HouseRules(_Stored):
    links: int | None = None
    extra_links: dict[str, int] = {}
    relaxed: dict[str, bool] = {}
    no_repeats: bool = False
    fresh_link: bool = False
    easy: bool = False
    style: str = "usual"
    level: str = "normal"


class Records(_Stored):
    longest_chain: int = 0
    top_score: int = 0
    top_scorer: str = ""
    wins: dict[str, int] = {}


class Memory(_Stored):
    seed: int = 0
    games: int = 0
    kind: str | None = None
    players: tuple[str, ...] = ()
    team_sizes: tuple[int, ...] = ()
    solo_player: str | None = None
    solos: dict[str, Solo] = {}
    unrecorded: dict[str, Result] = {}
    places: dict[str, int] = {}
    rulings: dict[str, bool] = {}
    taught: dict[str, bool] = {}
    rules: HouseRules = field(default_factory=HouseRules)
    records: Records = field(default_factory=Records)


class Undo(_Stored):
    game: Game
    rules: HouseRules | None = None
    players: tuple[str, ...] | None = None
    rulings: dict[str, bool | None] = {}


class Sitting(_Stored):
    game: Game
    undo: Undo | None = None
    attempt: Attempt = field(default_factory=Attempt)
    records: Records = field(default_factory=Records)


class Aside(_Stored):
    question: str
    about: str = ""


class Plan(_Stored):
    kind: str = "chain_game"
    short: bool = False


class Session(_Stored):
    format: Literal[1]
    memory: Memory
    question: str
    aside: Aside | None = None
    plan: Plan | None = None
    sitting: Sitting | None = None
    said: str = ""
    step: int = 0
    wordless: int = 0
    just_left: bool = False
    last_saved: Memory | None = None
    warned: bool = False


class Saved(_Stored):
    device: str
    session: str
    at: int
    sitting: Sitting


class Visit(_Stored):
    session: str
    step: int
    first_request: str
    last_request: str
    wins: dict[str, int] = {}


class KeptReply(_Stored):
    request: str
    session: str
    at: int
    packed: Raw


class Household(_Stored, forbid_unknown_fields=True):
    format: Literal[1]
    memory: Memory
    shelf: tuple[Saved, ...] = ()
    visits: tuple[Visit, ...] = ()
    replies: tuple[KeptReply, ...] = ()
