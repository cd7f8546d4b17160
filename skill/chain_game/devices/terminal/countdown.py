"""The time left in a turn. It stops at the first key, since typing time is not thinking time."""

from time import monotonic


class Countdown:
    def __init__(self, seconds: float, reading_seconds: float, used: float = 0) -> None:
        self.seconds = seconds
        self._used_before = used
        self._starts_at = monotonic() + reading_seconds
        self._stopped_at: float | None = None

    def stop(self) -> None:
        if self._stopped_at is None:
            self._stopped_at = monotonic()

    @property
    def used(self) -> float:
        now = monotonic() if self._stopped_at is None else self._stopped_at
        return min(self._used_before + max(0.0, now - self._starts_at), self.seconds)

    @property
    def left(self) -> float:
        return self.seconds - self.used

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None and monotonic() > self._starts_at

    @property
    def has_run_out(self) -> bool:
        return self.is_running and not self.left
