"""Serves the table until it is interrupted."""

import socket
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

from chain_game.devices.browser import guards
from chain_game.devices.browser.app import create_app
from chain_game.devices.echo import Echo
from chain_game.web.connections import Connections

if TYPE_CHECKING:
    from chain_game.devices.browser.local_speech import LocalSpeech

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def serve(
    echo: Echo, host: str, port: int, speech: "LocalSpeech | None", *, open_browser: bool
) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        address = _address(host, listener.getsockname()[1])
        print(f"The table is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        machine = socket.gethostname()
        app = create_app(echo, (host, machine, f"{machine}.local"), speech)
        guards.limit_rate(app)
        connections = Connections(app, listener)
        with suppress(KeyboardInterrupt):
            while True:
                connections.step()


def _address(host: str, port: int) -> str:
    if host in _EVERY_ADDRESS:
        return f"http://localhost:{port}/"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
