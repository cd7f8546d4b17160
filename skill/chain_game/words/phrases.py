"""Take a gap's neighbour off a guess that came as a phrase or a compound."""

from collections.abc import Sequence

from chain_game.words.forms import parts_of
from chain_game.words.letters import as_letters, is_letter_name, is_spelling, likeliest_letters
from chain_game.words.lexicon import is_combination, is_word
from chain_game.words.offers import is_chatter
from chain_game.words.sameness import bare, same_word
from chain_game.words.spelling import is_finished, is_whole_word

_JOINERS = frozenset({"a", "an", "and", "for", "n", "of", "the"})
_LONGEST_ENDING = 3  # more than this is a word of its own, perhaps a family's


def neighbour_in(word: str, neighbours: Sequence[str]) -> str | None:
    return next((given for given in neighbours if same_word(word, bare(given))), None)


def split_phrase(words: list[str], neighbours: Sequence[str]) -> tuple[list[str], str | None]:
    """The words of the guess itself, and the neighbour that was said with them, if any."""
    # Among several words, a bare letter is part of a spelling, though C sounds like SEA.
    beside = [
        neighbour_in(word, neighbours) if len(word) > 1 or len(words) == 2 else None
        for word in words
    ]
    if len(words) < 2 or not any(beside):
        return words, None
    exact = [word if word in neighbours else None for word in words]
    if len(words) == 2 and all(beside) and any(exact):
        beside = exact  # "shopping bag", between SHOP and BAG
    if len(words) > 2 and all(map(is_letter_name, words)) and not _has_word_apart(words, beside):
        return words, None  # "sea a tea" is CAT, even below SEA
    if beside[-1] and not beside[-2]:
        return _before(words[:-1], beside[-1]) or (words[-1:], None)
    place = max(place for place, neighbour in enumerate(beside[:-1]) if neighbour)
    after = words[place + 1 :]
    return after, beside[place] if _is_one_guess(after) else None


def _has_word_apart(words: list[str], beside: list[str | None]) -> bool:
    """Whether a neighbour that is also a letter's name stands by a whole word: "b l u e sea"."""
    if is_finished(likeliest_letters(as_letters(words))):
        return False
    return any(
        beside[end] and is_finished(likeliest_letters(as_letters(rest)))
        for end, rest in ((0, words[1:]), (-1, words[:-1]))
    )


def _before(words: list[str], neighbour: str) -> tuple[list[str], str] | None:
    """The guess in "key ring", "k e y ring" or "bed of roses". "The ring" holds none."""
    if is_spelling(as_letters(words)):
        return words, neighbour
    while words and words[-1] in _JOINERS:
        words = words[:-1]
    if not words or (is_chatter(words[-1]) and not is_combination(f"{words[-1]} {neighbour}")):
        return None
    return words[-1:], neighbour


def _is_one_guess(words: list[str]) -> bool:
    offered = [word for word in words if word not in _JOINERS]
    return len(offered) <= 1 or is_word("".join(offered)) or is_spelling(as_letters(words))


def split_off(word: str, neighbours: Sequence[str]) -> tuple[str, str] | None:
    """The guess in a compound, and its neighbour: HOUSE in "treehouse", but no PET in "carpet"."""
    if neighbour_in(word, neighbours):
        return None
    for neighbour in neighbours:
        for form in (bare(neighbour), bare(neighbour) + "s"):
            tail, head = word.removeprefix(form), word.removesuffix(form)
            if tail != word and _is_compound(form, tail, guessed=tail):
                return tail, neighbour
            if head != word and _is_compound(head, form, guessed=head):
                return head, neighbour
    return None


def _is_compound(head: str, tail: str, guessed: str) -> bool:
    word = head + tail
    if not is_word(word):
        return is_whole_word(guessed) or len(guessed) > _LONGEST_ENDING
    is_listed = len(parts_of(word)) > 1 or is_combination(f"{head} {tail}")
    return is_listed and is_whole_word(guessed)
