"""Families play through kills, outages, repeats, two devices, forgetting and changes of player.

Usage: python -m tools.checks.faults [--events N] [--seed N]

promises.py says what is checked after each event. What happened is printed as JSON.
The events are seeded, but when a kill lands is a race, so two runs differ a little.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.games import rival
from chain_game.host.view import Table
from tools.checks.promises import SECRET_GUESS, SECRET_WAGER, Ledger, first_name, held_in
from tools.stand_ins.process import Health, Process

EVENTS_A_HOUSEHOLD = 500
EVENING = 1_800_000_000.0
# No word is in two chains, or in her own lines, so one that she says too soon is plain to see.
MAIN = ["tree house boat race", "snow ball park bench", "peanut butter knife edge"]
ONE_LINK = ["ice cream cheese", "rain coat hanger", "sun flower pot", "dog fish cake"]
FILES = [
    {"chains": [*MAIN, *ONE_LINK], "deck": ["bus stop", "tea party", "lunch box"]},
    {"chains": [MAIN[0], ONE_LINK[0]], "deck": ["fire truck"]},
    {"chains": MAIN[1:], "deck": ["tea party", "lamp post"]},
]
NAMES = [
    *("Abigail", "Benjamin", "Charlotte", "Dominic", "Eleanor", "Frederick", "Georgia", "Harriet"),
    *("Isabel", "Jonathan", "Katherine", "Leonard", "Matilda", "Nicholas", "Olivia", "Patrick"),
]
ALIKE = ["John", "Jon", "Anne", "Ann"]  # guests, whose names are typed
GAMES = [
    "play the chain game with {} and {}, two links each",
    "play chain words with {} and {}",
    "play solo chain words as {}",
]


class _NoAnswer(Exception):
    pass


class Household:
    def __init__(self, home: Path, rng: Random) -> None:
        self._home, self._rng = home, rng
        self._names = NAMES[:]
        self._requests: list[tuple[Json, Json | None]] = []  # with the response, if it was saved
        self._is_fatal = False
        self.process = Process(self._settings(FILES[0]))
        self.ledger = Ledger(home / "chain-game.sqlite3", [it.split() for it in MAIN + ONE_LINK])
        self._echos = [Echo(self._send, Device(name=it), EVENING) for it in ("kitchen", "den")]
        self.events: dict[Callable[[], None], float] = {
            self.turn: 58,
            self.join: 4,
            self.leave: 3,
            self.replacement: 1.5,
            self.rename: 2,
            self.rename_to_a_known_name: 1.5,
            self.look_alike: 2,
            self.undo: 2,
            self.new_game: 2,
            self.resume: 1,
            self.outage_at_launch: 1,
            self.kill: 5,
            self.outage: 2,
            self.recovery: 6,
            self.repeat: 4,
            self.other_device: 2.5,
            self.walking_away: 2,
            self.changed_files: 1,
            self.forgetting: 0.5,
        }

    def turn(self) -> None:
        self._say(self._words(self._view()) if self._echos[0].listening else None)

    def join(self) -> None:
        self._change_seats("join", self._rng.choice(ALIKE))

    def leave(self) -> None:
        self._change_seats("leave", self._somebody())

    def replacement(self) -> None:
        self._change_seats("swap", self._somebody(), self._rng.choice(ALIKE))

    def rename(self) -> None:
        """A surname comes or goes, so the ledger still knows them by their first name."""
        first, _, surname = (name := self._somebody()).partition(" ")
        self._change_seats("rename", name, words=first if surname else f"{first} Smith")

    def rename_to_a_known_name(self) -> None:
        """Only with storage up, since otherwise she cannot know that the name is known."""
        seated = {first_name(it) for it in self._seated()}
        known = [it for it in self.ledger.names().values() if first_name(it) not in seated]
        if known and self.process.health is Health.UP:
            self._change_seats("rename", self._somebody(), words=self._rng.choice(known))

    def look_alike(self) -> None:
        name = self._rng.choice(ALIKE)
        heard = self._change_seats("helping_hand", name)
        exact = rf"hand for {name}(\.| with )"  # as in "John with an H"
        assert not heard or re.search(exact, heard.text), f"not {name}: {heard.text}"

    def undo(self) -> None:
        """Only of a change of seats. The ledger cannot follow a win that is taken back."""
        before = self._at_rest()
        heard = self._change_seats("join", self._rng.choice(ALIKE))
        if heard and held_in(heard.view) != held_in(before) and (heard := self._say("undo")):
            self.ledger.undone(before, heard)

    def new_game(self) -> None:
        if self._echos[0].listening:
            self._say(self._rng.choice(GAMES).format(*self._rng.sample(self._names[:2], 2)))

    def resume(self) -> None:
        if self._echos[0].listening:
            self._say({"command": "resume", "who": {"names": [self._rng.choice(ALIKE)]}})

    def outage_at_launch(self) -> None:
        self.process.health = Health.DOWN
        self._say(None)

    def kill(self) -> None:
        self._is_fatal = True
        self.turn()

    def outage(self) -> None:
        self.process.health = self._rng.choice((Health.DOWN, Health.UNCONFIRMED))

    def recovery(self) -> None:
        self.process.health = Health.UP

    def repeat(self) -> None:
        """One of the last few requests comes again, and nobody hears the answer."""
        saved = [it for it in self._requests[-4:] if it[1]]
        if saved and self.process.health is Health.UP:
            (request, response), before = self._rng.choice(saved), self.ledger.record()
            again = self.process.invoke(request)
            assert self.ledger.record() == before, "a repeated request was played twice"
            if response and request is self._requests[-1][0]:
                assert again["response"] == response["response"], "it was answered differently"

    def other_device(self) -> None:
        self._echos[1].now = self._echos[0].now
        self._echos.reverse()

    def walking_away(self) -> None:
        if self._echos[0].listening and self._rng.random() < 0.5:
            self._say("pause")
        self._echos[0].listening = False
        self._echos[0].now += self._rng.choice((30, 3600))

    def changed_files(self) -> None:
        self.process.kill()
        self.process.settings = self._settings(self._rng.choice(FILES))
        self.process.start()
        self._requests.clear()

    def forgetting(self) -> None:
        """They come back under new names, so an old one in the database is a broken promise."""
        if not self._echos[0].listening:
            self._say(None)
        if (
            len(self._names) > 2
            and (heard := self._say("forget us"))
            and heard.view.asking == "forget_us"
        ):
            self.ledger.may_be_forgotten()
            if self._echos[0].say("yes").view.forgotten:
                self.ledger.forgotten(self._names[:2])
                del self._names[:2]

    def _view(self) -> Table:
        return Heard((), True, self._echos[0].table).view

    def _seated(self) -> list[str]:
        table = self._view()
        return [it for seat in held_in(table) for it in sorted(seat) if it != "Alexa"]

    def _somebody(self) -> str:
        return self._rng.choice(self._seated() or ALIKE)

    def _at_rest(self) -> Table:
        """Stopping the clock also pays for any silence, which would seem to be the next event's."""
        table = self._view()
        is_timed = table.asking in ("combination", "link", "guess", "wager")
        if self._echos[0].listening and is_timed and table.game != "solo":
            self._say({"command": "wait"})
        return self._view()

    def _change_seats(self, command: str, *names: str, words: str = "") -> Heard | None:
        """In a game for several, while she waits for a move."""
        before = self._at_rest()
        if not self._echos[0].listening or before.asking != "ready" or before.game == "solo":
            return None
        heard = self._say({"command": command, "who": {"names": names}, "words": words})
        if heard and heard.view.asking == "one_person":
            heard = self._say("no")
        if heard and heard.view.sitting == before.sitting:
            self.ledger.reseated(before, heard.view, [*names, words])
            return heard
        return None

    def _say(self, words: str | Json | None) -> Heard | None:
        """With no words it is a launch, and an act is a touch."""
        echo = self._echos[0]
        try:
            if isinstance(words, dict):
                heard = echo.touch(words)
            else:
                heard = echo.launch() if words is None else echo.say(words)
        except _NoAnswer:
            echo.listening = False
            self.ledger.unanswered([*self._names[:2], *ALIKE, "Alexa"])
            return None
        if words is None:
            self.ledger.launched(echo.device.name, heard)
        is_up = self.process.health is Health.UP
        self.ledger.answered(echo.device.name, heard, is_storage_up=is_up)
        return heard

    def _send(self, request: Json) -> Json:
        before, is_fatal, self._is_fatal = self.ledger.record(), self._is_fatal, False
        response = self.process.die_over(request, self._rng) if is_fatal else None
        if is_fatal:
            self.process.start()
            if response is None and self._rng.random() < 0.5:  # or else it is sent again
                raise _NoAnswer
        response = response or self.process.invoke(request)
        is_saved = self.process.health is Health.UP and self.ledger.record() != before
        self._requests.append((request, response if is_saved else None))
        return response

    def _words(self, table: Table) -> str:
        rng = self._rng
        if table.asking == "combination":
            ways = rival.ways_on(table.combination or "", 3, None)[:4]
            return rng.choice(
                [*ways, "pass", "pass", f"{table.combination} giraffe", "that counts"]
            )
        if table.asking == "wager":
            return rng.choice((SECRET_WAGER, SECRET_WAGER, "repeat"))
        if table.asking in ("link", "guess"):
            assert table.chain
            chain = next(it for it in map(str.split, MAIN + ONE_LINK) if it[0] == table.chain[0])
            right = " ".join(chain[table.playable[0] - 1 : table.playable[0] + 1])
            wrong = SECRET_GUESS if table.secret else "hint"
            return rng.choice((right, right, right, wrong, "read the chain"))
        if table.asking in ("ready", "new_game", "lineup", "confirm") or (
            table.asking == "resume" and rng.random() < 0.8
        ):
            return "yes"
        if table.asking in ("forget_us", "overheard", "one_person"):
            return "no"
        return rng.choice(GAMES).format(*rng.sample(self._names[:2], 2))

    def _settings(self, files: dict[str, list[str]]) -> Settings:
        for name, lines in files.items():
            (self._home / name).write_text("\n".join(lines), encoding="utf-8")
        return Settings(home=self._home, deck=self._home / "deck", chains=self._home / "chains")


def run(events: int, seed: int) -> dict[str, Counter[str]]:
    happened, turns = Counter[str](), Counter[str]()
    for first in range(0, events, EVENTS_A_HOUSEHOLD):
        # Whether an answer outruns its kill varies, so the events have a generator of their own.
        draws = Random(f"events {seed} {first}")
        with TemporaryDirectory() as home:
            household = Household(Path(home), Random(f"play {seed} {first}"))
            kinds, weights = zip(*household.events.items(), strict=True)
            try:
                for event in draws.choices(
                    kinds, weights, k=min(EVENTS_A_HOUSEHOLD, events - first)
                ):
                    event()
                    household.ledger.check_storage()
                    happened[event.__name__] += 1
            finally:
                household.process.kill()
            turns += household.ledger.turns
    return {"events": happened, "turns": turns}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(json.dumps(run(arguments.events, arguments.seed), indent=1))


if __name__ == "__main__":
    main()
