"""Grows the collection of cards and puzzles."""
