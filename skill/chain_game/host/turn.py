"""The host's notes during one turn: the session as it changes, and what will be said."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from chain_game.content.box import Box, draw
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, rng
from chain_game.host.call import Timing
from chain_game.host.game import Event, G, GameHost, Games
from chain_game.host.memory import MOST_NAMES, HouseRules, noted
from chain_game.host.records.dashboard import Dashboard
from chain_game.host.saving.repository import Repository
from chain_game.host.state import Question, Session, Undo
from chain_game.language.en import inflection
from chain_game.language.en.replies import for_game, line
from chain_game.language.speech import Part, Speech


class Setting(Struct, frozen=True):
    """All that a turn may consult besides its session."""

    games: Games
    box: Box
    repository: Repository
    region: str | None
    at: int
    seed: str  # for new games
    keeps_time: bool  # T7: the device does


class Turn:
    def __init__(self, session: Session, setting: Setting) -> None:
        self.setting = setting
        self.take_up(session)
        self._memory_as_found = session.memory
        self.speech: list[Part] = []
        self.timing = Timing.IN_TIME
        self.prompt_key: str | None = None  # other words for the usual question
        self.dashboard: Dashboard | None = None
        self.listening = True
        self.forgotten = False
        self.clock_runs_on = False

    def take_up(self, session: Session) -> None:
        self._session = session
        self.memory = session.memory
        self.question = session.question
        self.aside = session.aside
        self.plan = session.plan
        self.sitting = session.sitting
        self.said = session.said
        self.wordless = session.wordless

    @property
    def session(self) -> Session:
        return replace(
            self._session,
            memory=self.memory,
            question=self.question,
            aside=self.aside,
            plan=self.plan,
            sitting=self.sitting,
            said=self.said,
            wordless=self.wordless,
        )

    @property
    def step(self) -> int:
        return self._session.step

    @property
    def just_left(self) -> bool:
        return self._session.just_left

    @property
    def rules(self) -> HouseRules:
        return self.memory.rules

    @rules.setter
    def rules(self, rules: HouseRules) -> None:
        self.memory = replace(self.memory, rules=rules)

    @property
    def asking(self) -> Question:
        return self.aside.question if self.aside else self.question

    @property
    def game(self) -> Game | None:
        return self.sitting.game if self.sitting else None

    @property
    def live_game(self) -> Game | None:
        return None if self.game is None or self.game.is_over else self.game

    @property
    def host(self) -> GameHost[Any]:
        assert self.game is not None
        return self.setting.games[self.game.kind]

    def playing(self, state: type[G]) -> G:
        """The game as it now stands, for its own host."""
        assert isinstance(self.game, state)
        return self.game

    def tell(self, event: Event) -> bool | None:
        """See `GameHost.handle`."""
        return self.host.handle(self, self.game, event) if self.game else None

    def amend(self, game: Game) -> None:
        """Changes the game without making a move that "undo" would take back."""
        assert self.sitting is not None
        self.sitting = replace(self.sitting, game=game)
        if game.is_for_one:
            solos = noted(self.memory.solos, game.turn, game, MOST_NAMES)
            self.memory = replace(self.memory, solos=solos)

    def move(self, game: Game) -> None:
        """What this turn has already changed in the memory is undone along with the move."""
        assert self.sitting is not None
        was, now = self._memory_as_found, self.memory
        ruled = sorted(was.rulings.items() ^ now.rulings.items())
        undo = Undo(
            self.sitting.game,
            was.rules if was.rules != now.rules else None,
            was.players if was.players != now.players else None,
            {it: was.rulings.get(it) for it, _ in ruled},
        )
        self.sitting = replace(self.sitting, undo=undo)
        self.amend(game)

    def next_seed(self) -> int:
        self.memory = replace(self.memory, games=self.memory.games + 1)
        return rng(self.setting.seed, self.memory.games).getrandbits(32)

    def draw_card(self) -> str:
        pile, cards = self.setting.box.cards(self.setting.region, self.rules.easy)
        return cards[self._draw(pile, cards)]

    def draw_puzzle(self, pile: str, puzzles: Sequence[Puzzle]) -> Puzzle:
        return puzzles[self._draw(pile, [puzzle.id for puzzle in puzzles])]

    def names(self, players: Sequence[str]) -> str:
        return inflection.spoken_list(tuple(players))

    def tally(self, counts: Mapping[str, int]) -> str:
        return inflection.tally(counts)

    def own(self, key: str) -> str:
        """The key of a shared line, as the game at hand words it."""
        at_hand = self.plan or self.game
        return for_game(key, at_hand.kind) if at_hand else key

    def line(self, key: str, who: str | None = None, **values: object) -> Speech:
        """`who` is the player whom the line calls `name`."""
        voices = [
            *["alexa"] * (who == ALEXA),
            *["own clock"] * self.setting.keeps_time,
            self.rules.style,
        ]
        return line(key, voices, self.step, {"name": who, **values})

    def say(self, key: str, who: str | None = None, **values: object) -> None:
        self.speech += self.line(key, who, **values)

    def let_pass(self, key: str | None = None) -> None:
        """T7: a remark gets no reply where the device keeps time. An Echo must say something."""
        if self.setting.keeps_time:
            self.clock_runs_on = True
        elif key:
            self.say(key)

    def teach(self, key: str, who: str | None = None, **values: object) -> bool:
        """Says it only the first time, for this household, and tells whether it did."""
        if key in self.memory.taught:
            return False
        self.say(key, who, **values)
        self.memory = replace(self.memory, taught={**self.memory.taught, key: True})
        return True

    def ask(self, question: Question) -> None:
        self.question, self.aside = question, None

    def close(self, key: str) -> None:
        self.say(key)
        self.listening = False

    def _draw(self, pile: str, names: Sequence[str]) -> int:
        index, place = draw(names, self.memory.seed, self.memory.places.get(pile, 0))
        self.memory = replace(self.memory, places={**self.memory.places, pile: place})
        return index
