"""Between the classes in memory and the stored formats."""

from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from chain_game.games.game import Game
from chain_game.host.call import Reply
from chain_game.host.game import Games, UnknownGame
from chain_game.host.saving import format_2
from chain_game.host.saving.household import Household
from chain_game.host.saving.store import UNREADABLE, StoreError
from chain_game.host.state import Session
from chain_game.host.view import Table
from chain_game.language.speech import Letters, Pause, Sound, Speech

_LARGEST_PLAIN, _LARGEST_SESSION = 9000, 500_000  # bytes
_Struct = TypeVar("_Struct", bound=Struct)
# A sound is wrapped, since in JSON it would look like any other string.
_Script = tuple[str | tuple[Sound] | Pause | Letters, ...]


class _Versioned(Struct):
    format: int
    squeezed: bytes = b""  # the whole session, when it is large


class _Packed(Struct, array_like=True):
    """A reply that is kept in case its request comes again."""

    speech: _Script
    reprompt: _Script
    table: Table
    session: Any
    time_up: _Script = ()
    clock_runs_on: bool = False
    held: int = 0


class Codec:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._decoder = msgspec.json.Decoder(format_2.Household, dec_hook=self._game_as)
        self._last_encoded: tuple[bytes, Household] | None = None

    def encode(self, household: Household) -> bytes:
        record = msgspec.json.encode(self._as(household, format_2.Household))
        self._last_encoded = record, household
        return record

    def decode(self, record: bytes) -> Household:
        """A turn usually loads the very record that the last one saved."""
        if (last := self._last_encoded) and last[0] == record:
            return last[1]
        try:
            household = self._as(self._latest(record), Household)
            for plan in (household.memory.plan, *(it.sitting.plan for it in household.shelf)):
                if plan and plan.kind not in self._games.kinds:
                    raise UnknownGame
            return household
        except ValueError:
            # The cause is dropped because it can quote the record.
            raise StoreError(UNREADABLE) from None

    def stored(self, session: Session) -> format_2.Session:
        return self._as(session, format_2.Session)

    def attribute(self, session: Session) -> Raw:
        """In an outage the memory rides along twice, which costs little once it is compressed."""
        text = msgspec.json.encode(self.stored(session))
        if len(text) > _LARGEST_PLAIN or (len(text) > _LARGEST_PLAIN // 3 and not text.isascii()):
            import zlib

            text = msgspec.json.encode(_Versioned(format_2.FORMAT, zlib.compress(text)))
        return Raw(text)

    def session(self, attributes: object) -> Session | None:
        """Attributes that cannot be read count as none, and the game comes from storage."""
        try:
            versioned = msgspec.convert(attributes, _Versioned)
            if versioned.squeezed:
                attributes = msgspec.json.decode(_unsqueezed(versioned.squeezed))
            elif versioned.format == 1:
                from chain_game.host.saving import upgrade

                attributes = upgrade.session(attributes)
            return self._as(self._as(attributes, format_2.Session), Session)
        except ValueError:
            return None

    def pack(self, reply: Reply) -> Raw:
        speech, reprompt, time_up = map(_script, (reply.speech, reply.reprompt, reply.time_up))
        session = self.stored(reply.session)
        packed = _Packed(
            speech, reprompt, reply.table, session, time_up, reply.clock_runs_on, reply.held
        )
        return Raw(msgspec.json.encode(packed))

    def unpack(self, packed: Raw) -> Reply | None:
        """None for a reply that another release kept, in a shape that this one does not know."""
        try:
            it = msgspec.json.decode(packed, type=_Packed)
        except ValueError:
            return None
        speech, reprompt, time_up = map(_speech, (it.speech, it.reprompt, it.time_up))
        if (session := self.session(it.session)) is None:
            return None
        return Reply(speech, reprompt, it.table, session, time_up, it.clock_runs_on, it.held)

    def _latest(self, record: bytes) -> format_2.Household:
        if msgspec.json.decode(record, type=_Versioned).format == 1:
            from chain_game.host.saving import upgrade  # few requests need it

            record = upgrade.household(record)
        return self._decoder.decode(record)

    def _as(self, value: object, shape: type[_Struct]) -> _Struct:
        return msgspec.convert(value, shape, from_attributes=True, dec_hook=self._game_as)

    def _game_as(self, wanted: type, game: Any) -> object:
        if isinstance(game, format_2.StoredGame):
            kind = game.__struct_config__.tag
        else:
            kind = game.get("kind") if isinstance(game, dict) else getattr(game, "kind", None)
        host = self._games[str(kind)]
        if wanted is not Game:
            return self._as(game, host.stored)
        state: Game = self._as(game, host.state)
        if not state.is_sound:
            raise ValueError("a game's parts do not agree")
        return state


def _unsqueezed(squeezed: bytes) -> bytes:
    import zlib

    try:
        return zlib.decompressobj().decompress(squeezed, _LARGEST_SESSION)
    except zlib.error:
        raise ValueError("it is not compressed text") from None


def _script(speech: Speech) -> _Script:
    return tuple((part,) if isinstance(part, Sound) else part for part in speech)


def _speech(script: _Script) -> Speech:
    return tuple(part[0] if isinstance(part, tuple) else part for part in script)
