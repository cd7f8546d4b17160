"""A limit on how often one client may ask, counted in this process."""

import math
import threading
import time

from limits import RateLimitItemPerSecond, storage, strategies
from werkzeug.exceptions import TooManyRequests

WINDOW_SECONDS = 10


class RateLimit:
    def __init__(self, most: int, what: str) -> None:
        """`what` is for the refusal, such as "requests from one address"."""
        self._limit = RateLimitItemPerSecond(most, multiples=WINDOW_SECONDS)
        self._limiter = strategies.FixedWindowRateLimiter(storage.MemoryStorage())
        self._counting = threading.Lock()  # between threads, the storage miscounts and can raise
        self._refusal = (
            f"The limit is {most:,} {what} in {WINDOW_SECONDS} seconds. "
            "Wait a moment, and carry on."
        )

    def refusal(self, client: str | None) -> TooManyRequests | None:
        """Counts one request, and gives its refusal if it is past the limit."""
        with self._counting:
            if self._limiter.hit(self._limit, client or ""):
                return None
            ends = self._limiter.get_window_stats(self._limit, client or "").reset_time
        return TooManyRequests(self._refusal, retry_after=max(1, math.ceil(ends - time.time())))
