"""What the host remembers about a household from one game to the next."""

from typing import TypeVar

from msgspec import Struct

from chain_game.games.game import Game
from chain_game.games.seats import Level
from chain_game.host.saving.store import Result
from chain_game.language.acts import Style

EVERYONE = "*"
# Memory rides in every response, which has a size limit. Past these, an older entry goes.
MOST_RULINGS = 100
MOST_NAMES = 12
MOST_UNRECORDED = 20

_Value = TypeVar("_Value")


class HouseRules(Struct, frozen=True):
    links: int | None = None
    extra_links: dict[str, int] = {}
    relaxed: dict[str, bool] = {}  # by name, or for EVERYONE
    no_repeats: bool = False
    fresh_link: bool = False
    easy: bool = False
    style: Style = Style.USUAL
    level: Level = Level.NORMAL

    def is_relaxed(self, player: str) -> bool:
        return self.relaxed.get(player, self.relaxed.get(EVERYONE, False))


class Records(Struct, frozen=True):
    longest_chain: int = 0
    top_score: int = 0
    top_scorer: str = ""
    wins: dict[str, int] = {}


class Memory(Struct, frozen=True):
    seed: int = 0
    games: int = 0
    kind: str | None = None  # the game last played
    players: tuple[str, ...] = ()  # the usual ones
    team_sizes: tuple[int, ...] = ()  # how they split up, if they said
    solo_player: str | None = None
    solos: dict[str, Game] = {}  # each player's unfinished chain
    unrecorded: dict[str, Result] = {}  # those that storage has not yet taken
    places: dict[str, int] = {}  # in the deck and in each pile of puzzles
    rulings: dict[str, bool] = {}  # whether each combination counts here
    taught: dict[str, bool] = {}
    rules: HouseRules = HouseRules()
    records: Records = Records()


def noted(entries: dict[str, _Value], key: str, value: _Value, most: int) -> dict[str, _Value]:
    """`entries` with this one as the newest, and no more than `most`."""
    return dict([*without(entries, key).items(), (key, value)][-most:])


def without(entries: dict[str, _Value], key: str) -> dict[str, _Value]:
    return {other: value for other, value in entries.items() if other != key}
