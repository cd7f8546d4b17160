"""Builds the lexicon from the open sources and the word lists."""
