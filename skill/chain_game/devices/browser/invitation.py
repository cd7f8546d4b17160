"""An open invitation: its key, and which phone has which seat. It is saved with no names in it."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

KEPT_SECONDS = 30 * 60  # from the last move, by a table that was killed


class Seat(Struct):
    phone: str  # the digest of its cookie
    # The secrets that the seat held before this phone took it, which it is never shown.
    veiled: tuple[str, ...] = ()
    sitting: int | None = None  # the game that they are from


class Invitation(Struct):
    key: str
    address: str | None
    seats: dict[str, Seat] = {}  # by the digest of the player's id


class InvitationFile:
    """A table can do without it, so a file that cannot be read or written is passed over."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._saved = path, b""

    def load(self) -> Invitation | None:
        with suppress(OSError, ValueError):
            if self._path and 0 <= time.time() - self._path.stat().st_mtime < KEPT_SECONDS:
                return msgspec.json.decode(self._path.read_bytes(), type=Invitation)
        return None

    def save(self, invitation: Invitation) -> None:
        if self._path is None:
            return
        with suppress(OSError):
            self._path.touch(0o600)
            if (record := msgspec.json.encode(invitation)) != self._saved:
                self._path.write_bytes(record)
                self._saved = record

    def delete(self) -> None:
        self._saved = b""
        if self._path:
            with suppress(OSError):
                self._path.unlink()
