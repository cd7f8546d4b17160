"""Waitress, set up so that an idle or slow client holds neither a thread nor the last place.

Waitress gives a request a thread only once it has read all of it. Left to itself, though, it stops
accepting when its connections are used up, and it keeps a large body on disk.
"""

import socket
import sys
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.receiver import ChunkedReceiver
from waitress.server import create_server
from waitress.utilities import BadRequest

MOST_WAITING = 400  # connections with no whole request to answer
KEPT_BODY_BYTES = 384 * 1024  # more than either application takes, so a cut body is refused
_MOST_CONNECTIONS = 500  # Windows can watch 512
_MOST_QUEUED = 12
_OPEN_FILES = 1024
_IDLE_SECONDS = 30
_MOST_HEADER_BYTES = 64 * 1024
# Most clients send it all before they read, and would otherwise see only a broken connection.
_MOST_DISCARDED_BYTES = 64 * 1024 * 1024
_STEP_SECONDS = 0.25


class Connections:
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        _allow_enough_files()
        self._is_finishing = False
        self._sockets: dict[int, Any] = {}
        options: dict[str, Any] = {
            "sockets": [listener],
            "backlog": 2048,
            "connection_limit": _MOST_CONNECTIONS,
            "channel_timeout": _IDLE_SECONDS,
            "cleanup_interval": 1,
            "max_request_header_size": _MOST_HEADER_BYTES,
            "max_request_body_size": _MOST_DISCARDED_BYTES,
            # Behind a proxy on this machine, each client still has an address of its own.
            "trusted_proxy": "::1" if listener.family == socket.AF_INET6 else "127.0.0.1",
            "trusted_proxy_headers": {"x-forwarded-for"},
        }
        self._server = cast(Any, create_server(app, self._sockets, **options))
        self._server.channel_class = _Channel
        # A queue is no cause for a warning: one page load makes one.
        self._server.task_dispatcher.queue_logger.disabled = True

    def step(self) -> None:
        """Reads and writes what is ready, after a short wait if nothing is."""
        # A busy process leaves new connections in the shared queue, where they are served in order.
        is_free = len(self._server.task_dispatcher.queue) < _MOST_QUEUED
        self._server.accepting = is_free and not self._is_finishing
        wasyncore.loop(_STEP_SECONDS, use_poll=True, map=self._sockets, count=1)

    def finish(self) -> None:
        """Answers the requests in hand, and accepts no more connections."""
        self._is_finishing = True
        while any(it.requests or it.writable() for it in self._server.active_channels.values()):
            self.step()


class _Body(OverflowableBuffer):
    def append(self, data: bytes) -> None:
        if len(self) < KEPT_BODY_BYTES:
            super().append(data)


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        used = super().received(data)
        body = self.body_rcv
        # Waitress would keep these in memory, up to the size of a whole body.
        if isinstance(body, ChunkedReceiver) and (
            len(body.control_line) + len(body.trailer) > _MOST_HEADER_BYTES
        ):
            self.error, self.completed = BadRequest("A chunk's header is too long"), True
        return used


class _Channel(HTTPChannel):
    parser_class = _Parser

    def __init__(self, server: Any, *arguments: Any, **named: Any) -> None:
        waiting = [it for it in server.active_channels.values() if not it.requests]
        if len(waiting) >= MOST_WAITING:
            min(waiting, key=lambda it: it.last_activity).handle_close()
        super().__init__(server, *arguments, **named)


def _allow_enough_files() -> None:
    """macOS starts a process with room for only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
