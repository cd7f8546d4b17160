"""One request's use of storage. After a failure it asks nothing more, so play can go on in time."""

import time
from collections.abc import Callable, Sequence
from copy import copy
from typing import TypeVar

import msgspec

from chain_game.games.frozen import replace
from chain_game.host.message import Message, Reply
from chain_game.host.saving import codec
from chain_game.host.saving.household import Household, Saved, household_key
from chain_game.host.saving.receipts import Visit, digest, short
from chain_game.host.saving.store import MARK, UNREADABLE, Spread, Store, StoreError
from chain_game.host.state.memory import Memory, Records, Result
from chain_game.host.state.session import Sitting

# No call starts later than this. With the longest that one can take, that is 5 of Alexa's 8.
PATIENCE_SECONDS = 3.0

_Answer = TypeVar("_Answer")


class _Forgetting(msgspec.Struct):
    times: int = 0
    at: int = 0


class Repository:
    def __init__(self, store: Store, message: Message) -> None:
        self._unhurried_store = store
        self._message = message
        self._key = household_key(message.user_id)
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._household: Household | None = None
        self._revision = 0
        self.generation: int | None = None  # how often the household has been forgotten
        self.is_down = False
        self.is_forgotten = False  # the household was, while this session was open
        self.is_repeat = False  # the request has been answered before, so it changes nothing
        self.was_consulted = False  # the turn has used more than its session

    def load(self) -> Household | None:
        self._attempt(self._load)
        return self._household

    def read_only(self) -> "Repository":
        repository = copy(self)
        repository.is_repeat = True
        return repository

    def kept_reply(self) -> Reply | None:
        packed = self._household.kept_reply(self._message) if self._household else None
        return None if packed is None else codec.unpack(packed)

    def save(self, household: Household, keeping: Reply | None) -> bool:
        """False when storage is down, or another request has saved since `load`."""
        if keeping:
            household = household.keeping(self._message, codec.pack(keeping))
        record = codec.encode(household)
        return bool(self._attempt(lambda: self._store.save(self._key, record, self._revision)))

    def forget(self) -> bool:
        if not self.is_repeat:
            self.is_down = False  # a record that cannot be read can still be deleted
            for visit in self._visits_to_end():
                self._mark(visit)
            self._attempt(self._count_forgetting)
            self._attempt(lambda: self._store.forget(self._key))
        return not self.is_down

    def unfinished(self, records: Records) -> list[Saved]:
        self.was_consulted = True
        return (self._household or Household(Memory())).unfinished(self._message, records)

    def oldest_game_if_full(self) -> Sitting | None:
        oldest = self._household and self._household.oldest_if_full
        return oldest.sitting if oldest else None

    def saved_players(self) -> set[str]:
        shelf = self._household.shelf if self._household else ()
        return {player for it in shelf if it.is_wanted for player in it.sitting.everyone}

    def add_result(self, result: Result) -> bool:
        if not self.is_repeat:
            self._consult(lambda: self._store.add_result(self._key, result))
        return not self.is_down

    def results(self) -> list[Result]:
        return self._consult(lambda: self._store.results(self._key)) or []

    def spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        return self._consult(lambda: self._store.spreads(chains)) or {}

    def played_chains(self) -> set[str]:
        return self._consult(lambda: self._store.played_chains()) or set()

    def give_up(self, reason: object) -> None:
        import logging  # only now, since it lengthens a cold start

        logging.getLogger(__name__).warning("Playing on without storage: %s", reason)
        self.is_down = True

    @property
    def _store(self) -> Store:
        if time.monotonic() > self._deadline:
            raise StoreError("it has taken too long over this request")
        return self._unhurried_store

    def _load(self) -> None:
        record, self._revision = self._store.load(self._key) or (None, 0)
        self._household = household = None if record is None else codec.decode(record)
        self.is_repeat = any(it.has_seen(self._message) for it in self._visits())
        if not (household and household.visit(self._message)):
            self._attempt(self._look_for_mark)
            self._attempt(self._look_for_forgetting)

    def _visits(self) -> tuple[Visit, ...]:
        return self._household.visits if self._household else ()

    # "Forget us" leaves nameless marks. The household's own stops any session that was open from
    # bringing the names back. Those for recent sessions stop their repeated requests doing so, or
    # a repeated "yes" deleting a later game.

    def _forgetting(self) -> tuple[_Forgetting, int]:
        record, revision = self._store.load(self._mark_key("")) or (b"{}", 0)
        return _read(record, _Forgetting), revision

    def _count_forgetting(self) -> None:
        last, revision = self._forgetting()
        record = msgspec.json.encode(_Forgetting(last.times + 1, self._message.at))
        if not self._store.save(self._mark_key(""), record, revision):
            raise StoreError("another device is forgetting the household")

    def _look_for_forgetting(self) -> None:
        session = self._message.session
        if self._household and not session:
            return
        last, _ = self._forgetting()
        self.generation = last.times
        if session and not self.is_repeat:
            known = session.memory.generation
            # One that opened in an outage cannot know, so it goes by the clock.
            self.is_forgotten = (
                last.times > known if known is not None else last.at >= session.began > 0
            )

    def _visits_to_end(self) -> list[Visit]:
        message, request = self._message, short(self._message.request_id)
        step = message.session.step + 1 if message.session else 1
        visits = {visit.session: visit for visit in self._visits()}
        mine = visits.get(
            short(message.session_id), Visit(short(message.session_id), 0, request, "")
        )
        visits[mine.session] = replace(mine, step=step, last_request=request)
        return [replace(visit, wins={}, at_the_menu=0) for visit in visits.values()]

    def _mark(self, visit: Visit) -> None:
        key = self._mark_key(visit.session)
        self._attempt(lambda: self._store.save(key, msgspec.json.encode(visit), 0))

    def _look_for_mark(self) -> None:
        if mark := self._store.load(self._mark_key(short(self._message.session_id))):
            self.is_repeat = _read(mark[0], Visit).has_seen(self._message)

    def _mark_key(self, session: str) -> str:
        return MARK + digest(self._key + session)

    def _consult(self, use_store: Callable[[], _Answer]) -> _Answer | None:
        self.was_consulted = True
        return self._attempt(use_store)

    def _attempt(self, use_store: Callable[[], _Answer]) -> _Answer | None:
        if self.is_down:
            return None
        try:
            return use_store()
        except StoreError as error:
            self.give_up(error)
            return None


def times_forgotten(store: Store, user_id: str) -> int:
    """For a screen that stays on between requests. It is 0 if storage cannot say."""
    try:
        mark = store.load(MARK + digest(household_key(user_id)))
        return _read(mark[0], _Forgetting).times if mark else 0
    except StoreError:
        return 0


def _read(mark: bytes, shape: type[_Answer]) -> _Answer:
    try:
        return msgspec.json.decode(mark, type=shape)
    except ValueError:
        raise StoreError(UNREADABLE) from None
