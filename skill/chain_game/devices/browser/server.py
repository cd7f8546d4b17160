"""Serves the table until it is interrupted."""

import signal
import socket
import threading
import time
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, takewhile
from typing import TYPE_CHECKING

from uvicorn import Server
from werkzeug.exceptions import ServiceUnavailable

from chain_game.devices.browser.app import create_app
from chain_game.devices.browser.house import House
from chain_game.devices.browser.keys import new_key
from chain_game.devices.browser.network import EVERY_ADDRESS, Door
from chain_game.devices.browser.party import Party
from chain_game.devices.browser.stand_in import StandIn
from chain_game.devices.echo import Echo
from chain_game.web.connections import Connections, listen, prepare_process

if TYPE_CHECKING:
    from chain_game.devices.browser.local_speech import LocalSpeech

WATCH_SECONDS = 2  # between looks for a "forget us" that was said elsewhere

_TICKS = 20  # in that time, at which it sees whether the server is stopping
_OWN_COMPUTER = (None, "127.0.0.1", "localhost", "::1")


class Site:
    """All that is served, to the table and to phones."""

    def __init__(
        self,
        echo: Echo,
        door: Door,
        house: House,
        names: Iterable[str] = (),
        speech: "LocalSpeech | None" = None,
    ) -> None:
        self.key = new_key()
        self.stand_in = StandIn(echo, house.forgettings)
        self.party = Party(self.stand_in, door, house)
        self.app = door.app = create_app(self.stand_in, self.party, self.key, names, speech)


class TableServer:
    def __init__(self, site: Site, listener: socket.socket) -> None:
        self._site, self._listener = site, listener
        self._connections = Connections(lambda: site.app, listener)
        self._server = Server(self._connections.config)

    def run(self) -> None:
        watcher = threading.Thread(target=self._watch)
        watcher.start()
        try:
            self._server.run([self._listener])
        finally:
            self.stop()
            watcher.join()

    def stop(self) -> None:
        self._server.should_exit = True

    def _watch(self) -> None:
        for tick in takewhile(lambda _: not self._server.should_exit, count(1)):
            time.sleep(WATCH_SECONDS / _TICKS)
            if tick % _TICKS == 0 and self._site.stand_in.changes.watchers:
                self._site.stand_in.look()
        self._site.party.end()
        self._connections.is_closing = True


def serve(
    echo: Echo,
    host: str | None,
    port: int,
    speech: "LocalSpeech | None",
    house: House,
    *,
    open_browser: bool,
) -> None:
    listener, url = listen("127.0.0.1" if host is None else host, port)
    port, machine = listener.getsockname()[1], socket.gethostname()
    door = Door(host, port)
    site = Site(echo, door, house, (host or "", machine, f"{machine}.local"), speech)
    shared = f"http://{door.address() or machine}:{port}/" if host in EVERY_ADDRESS else url
    if host in EVERY_ADDRESS:
        url = f"http://localhost:{port}/"
    prepare_process()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the invitation is closed first
    with listener, suppress(KeyboardInterrupt):
        print(f"The table is at {url} (Ctrl+C stops it)", flush=True)
        if host not in _OWN_COMPUTER:
            print(f"Another device needs the key: {shared}?key={site.key}", flush=True)
        with suppress(ServiceUnavailable):
            if site.party.reopen():
                print("The table was cut off, so its invitation is open again.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        TableServer(site, listener).run()
