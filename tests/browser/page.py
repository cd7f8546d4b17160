"""Makes the page's requests, without a browser."""

from chain_game.devices.browser import House
from chain_game.devices.browser.network import Door
from chain_game.devices.browser.server import Site


class Page:
    def __init__(self, echo, speech=None, house=None):
        door = Door("127.0.0.1", 8765)
        self.site = Site(echo, door, house or House(), ["Kitchen.local"], speech)
        self.client = self.site.app.test_client()

    @property
    def scene(self):
        return self.client.get("/api/scene").json

    @property
    def table(self):
        return self.scene["table"]

    def post(self, path, **fields):
        return self.client.post(f"/api/{path}", json={"step": self.scene["step"], **fields})

    def say(self, *lines, after=1):
        for line in lines:
            assert self.post("say", text=line, after=after).status_code == 200
        return self

    def stay_silent(self):
        assert self.post("silence").status_code == 200
        return self
