"""What must hold after every event of a fault run. A broken promise raises AssertionError."""

import json
import re
import sqlite3
import zlib
from base64 import b64decode
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chain_game.alexa.skill import Json
from chain_game.devices.echo import Heard
from chain_game.host.view import Table

SECRET_WAGER, SECRET_GUESS = "seven", "marmalade"  # no score ends in a seven


@dataclass
class _Session:
    """What one device's table has been led to believe."""

    is_told: bool = False  # that saving has failed, since it last worked
    rulings: set[str] = field(default_factory=set)  # made in this session
    last_heard: Json | None = None  # the game
    unsaved_wins: Counter[str] = field(default_factory=Counter)


class Ledger:
    """Reads the database for itself, and the responses as a family would."""

    def __init__(self, database: Path, chains: list[list[str]]) -> None:
        self._database, self._chains = database, chains
        self._sessions: dict[str, _Session] = {}
        self._resumable: dict[str, list[Json | None]] = {}  # by device: what a launch may offer
        self._surely_won: Counter[str] = Counter()
        self._maybe_won: Counter[str] = Counter()
        self._forgotten: set[str] = set()
        self._last_record: Json = {}
        self._told: dict[int | None, set[str]] = {}  # the words said so far, in each game
        self.turns: Counter[str] = Counter()

    def rows(self, query: str) -> list[Any]:
        if not self._database.exists():
            return []
        with closing(sqlite3.connect(self._database)) as db:
            has_tables = db.execute("PRAGMA user_version").fetchone()[0]
            return db.execute(query).fetchall() if has_tables else []

    def record(self) -> Json:
        rows = self.rows("SELECT record FROM households WHERE household NOT LIKE 'ended-%'")
        record: Json = json.loads(rows[0][0]) if rows else {"memory": {}}
        return record

    def names(self) -> dict[str, str]:
        """By each id that a person has."""
        people = self.record()["memory"].get("people", ())
        return {
            player: it.get("renamed") or it["id"].partition("\t")[0]
            for it in people
            for player in (it["id"], *it.get("also", ()))
        }

    def reseated(self, before: Table, after: Table, named: list[str]) -> None:
        """Whoever was not named holds what they held."""
        was, now = held_in(before), held_in(after)
        if "Alexa" in {it for seat in now for it in seat} or after.stage != before.stage:
            return  # she may have played, or the wagers been settled
        for seat, held in was.items():
            if {*map(first_name, seat)}.isdisjoint(map(first_name, named)):
                (kept,) = (it for members, it in now.items() if seat <= members)
                assert kept == held if seat in now else kept >= held, "links or points changed"
        self.turns["changes of seat checked"] += was != now

    def undone(self, before: Table, heard: Heard) -> None:
        if frozenset(["Alexa"]) not in held_in(before):
            assert held_in(heard.view) == held_in(before), f"not as it was: {heard.text}"
            self.turns["undos checked"] += 1

    def launched(self, device: str, heard: Heard) -> None:
        self._sessions[device] = _Session()
        if "can't save" not in heard.text and device in self._resumable:
            assert _game_in(heard) in self._resumable[device], "a saved turn was lost"
            self.turns["games offered as they were saved"] += _game_in(heard) is not None

    def answered(self, device: str, heard: Heard, *, is_storage_up: bool) -> None:
        assert "went wrong" not in heard.text
        self._check_secrets(heard)
        if "starting afresh" in heard.text:
            self._sessions[device] = _Session()
        session, game, record = self._sessions[device], _game_in(heard), self.record()
        self._note_news(session, heard)
        rulings = {it["combination"] for it in record["memory"].get("rulings", ())}
        shelved = [it["sitting"]["game"] for it in record.get("shelf", ())]
        is_playing = game is not None and _state_in(heard)["asked"]["question"] != "resume"
        is_saved = (not is_playing or game in shelved) and session.rulings <= rulings
        is_warned = "can't save" in heard.text or "couldn't save" in heard.text
        has_landed = is_storage_up and record != self._last_record
        session.is_told = is_warned or (session.is_told and not has_landed)
        assert is_saved or session.is_told, "a turn was not saved, and nobody was told"
        assert heard.listening or is_saved or is_warned, "they left without being told"
        if is_playing and re.search(r"is saved|and saved", heard.text):
            assert game in shelved, "she said that it was saved"
        self.turns["unsaved, and told" if session.is_told else "saved"] += 1
        if not session.is_told:
            self._surely_won += session.unsaved_wins
            session.unsaved_wins = Counter()
        if is_playing and game:
            self._note_game(device, game if not _is_over(heard) else None, game, session.is_told)

    def unanswered(self, players: list[str]) -> None:
        """The turn may have been saved or not, and may have ended a game."""
        self._maybe_won += Counter(players)
        self._resumable.clear()
        self.turns["never answered"] += 1

    def may_be_forgotten(self) -> None:
        self._surely_won.clear()
        self._resumable.clear()
        for session in self._sessions.values():
            session.unsaved_wins.clear()

    def forgotten(self, names: list[str]) -> None:
        self._forgotten |= set(names)
        self._maybe_won.clear()

    def check_storage(self) -> None:
        self._last_record = self.record()
        names, wins = self.names(), Counter[str]()
        for player, count in self._last_record["memory"].get("records", {}).get("wins", {}).items():
            wins[first_name(names.get(player, player))] += count
        assert all(first_name(it) == first_name(names[it]) for it in names), "two became one"
        people = len(self._last_record["memory"].get("people", ()))
        assert len({*names.values()}) == people, "there are two of somebody"
        assert wins <= self._maybe_won, "a win was doubled"
        assert wins >= self._surely_won, "a win was lost"
        results = Counter(self.rows("SELECT chain, score FROM results"))
        spreads = self.rows("SELECT chain, score, players FROM spreads")
        assert results == {it[:2]: it[2] for it in spreads}, "a result was doubled or lost"
        if self._forgotten:
            files = b"".join(it.read_bytes() for it in self._database.parent.glob("*.sqlite3*"))
            assert not any(it.encode() in files for it in self._forgotten), "a name came back"

    def _note_news(self, session: _Session, heard: Heard) -> None:
        game = _game_in(heard)
        if _is_over(heard) and game != session.last_heard and heard.view.game != "solo":
            teams, seats = heard.view.teams, heard.view.winners
            winners = Counter(first_name(it) for seat in seats for it in teams.get(seat, [seat]))
            self._maybe_won += winners
            session.unsaved_wins += winners
        session.last_heard = game
        if before := (heard.request or {})["session"]["attributes"].get("state"):
            session.rulings |= _rulings_in(_state_in(heard)) - _rulings_in(_unsqueezed(before))

    def _note_game(self, device: str, offer: Json | None, game: Json, is_unsaved: bool) -> None:
        for other, games in [*self._resumable.items()]:
            if other != device and any(it and it["seed"] == game["seed"] for it in games):
                del self._resumable[other]  # the game has moved rooms
        if not is_unsaved:
            self._resumable[device] = [offer]
        elif device in self._resumable:
            self._resumable[device].append(offer)

    def _check_secrets(self, heard: Heard) -> None:
        table = {**(heard.table or {}), "streak": None}  # which may be seven
        public = f"{heard.text} {json.dumps(table)}".lower()
        if heard.view.stage in ("wagers", "final") and not heard.view.reveal:
            assert not re.search(rf"{SECRET_WAGER}|{SECRET_GUESS}|\b7\b", public), "a secret is out"
        shown = heard.view.chain or (None,)
        # A file that has shrunk in mid-match may have to deal a chain again.
        known = self._told.setdefault(heard.view.sitting, set())
        known |= set(re.findall(r"\w+", json.dumps((heard.request or {})["request"])))
        for chain in self._chains:
            if chain[0] == shown[0] and ", ".join(chain) not in public:
                hidden = {word for word, seen in zip(chain, shown, strict=True) if not seen}
                assert (hidden - known).isdisjoint(re.findall(r"\w+", public)), "an answer is out"
        known |= set(re.findall(r"\w+", public))


def first_name(name: str) -> str:
    return re.split(r"\s", name)[0]


def held_in(table: Table) -> dict[frozenset[str], int]:
    """Links or points, by the people in each seat."""
    held = table.links or table.scores or {}
    return {frozenset(table.teams.get(seat, [seat])): it for seat, it in held.items()}


def _state_in(heard: Heard) -> Json:
    return _unsqueezed((heard.response or {})["sessionAttributes"].get("state", {}))


def _unsqueezed(state: Json) -> Json:
    if "squeezed" in state:
        state = json.loads(zlib.decompress(b64decode(state["squeezed"])))
    return state


def _game_in(heard: Heard) -> Json | None:
    game: Json | None = _state_in(heard).get("sitting", {}).get("game")
    return game


def _is_over(heard: Heard) -> bool:
    return bool(heard.view.winners)


def _rulings_in(state: Json) -> set[str]:
    return {it["combination"] for it in state.get("memory", {}).get("rulings", ())}
