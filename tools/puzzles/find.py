"""Find new cards and chains in the familiar list: python -m tools.puzzles.find solo 5 --seed 1

Read every candidate aloud. Put what is weak in tools/puzzles/wordlists, and search again. Then
repeat the command with --append, write any meaning that is missing, and run
tests/test_collection.py, which holds the standards.

The search only aims at a grade: a chain gets the one that tools.puzzles.grade gives it. Long chains
are limited by the words that both end one pair and begin another, so new pairs between those add
the most. A theme's subject is listed in tools/puzzles/wordlists/themes.
"""

import argparse
import heapq
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random

from chain_game.words.forms import fold
from tools.lexicon.notation import BadList
from tools.puzzles.collection import GRADES, POOLS, Chain, Words, dealt, read_rows, write_rows
from tools.puzzles.grade import grade_of
from tools.puzzles.pairs import THEMES, Pairs
from tools.puzzles.search import Search

FEWEST_WAYS_ON = 4  # from each word of a card, that a ten-year-old knows


def new_chains(pool: str, theme: str, grades: Sequence[int], seed: int) -> list[list[str]]:
    pairs = Pairs()
    met = (it.words for it in dealt(*POOLS) if it.theme == theme)
    search = Search(pairs, met, Random(seed), theme)
    found = search.find_all(3 if pool == "one_link" else 7, grades)
    chains = (
        Chain(f"{POOLS[pool]}{number:03}", 0, words, theme)
        for number, words in enumerate(found, start=len(read_rows(pool)) + 1)
    )
    return [it._replace(grade=grade_of(it, pairs)).row for it in chains]


def new_cards(grade: int, count: int) -> list[list[str]]:
    """The unused pairs whose poorer word has most ways on for a child."""
    pairs = Pairs()
    ways_on = Counter(
        word
        for listed in pairs.familiar
        if listed.grade != 3 and not listed.region
        for word in set(map(fold, listed.text.split()))
    )

    def fewest_ways_on(card: Words) -> int:
        return min(ways_on[fold(word)] for word in card) - 1

    taken = {row[2] for row in read_rows("cards")}
    fresh = (
        card for card, it in pairs.usable.items() if it.grade == grade and it.text not in taken
    )
    return [
        [str(grade), pairs.usable[card].region or "", " ".join(card)]
        for card in heapq.nlargest(count, fresh, key=fewest_ways_on)
        if fewest_ways_on(card) >= FEWEST_WAYS_ON
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", choices=["cards", *POOLS])
    parser.add_argument("count", type=int, help="how many to find of each grade")
    parser.add_argument("--grades", type=int, nargs="+", choices=GRADES, default=GRADES)
    parser.add_argument("--theme", choices=THEMES, default="", help="for theme_chains")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--append", action="store_true", help="add what is found to the pool")
    options = parser.parse_args()
    if bool(options.theme) != (options.pool == "theme_chains"):
        parser.error("theme_chains needs a --theme, and no other pool takes one")

    try:
        if options.pool == "cards":
            grades = (grade for grade in options.grades if grade < 3)
            rows = [row for grade in grades for row in new_cards(grade, options.count)]
        else:
            aims = [*options.grades] * options.count
            rows = new_chains(options.pool, options.theme, aims, options.seed)
    except BadList as faults:
        sys.exit(str(faults))
    for row in rows:
        print(*row, sep="\t")
    if options.append:
        write_rows(options.pool, read_rows(options.pool) + rows)


if __name__ == "__main__":
    main()
