"""The front door: loads the household, lets the host deal with one message, and saves it."""

import time

from chain_game.content.box import REGIONS, Box
from chain_game.games.frozen import replace
from chain_game.games.seats import rng
from chain_game.host.dispatch import converse
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host, Setting
from chain_game.host.lobby.returning import catch_up
from chain_game.host.message import Message, Reply, Signal, Utterance
from chain_game.host.question import QUESTIONS
from chain_game.host.records.results import record_finished
from chain_game.host.saving.carrying import carried, filled_in
from chain_game.host.saving.household import Household
from chain_game.host.saving.repository import Repository
from chain_game.host.saving.store import Store
from chain_game.host.state.memory import Memory
from chain_game.host.state.session import RESUMING, Session, Sitting
from chain_game.host.table.phones import slates_of
from chain_game.host.table.showing import view_of
from chain_game.language.acts import Command
from chain_game.language.speech import plain, playable

_SAVE_ATTEMPTS = 8
_MOST_PUT_ASIDE = 3  # games, in one outage
_MOST_REPEATED = 600  # characters
_LEAVING = (Command.STOP, Command.CANCEL, Command.PAUSE, Signal.CLOSED, Signal.CLOSED_IN_SILENCE)


class FrontDoor:
    def __init__(self, store: Store, box: Box, seed: int | None = None) -> None:
        self._store = store
        self._box = box
        self._seed = seed

    def respond(self, message: Message) -> Reply:
        """A turn that cannot be saved is taken again: on a fresh record, or else without one."""
        began = time.monotonic()
        if message.session and not _is_in_order(message.session):
            message = _as_a_launch(message)
        repository = Repository(self._store, message)
        for _ in range(_SAVE_ATTEMPTS):
            household = repository.load() or self._new_household(message, repository)
            if repository.is_down:
                break
            if repository.is_forgotten:
                return self._start_afresh(message, household, repository)
            if reply := self._respond_and_save(message, household, repository, began):
                return reply
        else:
            repository.give_up("other requests kept saving first")
        reply = _reply(self._go_unsaved(message, household, repository))
        return replace(reply, held=_held(began))

    def _new_household(self, message: Message, repository: Repository) -> Household:
        seed = (
            rng(message.user_id, message.at).getrandbits(32) if self._seed is None else self._seed
        )
        return Household(Memory(seed, repository.generation))

    def _respond_and_save(
        self, message: Message, household: Household, repository: Repository, began: float
    ) -> Reply | None:
        if kept := repository.kept_reply():
            return kept
        session = message.session or household.open_session(message)
        if household.visits and not repository.is_repeat:
            session = filled_in(session, household.memory, household.landed_wins(message))
        saved = replace(session, last_saved=None, saved_step=0, put_aside=(), warned=False)
        host = self._host(message, replace(saved, is_partial=False), repository)
        if not catch_up(host):
            converse(host, message)
        if session.last_saved:
            record_finished(host)
        reply = replace(_reply(host), held=_held(began))
        if (
            repository.is_repeat
            or host.script.forgotten
            or _is_stale(message, household, session, host)
        ):
            return reply
        household = household.after(message, session, host.session)
        must_keep = message.session != session or repository.was_consulted or reply.held
        if not repository.save(household, keeping=reply if must_keep else None):
            return None
        return replace(reply, held=_held(began))

    def _start_afresh(
        self, message: Message, household: Household, repository: Repository
    ) -> Reply:
        """They have said "forget us" somewhere else, so this session's names go too."""
        assert message.session is not None
        step, message = message.session.step, _as_a_launch(message)
        session = replace(household.open_session(message), step=step)
        host = self._host(message, session, repository)
        host.say("forgotten.elsewhere")
        host.script.forgotten = True
        if message.heard is not Signal.LAUNCH:
            converse(host, message)
        return _reply(host)

    def _go_unsaved(self, message: Message, household: Household, repository: Repository) -> Host:
        """The table is told when saving stops, and again if it leaves before saving starts."""
        session = message.session or carried(household.open_session(message))
        if message.session is None:
            session = replace(session, is_partial=True)
        if session.last_saved is None:
            session = replace(session, last_saved=session.memory, saved_step=session.step)
        host = self._host(message, replace(session, warned=True), repository)
        converse(host, message)
        host.session.put_aside = () if host.script.forgotten else _put_aside(session, host)
        if not host.script.forgotten and not (session.warned and host.script.listening):
            host.script.speech[:0] = host.line(
                "not saving" if host.script.listening else "not saved"
            )
        return host

    def _host(self, message: Message, session: Session, repository: Repository) -> Host:
        said, memory = message.heard, session.memory
        seed = f"{memory.seed if self._seed is None else self._seed}:{message.device}"
        if memory.generation is None:  # it cannot count the games, so might deal one's seed again
            seed += f":{session.began}"
        setting = Setting(
            box=self._box,
            repository=repository,
            region=REGIONS.get(message.locale),
            at=message.at,
            seed=seed,
            keeps_time=message.keeps_time,
            is_typed=isinstance(said, Utterance) and (said.is_typed or said.touch is not None),
            phones=message.phones,
        )
        host = Host(replace(session, step=session.step + 1), setting)
        if message.session and host.game:  # before her first reply, none has been offered
            host.session.last_game = host.game.seed
        if message.utc_offset is not None and message.utc_offset != host.memory.diary.utc_offset:
            diary = replace(host.memory.diary, utc_offset=message.utc_offset)
            host.memory = replace(host.memory, diary=diary)
        return host


def _is_in_order(session: Session) -> bool:
    if session.sitting:
        host_of(session.sitting.game.kind)  # which brings in its questions
    return all(it.question in QUESTIONS for it in (session.asked, session.asking))


def _as_a_launch(message: Message) -> Message:
    """The game comes from storage. What was said answers a question that is lost, so is ignored."""
    heard = message.heard
    is_leaving = (heard.command if isinstance(heard, Utterance) else heard) in _LEAVING
    return replace(message, session=None, heard=heard if is_leaving else Signal.LAUNCH)


def _put_aside(before: Session, host: Host) -> tuple[Sitting, ...]:
    """A finished game is kept only to replace a copy that would seem unfinished."""
    left, games = before.sitting, before.put_aside
    if left is None or left.game.is_for_one or before.asked.question == RESUMING:
        return games
    others = tuple(it for it in games if it.game.seed != left.game.seed)
    is_needed = (not games or others != games) if left.game.is_over else left.game.has_begun
    is_at_hand = host.game and host.game.seed == left.game.seed
    return (*others, left)[:_MOST_PUT_ASIDE] if is_needed and not is_at_hand else games


def _is_stale(message: Message, household: Household, before: Session, host: Host) -> bool:
    """A session's end has usually nothing to save, and may arrive after the next has begun."""
    if message.heard not in (Signal.CLOSED, Signal.CLOSED_IN_SILENCE):
        return False
    is_unchanged = before.last_saved is None and host.session.sitting == before.sitting
    return is_unchanged or household.is_overtaken(message, before)


def _held(began: float) -> int:
    return round(time.monotonic() - began)


def _reply(host: Host) -> Reply:
    reply = _for_the_table(host)
    return (
        replace(reply, slates=slates_of(host, reply.table)) if host.setting.phones.seated else reply
    )


def _for_the_table(host: Host) -> Reply:
    table, script = view_of(host), host.script
    if not script.listening:
        return Reply(playable(tuple(script.speech)), (), table, carried(host.session))
    prompt = question_of(host).prompt(host)
    if script.lets_pass and not script.speech:
        return Reply((), prompt.question, table, carried(host.session), clock_runs_on=True)
    speech, news = playable((*script.speech, *prompt.question)), plain(script.speech)
    session = replace(carried(host.session), said=news if len(news) <= _MOST_REPEATED else "")
    if host.setting.keeps_time:
        return Reply(speech, prompt.question, table, session, (), script.clock_runs_on)
    return Reply(speech, prompt.then or prompt.question, table, session, prompt.time_up)
