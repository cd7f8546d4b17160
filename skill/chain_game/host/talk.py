"""The host's notes during one turn: the session as it changes, and what will be said."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from chain_game.games.board import Puzzle
from chain_game.games.seats import ALEXA, luck
from chain_game.games.solo import Solo
from chain_game.host.box import Box, draw
from chain_game.host.clock import Timing
from chain_game.host.dashboard import Dashboard
from chain_game.host.keeper import Keeper
from chain_game.host.memory import MOST_NAMES, HouseRules, Memory, noted
from chain_game.host.session import Aside, Attempt, Game, Question, Session, Sitting, Undo
from chain_game.host.speech import Part, Speech
from chain_game.host.wording import line

_Game = TypeVar("_Game", bound=Game)


class Setting(Struct, frozen=True):
    """All that a turn may consult besides its session."""

    box: Box
    keeper: Keeper
    region: str | None
    at: int
    seed: str  # for new games
    keeps_time: bool  # T7: the device does


class Talk:
    def __init__(self, session: Session, setting: Setting) -> None:
        self.session = session
        self.setting = setting
        self._memory_as_found = session.memory
        self.speech: list[Part] = []
        self.timing = Timing()
        self.prompt_key: str | None = None  # other words for the usual question
        self.dashboard: Dashboard | None = None
        self.listening = True
        self.forgotten = False
        self.clock_runs_on = False

    @property
    def memory(self) -> Memory:
        return self.session.memory

    @property
    def rules(self) -> HouseRules:
        return self.memory.rules

    @property
    def asking(self) -> Question:
        return self.session.aside.question if self.session.aside else self.session.question

    @property
    def aside_about(self) -> str:
        return self.session.aside.about if self.session.aside else ""

    @property
    def sitting(self) -> Sitting:
        assert self.session.sitting is not None
        return self.session.sitting

    @property
    def game(self) -> Game | None:
        return self.session.sitting.game if self.session.sitting else None

    @property
    def live_game(self) -> Game | None:
        return None if self.game is None or self.game.is_over else self.game

    def playing(self, kind: type[_Game]) -> _Game:
        """The game, where the question being asked leaves no doubt of its kind."""
        assert isinstance(self.game, kind)
        return self.game

    def update(self, **changes: Any) -> None:
        self.session = replace(self.session, **changes)

    def remember(self, **changes: Any) -> None:
        self.update(memory=replace(self.memory, **changes))

    def amend(self, game: Game) -> None:
        """Changes the game without making a move that "undo" would take back."""
        self.update(sitting=replace(self.sitting, game=game))
        if isinstance(game, Solo):
            self.remember(solos=noted(self.memory.solos, game.turn, game, MOST_NAMES))

    def move(self, game: Game) -> None:
        """What this turn has already changed in the memory is undone along with the move."""
        was, now = self._memory_as_found, self.memory
        undo = Undo(
            self.sitting.game,
            was.rules if was.rules != now.rules else None,
            was.players if was.players != now.players else None,
            {
                it: was.rulings.get(it)
                for it, _ in sorted(was.rulings.items() ^ now.rulings.items())
            },
        )
        self.update(sitting=replace(self.sitting, undo=undo, attempt=Attempt()))
        self.amend(game)

    def next_seed(self) -> int:
        self.remember(games=self.memory.games + 1)
        return luck(self.setting.seed, self.memory.games).getrandbits(32)

    def draw_card(self) -> str:
        pile, cards = self.setting.box.cards(self.setting.region, self.rules.easy)
        return cards[self._draw(pile, cards)]

    def draw_puzzle(self, pile: str, puzzles: Sequence[Puzzle]) -> Puzzle:
        return puzzles[self._draw(pile, [puzzle.id for puzzle in puzzles])]

    def line(self, key: str, **values: object) -> Speech:
        voices = [
            *["alexa"] * (values.get("name") == ALEXA),
            *["own clock"] * self.setting.keeps_time,
            self.rules.style,
        ]
        return line(key, voices, self.session.step, values)

    def say(self, key: str, **values: object) -> None:
        self.speech += self.line(key, **values)

    def let_pass(self, key: str | None = None) -> None:
        """T7: a remark gets no reply where the device keeps time. An Echo must say something."""
        if self.setting.keeps_time:
            self.clock_runs_on = True
        elif key:
            self.say(key)

    def teach(self, key: str, **values: object) -> bool:
        """Says it only the first time, for this household, and tells whether it did."""
        if key in self.memory.taught:
            return False
        self.say(key, **values)
        self.remember(taught={**self.memory.taught, key: True})
        return True

    def ask(self, question: Question) -> None:
        self.update(question=question, aside=None)

    def ask_aside(self, question: Question, about: str = "") -> None:
        self.update(aside=Aside(question, about))

    def close(self, key: str, **values: object) -> None:
        self.say(key, **values)
        self.listening = False

    def _draw(self, pile: str, names: Sequence[str]) -> int:
        index, place = draw(names, self.memory.seed, self.memory.places.get(pile, 0))
        self.remember(places={**self.memory.places, pile: place})
        return index
