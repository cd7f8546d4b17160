"""The host while she deals with one message: her session, her script and her dealer."""

from copy import copy
from typing import TypeVar

from msgspec import Struct

from chain_game.content.box import Box
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.dealer import Dealer
from chain_game.host.message import Phones, Timing
from chain_game.host.saving.repository import Repository
from chain_game.host.script import Script
from chain_game.host.state.memory import HouseRules, Memory
from chain_game.host.state.roster import Roster
from chain_game.host.state.session import AnyGame, Session, Undo
from chain_game.language.speech import Speech, plain

G = TypeVar("G", bound=AnyGame)


class Setting(Struct, frozen=True):
    """All that she may consult besides the session."""

    box: Box
    repository: Repository
    region: str | None
    at: int
    seed: str  # for new games
    keeps_time: bool  # T7: true if the device runs the answer clock itself
    is_typed: bool = False  # true if the words were typed or touched, and not heard
    phones: Phones = Phones()


class Host:
    def __init__(self, session: Session, setting: Setting) -> None:
        self.session = session = copy(session)
        self.setting = setting
        self.script = script = Script(session, setting.keeps_time)
        self.dealer = Dealer(session, setting.box, setting.region, setting.seed)
        self.roster = Roster(session)
        self.say, self.teach, self.line = script.say, script.teach, script.line
        self.timing = Timing.IN_TIME
        self.last_move: Undo | None = None  # table/undo.py completes it

    def rehearsal(self) -> "Host":
        """A copy, on which to see what something would come to."""
        setting = replace(self.setting, repository=self.setting.repository.read_only())
        rehearsal = Host(self.session, setting)
        rehearsal.timing = self.timing
        return rehearsal

    @property
    def memory(self) -> Memory:
        return self.session.memory

    @memory.setter
    def memory(self, memory: Memory) -> None:
        self.session.memory = memory

    @property
    def rules(self) -> HouseRules:
        return self.memory.rules

    @rules.setter
    def rules(self, rules: HouseRules) -> None:
        self.memory = replace(self.memory, rules=rules)

    @property
    def today(self) -> int:
        return self.memory.diary.day_of(self.setting.at)

    @property
    def game(self) -> AnyGame | None:
        return self.session.sitting.game if self.session.sitting else None

    @property
    def live_game(self) -> AnyGame | None:
        return None if self.game is None or self.game.is_over else self.game

    def tell_sender(self, key: str) -> None:
        """On the phone that the message came from, if it came from one, and otherwise aloud."""
        if self.setting.phones.sender and not self.setting.phones.is_alone:
            self.script.private += self.line(key)
        else:
            self.say(key)

    def playing(self, kind: type[G]) -> G:
        """The game as it now stands, for code that knows which it is."""
        assert isinstance(self.game, kind)
        return self.game

    def amend(self, game: AnyGame) -> None:
        """Changes the game without making a move that "undo" would take back."""
        assert self.session.sitting is not None
        self.session.sitting = replace(self.session.sitting, game=game)
        if self.memory.diary.day < self.today:
            self.memory = replace(self.memory, diary=self.memory.diary.played_on(self.today))
        if isinstance(game, Solo):
            others = (it for it in self.memory.solos if it.turn != game.turn)
            self.memory = replace(self.memory, solos=(*others, game))

    def move(self, game: AnyGame, what: Speech = ()) -> None:
        """`what` is how she would name the move, if it were taken back."""
        self.last_move = self.last_move or Undo(plain(what))
        self.session.silences = 0
        self.amend(game)

    def tell_secret(self) -> None:
        """A4: no choice is reopened once something hidden has been told."""
        self.last_move = Undo(is_barred=True)
