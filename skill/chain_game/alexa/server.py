"""`chain-game serve`: the Flask endpoint in processes that uvicorn keeps running."""

import asyncio
import logging
import multiprocessing
import signal
import sys
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import Any

from cryptography.x509 import Certificate
from flask import Flask, request
from uvicorn.supervisors import Multiprocess

from chain_game.alexa import verifier
from chain_game.alexa.endpoint import create_app
from chain_game.alexa.settings import Settings
from chain_game.storage.sqlite import make_whole
from chain_game.web.connections import Connections, listen, prepare_process
from chain_game.web.rate_limit import RateLimit

MOST_DOWNLOADS = 20
_Trust = tuple[Callable[[], list[Certificate]], verifier.Download]


def serve(settings: Settings, host: str, port: int, workers: int, dev: bool) -> int:
    """Serves until a signal ends the process. A bad file or a busy port raises before that."""
    if not settings.skill_id and not dev:
        advice = "set CHAIN_GAME_SKILL_ID to your skill's id, or pass --dev for local development"
        print(f"chain-game: {advice}", file=sys.stderr)
        return 2
    settings.open_box()
    listener, url = listen(host, port)
    ready, tell = multiprocessing.Pipe(duplex=False)

    def greet() -> None:
        for _ in range(workers):
            ready.recv()
        print(f"Listening at {url}", flush=True)

    trust = None if dev else (verifier.public_roots, verifier.download)
    on_hang_up = prepare_process()
    config = Connections(partial(_start_worker, settings, trust, tell), listener, workers).config
    supervisor = Multiprocess(config, [listener])
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, on_hang_up)  # or closing the terminal restarts the workers
    Thread(target=greet, daemon=True).start()
    supervisor.run()
    make_whole(settings.open_store())
    return 0


def limited(download: verifier.Download) -> verifier.Download:
    """Anyone can name a certificate that is not cached, and each download holds a thread."""
    limit = RateLimit(MOST_DOWNLOADS, "certificate downloads for one address")

    def limited_download(url: str) -> bytes:
        if refusal := limit.refusal(request.remote_addr):
            raise refusal
        return download(url)

    return limited_download


def _start_worker(settings: Settings, trust: _Trust | None, tell: Any) -> Flask:
    """A worker is a new Python, which inherits nothing but these arguments."""
    prepare_process()
    logging.basicConfig(format="%(asctime)s [%(process)d] %(levelname)s %(message)s")
    logging.getLogger("chain_game").setLevel(logging.INFO)
    if not trust:
        logging.warning("Local development: signatures and time stamps are not checked")
    Thread(target=_stop_with_supervisor, daemon=True).start()
    app = create_app(settings, verifier.checks(trust[0](), limited(trust[1])) if trust else [])
    asyncio.get_running_loop().call_later(0.1, tell.send, "ready")  # once uvicorn has started
    return app


def _stop_with_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)
