"""Serves the table until it is interrupted."""

import asyncio
import socket
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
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


class TableServer(Server):
    def __init__(self, site: Site, listener: socket.socket) -> None:
        super().__init__(Connections(lambda: site.app, listener).config)
        self._site, self._has_stopped = site, threading.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        threading.Thread(target=self._watch, daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._has_stopped.set()
        await asyncio.to_thread(self._site.party.end)
        await super().shutdown(sockets)

    def _watch(self) -> None:
        while not self._has_stopped.wait(WATCH_SECONDS):
            if self._site.stand_in.changes.watchers:
                self._site.stand_in.look()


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
        TableServer(site, listener).run([listener])
