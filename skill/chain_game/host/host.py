"""The host: loads the household, takes one turn of the conversation, and saves it."""

import time

from msgspec.structs import replace

from chain_game.games.seats import luck
from chain_game.host import clock, duplicate, prompts, silence
from chain_game.host.box import REGIONS, Box
from chain_game.host.call import Call, Reply, Signal
from chain_game.host.conversation import converse
from chain_game.host.household import Household
from chain_game.host.keeper import Keeper
from chain_game.host.memory import Memory
from chain_game.host.session import TIMED, Session
from chain_game.host.speech import plain, playable
from chain_game.host.store import Store
from chain_game.host.talk import Setting, Talk
from chain_game.host.view import view_of

_SAVE_ATTEMPTS = 8
_MOST_REPEATED = 600  # characters


class Host:
    def __init__(self, store: Store, box: Box, seed: int | None = None) -> None:
        self._store = store
        self._box = box
        self._seed = seed

    def respond(self, call: Call) -> Reply:
        """A turn that cannot be saved is taken again: on a fresh record, or else without one."""
        began = time.monotonic()
        keeper = Keeper(self._store, call)
        for _ in range(_SAVE_ATTEMPTS):
            household = keeper.load() or self._new_household(call)
            if keeper.is_down:
                break
            if reply := self._respond_and_save(call, household, keeper, began):
                return reply
        else:
            keeper.give_up("other requests kept saving first")
        return _reply(self._take_unsaved_turn(call, household, keeper), _held(began))

    def _new_household(self, call: Call) -> Household:
        seed = luck(call.user_id, call.at).getrandbits(32) if self._seed is None else self._seed
        return Household(1, Memory(seed))

    def _respond_and_save(
        self, call: Call, household: Household, keeper: Keeper, began: float
    ) -> Reply | None:
        if kept := household.kept_reply(call):
            return kept
        session = call.session or household.open_session(call)
        talk = self._begin_turn(call, session, keeper)
        converse(talk, call.heard)
        if session.last_saved:
            duplicate.record_finished(talk)
        held = _held(began)
        reply = _reply(talk, held)
        if keeper.is_repeat or talk.forgotten or _is_stale(call, household, session, talk):
            return reply
        household = household.after(call, session, talk.session)
        if call.session is None or keeper.was_consulted or held:
            household = household.keeping(call, reply)
        if not keeper.save(household):
            return None
        return reply if _held(began) == held else _reply(talk, _held(began))

    def _take_unsaved_turn(self, call: Call, household: Household, keeper: Keeper) -> Talk:
        session = call.session or household.open_session(call)
        talk = self._begin_turn(call, session, keeper)
        talk.update(last_saved=session.last_saved or session.memory, warned=True)
        converse(talk, call.heard)
        if not session.warned and not talk.forgotten:
            talk.speech[:0] = talk.line("not saving" if talk.listening else "not saved")
        return talk

    def _begin_turn(self, call: Call, session: Session, keeper: Keeper) -> Talk:
        setting = Setting(
            box=self._box,
            keeper=keeper,
            region=REGIONS.get(call.locale),
            at=call.at,
            seed=f"{session.memory.seed if self._seed is None else self._seed}:{call.device}",
            keeps_time=call.keeps_time,
        )
        return Talk(replace(session, step=session.step + 1, last_saved=None), setting)


def _is_stale(call: Call, household: Household, before: Session, talk: Talk) -> bool:
    """A session's end has usually nothing to save, and may arrive after the next has begun."""
    if call.heard not in (Signal.CLOSED, Signal.CLOSED_IN_SILENCE):
        return False
    is_unchanged = before.last_saved is None and talk.session.sitting == before.sitting
    return is_unchanged or household.is_overtaken(call, before)


def _held(began: float) -> int:
    return round(time.monotonic() - began)


def _reply(talk: Talk, held: int) -> Reply:
    if not talk.listening:
        session = replace(talk.session, asked=None)
        return Reply(
            playable(tuple(talk.speech)), (), view_of(session, False, talk.dashboard), session
        )
    question, table = prompts.prompt(talk), view_of(talk.session, True, talk.dashboard)
    if talk.clock_runs_on and not talk.speech:
        return Reply((), question, table, talk.session, clock_runs_on=True)
    speech, news = playable((*talk.speech, *question)), plain(talk.speech)
    session = replace(talk.session, asked=None, said=news if len(news) <= _MOST_REPEATED else "")
    if talk.setting.keeps_time:
        return Reply(speech, question, table, session, talk.clock_runs_on)
    reprompt = silence.reprompt(talk, speech)
    if talk.asking in TIMED:
        session = replace(session, asked=clock.ask(talk.setting.at, speech, reprompt, held))
    return Reply(speech, reprompt, table, session)
