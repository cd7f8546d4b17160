"""Saves what one session has learned without wiping out what another has."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from chain_game.games.frozen import replace
from chain_game.host.memory import MOST_NAMES, MOST_RULINGS, Memory, Records

_Struct = TypeVar("_Struct", bound=Struct)
_Value = TypeVar("_Value")


def merged(stored: Memory, before: Memory, after: Memory) -> Memory:
    """`stored`, with the changes from `before` to `after`."""
    if before == after:
        return stored
    if stored == before:
        return after
    memory = _fields(stored, before, after)
    has_seated = (after.players, after.team_sizes) != (before.players, before.team_sizes)
    seating = after if has_seated else stored
    return replace(
        memory,
        players=seating.players,
        team_sizes=seating.team_sizes,
        games=stored.games + after.games - before.games,
        places=_places(stored, before, after),
        rulings=dict(list(memory.rulings.items())[-MOST_RULINGS:]),
        rules=_fields(stored.rules, before.rules, after.rules),
        records=_records(stored.records, before.records, after.records),
    )


def _fields(stored: _Struct, before: _Struct, after: _Struct) -> _Struct:
    """Field by field, and entry by entry. An entry, such as a solo game, is taken whole."""
    old, new, fields = asdict(before), asdict(after), asdict(stored)
    for name, value in fields.items():
        if isinstance(value, dict):
            fields[name] = _entries(value, old[name], new[name])
        elif old[name] != new[name]:
            fields[name] = new[name]
    return type(stored)(**fields)


def _entries(
    stored: Mapping[str, _Value], before: Mapping[str, _Value], after: Mapping[str, _Value]
) -> dict[str, _Value]:
    kept = {key: it for key, it in stored.items() if key in after or key not in before}
    return kept | {key: it for key, it in after.items() if before.get(key) != it}


def _places(stored: Memory, before: Memory, after: Memory) -> dict[str, int]:
    """Where two sessions have drawn from one pile, the further place stands."""
    places = dict(stored.places)
    if after.seed == stored.seed:  # one that opened without storage has a shuffle of its own
        for pile, place in after.places.items():
            if places.get(pile) == before.places.get(pile):
                places[pile] = place
            elif place != before.places.get(pile):
                places[pile] = max(place, places.get(pile, 0))
    return places


def _records(stored: Records, before: Records, after: Records) -> Records:
    """Wins add up, and the better of two records stands."""
    if before == after:
        return stored
    if stored == before:
        return after
    tallies = (
        (name, stored.wins.get(name, 0) + after.wins.get(name, 0) - before.wins.get(name, 0))
        for name in stored.wins | after.wins
    )
    return replace(
        max(stored, after, key=lambda records: records.top_score),
        longest_chain=max(stored.longest_chain, after.longest_chain),
        wins=dict([(name, wins) for name, wins in tallies if wins > 0][-MOST_NAMES:]),
    )
