"""Play a household into a new database, as a fixture: python -m tools.checks.make_saved_games FILE

Run it once for each storage format that is released. An earlier format's fixture never changes.
"""

import argparse
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo

EVENING = 1_800_000_000.0
CARD = "fire truck"
CHAINS = ("tree house boat race", "snow ball park bench", "ice cream cheese")
SOLVE = "solve"  # stands for the right guess at the highest gap

# Each is one session: the household, the device, and what is said.
SESSIONS = (
    ("neighbours", "terminal", ("play solo chain words", "hint", "hint", SOLVE, SOLVE, "no")),
    ("default", "terminal", ("play the chain game with Ann and Ben, one link each", "pass", "no")),
    ("default", "terminal", ("no repeats", "relaxed clock for Cy", "be brief", "stop")),
    ("default", "terminal", ("play solo chain words as Ann", "hint", SOLVE, SOLVE, "no")),
    ("default", "terminal", ("play solo chain words as Ben", SOLVE, "hint", "pause")),
    (
        "default",
        "kitchen",
        ("play chain words with Ann and Ben against Cy and Di", SOLVE, "hint", "pause"),
    ),
    (
        "default",
        "terminal",
        (
            "play the chain game with Ann, Ben and Cy, four links each",
            *("truck stop", "pass", "ready", "truck banana", "that counts", "pause"),
        ),
    ),
)


def right_guess(echo: Echo) -> str:
    assert echo.table
    words = next(it for it in map(str.split, CHAINS) if it[0] == echo.table["chain"][0])
    place = echo.table["playable"][0]
    return " ".join(words[place - 1 : place + 1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    fixture = parser.parse_args().file
    with TemporaryDirectory() as folder:
        home = Path(folder)
        deck, chains = home / "deck.txt", home / "chains.txt"
        deck.write_text(CARD, encoding="utf-8")
        chains.write_text("\n".join(CHAINS), encoding="utf-8")
        skill = Skill(Settings(home=home, deck=deck, chains=chains, seed=1))
        for number, (user, device, lines) in enumerate(SESSIONS):
            echo = Echo(skill.invoke, Device(user=user, name=device), EVENING + 120 * number)
            echo.launch()
            for line in lines:
                print(f"{line}: {echo.say(right_guess(echo) if line == SOLVE else line).text}")
        with closing(sqlite3.connect(home / "chain-game.sqlite3")) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with fixture.open("xb") as file:
            file.write((home / "chain-game.sqlite3").read_bytes())


if __name__ == "__main__":
    main()
