"""What a combination means, in one spoken sentence. `tools.meanings.build` keys the tables."""

from pathlib import Path

from chain_game.words.forms import key
from chain_game.words.sameness import bare
from chain_game.words.tables import SortedFile


class _ContentTable(SortedFile):
    def __init__(self, name: str) -> None:
        self.path = str(Path(__file__).with_name("data") / f"{name}.tsv")


_MEANINGS = _ContentTable("meanings")  # key, then each combination as written and its sentence
_GLOSSES = _ContentTable("glosses")  # key, sentence


def clue_for(combination: str) -> str | None:
    """The model-written sentence, which holds neither word of the pair."""
    row = _MEANINGS.get(key(combination))
    if row is None:
        return None
    # "Time table" and "times table" share a key, so the nearer spelling decides.
    sentences = dict(zip(row[::2], row[1::2], strict=True))
    return sentences[max(sentences, key=lambda it: _letters_in_place(it, combination))]


def meaning_of(combination: str) -> str | None:
    """The model-written sentence, or else a dictionary's gloss, which may hold the pair's words."""
    if clue := clue_for(combination):
        return clue
    row = _GLOSSES.get(key(combination))
    return row[0] if row else None


def _letters_in_place(one: str, other: str) -> int:
    return sum(a == b for a, b in zip(bare(one), bare(other), strict=False))
