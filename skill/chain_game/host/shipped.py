"""The games that ship. A launch needs none of them, so each is imported when it is wanted."""

from functools import partial
from importlib import import_module
from typing import Any

from chain_game.host.game import GameHost, Games
from chain_game.host.saving.codec import Codec


def _load(package: str) -> GameHost[Any]:
    host: GameHost[Any] = import_module(f"chain_game.host.{package}.host").HOST
    return host


SHIPPED = Games({kind: partial(_load, kind) for kind in ("chain_game", "chain_words", "solo")})
CODEC = Codec(SHIPPED)  # for whatever reads a record outside a turn
