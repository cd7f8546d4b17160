"""A session: the live game, and the one question being asked."""

from msgspec import Struct

from chain_game.games.chain import ChainGame
from chain_game.games.frozen import Plain
from chain_game.games.match import Match
from chain_game.games.solo import Solo
from chain_game.host.state.memory import HouseRules, Memory, OwnLine, Person, Plan, Records, Ruling
from chain_game.language.acts import Act

FORMAT = 3  # of the session and of a household's record: see docs/storage.md
# The questions on which a session can open.
CHOOSING, RESUMING = "game", "resume"
JUST_LEFT = "just left"  # what either is about, if they were at it only a moment ago

AnyGame = ChainGame | Match | Solo
KINDS = (ChainGame.kind, Match.kind, Solo.kind)


class Asked(Plain, frozen=True):
    question: str  # its name
    about: str = ""  # a combination, or the people meant
    act: Act | None = None  # the request that waits on the answer
    behind: "Asked | None" = None  # the question that the request answers, if it needs room
    is_typed: bool = False  # the request was, however the answer is given
    votes: dict[str, bool] = {}  # from phones, by player


class Team(Plain, frozen=True):
    """People who share a seat. The game knows only the seat."""

    seat: str
    members: tuple[str, ...]
    captain: str = ""  # whom it is named after, even if they leave
    away: tuple[str, ...] = ()  # those who have left it, and would come back to it


class Sitting(Plain, frozen=True):
    """One game, and who is at it."""

    plan: Plan
    game: AnyGame
    teams: tuple[Team, ...] = ()
    records: Records = Records()  # as they stood at the start, since an ending can be overruled

    @property
    def people(self) -> tuple[str, ...]:
        members = {team.seat: team.members for team in self.teams}
        return tuple(it for seat in self.game.players for it in members.get(seat, (seat,)))

    @property
    def everyone(self) -> tuple[str, ...]:
        """With those who have left, and may come back."""
        return (*self.people, *self.game.away, *(it for team in self.teams for it in team.away))


class Undo(Plain, frozen=True):
    """A4: whatever the last change altered, as it was before. None stands for no change."""

    what: str = ""  # as she tells it
    is_barred: bool = False  # the change brought something hidden to light
    game: AnyGame | None = None
    teams: tuple[Team, ...] = ()  # those of that game
    plan: Plan | None = None
    rules: HouseRules | None = None
    new_rules: HouseRules | None = None  # so that any set since, in another game, can stand
    people: tuple[Person, ...] = ()
    players: tuple[str, ...] | None = None
    sides: tuple[tuple[str, ...], ...] | None = None
    made: tuple[Ruling, ...] = ()
    unmade: tuple[Ruling, ...] = ()
    added: tuple[OwnLine, ...] = ()
    removed: tuple[OwnLine, ...] = ()


class Session(Struct, omit_defaults=True, tag_field="format", tag=FORMAT):
    """Its parts are frozen, so a shallow copy can be changed freely."""

    memory: Memory
    asked: Asked
    # Set while storage is down. Only if it is next to the memory does it compress to nothing.
    last_saved: Memory | None = None
    aside: Asked | None = None  # it interrupts that question, which is asked again afterwards
    plan: Plan | None = None  # of a game that has not begun
    named: tuple[str, ...] = ()  # its players so far
    sitting: Sitting | None = None
    undo: Undo | None = None
    said: str = ""  # for "repeat"
    step: int = 0
    began: int = 0  # a time stamp
    wordless: int = 0  # requests in a row
    remarks: int = 0  # likewise
    silences: int = 0  # likewise
    lines: dict[str, int] = {}  # how often each line that has variants has been said in this game
    saved_step: int = 0  # the step of `last_saved`
    put_aside: tuple[Sitting, ...] = ()  # games that have been left since, and wait for the shelf
    is_partial: bool = False  # its memory lacks some that is stored: see saving/carrying.py
    last_game: int | None = None  # the seed of the one most lately played or offered
    warned: bool = False  # that the game is not being saved

    @property
    def asking(self) -> Asked:
        return self.aside or self.asked
