"""Serves the table until it is interrupted."""

import logging
import socket
import threading
import webbrowser
from typing import TYPE_CHECKING

import waitress

from chain_game.simulator.browser.app import MOST_AUDIO_BYTES, create_app
from chain_game.simulator.echo import Echo

if TYPE_CHECKING:
    from chain_game.simulator.browser.local_speech import LocalSpeech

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
        # A page load asks for many small files at once, which is no cause for a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        machine = socket.gethostname()
        waitress.serve(
            create_app(echo, (host, machine, f"{machine}.local"), speech),
            sockets=[listener],
            # Larger bodies would be refused anyway, and waitress would keep them on disk.
            max_request_body_size=2 * MOST_AUDIO_BYTES,
        )


def _address(host: str, port: int) -> str:
    if host in _EVERY_ADDRESS:
        return f"http://localhost:{port}/"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
