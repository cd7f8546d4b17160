"""The browser table: a page that stands in for an Echo."""

from chain_game.devices.browser.server import serve

__all__ = ["serve"]
