"""Brings a stored record up to date, one format at a time. Each function changes its JSON in place.

Every format leaves defaults out. The saves in tests/storage guard what each field meant.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from msgspec import convert, json

from chain_game.games.match import form_teams
from chain_game.games.seats import ALEXA, rng
from chain_game.language.en.names import spelling, team_name

Json = dict[str, Any]


def upgraded(record: bytes) -> bytes:
    household: Json = json.decode(record)
    try:
        while household["format"] in _UPGRADES:
            _UPGRADES[household["format"]](household)
            household["format"] += 1
    except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
        raise ValueError("it is not what that format saved") from error
    return json.encode(household)


def _from_format_1(household: Json) -> None:
    """A name becomes a person's id as it stands, so games and results need no rewriting."""
    memory = household["memory"]
    sittings = [saved["sitting"] for saved in reversed(household.get("shelf", []))]
    players, sizes = memory.get("players", []), convert(memory.pop("team_sizes", []), list[int])
    cuts = pairwise((0, *accumulate(sizes))) if sum(sizes) == len(players) else ()
    memory["sides"] = [players[start:end] for start, end in cuts]
    memory["people"] = _people(memory, sittings)
    solos, last = memory.get("solos", {}), memory.get("solo_player")
    # A solo chain is in the memory and in its sitting, and the two must stay alike.
    for name, solo in solos.items():
        twins = (it.get("attempt", {}) for it in reversed(sittings) if it["game"] == solo)
        solos[name] = _with_hints(solo, next(twins, {}))
    for sitting in sittings:
        _sitting_from_format_1(sitting, memory)
    memory |= {
        "plan": (kind := convert(memory.pop("kind", None), str | None)) and {"kind": kind},
        "soloists": [*(it for it in solos if it != last), *filter(None, [last])],
        "solos": list(solos.values()),
        "unrecorded": sorted(memory.get("unrecorded", {}).values(), key=lambda it: it["at"]),
        "rulings": _rulings(memory.get("rulings", {})),
        "taught": list(convert(memory.get("taught", {}), dict[str, bool])),
        "records": _records(memory.get("records", {})),
    }


def _people(memory: Json, sittings: list[Json]) -> list[Json]:
    """Zoe and Zoë become one person, unless they have sat at one table."""
    games = [it["game"] for it in sittings]
    tables = [memory.get("players", []), *(it.get("players", [it["turn"]]) for it in games)]
    # An undo may bring back somebody who has left, or an old name.
    tables += [it["undo"].get("players") or [] for it in sittings if it.get("undo")]
    teams = {team["seat"] for game in games for team in _teams(game, memory)}
    rules, records = memory.get("rules", {}), memory.get("records", {})
    names = [
        *(*records.get("wins", ()), records.get("top_scorer", "")),
        *(*rules.get("extra_links", ()), *rules.get("relaxed", ())),
        *(result["player"] for result in memory.get("unrecorded", {}).values()),
        *(name for table in reversed(tables) for name in table if name not in teams),
        *(*memory.get("solos", ()), memory.get("solo_player") or ""),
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


def _teams(game: Json, memory: Json) -> list[Json]:
    """Format 1 did not keep a team's members, but they follow from the players last named."""
    if game["kind"] != "chain_words" or not memory.get("players"):
        return []
    formed = form_teams(tuple(memory["players"]), tuple(map(tuple, memory["sides"])))
    named = ({"seat": team_name(it[0]), "members": it, "captain": it[0]} for it in formed if it[1:])
    return [team for team in named if team["seat"] in game["players"]]


def _sitting_from_format_1(sitting: Json, memory: Json) -> None:
    game, undo, teams = sitting["game"], sitting.get("undo"), _teams(sitting["game"], memory)
    is_told = undo is not None and _told_so_far(undo["game"]) != _told_so_far(game)
    if undo and not is_told:
        was, now = undo.pop("rulings", {}), memory.get("rulings", {})
        undo |= {
            "game": _with_hints(undo["game"], {}),
            "teams": teams,
            "made": _rulings({it: now[it] for it in was if it in now}),
            "unmade": _rulings({it: counts for it, counts in was.items() if counts is not None}),
        }
    sitting |= {
        "plan": {"kind": game["kind"], "short": game.get("short", False)},
        "game": _with_hints(game, convert(sitting.pop("attempt", {}), Json)),
        "teams": teams,
        "undo": None if is_told else undo,
        "is_told": is_told,
        "records": _records(sitting.get("records", {})),
    }


def _told_so_far(game: Json) -> object:
    board = game.get("board") or {}
    return game.get("stage"), game.get("round"), board.get("top"), board.get("bottom")


def _with_hints(game: Json, attempt: Json) -> Json:
    """Format 1 worked its hints out from the number of misses."""
    if not (board := game.get("board")):
        return game
    revealed = [
        rng(board["puzzle"]["id"], place).sample(range(len(word)), len(word))[: len(tried)]
        for place, (word, tried) in enumerate(
            zip(board["puzzle"]["words"], board["tried"], strict=True)
        )
    ]
    return game | {"board": board | {"revealed": revealed, "attempt": attempt}}


def _rulings(old: dict[str, bool]) -> list[Json]:
    return [{"combination": it, "counts": counts} for it, counts in old.items()]


def _records(old: Json) -> Json:
    scorer = convert(old.pop("top_scorer", ""), str)
    return old | {"top_scorers": [scorer] * bool(scorer)}


def _from_format_2(household: Json) -> None:
    household.pop("replies", None)  # they hold sessions, which do not outlive a release
    for saved in household.get("shelf", []):
        sitting = saved["sitting"]
        undo, is_told = sitting.pop("undo", None), convert(sitting.pop("is_told", False), bool)
        if sitting["plan"]["kind"] == "solo" and undo:  # A4: solo moves stand
            undo, is_told = None, True
        saved["undo"] = {"is_barred": True} if undo is None and is_told else undo
        for holder in (sitting,) if undo is None else (sitting, undo):
            if holder["game"]["kind"] == "chain_game":
                _open_last_goes(holder["game"], holder.get("teams", []))


def _open_last_goes(game: Json, teams: list[Json]) -> None:
    """Format 2 had only counters, so the goes that can still be overruled come out of them."""
    settled = game["settled"] = game.pop("feats", {})
    game["clues"] = {person: it.pop("clues") for person, it in settled.items() if "clues" in it}
    goes = game["open_goes"] = []
    for seat, combination in _last_goes(game) if settled else ():
        members = next((it["members"] for it in teams if it["seat"] == seat), [seat])
        person = members[(game.get("goes", 0) - bool(combination)) % len(members)]
        go, feats = {"person": person, "combination": combination}, settled.get(person, {})
        run, longest = feats.get("run", 0), feats.get("longest", "")
        was_running = run or {"person": person, "combination": ""} in goes
        if combination and was_running and len(longest) >= len(combination):
            feats["answers"] -= 1
            feats["best_run"] -= feats["best_run"] == run
            feats |= {"run": max(0, run - 1), "longest": "" if longest == combination else longest}
            go["is_rare"] = feats.get("rarest") == combination and bool(feats.pop("rarest"))
        elif not combination and feats.get("breaks") and not run:
            feats["breaks"] -= 1
        elif person != ALEXA:  # hers were not counted, so the seats have changed since this go
            return
        goes.insert(0, go)


def _last_goes(game: Json) -> Iterator[tuple[str, str]]:
    """Each seat and its answer, the latest first. A break has no answer."""
    ring, turn = game["players"], game["turn"]
    if game.get("broken_by"):
        yield turn, ""
    if linker := game.get("linker"):
        yield linker, game["played"][-1]
    if linker == ALEXA and game["length"] > 2:
        if game.get("contenders") and game["links"][turn]:  # the chain was part of a tiebreak
            ring = [it for it in ring if it in (turn, ALEXA, *game["contenders"])]
        yield ring[ring.index(ALEXA) - 1], game["played"][-2]


_UPGRADES = {1: _from_format_1, 2: _from_format_2}
