"""The shape of the host. import-linter holds the boundaries between packages."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from chain_game.games.game import Game
from chain_game.host.saving import format_2
from chain_game.host.saving.household import Household
from chain_game.host.shipped import SHIPPED
from chain_game.host.state.session import Session

SOURCE = Path(__file__).parents[1] / "skill/chain_game"
HOST = SOURCE / "host"
KIND = r"""("(chain_game|chain_words|solo)"|[A-Z]\w+\.kind\b)"""
TYPE_CHECK = re.compile(
    rf"isinstance\([^)]*\b(ChainGame|Match|Solo)\b|\b(kind|game) (===?|!==?|is|is not) {KIND}"
)


def test_no_folder_of_the_host_has_more_than_twelve_modules():
    folders = [it.parent for it in HOST.rglob("__init__.py")]
    assert len(folders) > 5
    assert [it.name for it in folders if len(list(it.glob("*.py"))) > 12] == []


def test_shared_code_never_asks_which_game_it_is_running():
    assert TYPE_CHECK.search('table.game === "solo"')
    own = {HOST / kind for kind in SHIPPED.kinds}
    files = [it for end in ("py", "js") for it in SOURCE.rglob(f"*.{end}") if it.parent not in own]
    found = [(it.name, hit[0]) for it in files for hit in TYPE_CHECK.finditer(it.read_text())]
    # Format 1 had no interface, so its upgrade has to know the games that there were.
    assert [name for name, _ in found] == ["upgrade.py"] * 3


def fields_of(shape, path=""):
    """The path of every field, however deep. An act or a game has a shape of its own."""
    for field in getattr(shape, "fields", ()):
        yield f"{path}.{field.name}"
        if field.name != "act":
            yield from fields_of(field.type, f"{path}.{field.name}")
    inner = (getattr(shape, it, None) for it in ("item_type", "value_type"))
    for part in (*getattr(shape, "types", ()), *filter(None, inner)):
        yield from fields_of(part, path)


@pytest.mark.parametrize(
    ("in_memory", "stored"),
    [
        (Household, format_2.Household),
        (Session, format_2.Session),
        *((SHIPPED[kind].state, SHIPPED[kind].stored) for kind in SHIPPED.kinds),
    ],
)
def test_every_field_in_memory_has_its_place_in_the_stored_format(in_memory, stored):
    assert in_memory is not stored
    assert issubclass(in_memory, Game) == issubclass(stored, format_2.StoredGame)
    assert set(fields_of(inspect.type_info(in_memory))) == set(fields_of(inspect.type_info(stored)))
