"""`chain-game serve`: the Flask endpoint in processes that gunicorn keeps running."""

import logging
import socket
import sys

from flask import Flask, request

from chain_game.alexa import verifier
from chain_game.alexa.endpoint import create_app
from chain_game.alexa.settings import Settings
from chain_game.web.rate_limit import RateLimit

MOST_DOWNLOADS = 20
_log = logging.getLogger(__name__)


def serve(settings: Settings, host: str, port: int, workers: int, dev: bool) -> int:
    """Serves until a signal ends the process. A bad file or a busy port raises before that."""
    if problem := _problem(settings, dev):
        print(f"chain-game: {problem}", file=sys.stderr)
        return 2
    checks = [] if dev else verifier.checks(verifier.public_roots(), limited(verifier.download))
    logging.basicConfig(format="%(asctime)s [%(process)d] %(levelname)s %(message)s")
    logging.getLogger("chain_game").setLevel(logging.INFO)
    app = create_app(settings, checks)
    is_ipv6 = ":" in host
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET, backlog=2048
    )
    if dev:
        _log.warning("Local development: signatures and time stamps are not checked")
    shown_host = f"[{host}]" if is_ipv6 else host
    print(f"Listening at http://{shown_host}:{listener.getsockname()[1]}/", flush=True)
    _run_gunicorn(app, listener, workers)
    return 0


def limited(download: verifier.Download) -> verifier.Download:
    """Anyone can name a certificate that is not cached, and each download holds a thread."""
    limit = RateLimit(MOST_DOWNLOADS, "certificate downloads for one address")

    def limited_download(url: str) -> bytes:
        if refusal := limit.refusal(request.remote_addr):
            raise refusal
        return download(url)

    return limited_download


def _problem(settings: Settings, dev: bool) -> str | None:
    if not settings.skill_id and not dev:
        return "set CHAIN_GAME_SKILL_ID to your skill's id, or pass --dev for local development"
    if sys.platform == "win32":
        return "serve needs Linux, macOS or WSL, as gunicorn does"
    return None


def _run_gunicorn(app: Flask, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication  # cannot be imported on Windows

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "chain_game.alexa.worker.WaitressWorker",
        "graceful_timeout": 8,  # Alexa waits no longer
        "control_socket_disable": True,
        "loglevel": "warning",
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Gunicorn().run()
