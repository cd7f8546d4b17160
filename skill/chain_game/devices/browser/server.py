"""Serves the table until it is interrupted."""

import socket
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

from uvicorn import Server

from chain_game.devices.browser import guards
from chain_game.devices.browser.app import create_app
from chain_game.devices.echo import Echo
from chain_game.web.connections import Connections, listen, prepare_process

if TYPE_CHECKING:
    from chain_game.devices.browser.local_speech import LocalSpeech

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def serve(
    echo: Echo, host: str, port: int, speech: "LocalSpeech | None", *, open_browser: bool
) -> None:
    listener, url = listen(host, port)
    if host in _EVERY_ADDRESS:
        url = f"http://localhost:{listener.getsockname()[1]}/"
    machine = socket.gethostname()
    app = create_app(echo, (host, machine, f"{machine}.local"), speech)
    guards.limit_rate(app)
    prepare_process()
    with listener, suppress(KeyboardInterrupt):
        print(f"The table is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        Server(Connections(lambda: app, listener).config).run([listener])
