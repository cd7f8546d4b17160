"""Count what a game asks of DynamoDB, for the cost estimate: python -m tools.benchmarks.storage

One household plays each kind of game in turn, one a day. Units follow AWS's rules: a write is
billed by the kilobyte, a consistent read by four, and a transaction twice over.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo
from chain_game.host.saving.store import Spread
from chain_game.host.state.memory import Result
from chain_game.storage.dynamodb import SHARDS
from chain_game.storage.sqlite import SqliteStore
from tools.stand_ins.family import GAMES, play

ROUNDS = 25
EVENING = 1_800_000_000.0
SECONDS_A_DAY = 86_400
# Bytes, rounded up from the layout in storage/dynamodb.py.
AROUND_A_RECORD, RESULT, PLAYED = 70, 220, 30


class Meter(SqliteStore):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.used: Counter[str] = Counter()

    def load(self, household: str) -> tuple[bytes, int] | None:
        found = super().load(household)
        self._read(_stored_size(found[0]) if found else 0)
        return found

    def save(self, household: str, record: bytes, revision: int) -> bool:
        size = _stored_size(record)
        self.used.update({"write units": ceil(size / 1024), "bytes": size, "saves": 1})
        return super().save(household, record, revision)

    def add_result(self, household: str, result: Result) -> None:
        self.used["write units"] += 2 * 2  # the result and one shard
        super().add_result(household, result)

    def results(self, household: str) -> list[Result]:
        results = super().results(household)
        self._read(RESULT * len(results))
        return results

    def spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        self.used["read units"] += SHARDS * len(chains)
        return super().spreads(chains)

    def played_chains(self) -> set[str]:
        self._read(PLAYED * 366)
        return super().played_chains()

    def _read(self, size: int) -> None:
        self.used["read units"] += max(1, ceil(size / 4096))


def _stored_size(record: bytes) -> int:
    return len(zlib.compress(record)) + AROUND_A_RECORD


def main() -> None:
    with TemporaryDirectory() as home:
        meter, luck = Meter(Path(home, "games.sqlite3")), Random(1)
        echo = Echo(Skill(Settings(home=Path(home), seed=1), meter).invoke, Device(), EVENING)
        totals: dict[str, Counter[str]] = {game: Counter() for game in GAMES}
        for game in GAMES * ROUNDS:
            echo.now += SECONDS_A_DAY
            meter.used = totals[game]
            requests = len(list(play(echo, game, luck)))
            meter.used["requests"] += requests
    totals["mean"] = sum(totals.values(), Counter())
    for game, used in totals.items():
        games = ROUNDS * (len(GAMES) if game == "mean" else 1)
        each = (f"{used[it] / games:.0f} {it}" for it in ("requests", "read units", "write units"))
        print(f"{game}: {', '.join(each)}, a record of {used['bytes'] / used['saves']:.0f} bytes")


if __name__ == "__main__":
    main()
