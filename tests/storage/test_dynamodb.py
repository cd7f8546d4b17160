import json
import subprocess
import sys
from threading import Event

import pytest

from chain_game.alexa.settings import Settings
from chain_game.host.saving.store import StoreError
from chain_game.host.state.memory import Result
from chain_game.storage.dynamodb import SHARDS, DynamoStore
from stores import HOUSEHOLD, NOT_SAVING, finish_solo, times_told

RESULT = Result("Ann", "today", "tree to race", 990, 1_800_000_000)
only_dynamodb = pytest.mark.parametrize("store", ["dynamodb"], indirect=True)


def refusal(code, **details):
    return "400 Bad Request", json.dumps({"__type": f"dynamodb#{code}", **details}).encode()


CONFLICT = refusal(
    "TransactionCanceledException",
    CancellationReasons=[{"Code": "None"}, {"Code": "TransactionConflict"}],
)


def at_first(operation, *answers):
    left = list(answers)
    return lambda asked: left.pop(0) if asked == operation and left else None


@only_dynamodb
def test_a_conflict_is_tried_again_and_counted_once(store, dynamo):
    dynamo.meddle = at_first("TransactWriteItems", CONFLICT, CONFLICT)
    store.add_result("h", RESULT)
    assert (store.results("h"), store.spreads(["today"])) == ([RESULT], {"today": {990: 1}})


@only_dynamodb
def test_endless_conflicts_are_an_error_and_count_nothing(store, dynamo):
    dynamo.meddle = at_first("TransactWriteItems", *[CONFLICT] * 99)
    with pytest.raises(StoreError, match="busy"):
        store.add_result("h", RESULT)
    assert (store.results("h"), store.spreads(["today"])) == ([], {"today": {}})


@only_dynamodb
def test_keys_that_a_batch_left_out_are_asked_for_again(store, dynamo):
    store.add_result("h", RESULT)
    keys = [{"pk": {"S": f"spread#today#{it}"}, "sk": {"S": "spread"}} for it in range(SHARDS)]
    nothing_yet = {"Responses": {}, "UnprocessedKeys": {dynamo.table: {"Keys": keys}}}
    dynamo.meddle = at_first("BatchGetItem", ("200 OK", json.dumps(nothing_yet).encode()))
    assert store.spreads(["today"]) == {"today": {990: 1}}


@only_dynamodb
def test_reading_goes_on_past_an_empty_page(store, dynamo):
    store.save("h", b"ours", 0)
    store.add_result("h", RESULT)

    def empty_page(last):
        key = {"pk": {"S": "h"}, "sk": {"S": last}}
        return "200 OK", json.dumps({"Items": [], "LastEvaluatedKey": key}).encode()

    dynamo.meddle = at_first("Query", empty_page("result#"))
    assert store.results("h") == [RESULT]
    dynamo.meddle = at_first("Scan", empty_page("a"))
    assert list(store.records()) == [b"ours"]


@only_dynamodb
def test_one_chains_results_are_counted_across_partitions(store, dynamo):
    operations = []
    dynamo.meddle = operations.append
    for household in range(20):
        store.add_result(f"h{household}", RESULT)
    assert operations.count("PutItem") == 1  # the chain is listed as played only once
    items = dynamo.client.scan(TableName=dynamo.table)["Items"]
    assert 1 < len({item["pk"]["S"] for item in items if "990" in item}) <= SHARDS


@only_dynamodb
def test_play_needs_no_scan(home, dynamo):
    operations = set()
    dynamo.meddle = operations.add
    family = home().start("play solo chain words")
    finish_solo(family)
    family.say("yes", "how am I doing", "forget us", "yes")
    assert operations == {
        *("GetItem", "PutItem", "DeleteItem", "Query", "BatchGetItem", "TransactWriteItems")
    }


@only_dynamodb
@pytest.mark.parametrize(
    "answer",
    [
        refusal("AccessDeniedException"),
        refusal("ResourceNotFoundException"),
        refusal("ProvisionedThroughputExceededException"),
        ("503 Service Unavailable", b"<html>down</html>"),
    ],
)
def test_play_goes_on_whatever_dynamodb_refuses_with(home, dynamo, answer):
    family = home().start("play the chain game with Ann and Ben")
    dynamo.meddle = lambda operation: answer
    assert NOT_SAVING in family.say("truck stop").text
    dynamo.meddle = lambda operation: None
    family.say("stop sign")
    assert times_told(family) == 1
    assert home().start("resume").table["combination"] == "stop sign"


@only_dynamodb
def test_a_request_is_answered_while_dynamodb_still_hangs(home, dynamo, monkeypatch):
    family = home().start("play the chain game with Ann and Ben")
    released, asked = Event(), []

    def hang(operation):
        asked.append(operation)
        released.wait()

    dynamo.meddle = hang
    monkeypatch.setattr("chain_game.storage.dynamodb.LONGEST_CALL_SECONDS", 0.2)
    heard = family.say("truck stop")
    times_asked = len(asked)
    released.set()
    assert NOT_SAVING in heard.text
    assert heard.table["combination"] == "truck stop"
    assert times_asked <= 1  # it waited neither for the socket's time-out nor for the retry


@only_dynamodb
@pytest.mark.parametrize("values", [{"packed": {"B": b"junk"}, "revision": {"N": "1"}}, {}])
def test_an_item_in_another_shape_is_left_as_it_is(home, dynamo, values):
    item = {"pk": {"S": HOUSEHOLD}, "sk": {"S": "record"}, **values}
    dynamo.client.put_item(TableName=dynamo.table, Item=item)
    assert times_told(home().start("play the chain game with Ann and Ben")) == 1
    assert dynamo.client.scan(TableName=dynamo.table)["Items"] == [item]


def test_a_missing_region_is_named(dynamo, monkeypatch, tmp_path):
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "none"))
    with pytest.raises(StoreError, match="AWS_DEFAULT_REGION"):
        Settings.from_environment().open_store()


def test_a_missing_table_is_named(dynamo):
    with pytest.raises(StoreError, match="absent: ResourceNotFoundException"):
        list(DynamoStore("absent").records())


def test_aws_is_not_imported_without_a_table():
    script = """
import sys
from chain_game.alexa.skill import Settings, Skill
Skill(Settings.from_environment())
sys.exit("botocore" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
