"""When a guessed word counts as another."""

from chain_game.words.forms import root_of, words_of
from chain_game.words.sounds import frequency, pronunciations, sound_alike

# Words this frequent have weak forms, which make no homophones: "when" is not WIN.
_MUMBLED = 5.8


def bare(text: str) -> str:
    """The letters alone, so that "X-ray", "x ray" and "xray" are equal."""
    return "".join(words_of(text)).replace("'", "")


def same_word(a: str, b: str) -> bool:
    """Whether they are forms or spellings of one word, or homophones."""
    return root_of(a) == root_of(b) or _homophones(a, b)


def _homophones(a: str, b: str) -> bool:
    if not sound_alike(a, b):
        return False
    if max(frequency(a), frequency(b)) < _MUMBLED:
        return True
    return pronunciations(a)[:1] == pronunciations(b)[:1]
