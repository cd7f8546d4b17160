"""Measure ranking a score among 1,000 results and among 100,000: python -m tools.benchmarks.ranking

A ranking is what a solo chain's last guess does: add the result, and read the player's dashboard.
"""

import os
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from chain_game.content.box import Box
from chain_game.host.records.dashboard import dashboard_of
from chain_game.host.saving.household import household_key
from chain_game.host.saving.store import Store
from chain_game.host.state.memory import Memory, Person, Result
from chain_game.storage.dynamodb import SHARDS, DynamoStore, counting
from chain_game.storage.sqlite import SqliteStore
from tools.stand_ins.dynamodb import LocalDynamo, local_dynamodb

SIZES = (1_000, 100_000)
RANKINGS = 101
CHAIN = "today"


def results(many: int, seed: str) -> list[Result]:
    luck = Random(seed)
    misses = (min(30, round(luck.expovariate(1 / 7))) for _ in range(many))
    return [Result("Ann", CHAIN, "tree to race", 1000 - 10 * it, 0) for it in misses]


def filled_sqlite(folder: str, size: int) -> Store:
    store = SqliteStore(Path(folder, f"{size}.sqlite3"))
    for number, result in enumerate(results(size, "earlier")):
        store.add_result(household_key(f"earlier {number}"), result)
    return store


def filled_dynamodb(dynamo: LocalDynamo, size: int) -> Store:
    """Only the counts are put in: moto copies a whole table for each transaction."""
    table, earlier = dynamo.create_table(f"results-{size}"), results(size, "earlier")
    for shard in range(SHARDS):
        scores = Counter(result.score for result in earlier[shard::SHARDS])
        dynamo.client.update_item(TableName=table, **counting(CHAIN, shard, scores))
    return DynamoStore(table)


def compare(name: str, stores: dict[int, Store]) -> None:
    seconds: dict[int, list[float]] = {size: [] for size in stores}
    for number, result in enumerate(results(RANKINGS, "new"), 1):
        household = household_key(f"new {number}")
        for size, store in stores.items():
            began = time.perf_counter()
            store.add_result(household, result)
            finished, spreads = store.results(household), store.spreads([CHAIN])
            dashboard = dashboard_of(Person(result.player), Memory(), finished, spreads, Box(), 0)
            seconds[size].append(time.perf_counter() - began)
            assert dashboard.chains[0].standing.players == size + number
    few, many = (1000 * median(seconds[size]) for size in SIZES)
    print(f"{name}: {few:.3f} ms among 1,000, {many:.3f} ms among 100,000, ratio {many / few:.2f}")


def main() -> None:
    with TemporaryDirectory() as folder:
        compare("SQLite", {size: filled_sqlite(folder, size) for size in SIZES})
    with local_dynamodb() as dynamo:
        os.environ.update(dynamo.environment)
        compare("DynamoDB (moto)", {size: filled_dynamodb(dynamo, size) for size in SIZES})


if __name__ == "__main__":
    main()
