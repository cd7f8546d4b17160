"""The host's notes during one turn: the session as it changes, and what will be said."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from chain_game.content.box import Box, draw
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, rng
from chain_game.host.call import Timing
from chain_game.host.game import Event, G, GameHost, Games
from chain_game.host.memory import MOST_SOLOS, HouseRules
from chain_game.host.records.dashboard import Dashboard
from chain_game.host.saving.repository import Repository
from chain_game.host.state import Question, Session, Team, Undo
from chain_game.language.en import inflection
from chain_game.language.en.names import team_name
from chain_game.language.en.replies import for_game, has_variants, line
from chain_game.language.speech import Part, Speech

_MINUTES_A_DAY = 1440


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
        self.lets_pass = False

    def take_up(self, session: Session) -> None:
        self._session = session
        self.memory = session.memory
        self.question = session.question
        self.aside = session.aside
        self.plan = session.plan
        self.named = session.named
        self.sitting = session.sitting
        self.said = session.said
        self.wordless = session.wordless
        self.remarks = session.remarks
        self.silences = session.silences
        self.lines = session.lines
        self.just_left = session.just_left
        self.wants_name = False

    @property
    def session(self) -> Session:
        return replace(
            self._session,
            memory=self.memory,
            question=self.question,
            aside=self.aside,
            plan=self.plan,
            named=self.named,
            sitting=self.sitting,
            said=self.said,
            wordless=self.wordless,
            remarks=self.remarks,
            silences=self.silences,
            lines=self.lines,
            just_left=self.just_left,
            wants_name=self.wants_name,
        )

    def rehearsal(self) -> "Turn":
        """A copy, on which to see what something would come to."""
        return Turn(self.session, self.setting)

    @property
    def step(self) -> int:
        return self._session.step

    @property
    def has_asked_name(self) -> bool:
        return self._session.wants_name

    @property
    def today(self) -> int:
        return (self.setting.at // 60 + self.memory.diary.utc_offset) // _MINUTES_A_DAY

    @property
    def rules(self) -> HouseRules:
        return self.memory.rules

    @rules.setter
    def rules(self, rules: HouseRules) -> None:
        self.memory = replace(self.memory, rules=rules)

    @property
    def asking(self) -> Question:
        return self.aside.question if self.aside else self.question

    def ask(self, question: Question) -> None:
        self.question, self.aside = question, None

    # The game.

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
            others = (it for it in self.memory.solos if it.turn != game.turn)
            self.memory = replace(self.memory, solos=(*others, game)[-MOST_SOLOS:])

    def move(self, game: Game) -> None:
        """What this turn has already changed in the memory is undone along with the move."""
        assert self.sitting is not None
        self.sitting = replace(
            self.sitting, undo=self._undo(self.sitting.game, self.teams), is_told=False
        )
        self.silences = 0
        self.amend(game)

    @contextmanager
    def one_move(self) -> Iterator[None]:
        """Whatever changes inside is undone together, unless it brings a secret to light."""
        before = self.sitting
        if before:
            self.sitting = replace(before, is_told=False)
        yield
        if before and self.sitting and not self.sitting.is_told:
            undo = self._undo(before.game, before.teams)
            is_the_same = undo == Undo(self.sitting.game, self.teams) or before.game.is_for_one
            kept = replace(self.sitting, undo=before.undo, is_told=before.is_told)
            self.sitting = kept if is_the_same else replace(self.sitting, undo=undo)

    def tell_secret(self) -> None:
        """A4: no choice is reopened once something hidden has been told."""
        assert self.sitting is not None
        self.sitting = replace(self.sitting, undo=None, is_told=True)

    def next_seed(self) -> int:
        self.memory = replace(self.memory, games=self.memory.games + 1)
        return rng(self.setting.seed, self.memory.games).getrandbits(32)

    def draw_card(self) -> str:
        pile, cards = self.setting.box.cards(self.setting.region, self.rules.easy)
        return cards[self._draw(pile, cards)]

    def draw_puzzle(self, pile: str, puzzles: Sequence[Puzzle]) -> Puzzle:
        return puzzles[self._draw(pile, [puzzle.id for puzzle in puzzles])]

    # The people.

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.sitting.teams if self.sitting else ()

    @teams.setter
    def teams(self, teams: tuple[Team, ...]) -> None:
        assert self.sitting is not None
        self.sitting = replace(self.sitting, teams=teams)

    def members(self, *seats: str) -> tuple[str, ...]:
        teams = {team.seat: team.members for team in self.teams}
        return tuple(player for seat in seats for player in teams.get(seat, (seat,)))

    @property
    def answering(self) -> tuple[str, ...]:
        """The people whose go it is."""
        assert self.game is not None
        members, rota = self.members(self.game.turn), self.game.rota
        return members if rota is None else (members[rota % len(members)],)

    @property
    def called(self) -> str:
        """Whom she calls on: a person, or a team that confers."""
        assert self.game is not None
        return self.game.turn if self.game.rota is None else self.answering[0]

    @property
    def is_helped(self) -> bool:
        return any(map(self.memory.is_helped, self.answering))

    @property
    def is_unhurried(self) -> bool:
        return self.is_helped or any(map(self.memory.is_relaxed, self.answering))

    def name_of(self, seat: str) -> str:
        team = next((it for it in self.teams if it.seat == seat), None)
        if team is None:
            return self.memory.person(seat).name
        if len(team.members) == 1 and not team.captain:
            return self.memory.person(team.members[0]).name
        return team_name(team.captain and self.memory.person(team.captain).name)

    def names(self, seats: Iterable[str]) -> str:
        return inflection.spoken_list(tuple(map(self.name_of, seats)))

    def tally(self, counts: Mapping[str, int]) -> str:
        return inflection.tally({self.name_of(seat): count for seat, count in counts.items()})

    # What is said.

    def own(self, key: str) -> str:
        """The key of a shared line, as the game at hand words it."""
        at_hand = self.plan or self.game
        return for_game(key, at_hand.kind) if at_hand else key

    def line(self, key: str, who: str | None = None, **values: object) -> Speech:
        """`who` is the seat or the person whom the line calls `name`."""
        voices = [
            *["alexa"] * (who == ALEXA),
            *["own clock"] * self.setting.keeps_time,
            self.rules.style,
        ]
        return line(
            key, voices, self.lines.get(key, 0), {"name": who and self.name_of(who), **values}
        )

    def say(self, key: str, who: str | None = None, **values: object) -> None:
        self.speech += self.line(key, who, **values)
        if has_variants(key):
            self.lines = {**self.lines, key: self.lines.get(key, 0) + 1}

    def let_pass(self, key: str | None = None) -> None:
        """T7: a remark gets no reply where the device keeps time. An Echo must say something."""
        if self.setting.keeps_time:
            self.clock_runs_on = self.lets_pass = True
        elif key:
            self.say(key)

    def teach(self, key: str, who: str | None = None, **values: object) -> bool:
        """Says it only the first time, for this household, and tells whether it did."""
        if key in self.memory.taught:
            return False
        self.say(key, who, **values)
        self.learn(key)
        return True

    def learn(self, key: str) -> None:
        """They have found something out for themselves, so she need never mention it."""
        if key not in self.memory.taught:
            self.memory = replace(self.memory, taught=(*self.memory.taught, key))

    def close(self, key: str) -> None:
        self.say(key)
        self.listening = False

    def _undo(self, game: Game, teams: tuple[Team, ...]) -> Undo:
        was, now = self._memory_as_found, self.memory
        if was is now:
            return Undo(game, teams)
        return Undo(
            game,
            teams,
            rules=was.rules if was.rules != now.rules else None,
            people=tuple(it for it in was.people if it not in now.people) or None,
            players=was.players if was.players != now.players else None,
            sides=was.sides if was.sides != now.sides else None,
            made=tuple(it for it in now.rulings if it not in was.rulings),
            unmade=tuple(it for it in was.rulings if it not in now.rulings),
        )

    def _draw(self, pile: str, names: Sequence[str]) -> int:
        index, place = draw(names, self.memory.seed, self.memory.places.get(pile, 0))
        self.memory = replace(self.memory, places={**self.memory.places, pile: place})
        return index
