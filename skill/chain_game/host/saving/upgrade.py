"""From format 1 to format 2. Each function takes format 1's classes, and gives format 2's JSON."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from chain_game.host.saving import format_1
from chain_game.language.acts import Command
from chain_game.language.en.slots import act_of
from chain_game.language.grammar import Found

Json = dict[str, Any]


def household(record: bytes) -> bytes:
    old = msgspec.json.decode(record, type=format_1.Household)
    memory = _memory(old.memory, [saved.sitting for saved in reversed(old.shelf)])
    shelf = [asdict(saved) | {"sitting": _sitting(saved.sitting)} for saved in old.shelf]
    return msgspec.json.encode(asdict(old) | {"format": 2, "memory": memory, "shelf": shelf})


def session(attributes: object) -> object:
    old = msgspec.convert(attributes, format_1.Session)
    sittings = [old.sitting] if old.sitting else []
    changes = {
        "format": 2,
        "memory": _memory(old.memory, sittings),
        "last_saved": old.last_saved and _memory(old.last_saved, []),
        "aside": old.aside and _aside(old.aside),
        "plan": old.plan and asdict(old.plan),
        "sitting": old.sitting and _sitting(old.sitting),
    }
    return msgspec.to_builtins(asdict(old) | changes)


def _memory(old: format_1.Memory, sittings: list[format_1.Sitting]) -> Json:
    """A solo chain is in the memory and in its sitting, and the two must stay alike."""
    solos: Json = dict(old.solos)
    for sitting in sittings:
        if old.solos.get(sitting.game.turn) == sitting.game:
            solos[sitting.game.turn] = _game(sitting)
    return asdict(old) | {"solos": solos}


def _sitting(old: format_1.Sitting) -> Json:
    game = _game(old)
    plan = {"kind": game["kind"], "short": game.get("short", False)}
    return {"plan": plan, "game": game, "undo": old.undo, "records": old.records}


def _game(sitting: format_1.Sitting) -> Json:
    """The attempt at a guess has moved from the sitting to the board."""
    game: Json = msgspec.to_builtins(sitting.game)
    if "board" in game:
        game["board"]["attempt"] = sitting.attempt
    return game


def _aside(old: format_1.Aside) -> Json:
    """Format 1 kept a pending request as words."""
    if old.question == "new_game":
        command, _, details = old.about.partition(" ")
        found = Found(Command(command), details=details)
    elif old.question == "who_said":
        found = Found(Command.SAID, "I", old.about)
    else:
        return asdict(old)
    return {"question": old.question, "act": act_of(found, found.details)}
