"""Plays whole games at a virtual Echo, for benchmarks and tests."""

from collections.abc import Iterator
from random import Random

from chain_game.alexa.skill import Json
from chain_game.content.box import Box
from chain_game.devices.echo import Echo, Heard
from chain_game.games import rival

GAMES = (
    "play the chain game with Ann, Ben and Cy",
    "play the chain game against Alexa",
    "play chain words with Ann and Ben",
    "play solo chain words",
)


def next_words(table: Json, luck: Random, accuracy: float) -> str:
    """What a family says next: often a good answer, and otherwise a miss."""
    is_right = luck.random() < accuracy
    if table["asking"] == "combination":
        ways = rival.ways_on(table["combination"], 3, None)
        misses = ("pass", f"um {table['combination']} aardvark", "what was that noise")
        return luck.choice(ways if is_right and ways else misses)
    if table["asking"] in ("link", "guess"):
        box, shown, place = Box(), table["chain"], table["playable"][0]
        piles = [box.main_chains(grade)[1] for grade in (1, 2, 3)]
        for puzzle in (it for pile in (*piles, box.solo_chains()) for it in pile):
            pairs = zip(shown, puzzle.words, strict=False)
            if is_right and all(seen in (None, word) for seen, word in pairs):
                return " ".join(puzzle.words[place - 1 : place + 1])
        return luck.choice(("house", "w a t e r", "hint", "light"))
    return {"wager": "wager ten", "players": "Ann"}.get(table["asking"], "ready")


def play(echo: Echo, game: str, luck: Random, accuracy: float = 0.7) -> Iterator[Heard]:
    yield echo.launch()
    yield echo.say(game)
    while echo.table and not echo.table["winners"]:
        yield echo.say(next_words(echo.table, luck, accuracy))
    yield echo.say("no")
