"""Give a day to the solo chains that have none, in whole weeks: python -m tools.puzzles.days

The day's chain is the same on every install, so days.tsv is only ever appended to.
A week goes by grade first, so add one chain of grade 1 and one of grade 3 in every seven.
"""

from collections.abc import Iterator, Sequence

from tools.puzzles.collection import Chain, Words, dealt, read_rows, runs, write_rows
from tools.puzzles.grade import PLAYS, SEED
from tools.puzzles.pairs import Pairs
from tools.puzzles.player import Player

STEPS = (0, 1, 2, 4, 5, 6, 3)  # how hard each day is, from Monday
ADULT_PAIR = 0.6  # in misses: the simulated player knows every pair, but a family may not
APART = {1: 21, 2: 84}  # the days before a word, or a pair, should come back
_CHOICES = 30  # the newest go first, since households may have played the others


def new_days(waiting: Sequence[Chain], past: Sequence[Chain], pairs: Pairs) -> Iterator[Chain]:
    def hardness(chain: Chain) -> float:
        misses = Player(pairs).mean_misses(chain, PLAYS, SEED)
        return misses + ADULT_PAIR * pairs.grades(chain.words).count(3)

    def staleness(chain: Chain) -> float:
        return sum(
            len(run) ** 2 * max(0, 1 - (today - last_met[run]) / APART[len(run)])
            for run in runs(chain.words, *APART)
            if run in last_met
        )

    weeks = len(waiting) // 7
    ranked = sorted(waiting[len(waiting) % 7 :], key=lambda it: (it.grade, hardness(it)))
    steps = [
        sorted(ranked[step * weeks : (step + 1) * weeks], key=waiting.index, reverse=True)
        for step in STEPS
    ]
    last_met: dict[Words, int] = {}
    for today in range(len(past) + 7 * weeks):
        if today < len(past):
            chain = past[today]
        else:
            chain = min(steps[today % 7][:_CHOICES], key=staleness)
            steps[today % 7].remove(chain)
            yield chain
        last_met |= dict.fromkeys(runs(chain.words, *APART), today)


def main() -> None:
    rows, solos = read_rows("days"), {it.id: it for it in dealt("solo")}
    past = [solos.pop(id_) for (id_,) in rows]
    added = [[it.id] for it in new_days(list(solos.values()), past, Pairs())]
    write_rows("days", rows + added)
    print(f"{len(added)} days added, {len(rows) + len(added)} in all")


if __name__ == "__main__":
    main()
