"""uvicorn, set up so that an idle or slow client holds neither a thread nor the last place."""

import asyncio
import signal
import socket
import sys
import time
from collections.abc import Callable
from concurrent import futures
from contextlib import aclosing, suppress
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from werkzeug.test import run_wsgi_app

from chain_game.web.pushing import FEEDS, Feed

IDLE_SECONDS = 30
MOST_WAITING = 400  # connections with no whole request to answer
KEPT_BODY_BYTES = 512 * 1024  # more than either application takes, so a cut body is refused
_TICK_SECONDS = 0.2
_THREADS = 4
_MOST_IN_HAND = 8
_BACKLOG = 2048
_OPEN_FILES = 1024


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """Gives the socket and its URL."""
    family, name = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or a body lags its headers
    return listener, f"http://{name}:{listener.getsockname()[1]}/"


def prepare_process() -> Any:
    """Makes closing the terminal a request to stop, and gives the handler that does so."""
    if sys.platform == "win32":
        return None
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS starts a process with room for only 256
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, _OPEN_FILES), most))
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    return signal.getsignal(signal.SIGHUP)


class Connections:
    """uvicorn alone would accept any number, and wait for ever for their requests."""

    def __init__(self, make_app: Callable[[], Any], listener: socket.socket, workers: int = 1):
        self._make_app, self._listener = make_app, listener
        self._waiting: dict[H11Protocol, float] = {}  # since when, longest first
        self._in_hand: set[futures.Future[Any]] = set()
        self.is_closing = False
        self.config = Config(
            self._start,
            factory=True,
            workers=workers,
            http=self._connect,  # type: ignore[arg-type]
            lifespan="off",
            ws="none",
            h11_max_incomplete_event_size=64 * 1024,
            forwarded_allow_ips=["127.0.0.1", "::1"],  # a proxy here may say whose request it is
            backlog=1,  # asyncio accepts this many at once
            callback_notify=self._each_second,
            timeout_notify=0,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=8,  # Alexa waits no longer
            timeout_worker_healthcheck=30,
            log_config=None,
            log_level="error",
            interface="asgi3",
        )

    def _start(self) -> object:
        self._app, self._threads = self._make_app(), futures.ThreadPoolExecutor(_THREADS)
        return self._answer

    def _connect(self, **options: Any) -> H11Protocol:
        if len(self._in_hand) >= _MOST_IN_HAND:
            # A busy worker leaves new connections in the shared queue, to be served in order.
            futures.wait(self._in_hand, 0.05, futures.FIRST_COMPLETED)
        if len(self._waiting) >= MOST_WAITING:
            for gone in [it for it in self._waiting if it.transport and it.transport.is_closing()]:
                del self._waiting[gone]
        if len(self._waiting) >= MOST_WAITING:
            self._close(next(iter(self._waiting)))
        state = options["app_state"] = dict[str, H11Protocol]()  # each request's scope gets a copy
        connection = state["connection"] = H11Protocol(**options)
        self._waiting[connection] = time.monotonic()
        return connection

    async def _each_second(self) -> None:
        self._listener.listen(_BACKLOG)  # asyncio cut the queue to `backlog` as it started
        for connection, since in list(self._waiting.items()):
            if time.monotonic() - since >= IDLE_SECONDS:
                self._close(connection)

    def _close(self, connection: H11Protocol) -> None:
        del self._waiting[connection]
        # A connection that has only just been accepted has no transport yet.
        asyncio.get_running_loop().call_soon(lambda: connection.transport.abort())

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        # Even a long body is read to its end: most clients look for no answer until then.
        part = await receive()
        body = part.get("body", b"")
        while part.get("more_body"):
            part = await receive()
            body = (body + part.get("body", b""))[:KEPT_BODY_BYTES]
        if part["type"] == "http.disconnect":
            return
        environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        environ |= {"CONTENT_LENGTH": str(len(body)), "HTTP_TRANSFER_ENCODING": "", FEEDS: []}
        connection = scope["state"]["connection"]
        self._waiting.pop(connection, None)
        self._in_hand.add(job := self._threads.submit(run_wsgi_app, self._app, environ, True))
        job.add_done_callback(self._in_hand.remove)
        parts, status, headers = await asyncio.wrap_future(job)
        self._waiting[connection] = time.monotonic()
        lines = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": int(status[:3]), "headers": lines})
        if environ[FEEDS] and scope["method"] == "GET":
            pushing = asyncio.create_task(self._push(environ[FEEDS][0], connection, send))
            leaving = asyncio.create_task(receive())
            # A feed would never end by itself, and uvicorn waits for every response as it stops.
            while not (pushing.done() or leaving.done() or self.is_closing):
                await asyncio.wait(
                    (pushing, leaving), timeout=_TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
            pushing.cancel()
            leaving.cancel()
        await send({"type": "http.response.body", "body": b"".join(parts)})

    async def _push(self, feed: Feed, connection: H11Protocol, send: Any) -> None:
        """It still counts as waiting, so a client that stops reading is dropped like any other."""
        async with aclosing(feed.events()) as events:
            async for event in events:
                await send({"type": "http.response.body", "body": event, "more_body": True})
                if self._waiting.pop(connection, None):
                    self._waiting[connection] = time.monotonic()
