"""Grade every chain by simulated play, and retire the unfair: python -m tools.puzzles.grade

A chain of seven words is graded by its mean misses: 3 if it is hard, 1 if it is easy and suits a
child, and otherwise 2. A chain of three is graded by how often it is solved as a final: 3 if a
wager on it is a real risk for each kind of player, else 1 if it suits a child, else 2 if one
guess in a turn's time may well find it. Grade 0 is retired, and stays so.
"""

from collections import Counter

from chain_game.games.board import GUESS_SECONDS
from chain_game.words.sounds import frequency
from tools.puzzles.collection import POOLS, RETIRED, Chain, Words, read_chains, write_rows
from tools.puzzles.pairs import Pairs
from tools.puzzles.player import Player

EASY_MISSES = 5.0  # and fewer
HARD_MISSES = 6.0  # and more
RISKY = (0.4, 0.7)  # the share of finals that are solved
FAIR_BONUS = (0.25, 0.8)

SEED = "grading"
PLAYS = 100
FINAL_PLAYS = 400


def finalists(pairs: Pairs) -> dict[str, Player]:
    """Nobody knows which is most like a person, so a final must suit them all."""
    return {
        "from both words, easier pairs first": Player(pairs),
        "from both words, commoner words first": Player(pairs, lambda it, _: 2 ** frequency(it)),
        "from one word, in any order": Player(pairs, lambda *_: 1, from_both_words=False),
    }


def one_link_grade(words: Words, pairs: Pairs) -> int:
    shares = (it.solved(words, FINAL_PLAYS, SEED) for it in finalists(pairs).values())
    least, most = RISKY
    if least <= (share := next(shares)) <= most and all(least <= it <= most for it in shares):
        return 3
    if share > most and pairs.suits_a_child(words):
        return 1
    as_a_bonus = Player(pairs).solved(words, FINAL_PLAYS, SEED, GUESS_SECONDS)
    return 2 if FAIR_BONUS[0] <= as_a_bonus <= FAIR_BONUS[1] else RETIRED


def grade_of(chain: Chain, pairs: Pairs) -> int:
    if not pairs.is_fair(chain.words):
        return RETIRED
    if len(chain.words) == 3:
        return one_link_grade(chain.words, pairs)
    misses = Player(pairs).mean_misses(chain, PLAYS, SEED)
    if misses >= HARD_MISSES:
        return 3
    return 1 if misses <= EASY_MISSES and pairs.suits_a_child(chain.words) else 2


def main() -> None:
    pairs = Pairs()
    for pool in POOLS:
        chains = [
            it if it.grade == RETIRED else it._replace(grade=grade_of(it, pairs))
            for it in read_chains(pool)
        ]
        write_rows(pool, (it.row for it in chains))
        print(pool, dict(sorted(Counter(it.grade for it in chains).items())))


if __name__ == "__main__":
    main()
