"""A limit on how often one client may ask, counted in this process."""

import threading
import time
from collections import Counter, deque

from werkzeug.exceptions import TooManyRequests

WINDOW_SECONDS = 10


class RateLimit:
    def __init__(self, most: int, what: str) -> None:
        """`what` is for the refusal, such as "requests from one address"."""
        self._most = most
        self._recent: deque[tuple[float, str | None, int]] = deque()  # when, who and how much
        self._spent: Counter[str | None] = Counter()
        self._counting = threading.Lock()
        self._refusal = (
            f"The limit is {most:,} {what} in {WINDOW_SECONDS} seconds. "
            "Wait a moment, and carry on."
        )

    def refusal(
        self, client: str | None, cost: int = 1, *, counts: bool = True
    ) -> TooManyRequests | None:
        """Counts a request, or gives its refusal if it would pass the limit."""
        with self._counting:
            now = time.time()
            while self._recent and not 0 <= now - self._recent[0][0] < WINDOW_SECONDS:
                _, earlier, its_cost = self._recent.popleft()
                self._spent[earlier] -= its_cost
                if not self._spent[earlier]:
                    del self._spent[earlier]
            if self._spent[client] + cost > self._most:
                return TooManyRequests(self._refusal, retry_after=WINDOW_SECONDS)
            if counts:
                self._recent.append((now, client, cost))
                self._spent[client] += cost
            return None
