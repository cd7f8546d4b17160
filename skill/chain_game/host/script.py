"""The script of one reply: what she will say, and how the device is to go on."""

from collections.abc import Iterator
from contextlib import contextmanager

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.state.roster import Roster
from chain_game.host.state.session import Session
from chain_game.host.view import Dashboard, StuckOn
from chain_game.language.en.replies import for_game, has_variants, line
from chain_game.language.speech import Part, Speech, plain


class Script:
    def __init__(self, session: Session, keeps_time: bool) -> None:
        self._session = session
        self._keeps_time = keeps_time
        self.speech: list[Part] = []
        self.private: list[Part] = []  # for the sender's phone, and never said
        self.prompt_key: str | None = None  # other words for the usual question
        self.dashboard: Dashboard | None = None
        self.stuck: tuple[StuckOn, ...] | None = None
        self.listening = True
        self.forgotten = False
        self.clock_runs_on = False
        self.lets_pass = False

    def own(self, key: str) -> str:
        """The key of a shared line, as the game at hand words it."""
        plan = self._session.plan or (self._session.sitting and self._session.sitting.plan)
        return for_game(key, plan.kind) if plan else key

    def line(self, key: str, who: str | None = None, **values: object) -> Speech:
        """`who` is the seat or the person whom the line calls `name`."""
        session = self._session
        voices = [*["alexa"] * (who == ALEXA), *["own clock"] * self._keeps_time]
        values = {"name": who and Roster(session).name_of(who), **values}
        return line(key, [*voices, session.memory.rules.style], session.lines.get(key, 0), values)

    def say(self, key: str, who: str | None = None, **values: object) -> None:
        self.speech += self.line(key, who, **values)
        if has_variants(key):
            lines = self._session.lines
            self._session.lines = {**lines, key: lines.get(key, 0) + 1}

    def teach(self, key: str, who: str | None = None, known_as: str = "", **values: object) -> bool:
        """Says it only the first time, for this household, and tells whether it did."""
        if is_new := (known_as or key) not in self._session.memory.taught:
            self.say(key, who, **values)
            self.learn(known_as or key)
        return is_new

    def learn(self, key: str) -> None:
        """They have found something out for themselves, so she need never mention it."""
        memory = self._session.memory
        if key not in memory.taught:
            self._session.memory = replace(memory, taught=(*memory.taught, key))

    def let_pass(self, key: str | None = None) -> None:
        """T7: a remark gets no reply where the device keeps time. An Echo must say something."""
        if self._keeps_time:
            self.clock_runs_on = self.lets_pass = True
        elif key:
            self.say(key)

    def close(self, key: str) -> None:
        self.say(key)
        self.listening = False

    @contextmanager
    def already_said(self) -> Iterator[None]:
        """For what an Echo's reprompt has told them. It is kept only for "repeat"."""
        to_say, self.speech = self.speech, []
        yield
        self._session.said, self.speech = plain(self.speech), to_say
