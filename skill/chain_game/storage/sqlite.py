"""The default store: one SQLite file, made on first use."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, ValidationError, convert

from chain_game.host.saving.store import MARK, UNREADABLE, Spread, Store, StoreError
from chain_game.host.state.memory import Result

FORMAT = 1
_BUSY_SECONDS = 1.5
_RETRY_SECONDS = 0.005
_LOG_TO_EMPTY = f"{MARK}log"  # a mark, until any process has managed it
_Score = Annotated[int, Meta(ge=0)]
_FileId = tuple[int, int] | None

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS households (
    household TEXT PRIMARY KEY, revision INTEGER NOT NULL, record BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS results (
    household TEXT NOT NULL, player TEXT NOT NULL, chain TEXT NOT NULL,
    title TEXT NOT NULL, score INTEGER NOT NULL, at INTEGER NOT NULL,
    UNIQUE (household, player, chain)
);
CREATE TABLE IF NOT EXISTS spreads (
    chain TEXT NOT NULL, score INTEGER NOT NULL, players INTEGER NOT NULL,
    PRIMARY KEY (chain, score)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_COUNT = """
INSERT INTO spreads VALUES (:chain, :score, :players)
ON CONFLICT (chain, score) DO UPDATE SET players = players + :players
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: list[tuple[sqlite3.Connection, _FileId]] = []  # any thread may take one

    def load(self, household: str) -> tuple[bytes, int] | None:
        with self._transaction() as db:
            query = "SELECT CAST(record AS BLOB), revision FROM households WHERE household = ?"
            if db.execute(query, (_LOG_TO_EMPTY,)).fetchone():
                _empty_log(db, wait=0)
            row: tuple[bytes, int] | None = db.execute(query, (household,)).fetchone()
            if row and not (isinstance(row[0], bytes) and isinstance(row[1], int)):
                raise StoreError(f"{self._path}: {UNREADABLE}")
            return row

    def save(self, household: str, record: bytes, revision: int) -> bool:
        values = {"household": household, "record": record, "revision": revision}
        query = "INSERT OR IGNORE INTO households VALUES (:household, 1, :record)"
        if revision:
            query = """UPDATE households SET record = :record, revision = revision + 1
                       WHERE household = :household AND revision = :revision"""
        with self._transaction() as db:
            return db.execute(query, values).rowcount == 1

    def forget(self, household: str) -> None:
        with self._transaction() as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("DELETE FROM households WHERE household = ?", (household,))
            query = "SELECT chain, score FROM results WHERE household = ?"
            for chain, score in db.execute(query, (household,)).fetchall():
                db.execute(_COUNT, {"chain": chain, "score": score, "players": -1})
            db.execute("DELETE FROM results WHERE household = ?", (household,))
            db.execute("DELETE FROM spreads WHERE players <= 0")
            db.execute("INSERT OR IGNORE INTO households VALUES (?, 1, '')", (_LOG_TO_EMPTY,))
            db.commit()
            if not _empty_log(db, wait=_BUSY_SECONDS):
                raise StoreError(f"{self._path}: a reader is holding on to the deleted rows")

    def records(self) -> Iterator[bytes]:
        query = "SELECT CAST(record AS BLOB) FROM households WHERE household NOT LIKE ?"
        with self._transaction() as db:
            yield from (record for (record,) in db.execute(query, (f"{MARK}%",)))

    def add_result(self, household: str, result: Result) -> None:
        row = (household, result.player, result.chain, result.title, result.score, result.at)
        with self._transaction() as db:
            db.execute("BEGIN IMMEDIATE")
            if db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)", row).rowcount:
                db.execute(_COUNT, {"chain": result.chain, "score": result.score, "players": 1})

    def results(self, household: str) -> list[Result]:
        query = """SELECT player, chain, title, score, at FROM results
                   WHERE household = ? ORDER BY rowid"""
        with self._transaction() as db:
            rows = db.execute(query, (household,)).fetchall()
            return [Result(*row) for row in convert(rows, list[tuple[str, str, str, _Score, int]])]

    def spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        query = "SELECT score, players FROM spreads WHERE chain = ?"
        with self._transaction() as db:
            spreads = {chain: dict(db.execute(query, (chain,))) for chain in chains}
            return convert(spreads, dict[str, dict[_Score, Annotated[int, Meta(gt=0)]]])

    def played_chains(self) -> set[str]:
        with self._transaction() as db:
            return {chain for (chain,) in db.execute("SELECT DISTINCT chain FROM spreads")}

    def close(self) -> None:
        """The last connection to close moves the log into the file. The next call opens another."""
        if not self._idle and Path(f"{self._path}-wal").exists():  # a dead process may have left it
            with suppress(StoreError), self._transaction():
                pass
        with suppress(IndexError):
            while True:
                self._idle.pop()[0].close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            db, file = self._take_connection()
            with ExitStack() as unless_done:
                # The next request connects afresh, and so finds a file that has been restored.
                unless_done.callback(db.close)
                with db:
                    yield db
                unless_done.pop_all()
            self._idle.append((db, file))
        except (sqlite3.Error, OSError, ValidationError) as error:
            raise StoreError(f"{self._path}: {_cause(error)}") from None

    def _take_connection(self) -> tuple[sqlite3.Connection, _FileId]:
        with suppress(IndexError):
            while True:
                db, file = self._idle.pop()
                if file == self._file():
                    return db, file
                db.close()  # or it would go on saving to a deleted file
        return self._connect(), self._file()

    def _file(self) -> _FileId:
        try:
            found = self._path.stat()
        except FileNotFoundError:
            return None
        return found.st_dev, found.st_ino

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        # A lone statement commits itself, so a save holds no lock while its thread waits to run.
        db = sqlite3.connect(
            self._path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        with ExitStack() as unless_ready:
            unless_ready.callback(db.close)
            _keep_private(self._path)  # before there is a log, which takes the same mode
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise StoreError(f"{self._path} has format {version}, from a newer release")
            # With a write-ahead log, NORMAL survives the process's death without a sync each turn.
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA secure_delete = ON")
            if not version:
                _start_log(db)
                db.executescript(_SCHEMA)
            unless_ready.pop_all()
        return db


def make_whole(store: Store) -> None:
    """Leaves everything in one file, which may be copied or replaced however the process ends."""
    if isinstance(store, SqliteStore):
        store.close()


def _keep_private(path: Path) -> None:
    with suppress(OSError):  # some file systems have no modes
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def _empty_log(db: sqlite3.Connection, wait: float) -> bool:
    """The log holds old copies of deleted rows, for as long as anything is reading from it."""
    db.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
    (is_busy, _, _) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    db.execute(f"PRAGMA busy_timeout = {round(_BUSY_SECONDS * 1000)}")
    if not is_busy:
        db.execute("DELETE FROM households WHERE household = ?", (_LOG_TO_EMPTY,))
    return not is_busy


def _start_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this, when several processes open a new file at once."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def _cause(error: Exception) -> str:
    """SQLite's own messages quote no rows, but those of Python's module can."""
    is_safe = isinstance(error, OSError) or hasattr(error, "sqlite_errorcode")
    return str(error) if is_safe else UNREADABLE
