"""Say where a pair stands in the word lists, in any spelling, or else where it would go."""

import argparse
import sys

from chain_game.words.forms import key, words_of
from chain_game.words.lexicon import MOST_WORDS, find
from tools.lexicon.lists import WORDLISTS, WordLists, read_lists, split_of
from tools.lexicon.notation import BadList, Entry, Listed, read_lines


def where(pair: str, lists: WordLists) -> str:
    its_key = key(pair)
    entries = [it for it in [*lists.written, *lists.refused] if key(it.text) == its_key]
    entries += [it for it in lists.chance_splits if key(" ".join(split_of(it))) == its_key]
    if entries:
        return "\n".join(map(_described, entries))

    words = words_of(pair)
    first, *rest = words if len(words) > 1 else its_key.split() or [""]
    if not 0 < len(rest) < MOST_WORDS or not first.isascii():
        return f'"{pair}" is not 2 to {MOST_WORDS} English words.'
    path = WORDLISTS / "accepted" / "by_link_word" / f"{first[0]}.txt"
    above = [line.line for line in read_lines(path) if line.text.split()[0] <= first]
    place = f"after line {above[-1]}" if above else "before its first pair"
    known = find(words)
    standing = f"the lexicon has it ({known.known_from})" if known else "nor has the lexicon"
    return (
        f'No list has "{pair}"{", but" if known else ","} {standing}.\n'
        f'To accept it, add "{first} > {"_".join(rest)}" to {path}, {place}.'
    )


def _described(entry: Entry) -> str:
    doubt = ", marked ? as needing a second source" * (isinstance(entry, Listed) and entry.doubtful)
    return f"{entry.place}: {entry.text}{doubt}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", metavar="PAIR", help='such as "fire truck"')
    pairs = parser.parse_args().pairs
    try:
        lists = read_lists()
    except BadList as fault:
        sys.exit(str(fault))
    for pair in pairs:
        print(where(pair, lists))


if __name__ == "__main__":
    main()
