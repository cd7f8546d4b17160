"""Plays simulated games through the virtual Echo, and prints the pace and Alexa's strength.

Usage: python -m tools.benchmarks.play [--games N]
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from msgspec import Struct

from chain_game.alexa import clock
from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.games import rival
from chain_game.games.board import Gap, Side
from chain_game.games.seats import ALEXA, Level

THINKING_SECONDS = 3


class Player(Struct, frozen=True):
    """A simulated person, who plays from the public view as Alexa does."""

    name: str
    ability: rival.Ability


CHILD = Player("a child", rival.Ability(grade=1, blanks=0.2, slips=0.4))
ADULT = Player("an adult", rival.Ability(grade=3, blanks=0.08, slips=0.2))


def play(opening: str, player: Player, seed: int) -> Iterator[Heard]:
    luck = Random(seed)
    tried: dict[object, tuple[str, ...]] = {}
    with TemporaryDirectory() as home:
        echo = Echo(Skill(Settings(home=Path(home), seed=seed)).invoke, Device())
        yield echo.launch()
        heard = echo.say(opening)
        while heard.table and not heard.table["winners"]:
            yield heard
            heard = echo.say(_words(heard.table, player.ability, tried, luck), THINKING_SECONDS)
        yield heard


def _words(
    table: Json, ability: rival.Ability, tried: dict[object, tuple[str, ...]], luck: Random
) -> str:
    if table["asking"] == "combination":
        played = {it["combination"] for it in table["played"]}
        answers = rival.answers(table["combination"], ability, "us", luck)
        return next((it for it in answers if it not in played), "pass")
    if table["asking"] == "wager":
        return "half"
    if table["asking"] not in ("link", "guess"):
        return "ready"
    chain, gaps = table["chain"], {}
    for side, place in zip(Side, table["playable"], strict=False):
        where = (chain[0], chain[-1], place)
        letters = table["hints"][place] or ""
        gaps[side] = (
            where,
            Gap(side, chain[place - 1], chain[place + 1], letters, tried.get(where, ())),
        )
    side, word = rival.guess([gap for _, gap in gaps.values()], chain, ability, "us", luck)
    where, gap = gaps[side]
    if word is None:
        return "pass"
    tried[where] = (*gap.tried, word)
    return gap.pairs(word)[0]


def print_pace(games: int) -> None:
    firsts, between = [], []
    for seed in range(games):
        heard = list(play("play the chain game with Ann, Ben and Cy", ADULT, seed))
        firsts.append(len(heard[0].text) + len(heard[1].text))
        between += [
            len(it.text)
            for it in heard[2:]
            if it.table and it.table["length"] > 1 and it.table["turn"]
        ]
    print(f"The Chain Game: at most {max(firsts)} characters up to the first turn, and a median")
    print(f"  of {median(between):.0f} between good answers")

    matches = [list(play("play chain words with Ann and Ben", ADULT, it)) for it in range(games)]
    between = [len(it.text) for match in matches for it in match[2:-1]]
    turns = mean(len(match) - 2 for match in matches)
    minutes = mean(sum(clock.duration(it.speech) for it in match) for match in matches) / 60
    print(f"Chain Words: a median of {median(between):.0f} characters between guesses;")
    print(f"  a match has {turns:.0f} turns and {minutes:.1f} minutes of speech and sounds")


def print_strength(games: int) -> None:
    def alexas_wins(game: str, level: Level, player: Player) -> str:
        endings = (
            list(play(f"play {game} against Alexa on {level}", player, it))[-1]
            for it in range(games)
        )
        winners = [it.table["winners"] for it in endings if it.table]
        return f"{100 * mean((ALEXA in it) / len(it) for it in winners):.0f}%"

    below = {upper: Player(f"{lower}", rival.ABILITIES[lower]) for lower, upper in pairwise(Level)}
    for game in ("the chain game", "chain words"):
        for level, player in ((Level.EASY, CHILD), *below.items()):
            print(f"{game}: {level} beats {player.name} in {alexas_wins(game, level, player)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    games = parser.parse_args().games
    print_pace(games)
    print_strength(games)


if __name__ == "__main__":
    main()
