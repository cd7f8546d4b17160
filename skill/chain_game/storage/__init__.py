"""Households and duplicate results, behind the protocol in `chain_game.host.saving.store`."""
