"""What the lexicon knows of a single word."""

from functools import lru_cache

from chain_game.words.tables import WORDS


# A plain class: importing dataclasses or typing takes longer than opening the lexicon.
class Word:
    def __init__(self, word: str, row: list[str]) -> None:
        folded, parts, frequency, listed, sounds, root = row
        self.folded = folded or word
        self.root = root or self.folded  # what it is a form of: "jump" for "jumping"
        self.parts = parts  # of a compound, as in "light house"; otherwise empty
        self.frequency = float(frequency or 0)
        self.listed = bool(listed)  # a dictionary has it, or it is a name that people often say
        self.pronunciations = tuple(sounds.split())


@lru_cache(maxsize=4096)
def look_up(word: str) -> Word | None:
    row = WORDS.get(word)
    return None if row is None else Word(word, row)
