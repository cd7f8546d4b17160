"""A damaged record never crashes a launch, and one that cannot be read is never overwritten."""

import json
import logging
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from chain_game.host.saving import codec
from family import Family
from storage.moments.saves import MOMENTS, records_in
from stores import HOUSEHOLD, NOT_SAVING

DAMAGES = 300  # of each kind, in each format
VALUES = [True, False, 0, 7, -1, 10**6, "", "Zed", [], ["Zed"], {}, {"Zed": 1}]


@pytest.fixture(params=[1, 2, 3])
def records(request, caplog):
    caplog.set_level(logging.ERROR)  # each refusal logs a warning
    old = [it[HOUSEHOLD] for it in map(records_in, MOMENTS.values()) if HOUSEHOLD in it]
    if request.param == 3:
        return [json.loads(codec.encode(codec.decode(text_of(it)))) for it in old]
    return [it for it in old if it["format"] == request.param]


@pytest.fixture
def is_refused(tmp_path):
    """Launches on a record. If it is refused, the table must be told and the record left alone."""
    family = Family(tmp_path)
    store = family.settings.open_store()

    def launch_on(record):
        store.save(HOUSEHOLD, record, (store.load(HOUSEHOLD) or (None, 0))[1])
        is_told = NOT_SAVING in family.launch().text  # `Family` fails at an apology for a fault
        family.echo.close()
        assert (store.load(HOUSEHOLD)[0] == record) is is_told, record
        return is_told

    return launch_on


def text_of(record):
    return json.dumps(record, separators=(",", ":")).encode()


def paths_in(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        if key != "replies":  # they are read only if their request comes again
            yield (*path, key)
            if isinstance(item, dict | list):
                yield from paths_in(item, (*path, key))


def spots(records, rng):
    """A copy of some record, the path to some value in it, and what holds that value."""
    for _ in range(DAMAGES):
        record = deepcopy(rng.choice(records))
        path = rng.choice(list(paths_in(record)))
        yield record, path, reduce(getitem, path[:-1], record)


def is_discarded(record, path):
    """Format 1 kept an undo even where it is now barred, and the upgrade does not read that."""
    is_an_undo = record["format"] == 1 and path[2:4] == ("sitting", "undo")
    return is_an_undo and codec.decode(text_of(record)).shelf[path[1]].undo.is_barred


def test_a_record_that_is_cut_short_is_refused(records, is_refused):
    rng = Random(1)
    for text in map(text_of, rng.choices(records, k=DAMAGES)):
        assert is_refused(text[: rng.randrange(len(text))])


def test_a_value_of_the_wrong_type_is_refused(records, is_refused):
    rng = Random(2)
    for record, path, holder in spots(records, rng):
        was, may_open = holder[path[-1]], is_discarded(record, path)
        holder[path[-1]] = rng.choice([it for it in VALUES if type(it) is not type(was)])
        assert is_refused(text_of(record)) or was is None or may_open, (path, holder[path[-1]])


def test_a_value_that_is_changed_or_lost_crashes_no_launch(records, is_refused):
    rng, outcomes = Random(3), set()
    for record, path, holder in spots(records, rng):
        alike = [it for it in VALUES if type(it) is type(holder[path[-1]])]
        if alike and rng.random() < 0.5:
            holder[path[-1]] = rng.choice(alike)
        else:
            del holder[path[-1]]
        outcomes.add(is_refused(text_of(record)))
    assert outcomes == {True, False}


def test_a_changed_byte_crashes_no_launch(records, is_refused):
    rng, outcomes = Random(4), set()
    for record in rng.choices(records, k=DAMAGES):
        text = bytearray(text_of(record))
        text[rng.randrange(len(text))] ^= 1 << rng.randrange(8)
        outcomes.add(is_refused(bytes(text)))
    assert outcomes == {True, False}
