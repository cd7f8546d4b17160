"""Ears and a voice that run on the family's own machine. Knows no game's rules.

Every module here but `trouble` needs the extra `voice`.
"""
