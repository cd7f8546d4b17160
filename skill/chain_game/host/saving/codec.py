"""Between the classes in memory and the JSON that is stored, or that rides in the session."""

import msgspec
from msgspec import Raw, Struct

from chain_game.host.message import Reply
from chain_game.host.saving.household import Household
from chain_game.host.saving.store import UNREADABLE, StoreError
from chain_game.host.state.memory import Memory
from chain_game.host.state.session import FORMAT, KINDS, Asked, Session, Sitting, Undo
from chain_game.host.view import Table
from chain_game.language.speech import Letters, Pause, Pronounced, Sound, Speech

_LARGEST_PLAIN, _LARGEST_SESSION = 9000, 500_000  # bytes
# A sound is wrapped, since in JSON it would look like any other string.
_Script = tuple[str | tuple[Sound] | Pause | Letters, ...]
_last_encoded: list[tuple[bytes, Household]] = []  # a turn usually loads what the last one saved


class _Versioned(Struct):
    format: int
    squeezed: bytes = b""  # the whole session, when it is large


class _Packed(Struct, array_like=True):
    """A reply that is kept in case its request comes again."""

    speech: _Script
    reprompt: _Script
    table: Table
    session: Session
    time_up: _Script = ()
    clock_runs_on: bool = False
    held: int = 0


def encode(household: Household) -> bytes:
    record = msgspec.json.encode(household)
    _last_encoded[:] = [(record, household)]
    return record


def decode(record: bytes) -> Household:
    for encoded, household in _last_encoded[:]:
        if encoded == record:
            return household
    try:
        if msgspec.json.decode(record, type=_Versioned).format < FORMAT:
            from chain_game.host.saving.upgrade import upgraded  # few requests need it

            record = upgraded(record)
        household = msgspec.json.decode(record, type=Household)
        _check(household.memory, None, None)
        for saved in household.shelf:
            _check(household.memory, saved.sitting, saved.undo)
    except ValueError:
        # The cause is dropped because it can quote the record.
        raise StoreError(UNREADABLE) from None
    return household


def attribute(session: Session) -> Raw:
    """In an outage the memory rides along twice, which costs little once it is compressed."""
    text = msgspec.json.encode(session)
    if len(text) > _LARGEST_PLAIN or (len(text) > _LARGEST_PLAIN // 3 and not text.isascii()):
        import zlib

        text = msgspec.json.encode(_Versioned(FORMAT, zlib.compress(text)))
    return Raw(text)


def session_in(attributes: object) -> Session | None:
    """One that is damaged, or from another release, is given a question that nobody knows."""
    if attributes is None:
        return None
    try:
        if squeezed := msgspec.convert(attributes, _Versioned).squeezed:
            attributes = msgspec.json.decode(_unsqueezed(squeezed))
        session = msgspec.convert(attributes, Session)
        _check(session.memory, session.sitting, session.undo)
    except ValueError:
        return Session(Memory(), Asked(""))
    return session


def pack(reply: Reply) -> Raw:
    speech, reprompt, time_up = map(_script, (reply.speech, reply.reprompt, reply.time_up))
    packed = _Packed(
        speech, reprompt, reply.table, reply.session, time_up, reply.clock_runs_on, reply.held
    )
    return Raw(msgspec.json.encode(packed))


def unpack(packed: Raw) -> Reply | None:
    try:
        it = msgspec.json.decode(packed, type=_Packed)
    except ValueError:
        return None
    speech, reprompt, time_up = map(_speech, (it.speech, it.reprompt, it.time_up))
    return Reply(speech, reprompt, it.table, it.session, time_up, it.clock_runs_on, it.held)


def _check(memory: Memory, sitting: Sitting | None, undo: Undo | None) -> None:
    games = (*memory.solos, sitting and sitting.game, undo and undo.game)
    plans = (memory.plan, sitting and sitting.plan)
    if not all(it.is_sound for it in games if it) or any(
        it.kind not in KINDS for it in plans if it
    ):
        raise ValueError("its parts do not agree")


def _unsqueezed(squeezed: bytes) -> bytes:
    import zlib

    try:
        return zlib.decompressobj().decompress(squeezed, _LARGEST_SESSION)
    except zlib.error:
        raise ValueError("it is not compressed text") from None


def _script(speech: Speech) -> _Script:
    parts = (str(part) if isinstance(part, Pronounced) else part for part in speech)
    return tuple((part,) if isinstance(part, Sound) else part for part in parts)


def _speech(script: _Script) -> Speech:
    return tuple(part[0] if isinstance(part, tuple) else part for part in script)
