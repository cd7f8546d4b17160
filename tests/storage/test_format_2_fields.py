"""The saved moments hold every field of format 2, so none can be lost unnoticed."""

import json
from pathlib import Path

import pytest
from msgspec import NODEFAULT, Struct, convert, to_builtins
from msgspec.json import decode
from msgspec.structs import fields

from chain_game.host.saving import format_2
from chain_game.host.shipped import CODEC
from house import read_lines
from storage.test_format_1_fields import in_dynamodb, in_sqlite

CLASSES = [it for it in vars(format_2).values() if isinstance(it, type) and issubclass(it, Struct)]
GAMES = {it.__struct_config__.tag: it for it in format_2.StoredGame.__subclasses__()}


@pytest.fixture(scope="module")
def moments():
    return read_lines(Path(__file__).parent / "format_2/moments.jsonl.xz")


def states_in(moments):
    return [it["live"]["response"]["sessionAttributes"]["state"] for it in moments if it["live"]]


def typed(value, shape):
    return decode(
        json.dumps(value), type=shape, dec_hook=lambda _, it: convert(it, GAMES[it["kind"]])
    )


def set_in(value):
    if isinstance(value, Struct):
        for field in fields(value):
            default = (
                field.default if field.default_factory is NODEFAULT else field.default_factory()
            )
            if (item := getattr(value, field.name)) != default:
                yield f"{type(value).__name__}.{field.name}"
                yield from set_in(item)
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from set_in(item)


@pytest.mark.parametrize("records", [in_sqlite, in_dynamodb])
def test_every_field_is_set_in_some_save(moments, records):
    households = (it for moment in moments for it in records(moment) if "format" in it)
    saved = (
        *(typed(it, format_2.Household) for it in households),
        *(typed(it, format_2.Session) for it in states_in(moments)),
    )
    every = {f"{it.__name__}.{field}" for it in CLASSES for field in it.__struct_fields__}
    assert every - set(set_in(saved)) == set()


def test_opening_and_saving_again_changes_nothing(moments):
    for record in (it for moment in moments for it in in_sqlite(moment) if "format" in it):
        assert json.loads(CODEC.encode(CODEC.decode(json.dumps(record).encode()))) == record
    for state in states_in(moments):
        assert json.loads(json.dumps(to_builtins(CODEC.stored(CODEC.session(state))))) == state
