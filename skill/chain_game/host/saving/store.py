"""What the host needs from storage."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from chain_game.host.state.memory import Result

Spread = dict[int, int]  # how many players made each score

LONGEST_CALL_SECONDS = 2.0
MARK = "ended-"  # begins the key of a record that is no household's, but a forgotten session's
UNREADABLE = "a household's record is damaged, or from a newer release"


class StoreError(Exception):
    """Storage is down, too slow or unreadable. The message holds no names or user ids."""


class Store(Protocol):
    """Every method but `records` answers within LONGEST_CALL_SECONDS, or raises StoreError."""

    def load(self, household: str) -> tuple[bytes, int] | None:
        """The household's record and its revision, which is at least 1."""

    def save(self, household: str, record: bytes, revision: int) -> bool:
        """Saves only if the stored revision is still `revision`; 0 stands for no record."""

    def forget(self, household: str) -> None:
        """Deletes the record and the results, and takes the results out of their spreads."""

    def records(self) -> Iterator[bytes]:
        """Every household's record, and no marks."""

    def add_result(self, household: str, result: Result) -> None:
        """Adds it and counts it in the spread, atomically, unless that player has one already."""

    def results(self, household: str) -> list[Result]:
        """The household's results, oldest first."""

    def spreads(self, chains: Sequence[str]) -> dict[str, Spread]:
        """The spread of each chain asked for; empty for one that nobody has played."""

    def played_chains(self) -> set[str]:
        """Chains that somebody has finished. It only steers players, so it may be out of date."""
