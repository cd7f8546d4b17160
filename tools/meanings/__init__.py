"""Builds the tables of meanings in skill/chain_game/content/data."""
