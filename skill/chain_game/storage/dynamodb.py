"""The store for Lambda and for scale: one DynamoDB table, read with strong consistency.

    pk                   sk                         attributes
    HOUSEHOLD            record                     packed (the record under zlib), revision
    HOUSEHOLD            result#CHAIN#PLAYER-HASH   result (JSON), shard, added
    spread#CHAIN#SHARD   spread                     a count for each score
    played               result#CHAIN               none: somebody has finished this chain
    ended-HASH           record                     a mark, stored as a record is

A result and its count are one transaction. The day's chain is no hot key: turns touch only the
household's partition, and a count goes to one of SHARDS, which may be raised but never lowered.
"""

import logging
import random
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Thread
from typing import Any, TypeVar

import botocore.session
import msgspec
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, NoRegionError

from chain_game.host.saving.receipts import short
from chain_game.host.saving.store import LONGEST_CALL_SECONDS, MARK, UNREADABLE, Spread, StoreError
from chain_game.host.state.memory import Result

# A spread is counted in this many items. It may grow, but shrinking it would hide results.
SHARDS = 4
_MOST_KEYS = 100  # in one BatchGetItem
_MOST_DELETED = 50  # in one transaction: each takes up to two of its 100 actions
_ATTEMPTS = 4
_FIRST_WAIT_SECONDS = 0.02
_RECORD, _RESULT, _SPREAD, _PLAYED = "record", "result#", "spread", "played"
_CONFIG = Config(
    connect_timeout=1,
    read_timeout=LONGEST_CALL_SECONDS,
    retries={"mode": "standard", "total_max_attempts": 2},
    parameter_validation=False,
    tcp_keepalive=True,
)

Item = dict[str, Any]
_Answer = TypeVar("_Answer")


class DynamoStore:
    def __init__(self, table: str) -> None:
        # At DEBUG, botocore logs the body of every request.
        logging.getLogger("botocore").setLevel(max(logging.INFO, logging.root.level))
        self._table = table
        self._listed: set[str] = set()  # the chains that this process has listed as played
        with self._errors():
            self._client: Any = botocore.session.Session().create_client("dynamodb", config=_CONFIG)

    def load(self, household: str) -> tuple[bytes, int] | None:
        return self._in_time(lambda: self._load(household))

    def save(self, household: str, record: bytes, revision: int) -> bool:
        return self._in_time(lambda: self._save(household, record, revision))

    def forget(self, household: str) -> None:
        self._in_time(lambda: self._forget(household))

    def records(self) -> Iterator[bytes]:
        with self._errors():
            for item in self._items(
                "scan",
                FilterExpression="sk = :record AND NOT begins_with(pk, :mark)",
                ExpressionAttributeValues={":record": {"S": _RECORD}, ":mark": {"S": MARK}},
            ):
                yield zlib.decompress(item["packed"]["B"])

    def add_result(self, household: str, result: Result) -> None:
        self._in_time(lambda: self._add_result(household, result))

    def results(self, household: str) -> list[Result]:
        def results() -> list[Result]:
            items = sorted(self._query(household, _RESULT), key=lambda it: int(it["added"]["N"]))
            return [_result_in(item) for item in items]

        return self._in_time(results)

    def spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        return self._in_time(lambda: self._spreads(chains))

    def played_chains(self) -> set[str]:
        def played_chains() -> set[str]:
            return {it["sk"]["S"].removeprefix(_RESULT) for it in self._query(_PLAYED, _RESULT)}

        return self._in_time(played_chains)

    def _load(self, household: str) -> tuple[bytes, int] | None:
        key = _key(household, _RECORD)
        item = self._client.get_item(TableName=self._table, Key=key, ConsistentRead=True).get(
            "Item"
        )
        return (zlib.decompress(item["packed"]["B"]), int(item["revision"]["N"])) if item else None

    def _save(self, household: str, record: bytes, revision: int) -> bool:
        # Writes are billed by the kilobyte.
        values = {"packed": {"B": zlib.compress(record)}, "revision": {"N": str(revision + 1)}}
        condition: Item = {"ConditionExpression": "attribute_not_exists(pk)"}
        if revision:
            condition = {
                "ConditionExpression": "revision = :revision",
                "ExpressionAttributeValues": {":revision": {"N": str(revision)}},
            }
        item = _key(household, _RECORD) | values
        try:
            self._client.put_item(TableName=self._table, Item=item, **condition)
        except self._client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    def _add_result(self, household: str, result: Result) -> None:
        for _ in _patiently():
            shard = random.randrange(SHARDS)
            item = _key(
                household, f"{_RESULT}{result.chain}#{short(household + result.player)}"
            ) | {
                "result": {"B": msgspec.json.encode(result)},
                "shard": {"N": str(shard)},
                "added": {"N": str(time.time_ns())},
            }
            put = {"Item": item, "ConditionExpression": "attribute_not_exists(pk)"}
            count = counting(result.chain, shard, {result.score: 1})
            hindrances = self._transact([("Put", put), ("Update", count)])
            if not hindrances or "ConditionalCheckFailed" in hindrances:
                break
        if result.chain not in self._listed:
            self._client.put_item(TableName=self._table, Item=_key(_PLAYED, _RESULT + result.chain))
            self._listed.add(result.chain)

    def _forget(self, household: str) -> None:
        """The record goes last, so that an attempt that fails half way can simply be repeated."""
        for _ in _patiently():
            items = list(self._query(household, _RESULT))
            if not any(self._delete_results(batch) for batch in _batches(items, _MOST_DELETED)):
                break
        self._client.delete_item(TableName=self._table, Key=_key(household, _RECORD))

    def _delete_results(self, items: Sequence[Item]) -> set[str]:
        actions: list[tuple[str, Item]] = []
        changes: defaultdict[tuple[str, int], Counter[int]] = defaultdict(Counter)
        for item in items:
            key = {"pk": item["pk"], "sk": item["sk"]}
            actions.append(("Delete", {"Key": key, "ConditionExpression": "attribute_exists(pk)"}))
            result = _result_in(item)
            changes[result.chain, int(item["shard"]["N"])][result.score] -= 1
        actions += [("Update", counting(*shard, scores)) for shard, scores in changes.items()]
        return self._transact(actions)

    def _spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        counts: dict[str, Counter[int]] = {chain: Counter() for chain in chains}
        owners = {_shard(chain, shard): chain for chain in counts for shard in range(SHARDS)}
        for batch in _batches([_key(shard, _SPREAD) for shard in owners], _MOST_KEYS):
            for item in self._get_all(batch):
                counts[owners[item["pk"]["S"]]].update(
                    {int(score): int(it["N"]) for score, it in item.items() if "N" in it}
                )
        return {chain: dict(+count) for chain, count in counts.items()}

    def _get_all(self, keys: Sequence[Item]) -> Iterator[Item]:
        wanted = {self._table: {"Keys": keys, "ConsistentRead": True}}
        for _ in _patiently():
            answer = self._client.batch_get_item(RequestItems=wanted)
            yield from answer["Responses"].get(self._table, [])
            if not (wanted := answer.get("UnprocessedKeys")):
                return

    def _query(self, partition: str, prefix: str) -> Iterator[Item]:
        return self._items(
            "query",
            KeyConditionExpression="pk = :pk AND begins_with(sk, :prefix)",
            ExpressionAttributeValues={":pk": {"S": partition}, ":prefix": {"S": prefix}},
        )

    def _items(self, operation: str, **request: Any) -> Iterator[Item]:
        paginator = self._client.get_paginator(operation)
        for page in paginator.paginate(TableName=self._table, ConsistentRead=True, **request):
            yield from page["Items"]

    def _transact(self, actions: Sequence[tuple[str, Item]]) -> set[str]:
        """Does all or nothing, and returns DynamoDB's codes for whatever stood in the way."""
        items = [{action: {"TableName": self._table, **details}} for action, details in actions]
        try:
            self._client.transact_write_items(TransactItems=items)
        except self._client.exceptions.TransactionCanceledException as error:
            reasons = error.response.get("CancellationReasons") or [{}]
            return {reason.get("Code", "Cancelled") for reason in reasons}
        return set()

    def _in_time(self, work: Callable[[], _Answer]) -> _Answer:
        """Socket time-outs bound neither a name look-up, nor retries, nor a series of requests.

        Work that is left behind may still land. That is safe, since each write has its condition.
        """
        future: Future[_Answer] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        Thread(target=run, daemon=True).start()
        with self._errors():
            return future.result(LONGEST_CALL_SECONDS)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Only an error's kind is passed on, since its message can quote an item."""
        where = f"DynamoDB table {self._table}"
        try:
            yield
        except NoRegionError:
            raise StoreError(f"{where}: set AWS_DEFAULT_REGION to its region") from None
        except ClientError as error:
            raise StoreError(f"{where}: {error.response['Error'].get('Code')}") from None
        except (BotoCoreError, OSError) as error:
            raise StoreError(f"{where}: {type(error).__name__}") from None
        except (KeyError, ValueError, zlib.error):
            raise StoreError(f"{where}: {UNREADABLE}") from None


def _key(partition: str, name: str) -> Item:
    return {"pk": {"S": partition}, "sk": {"S": name}}


def _shard(chain: str, shard: int) -> str:
    return f"{_SPREAD}#{chain}#{shard}"


def counting(chain: str, shard: int, changes: Spread) -> Item:
    """An update to one shard of a spread, which has an attribute for each score."""
    return {
        "Key": _key(_shard(chain, shard), _SPREAD),
        "UpdateExpression": "ADD " + ", ".join(f"#s{score} :s{score}" for score in changes),
        "ExpressionAttributeNames": {f"#s{score}": str(score) for score in changes},
        "ExpressionAttributeValues": {f":s{it}": {"N": str(by)} for it, by in changes.items()},
    }


def _result_in(item: Item) -> Result:
    return msgspec.json.decode(item["result"]["B"], type=Result)


def _batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _patiently() -> Iterator[None]:
    """Attempts with growing waits between them, for a loop that breaks when it succeeds."""
    for attempt in range(_ATTEMPTS):
        yield
        time.sleep(random.uniform(0, _FIRST_WAIT_SECONDS * 2**attempt))
    raise StoreError("DynamoDB is too busy")
