"""H5: keeping a chain's hidden words out of a meaning."""

import re
from collections.abc import Collection

from chain_game.words.forms import key, root_key

_WORD = r"(?i)\b(?:an? (?=\w))?([a-z]+)(?:'s)?"


def veiled(meaning: str, hidden: Collection[str]) -> str:
    """Any form of one, even as half of a compound, becomes "something"."""
    roots = {root_key(word) for word in hidden}

    def veil(found: re.Match[str]) -> str:
        parts = (found[1], *key(found[1]).split())
        return found[0] if roots.isdisjoint(map(root_key, parts)) else "something"

    return re.sub(_WORD, veil, meaning)
