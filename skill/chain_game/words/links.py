"""Which words carry over from one combination to the next (rule C4)."""

from chain_game.words.forms import fold, link_words, parts_of, root_of, words_of
from chain_game.words.lexicon import is_word
from chain_game.words.sounds import pronunciations

_SHORTEST_PART = 2


class Links:
    """The link words of a combination, in any form or spelling, or only sounding the same."""

    def __init__(self, combination: str) -> None:
        words = link_words(combination)
        written = [*words, *(part for word in words for part in parts_of(word))]
        self.words = tuple(dict.fromkeys(map(fold, written)))
        self._roots = set(map(root_of, self.words))
        # What sounds alike is not folded: "cruise" sounds like "crews", but not like "crew".
        forms = {*written, *self.words}
        self._sounds = {sound for word in forms for sound in pronunciations(word)}
        self._held: dict[str, bool] = {}  # a verdict asks about each word many times

    def holds(self, word: str) -> bool:
        """Whether the word is a link, or a compound of one: "football" after "foot print"."""
        if word not in self._held:
            self._held[word] = self.has(word) or any(map(self.has, parts_of(word)))
        return self._held[word]

    def has(self, word: str) -> bool:
        """Whether the word is itself a link."""
        if root_of(word) in self._roots:
            return True
        return any(map(self._sounds_alike, (word, fold(word))))

    def _sounds_alike(self, word: str) -> bool:
        sounds = pronunciations(word)
        if not sounds and word[-2:] == word[-1:] * 2:
            sounds = pronunciations(word[:-1])  # Snoop Dogg
        return not self._sounds.isdisjoint(sounds) and is_word(word)

    def within(self, combination: str) -> list[str]:
        """The words of a combination that link, as they stand in it."""
        return [word for word in link_words(combination) if self.holds(word)]

    def first_in(self, combination: str) -> str | None:
        return next(iter(self.within(combination)), None)

    def unjoined(self, word: str) -> list[str] | None:
        """A link word and another that were written as one: "firedrill", but also "carpet"."""
        for cut in range(1, len(word)):
            head, tail = word[:cut], word[cut:]
            for link, other in ((head, tail), (tail, head)):
                if len(other) >= _SHORTEST_PART and self._is_written(link) and is_word(other):
                    return words_of(f"{head} {tail}")
        return None

    def _is_written(self, part: str) -> bool:
        if part in self.words or self._sounds_alike(part):
            return True
        return part.endswith("s") and (part[:-1] in self.words or self._sounds_alike(part[:-1]))
