"""A change to what is stored must be deliberate. See "Changing the format" in docs/storage.md."""

import json
from pathlib import Path

from msgspec.json import schema

from chain_game.host.saving.household import Household

LISTED = Path(__file__).with_name("format_3.txt")


def fields():
    """Defaults are not stored, so they are part of the format too."""
    for name, shape in sorted(schema(Household)["$defs"].items()):
        yield from (f"{name}: {value}" for value in shape.get("enum", ()))
        for field, it in shape.get("properties", {}).items():
            default = f" = {json.dumps(it['default'])}" if "default" in it else ""
            yield f"{name}.{field}{default}"


def test_the_stored_fields_are_those_listed():
    assert list(fields()) == LISTED.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    LISTED.write_text("".join(f"{line}\n" for line in fields()), encoding="utf-8")
