"""A change to what is stored must be deliberate. See "Changing the format" in docs/storage.md."""

import json
from pathlib import Path

import pytest
from msgspec import Struct, structs
from msgspec.json import schema

from chain_game.host.saving import codec
from chain_game.host.saving.household import Household
from stores import HOUSEHOLD, times_told

LISTED = Path(__file__).with_name("format_3.txt")
RECORD = Path(__file__).with_name("format_3.json").read_bytes()


def fields():
    """Defaults are not stored, so they are part of the format too."""
    for name, shape in sorted(schema(Household)["$defs"].items()):
        yield from (f"{name}: {value}" for value in shape.get("enum", ()))
        for field, it in shape.get("properties", {}).items():
            default = f" = {json.dumps(it['default'])}" if "default" in it else ""
            yield f"{name}.{field}{default}"


def test_the_stored_fields_are_those_listed():
    assert list(fields()) == LISTED.read_text(encoding="utf-8").splitlines()


def fields_set_in(value):
    if isinstance(value, Struct):
        for field in structs.fields(value):
            it = getattr(value, field.name)
            if it != field.default and it != {}:
                yield f"{type(value).__name__}.{field.name}"
            yield from fields_set_in(it)
    elif isinstance(value, tuple | dict):
        for it in value.values() if isinstance(value, dict) else value:
            yield from fields_set_in(it)


def test_the_fixture_has_every_field_and_opens_whole():
    household = codec.decode(RECORD)
    listed = {it.split()[0] for it in fields() if ":" not in it.split()[0]}
    tags = {"Household.format", "ChainGame.kind", "Match.kind", "Solo.kind"}
    assert set(fields_set_in(household)) >= listed - tags
    assert json.loads(codec.encode(household)) == json.loads(RECORD)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("what's the score", "tiebreak for Annie, Ben and Max"),
        ("resume chain words", "Ben, whisper your guess: ancient blank teacher"),
        ("solo for Annie", "with 960"),
        ("what's Annie's streak", "streak of 2 days"),
        ("how did Ben do", "scored 970"),
        ("what are our own cards", "1 card and 1 chain"),
        ("what are our house rules", "helping hand for Max"),
        ("what are our records", "Annie 3"),
        ("which words did we get stuck on", "truck stop"),
    ],
)
def test_the_fixture_plays_on(family, words, told):
    home = family()
    home.settings.open_store().save(HOUSEHOLD, RECORD, 0)
    assert told in home.start(words).text
    assert times_told(home) == 0


if __name__ == "__main__":
    LISTED.write_text("".join(f"{line}\n" for line in fields()), encoding="utf-8")
