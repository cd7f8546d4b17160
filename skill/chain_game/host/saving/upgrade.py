"""From format 1 to format 2. Each function takes format 1's classes, and gives format 2's JSON.

A name in format 1 becomes a person's id as it stands, so games and results need no rewriting.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import msgspec
from msgspec.structs import asdict

from chain_game.games.match import form_teams
from chain_game.games.seats import ALEXA, rng
from chain_game.host.saving import format_1
from chain_game.language.acts import Command
from chain_game.language.en.names import spelling, team_name
from chain_game.language.en.slots import act_of
from chain_game.language.grammar import Found

Json = dict[str, Any]


def household(record: bytes) -> bytes:
    old = msgspec.json.decode(record, type=format_1.Household)
    memory = _memory(old.memory, [saved.sitting for saved in reversed(old.shelf)])
    shelf = [asdict(it) | {"sitting": _sitting(it.sitting, old.memory)} for it in old.shelf]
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
        "sitting": old.sitting and _sitting(old.sitting, old.memory),
    }
    return msgspec.to_builtins(asdict(old) | changes)


def _memory(old: format_1.Memory, sittings: Sequence[format_1.Sitting]) -> Json:
    # A solo chain is in the memory and in its sitting, and the two must stay alike.
    attempts = {
        it.game.turn: it.attempt for it in sittings if it.game == old.solos.get(it.game.turn)
    }
    soloists = dict.fromkeys([*old.solos, *filter(None, [old.solo_player])])
    return {
        "seed": old.seed,
        "games": old.games,
        "plan": old.kind and {"kind": old.kind},
        "people": _people(old, sittings),
        "players": old.players,
        "sides": _sides(old),
        "solo_player": old.solo_player,
        "soloists": sorted(soloists, key=lambda it: it == old.solo_player),
        "solos": [_game(solo, attempts.get(name)) for name, solo in old.solos.items()],
        "unrecorded": sorted(old.unrecorded.values(), key=lambda result: result.at),
        "places": old.places,
        "rulings": _rulings(old.rulings),
        "taught": list(old.taught),
        "rules": old.rules,
        "records": _records(old.records),
    }


def _people(old: format_1.Memory, sittings: Sequence[format_1.Sitting]) -> list[Json]:
    """Zoe and Zoë become one person, unless they have sat at one table."""
    tables = [old.players, *(getattr(it.game, "players", (it.game.turn,)) for it in sittings)]
    # An undo may bring back somebody who has left, or an old name.
    tables += [it.undo.players for it in sittings if it.undo and it.undo.players]
    teams = {team["seat"] for it in sittings for team in _teams(it.game, old)}
    names = [
        *(*old.records.wins, old.records.top_scorer, *old.rules.extra_links, *old.rules.relaxed),
        *(result.player for result in old.unrecorded.values()),
        *(name for table in reversed(tables) for name in table if name not in teams),
        *(*old.solos, old.solo_player or ""),
    ]
    people: list[list[str]] = []
    for name in dict.fromkeys(reversed(names)):
        if name not in ("", "*", ALEXA):
            alike = (it for it in people if spelling(it[0]) == spelling(name))
            apart = (it for it in alike if not any({name, it[0]} <= set(table) for table in tables))
            if person := next(apart, None):
                person.append(name)
            else:
                people.append([name])
    return [{"id": first, "also": others} for first, *others in reversed(people)]


def _sides(old: format_1.Memory) -> tuple[tuple[str, ...], ...]:
    cuts = (
        pairwise((0, *accumulate(old.team_sizes)))
        if sum(old.team_sizes) == len(old.players)
        else ()
    )
    return tuple(old.players[start:end] for start, end in cuts)


def _teams(game: format_1.Game, memory: format_1.Memory) -> list[Json]:
    """Format 1 did not keep a team's members, but they follow from the players last named."""
    if not isinstance(game, format_1.Match) or not memory.players:
        return []
    teams = (it for it in form_teams(memory.players, _sides(memory)) if len(it) > 1)
    named = ({"seat": team_name(it[0]), "members": it, "captain": it[0]} for it in teams)
    return [team for team in named if team["seat"] in game.players]


def _sitting(old: format_1.Sitting, memory: format_1.Memory) -> Json:
    game, teams = _game(old.game, old.attempt), _teams(old.game, memory)
    is_told = old.undo is not None and _has_told(old.undo.game, old.game)
    return {
        "plan": {"kind": game["kind"], "short": game.get("short", False)},
        "game": game,
        "teams": teams,
        "undo": _undo(old.undo, memory) | {"teams": teams} if old.undo and not is_told else None,
        "is_told": is_told,
        "records": _records(old.records),
    }


def _has_told(before: format_1.Game, after: format_1.Game) -> bool:
    """A4: whether the last move brought a word to light."""
    if not (isinstance(before, format_1.Match) and isinstance(after, format_1.Match)):
        return False
    was, now = (
        (it.stage, it.round, it.board and (it.board.top, it.board.bottom)) for it in (before, after)
    )
    return was != now


def _undo(old: format_1.Undo, memory: format_1.Memory) -> Json:
    made = {it: memory.rulings[it] for it in old.rulings if it in memory.rulings}
    return {
        "game": _game(old.game, None),
        "rules": old.rules,
        "players": old.players,
        "made": _rulings(made),
        "unmade": _rulings(
            {it: counts for it, counts in old.rulings.items() if counts is not None}
        ),
    }


def _game(old: format_1.Game, attempt: format_1.Attempt | None) -> Json:
    game: Json = msgspec.to_builtins(old)
    if board := getattr(old, "board", None):
        game["board"] |= {"revealed": _revealed(board), "attempt": attempt or {}}
    return game


def _revealed(board: format_1.Board) -> list[list[int]]:
    """Format 1 worked its hints out from the number of misses."""
    places = enumerate(zip(board.puzzle.words, board.tried, strict=True))
    return [
        rng(board.puzzle.id, place).sample(range(len(word)), len(word))[: len(tried)]
        for place, (word, tried) in places
    ]


def _rulings(old: dict[str, bool]) -> list[Json]:
    return [{"combination": it, "counts": counts} for it, counts in old.items()]


def _records(old: format_1.Records) -> Json:
    return asdict(old) | {"top_scorers": [old.top_scorer] * bool(old.top_scorer)}


def _aside(old: format_1.Aside) -> Json:
    """Format 1 kept a pending request as words."""
    if old.question == "new_game":
        command, _, details = old.about.partition(" ")
        found = Found(Command(command), {"details": details})
    elif old.question == "who_said":
        details, found = old.about, Found(Command.SAID, {"name": "I", "details": old.about})
    else:
        return asdict(old)
    return {"question": old.question, "act": act_of(found, details)}
