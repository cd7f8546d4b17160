"""Saves each moment in both stores, with what the skill did next, into a new folder.

PYTHONPATH=tests python -m storage.moments.make tests/storage/format_3

Run it against the release that writes that format, and only once: old fixtures never change.
With --more, it adds MORE_MOMENTS to the folder, in a file of their own.
"""

import argparse
import logging
import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from chain_game.alexa.settings import Settings
from house import House, write_lines
from storage.moments import saves
from storage.moments.facts import facts_after
from storage.moments.probes import PROBES, WITHOUT_DRAWS
from storage.moments.scripts import BUILT_IN, LAUNCH, MOMENTS, MORE_MOMENTS, OPTIONS, OTHER_OPTIONS
from tools.stand_ins.dynamodb import local_dynamodb


@contextmanager
def new_home():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def literal(step, house):
    while callable(step):
        step = step(house.family.table)
    return ["say", step] if isinstance(step, str) else step


def save(name, dynamo):
    options = OPTIONS | OTHER_OPTIONS.get(name, {})
    steps = []
    with new_home() as home:
        house = House(home, **options)
        for step in (LAUNCH, *(MOMENTS | MORE_MOMENTS)[name]):
            steps.append(literal(step, house))
            house.take(steps[-1])
        sqlite = saves.dump_sqlite(home)
    with new_home() as home:
        saves.restore_dynamodb(dynamo, [])
        twin = House(home, Settings(home=home, table=dynamo.table).open_store(), **options)
        for step in steps:
            twin.take(step)
    assert twin.requests == house.requests, f"{name} went differently on DynamoDB"
    return {
        "name": name,
        "options": options,
        "steps": steps,
        "now": house.family.echo.now,
        "requests": house.requests,
        "sqlite": sqlite,
        "dynamodb": saves.dump_dynamodb(dynamo),
        "live": last_exchange(house) if name in MOMENTS else None,
    }


def last_exchange(house):
    """That of the Echo in use, if its session is still open."""
    if not house.family.echo.listening:
        return None
    heard = next(it for it in house.family.transcript[::-1] if it.table is house.family.table)
    return {"request": heard.request, "response": heard.response}


def run(probe, moment):
    turns = []
    with new_home() as home:
        saves.restore_sqlite(home, moment["sqlite"])
        house = saves.house_at(moment, home)
        for step in probe(lambda: house.family.echo):
            step = literal(step, house)
            turns.append([step, facts_after(house, step)])
    return turns


def probed(moment):
    """A probe that had nothing to try here only repeats the start of another."""
    runs = {}
    for probe in WITHOUT_DRAWS if moment["name"] == BUILT_IN else PROBES:
        turns = run(probe, moment)
        if turns and not any(turns == other[: len(turns)] for other in runs.values()):
            runs[probe.__name__] = turns
    return runs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--more", action="store_true")
    arguments = parser.parse_args()
    path = arguments.folder / ("more_moments.jsonl.xz" if arguments.more else "moments.jsonl.xz")
    if path.exists():
        parser.error(f"{path} exists, and a format's fixtures are never made again")
    logging.disable(logging.WARNING)  # each outage logs one

    unrelated = {name: it for name, it in os.environ.items() if not name.startswith("AWS_")}
    with patch.dict(os.environ, unrelated, clear=True), local_dynamodb() as dynamo:
        os.environ.update(dynamo.environment)
        dynamo.table = dynamo.create_table("games")
        moments = [save(name, dynamo) for name in (MORE_MOMENTS if arguments.more else MOMENTS)]
    moments = [moment | {"probes": {"stored": probed(moment)}} for moment in moments]
    path.parent.mkdir(exist_ok=True)
    write_lines(path, moments)


if __name__ == "__main__":
    main()
