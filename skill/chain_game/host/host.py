"""The host: loads the household, takes one turn of the conversation, and saves it."""

import time

from chain_game.content.box import REGIONS, Box
from chain_game.games.frozen import replace
from chain_game.games.seats import rng
from chain_game.host.call import Call, Reply, Signal
from chain_game.host.dispatch import converse
from chain_game.host.game import Games
from chain_game.host.memory import Memory
from chain_game.host.records.results import record_finished
from chain_game.host.saving.codec import Codec
from chain_game.host.saving.household import Household
from chain_game.host.saving.repository import Repository
from chain_game.host.saving.store import Store
from chain_game.host.state import Session
from chain_game.host.table.prompts import prompt_of
from chain_game.host.table.returning import catch_up
from chain_game.host.table.showing import view_of
from chain_game.host.turn import Setting, Turn
from chain_game.language.speech import plain, playable

_SAVE_ATTEMPTS = 8
_MOST_REPEATED = 600  # characters


class Host:
    def __init__(self, games: Games, store: Store, box: Box, seed: int | None = None) -> None:
        self.codec = Codec(games)
        self._games = games
        self._store = store
        self._box = box
        self._seed = seed

    def respond(self, call: Call) -> Reply:
        """A turn that cannot be saved is taken again: on a fresh record, or else without one."""
        began = time.monotonic()
        repository = Repository(self._store, self.codec, call)
        for _ in range(_SAVE_ATTEMPTS):
            household = repository.load() or self._new_household(call, repository)
            if repository.is_down:
                break
            if reply := self._respond_and_save(call, household, repository, began):
                return reply
        else:
            repository.give_up("other requests kept saving first")
        reply = _reply(self._take_unsaved_turn(call, household, repository))
        return replace(reply, held=_held(began))

    def _new_household(self, call: Call, repository: Repository) -> Household:
        seed = rng(call.user_id, call.at).getrandbits(32) if self._seed is None else self._seed
        return Household(Memory(seed, repository.generation))

    def _respond_and_save(
        self, call: Call, household: Household, repository: Repository, began: float
    ) -> Reply | None:
        if kept := repository.kept_reply():
            return kept
        session = call.session or household.open_session(call)
        turn = self._begin_turn(call, replace(session, last_saved=None, warned=False), repository)
        is_behind = _is_behind(session, household) and not repository.is_repeat
        if not (is_behind and catch_up(turn, household.memory)):
            converse(turn, call)
        if session.last_saved:
            record_finished(turn)
        reply = replace(_reply(turn), held=_held(began))
        if repository.is_repeat or turn.forgotten or _is_stale(call, household, session, turn):
            return reply
        if is_behind:
            session = replace(session, memory=replace(session.memory, solos=household.memory.solos))
        household = household.after(call, session, turn.session)
        must_keep = call.session is None or repository.was_consulted or reply.held or is_behind
        if not repository.save(household, keeping=reply if must_keep else None):
            return None
        return replace(reply, held=_held(began))

    def _take_unsaved_turn(self, call: Call, household: Household, repository: Repository) -> Turn:
        """The table is told when saving stops, and again if it leaves before saving starts."""
        session = call.session or household.open_session(call)
        unsaved = replace(session, last_saved=session.last_saved or session.memory, warned=True)
        turn = self._begin_turn(call, unsaved, repository)
        converse(turn, call)
        if not turn.forgotten and not (session.warned and turn.listening):
            turn.speech[:0] = turn.line("not saving" if turn.listening else "not saved")
        return turn

    def _begin_turn(self, call: Call, session: Session, repository: Repository) -> Turn:
        setting = Setting(
            games=self._games,
            box=self._box,
            repository=repository,
            region=REGIONS.get(call.locale),
            at=call.at,
            seed=f"{session.memory.seed if self._seed is None else self._seed}:{call.device}",
            keeps_time=call.keeps_time,
        )
        turn = Turn(replace(session, step=session.step + 1), setting)
        if call.utc_offset is not None and call.utc_offset != turn.memory.diary.utc_offset:
            diary = replace(turn.memory.diary, utc_offset=call.utc_offset)
            turn.memory = replace(turn.memory, diary=diary)
        return turn


def _is_behind(session: Session, household: Household) -> bool:
    """Whether another device has played a game for one since this one last saved."""
    is_in_step = session.last_saved is None and bool(household.visits)
    return is_in_step and session.memory.solos != household.memory.solos


def _is_stale(call: Call, household: Household, before: Session, turn: Turn) -> bool:
    """A session's end has usually nothing to save, and may arrive after the next has begun."""
    if call.heard not in (Signal.CLOSED, Signal.CLOSED_IN_SILENCE):
        return False
    is_unchanged = before.last_saved is None and turn.sitting == before.sitting
    return is_unchanged or household.is_overtaken(call, before)


def _held(began: float) -> int:
    return round(time.monotonic() - began)


def _reply(turn: Turn) -> Reply:
    table = view_of(turn)
    if not turn.listening:
        return Reply(playable(tuple(turn.speech)), (), table, turn.session)
    prompt = prompt_of(turn)
    if turn.lets_pass and not turn.speech:
        return Reply((), prompt.question, table, turn.session, clock_runs_on=True)
    speech, news = playable((*turn.speech, *prompt.question)), plain(turn.speech)
    turn.said = news if len(news) <= _MOST_REPEATED else ""
    if turn.setting.keeps_time:
        return Reply(speech, prompt.question, table, turn.session, (), turn.clock_runs_on)
    return Reply(speech, prompt.then or prompt.question, table, turn.session, prompt.time_up)
