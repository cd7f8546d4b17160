"""A family's own deck and chains: what can be played, and why a line cannot."""

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from chain_game.content.own_lines import BadFile, read_lines
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, words_of
from chain_game.words.lexicon import is_combination, split_compound

__all__ = ["BadFile", "read_chains", "read_deck"]

MOST_CARD_WORDS = 3
FEWEST_CHAIN_WORDS = 3
# A chain must fit a screen.
MOST_CHAIN_WORDS = 9
MOST_LETTERS = 15

_COMMANDS = frozenset(
    {"alexa", "cancel", "exit", "help", "next", "no", "pass", "pause", "quit", "ready", "repeat"}
    | {"resume", "rules", "score", "stop", "undo", "yes"}
)

_Entry = TypeVar("_Entry")


class _BadLine(Exception):
    """Why a line cannot be played."""


def read_deck(path: Path) -> tuple[str, ...]:
    """Each card once, as lower-case words: "Lighthouse" is "light house"."""
    cards: dict[str, str] = {}
    for card in _read(path, "cards", {"card", "cards", "combinations", "deck"}, _card):
        cards.setdefault(key(card), card)
    return tuple(cards.values())


def read_chains(path: Path) -> tuple[tuple[str, ...], ...]:
    """The chains in the file's order. Those of three words are one-link chains."""
    return tuple(_read(path, "chains", {"chains", "puzzle", "puzzles"}, _chain))


def _read(
    path: Path, contents: str, title_words: set[str], parse: Callable[[str], _Entry]
) -> list[_Entry]:
    entries: list[_Entry] = []
    lines, faults = read_lines(path, title_words)
    for line in lines:
        try:
            _check_words(line.text)
            entries.append(parse(line.text))
        except _BadLine as cause:
            advice = ". If this line is a title or header, start it with #"
            faults[line.number] = f"{cause}{advice if line is lines[0] else ''}"
    if faults:
        raise BadFile(*(f"{path}, line {number}: {faults[number]}." for number in sorted(faults)))
    if not entries:
        raise BadFile(f"{path}: the file is empty of {contents}. Write one on each line.")
    return entries


def _check_words(text: str) -> None:
    if is_offensive(text):
        raise _BadLine("it holds an offensive word, which Alexa will not say")
    for word in words_of(text):
        letters = word.replace("'", "")
        if not all(unicodedata.name(letter, "").startswith("LATIN") for letter in letters):
            raise _BadLine(f'"{word}" is not in the English alphabet, so it cannot be spelled')
        if len(letters) > MOST_LETTERS:
            raise _BadLine(f'"{word}" is too long: a word has at most {MOST_LETTERS} letters')


def _spellings(words: list[str]) -> list[list[str]]:
    """Each way that a row such as "backache,back-ache" writes one combination, or else the row."""
    for length in range(1, len(words)):
        letters, found = "".join(words[:length]), [words[:length]]
        for word in words[length:]:
            if "".join(found[-1]) == letters:
                found.append([])
            found[-1].append(word)
        is_combined = len(found) < len(words) or split_compound(letters)  # unlike "bye bye"
        if is_combined and all("".join(it) == letters for it in found):
            return found
    return [words]


def _card(text: str) -> str:
    words = words_of(text)
    if not is_combination(" ".join(words)):
        words = max(_spellings(words), key=len)
    card = " ".join(words)
    if card in _COMMANDS:
        raise _BadLine(f'"{card}" is one word, and a command. A card is a combination: "stop sign"')
    if len(words) == 1:
        if compound := split_compound(card):
            return compound
        raise _BadLine(f'"{card}" is only one word. A card needs two, with a space between them')
    if len(words) > MOST_CARD_WORDS and not is_combination(card):
        raise _BadLine(
            f'"{card}" has too many words. Write one card of at most {MOST_CARD_WORDS} on each line'
        )
    return card


def _chain(text: str) -> tuple[str, ...]:
    words = tuple(words_of(text))
    if len(spellings := _spellings(list(words))) > 1:
        longest = max(spellings, key=len)
        once = " ".join(longest)
        raise _BadLine(f'"{once}" is written more than once. Write each word of a chain once')
    if not FEWEST_CHAIN_WORDS <= len(words) <= MOST_CHAIN_WORDS:
        amount = "few" if len(words) < FEWEST_CHAIN_WORDS else "many"
        raise _BadLine(
            f'"{" ".join(words)}" has too {amount} words. '
            f"A chain has {FEWEST_CHAIN_WORDS} to {MOST_CHAIN_WORDS}"
        )
    for written in text.split():
        if any(map(str.isdigit, written)) and len(words_of(written)) > 1:
            raise _BadLine(f'"{written}" cannot be spelled as one word')
    for link in words[1:-1]:
        if not (link.isascii() and link.isalpha()):
            raise _BadLine(f'the missing link "{link}" cannot be spelled with the letters A to Z')
    folded = [fold(word) for word in words]
    for place, word in enumerate(words):
        if folded[place] in folded[:place]:
            raise _BadLine(f'the word "{word}" is in the chain twice')
    return words
