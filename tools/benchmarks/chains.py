"""Measure how hard the shipped chains are: python -m tools.benchmarks.chains

It is a simulation, and tools/puzzles/player.py states its assumptions. The seed is not the one
that the chains were graded with.
"""

import argparse
from calendar import day_name
from dataclasses import replace
from random import Random
from statistics import fmean

from chain_game.games.board import GUESS_SECONDS, Puzzle
from chain_game.games.match import FINAL_SECONDS
from tools.puzzles.collection import GRADES, POOLS, Words, dealt, read_rows, runs
from tools.puzzles.grade import finalists
from tools.puzzles.pairs import Pairs
from tools.puzzles.player import Player
from tools.puzzles.search import other_answers


def show(name: str, figure: str) -> None:
    print(f"  {name:<62}{figure:>8}")


def one_guess(pairs: Pairs, plays: int, seed: str) -> None:
    def solved(player: Player, gaps: list[Words], seconds: float = FINAL_SECONDS) -> str:
        return f"{fmean(player.solved(it, plays, seed, seconds) for it in gaps):.0%}"

    player = Player(pairs)
    easy, bonus, finals = ([it.words for it in dealt("one_link") if it.grade == n] for n in GRADES)
    print(f"Finals solved at the first guess, of {len(finals)}, by a player who thinks")
    for name, finalist in finalists(pairs).items():
        show(f"of 8 pairs {name}", solved(finalist, finals))
    for many in (4, 6, 10, 12):
        at_that_pace = replace(player, seconds_a_pair=FINAL_SECONDS / (many + 0.5))
        show(f"of {many} pairs from both words, easier pairs first", solved(at_that_pace, finals))
    show("of one pair, and checks nothing", solved(player, finals, seconds=0))

    gaps = [run for it in dealt("main") for run in runs(it.words, 3)]
    luck = Random(seed)
    first_guesses = [
        is_right
        for it in dealt("main")
        for _ in range(plays)
        for gap, is_right in player.play(Puzzle(it.id, it.words), luck)
        if not gap.tried
    ]
    print("Solved at the first guess by the first of those players")
    show("a main chain's gaps, as they are played", f"{fmean(first_guesses):.0%}")
    show("a main chain's last gap, in a turn's time", solved(player, gaps, GUESS_SECONDS))
    show("a main chain's last gap, in a final's time", solved(player, gaps))
    show("a bonus chain, in a turn's time", solved(player, bonus, GUESS_SECONDS))
    show("a child's final", solved(player, easy))


def misses(pairs: Pairs, plays: int, seed: str) -> None:
    player, solos = Player(pairs), {it.id: it for it in dealt("solo")}
    days = [player.mean_misses(solos[id_], plays, seed) for (id_,) in read_rows("days")]
    print(f"Mean misses, over {len(days)} days")
    for weekday, name in enumerate(day_name):
        show(name, f"{fmean(days[weekday::7]):.2f}")
    show("Saturday's over Monday's", f"{fmean(days[5::7]) / fmean(days[::7]):.2f}")
    for grade in GRADES:
        chains = [it for it in dealt("main") if it.grade == grade]
        mean = fmean(player.mean_misses(it, plays, seed) for it in chains)
        show(f"the {len(chains)} main chains of grade {grade}", f"{mean:.2f}")


def second_answers(pairs: Pairs) -> None:
    gaps = [run for it in dealt(*POOLS) for run in runs(it.words, 3)]
    print(f"Of {len(gaps):,} gaps, those where a second word fits both sides")
    show("a familiar one", str(sum(len(pairs.between(it[0], it[2])) > 1 for it in gaps)))
    share = fmean(bool(other_answers(*it)) for it in gaps)
    show("a common one that the judge accepts", f"{share:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=20, help="of each chain")
    parser.add_argument("--seed", default="benchmark")
    options, pairs = parser.parse_args(), Pairs()
    one_guess(pairs, options.plays, options.seed)
    misses(pairs, options.plays, options.seed)
    second_answers(pairs)


if __name__ == "__main__":
    main()
