"""The ways in which an utterance may have been said. Only one with figures has several."""

from collections.abc import Callable
from itertools import islice, product

from chain_game.words.forms import words_of

MOST_READINGS = 8


class Reading:
    """One way to say an utterance."""

    def __init__(self, words: list[str], figures: tuple[range, ...] = ()) -> None:
        self.words = words
        self.figures = figures  # the places of the words that each figure became

    def keeping(self, kept: Callable[[list[str]], list[str]]) -> "Reading":
        """The reading with only the words that pass a filter."""
        if not self.figures:
            return Reading(kept(self.words))
        figures = tuple(
            range(len(kept(self.words[: it.start])), len(kept(self.words[: it.stop])))
            for it in self.figures
        )
        return Reading(kept(self.words), figures)

    def in_units(self, start: int) -> list[str]:
        """The words from a place on, with those of each figure held together as one."""
        units: list[str] = []
        for place, word in enumerate(self.words[start:], start):
            goes_on = units and not self.is_whole(place, place)
            units.append(f"{units.pop()} {word}" if goes_on else word)
        return units

    def is_whole(self, start: int, end: int) -> bool:
        """Whether a run of the words cuts through no figure: "747" holds no "forty seven"."""
        return not any(cut in figure[1:] for figure in self.figures for cut in (start, end))

    def figures_stay(self, heard: list[str], mended: list[str]) -> bool:
        """Whether a mending keeps each word that was written as a figure."""
        written = {self.words[place] for figure in self.figures for place in figure}
        return written.intersection(heard) <= set(mended)


def ways_to_say(text: str) -> list[Reading]:
    """The ways that the text may have been said, the usual one first."""
    if not any(map(str.isnumeric, text)):
        return [Reading(words_of(text))]
    # Few utterances have a figure, so a cold start does not pay for this module.
    from chain_game.words.figures import pieces_of

    return [_joined(pieces) for pieces in islice(product(*pieces_of(text)), MOST_READINGS)]


def spoken(text: str) -> str:
    """The usual reading: "half moon" for "1/2 moon"."""
    return " ".join(ways_to_say(text)[0].words)


def _joined(pieces: tuple[tuple[list[str], bool], ...]) -> Reading:
    words: list[str] = []
    figures = []
    for piece, is_figure in pieces:
        if is_figure:
            figures.append(range(len(words), len(words) + len(piece)))
        words += piece
    return Reading(words, tuple(figures))
