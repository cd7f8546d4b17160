"""Hosting a Chain Words match, and the guessing that solo shares."""
