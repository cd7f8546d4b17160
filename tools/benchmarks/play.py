"""Plays simulated games through the virtual Echo, and prints how she hosts and how she plays.

Usage: python -m tools.benchmarks.play [--games N] [PART ...]

tools/stand_ins/players.py states what is assumed of the players.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from statistics import mean, median

from chain_game.devices.echo import Heard
from chain_game.devices.playback import seconds_to_play
from chain_game.games import rival
from chain_game.games.seats import ALEXA, Level
from chain_game.words.judge import Verdict, judge
from tools.stand_ins.players import ADULT, CHILD, EXPERT, Evening, Player

GAME = "play the chain game with Ann, Ben and Cy"
MATCH = "play chain words with Ann and Ben"
_PLENTY = 10  # easy ways on


def pace(games: int) -> None:
    played = [list(Evening(seed, ADULT).play(GAME)) for seed in range(games)]
    good = [it for game in played for last, it in pairwise(game[1:]) if _is_linked(last, it)]
    remarks = mean(it.text != f"{it.view.turn}: {it.view.combination}." for it in good)
    seconds = [seconds_to_play(it.speech) for it in good]
    print(f"Characters up to the first turn: {max(len(it[0].text + it[1].text) for it in played)}")
    print(f"Good answers that draw a remark: {remarks:.0%}")
    print(
        f"Her time between good answers: median {median(seconds):.2f} s, most {max(seconds):.2f} s"
    )
    matches = [list(Evening(seed, ADULT).play(MATCH)) for seed in range(games)]
    minutes = mean(sum(seconds_to_play(it.speech) for it in match) for match in matches) / 60
    print(
        f"A match: {mean(map(len, matches)) - 2:.0f} turns, and {minutes:.1f} minutes of her speech"
    )
    children = [list(Evening(seed, CHILD).play(MATCH)) for seed in range(games)]
    rivals = [list(Evening(seed, ADULT).play("play against Alexa")) for seed in range(games)]
    for title, evenings in (
        ("a game", played),
        ("a game against her", rivals),
        ("a match", matches),
        ("a children's match", children),
    ):
        commonest = [Counter(_sentences(it)).most_common(1)[0] for it in evenings]
        line, most = max(commonest, key=lambda it: it[1])
        print(f"The commonest line in {title}: at most {most} times ({line!r})")


def helping(games: int) -> None:
    for title, opening in (("without", []), ("with", ["Max is six"])):
        endings = (
            list(
                Evening(seed, ADULT, {"Max": CHILD}).play(
                    *opening, "play the chain game with Ann, Max and Ben"
                )
            )[-1]
            for seed in range(games)
        )
        print(
            f"A child's wins against two adults, {title} a helping hand: {_share(endings, 'Max')}"
        )


def quick(games: int) -> None:
    tables = ("Ann and Ben", "Ann, Ben, Cy, Di, Ed and Flo")
    for names, (title, player) in product(tables, (("adults", ADULT), ("experts", EXPERT))):
        evenings = [Evening(seed, player) for seed in range(games)]
        played = [list(it.play(f"play a quick game with {names}")) for it in evenings]
        minutes = [it.seconds / 60 for it in evenings]
        turns = [has for game in played for has in _ways_on_at_each_turn(game)]
        print(
            f"A quick game for {names}, as {title}:"
            f" one winner in {mean(len(it[-1].view.winners) == 1 for it in played):.0%};"
            f" no way on in {turns.count(False)} of {len(turns)} turns;"
            f" median {median(minutes):.1f} minutes, longest {max(minutes):.1f}"
        )


def _ways_on_at_each_turn(game: Sequence[Heard]) -> Iterable[bool]:
    """Whether the judge would accept any familiar pair."""
    used: set[str] = set()
    for table in (it.view for it in game if it.view.asking == "combination"):
        used = {it.combination for it in table.played} | (used if table.length > 1 else set())
        previous, spent = table.combination or "", table.spent_link
        ways = rival.ways_on(previous, 3, "us")
        verdicts = (judge(previous, it, used=used, spent_link=spent).verdict for it in ways)
        yield Verdict.ACCEPTED in verdicts


def strength(games: int) -> None:
    below = {
        upper: (f"{lower}", Player(rival.ABILITIES[lower])) for lower, upper in pairwise(Level)
    }
    for game in ("the chain game", "chain words"):
        for level, (name, player) in ((Level.EASY, ("a child", CHILD)), *below.items()):
            opening = f"play {game} against Alexa on {level}"
            endings = (list(Evening(seed, player).play(opening))[-1] for seed in range(games))
            print(f"{game}: {level} beats {name} in {_share(endings, ALEXA)}")
    evenings = (Evening(seed, ADULT).play("play against Alexa on normal") for seed in range(games))
    stumping = [
        it.view.combination or ""
        for game in evenings
        for it in game
        if it.horn and it.view.broken_by == ALEXA
    ]
    easy = mean(len(rival.ways_on(it, 1, "us")) >= _PLENTY for it in stumping)
    print(f"Her breaks on normal at a pair with ten easy ways on: {easy:.0%} of {len(stumping)}")


def _is_linked(last: Heard, heard: Heard) -> bool:
    return heard.view.turn is not None and heard.view.length > max(1, last.view.length)


def _sentences(evening: Sequence[Heard]) -> Iterable[str]:
    """All but each reply's last, which is its prompt. Names and numbers make no difference."""
    for heard in evening:
        for sentence in re.split(r"(?<=[.!?]) ", heard.text)[:-1]:
            yield re.sub(r"\d+|Ann|Ben|Cy", "_", sentence)


def _share(endings: Iterable[Heard], player: str) -> str:
    return f"{mean((player in it.view.winners) / len(it.view.winners) for it in endings):.0%}"


def main() -> None:
    parts = {part.__name__: part for part in (pace, helping, quick, strength)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments.games)


if __name__ == "__main__":
    main()
