"""Takes what is stored out of each store, and puts it back, without the skill's help."""

import json
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing
from pathlib import Path

from house import House, read_lines

DATABASE = "chain-game.sqlite3"
MOMENTS = {
    f"{path.parent.name}: {it['name']}": it
    for path in sorted(Path(__file__).parents[1].glob("format_*/*moments.jsonl.xz"))
    for it in read_lines(path)
}


def records_in(moment):
    """Each household's, by its key."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(moment["sqlite"])
        rows = db.execute("SELECT household, record FROM households").fetchall()
    return {key: json.loads(record) for key, record in rows if not key.startswith("ended-")}


def dump_sqlite(home):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        return "\n".join([*db.iterdump(), f"PRAGMA user_version = {version};"])


def restore_sqlite(home, dump):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.executescript(f"PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; {dump}")


def dump_dynamodb(dynamo):
    return [_with_binary(it, lambda raw: b64encode(raw).decode()) for it in _items(dynamo)]


def restore_dynamodb(dynamo, dump):
    for item in _items(dynamo):
        dynamo.client.delete_item(TableName=dynamo.table, Key={"pk": item["pk"], "sk": item["sk"]})
    for item in dump:
        dynamo.client.put_item(TableName=dynamo.table, Item=_with_binary(item, b64decode))


def house_at(moment, home, store=None):
    """The house as it was at the moment, over a store that has been restored."""
    house = House(home, store, now=moment["now"], sent=len(moment["requests"]), **moment["options"])
    house.requests += moment["requests"]
    return house


def _items(dynamo):
    return dynamo.client.scan(TableName=dynamo.table)["Items"]


def _with_binary(item, convert):
    return {name: {"B": convert(it["B"])} if "B" in it else it for name, it in item.items()}
