"""The terminal stand-in for an Echo: Alexa's lines scroll by above a live drawing of the table."""

from chain_game.devices.terminal.conversation import play

__all__ = ["play"]
