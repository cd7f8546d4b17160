"""The `chain-game` command."""

from chain_game.cli.commands import main

__all__ = ["main"]
