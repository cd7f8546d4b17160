"""A table in a thread of the test's own, served as the command serves it."""

import threading
from functools import partial

from chain_game.devices.browser import House
from chain_game.devices.browser.network import Door
from chain_game.devices.browser.server import Site, TableServer
from chain_game.devices.identity import local_user_id
from chain_game.host.saving.repository import times_forgotten
from chain_game.web.connections import listen

NETWORK = "127.0.0.2"  # stands in for this computer's address on the home network


def house_of(family):
    user = local_user_id(family.echo.device.user)
    return House(family.settings.home, partial(times_forgotten, family.settings.open_store(), user))


class Served:
    def __init__(self, family, speech=None, port=0):
        listener, self.address = listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.site = Site(family.echo, Door(None, self.port), house_of(family), speech=speech)
        self._server = TableServer(self.site, listener)
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()

    def stop(self):
        self._server.stop()
        self._thread.join()
