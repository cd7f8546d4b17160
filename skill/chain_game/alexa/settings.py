"""The skill's settings, and the store and box that they name."""

import os
from pathlib import Path

from msgspec import Struct

from chain_game.content.box import Box
from chain_game.host.saving.store import Store


class Settings(Struct, frozen=True, kw_only=True):
    home: Path
    skill_id: str | None = None
    table: str | None = None  # a DynamoDB table, in place of SQLite
    deck: Path | None = None
    chains: Path | None = None
    seed: int | None = None
    time_zone: str | None = None  # a name such as Europe/London, or "ask" to ask Amazon

    @classmethod
    def from_environment(cls) -> "Settings":
        def path(name: str) -> Path | None:
            return Path(os.environ[name]).expanduser() if os.environ.get(name) else None

        return cls(
            home=path("CHAIN_GAME_HOME") or _user_data_folder(),
            skill_id=os.environ.get("CHAIN_GAME_SKILL_ID") or None,
            table=os.environ.get("CHAIN_GAME_TABLE") or None,
            deck=path("CHAIN_GAME_DECK"),
            chains=path("CHAIN_GAME_CHAINS"),
            time_zone=os.environ.get("CHAIN_GAME_TIME_ZONE") or None,
        )

    # Imports wait until they are needed, since each one lengthens a cold start.

    def open_store(self) -> Store:
        if self.table:
            from chain_game.storage.dynamodb import DynamoStore

            return DynamoStore(self.table)
        from chain_game.storage.sqlite import SqliteStore

        return SqliteStore(self.home / "chain-game.sqlite3")

    def open_box(self) -> Box:
        """Raises BadFile for a family's file that cannot be played."""
        if not self.deck and not self.chains:
            return Box()
        from chain_game.content.own_files import read_chains, read_deck

        return Box(
            read_deck(self.deck) if self.deck else (),
            read_chains(self.chains) if self.chains else (),
        )


def _user_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("chain-game", appauthor=False)
