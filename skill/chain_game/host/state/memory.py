"""What the host remembers about a household from one game to the next.

Wherever a player is meant, here or in a game, the text is a person's id and not their name.
Whatever has an order is a tuple, oldest first, since a JSON object need not keep its own.
"""

from chain_game.games.chain import ChainGame
from chain_game.games.frozen import Plain, replace
from chain_game.games.seats import Level
from chain_game.games.solo import Solo
from chain_game.language.acts import Style, Wish
from chain_game.language.en.spoken_names import spoken_name

EVERYONE = "*"

_MINUTES_A_DAY = 1440


class Person(Plain, frozen=True):
    id: str  # the name that they first had, so two devices that meet them at once agree on it
    renamed: str = ""
    also: tuple[str, ...] = ()  # the ids of others who turned out to be them
    formerly: tuple[str, ...] = ()  # their last few names
    overheard: tuple[str, ...] = ()  # the solo chains whose answers they have heard
    said: str = ""  # how the table has told her to say their name
    solo_days: tuple[int, ...] = ()  # on which they played solo, and left a chain unfinished

    @property
    def name(self) -> str:
        return self.renamed or self.id.partition("\t")[0]

    @property
    def spoken(self) -> str:
        return spoken_name(self.said or self.name)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.also)


class Ruling(Plain, frozen=True):
    combination: str
    counts: bool


class OwnLine(Plain, frozen=True, array_like=True):
    """H10: one of the household's own cards or chains."""

    words: str
    is_chain: bool = False


class Stuck(Plain, frozen=True, array_like=True):
    """A pair that a player could not go on from, or could not find."""

    player: str
    pair: str
    game: int  # its seed
    move: int = 0


class Result(Plain, frozen=True):
    """One player's finished solo chain."""

    player: str
    chain: str  # the puzzle's id
    title: str  # its two given words
    score: int
    at: int


class Plan(Plain, frozen=True):
    """A game as it was asked for."""

    kind: str = ChainGame.kind
    short: bool = False
    together: bool = False
    wish: Wish | None = None  # only until the chain has been dealt


class HouseRules(Plain, frozen=True):
    links: int | None = None
    extra_links: dict[str, int] = {}
    relaxed: dict[str, bool] = {}  # by player, or for EVERYONE
    helped: dict[str, bool] = {}
    no_repeats: bool = False
    fresh_link: bool = False
    easy: bool = False
    theme: str = ""
    style: Style = Style.USUAL
    level: Level = Level.NORMAL


class Records(Plain, frozen=True):
    longest_chain: int = 0
    top_score: int = 0
    top_scorers: tuple[str, ...] = ()
    together: int = 0
    wins: dict[str, int] = {}
    last_winners: tuple[str, ...] = ()


class Diary(Plain, frozen=True):
    """H7. A day is counted from 1970, where the household lives."""

    day: int = 0  # when they last played
    streak: int = 0  # of days, up to that one
    chain_day: int = 0  # when the day's chain was last dealt
    greeting: str = ""  # the last fresh thing that they heard
    greeting_day: int = 0
    utc_offset: int = 0  # in minutes

    def day_of(self, at: int) -> int:
        return (at // 60 + self.utc_offset) // _MINUTES_A_DAY

    def played_on(self, day: int) -> "Diary":
        if self.day >= day:
            return self
        return replace(self, day=day, streak=self.streak + 1 if self.day == day - 1 else 1)


class Memory(Plain, frozen=True):
    seed: int = 0
    generation: int | None = 0  # how often the household has been forgotten, if that is known
    games: int = 0
    plan: Plan | None = None  # of the game last played
    people: tuple[Person, ...] = ()
    players: tuple[str, ...] = ()  # the usual ones
    sides: tuple[tuple[str, ...], ...] = ()  # how they split up
    solo_player: str | None = None
    soloists: tuple[str, ...] = ()  # everyone who has played solo
    solos: tuple[Solo, ...] = ()  # each player's unfinished chain
    unrecorded: tuple[Result, ...] = ()  # those that storage has not yet taken
    places: dict[str, int] = {}  # in the deck and in each pile of puzzles
    rulings: tuple[Ruling, ...] = ()
    own_words: tuple[OwnLine, ...] = ()
    stuck: tuple[Stuck, ...] = ()
    taught: tuple[str, ...] = ()
    rules: HouseRules = HouseRules()
    records: Records = Records()
    diary: Diary = Diary()

    def person(self, player: str) -> Person:
        return next(
            (it for it in self.people if it.id == player or player in it.also), Person(player)
        )

    def is_relaxed(self, player: str) -> bool:
        relaxed = self.rules.relaxed
        if not relaxed:
            return False
        own = (relaxed[it] for it in self.person(player).ids if it in relaxed)
        return next(own, relaxed.get(EVERYONE, False))

    def is_helped(self, player: str) -> bool:
        helped = self.rules.helped
        return bool(helped) and any(map(helped.get, self.person(player).ids))

    def extra_links(self, player: str) -> int:
        return sum(self.rules.extra_links.get(it, 0) for it in self.person(player).ids)

    def solo_of(self, player: str) -> Solo | None:
        ids = self.person(player).ids
        return next((it for it in reversed(self.solos) if it.turn in ids), None)
