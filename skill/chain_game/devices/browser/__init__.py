"""The browser table: a page that stands in for an Echo, and the players' phones."""

from chain_game.devices.browser.house import House
from chain_game.devices.browser.server import serve

__all__ = ["House", "serve"]
