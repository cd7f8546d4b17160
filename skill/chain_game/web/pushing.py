"""Server-sent events. A screen that is waiting for news holds no thread."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from flask import Response, request
from msgspec import Struct

FEEDS = "chain_game.feeds"  # in a request's environ: a list, for the application to add one to
HEARTBEAT_SECONDS = 10
GONE = b"null"  # the last event of a feed


class Changes:
    """Any thread may announce one."""

    def __init__(self) -> None:
        self.watchers: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    def announce(self) -> None:
        for changed, loop in self.watchers.copy().items():
            with suppress(RuntimeError):  # its server has just stopped
                loop.call_soon_threadsafe(changed.set)


class Feed(Struct):
    changes: Changes
    look: Callable[[], bytes]  # one line of JSON; it must not block

    async def events(self) -> AsyncGenerator[bytes, None]:
        """What `look` gives, at first and whenever it differs. A slow reader skips to the last."""
        changed, sent = asyncio.Event(), b""
        self.changes.watchers[changed] = asyncio.get_running_loop()
        try:
            while sent != GONE:
                changed.clear()
                if (seen := self.look()) != sent:
                    yield b"data: %s\n\n" % (sent := seen)
                    continue
                try:
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
                except TimeoutError:
                    yield b"event: beat\ndata:\n\n"
        finally:
            del self.changes.watchers[changed]


def pushed(feed: Feed) -> Response:
    request.environ[FEEDS].append(feed)
    # An iterator has no length, so the response is left open.
    return Response(iter(()), headers={"Cache-Control": "no-store"}, mimetype="text/event-stream")
