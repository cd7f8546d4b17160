"""Entries that repeat or contradict another, in the same list or across lists."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import key
from tools.lexicon.lists import WordLists, split_of
from tools.lexicon.notation import BadList, Entry, texts


def check_as_written(lists: WordLists) -> None:
    """What shows in the text alone, so that a build can stop before it writes anything."""
    listed = {*texts(lists.familiar), *texts(lists.accepted)}
    refuse(
        repeats([*lists.written, *lists.refused]),
        repeats(pair for pair, _ in lists.variants),
        (
            pair.fault("is in neither the familiar nor the accepted list")
            for pair, _ in lists.variants
            if pair.text not in listed
        ),
        repeats([*lists.true_splits, *lists.chance_splits]),
        (
            it.fault("splits at an affix, so it belongs in chance_splits.txt")
            for it in lists.compounds
            if lists.has_affix(*split_of(it))
        ),
        repeats(lists.spellings, lambda text: text.partition(">")[0]),
        repeats(lists.forms, lambda text: text.partition(">")[0]),
        repeats(chain(*lists.offensive.values())),
        *map(repeats, [lists.extra_words + lists.recent_words, lists.adult_words]),
        *map(repeats, [*lists.affixes.values(), *lists.function_words.values()]),
    )


def check_as_heard(lists: WordLists) -> None:
    """What shows once plurals, spellings and compounds are folded, by the built tables of words."""
    # The familiar list may grade two forms of a pair, since puzzles use both: time(s) table.
    familiar = {key(it.text): it for it in lists.familiar}
    wanted = [*familiar.values(), *lists.accepted, *lists.everyday]
    chance = {key(" ".join(split_of(it))): it for it in lists.chance_splits}
    refuse(
        repeats([*wanted, *lists.refused], key),
        (
            it.fault(f"is a chance split at {chance[key(it.text)].place}")
            for it in lists.accepted + lists.everyday
            if key(it.text) in chance
        ),
        (
            spelling.fault(f'is not a spelling of "{pair.text}"')
            for pair, spellings in lists.variants
            for spelling in spellings
            if key(spelling.text) != key(pair.text)
        ),
        (it.fault("is stopped by the family filter") for it in wanted if is_offensive(it.text)),
    )


def repeats(entries: Iterable[Entry], same: Callable[[str], str] = str) -> Iterator[str]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        first = seen.setdefault(same(entry.text), entry)
        if first is not entry:
            spelling = "" if first.text == entry.text else f'as "{first.text}" '
            yield entry.fault(f"is already listed {spelling}at {first.place}")


def refuse(*faults: Iterable[str]) -> None:
    if message := "\n".join(chain(*faults)):
        raise BadList(message)
