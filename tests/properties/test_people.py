"""Any run of joins, leaves, renames and team changes loses no one's links, rules or results."""

import re
from random import Random

import pytest

from scripts import CHAINS

NAMES = [
    "Ann",
    "Ben",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kim",
    "Lou",
    "Mary Jane",
]
SPARE = ["Nan", "Ken", "Otto", "Pia", "Quinn", "Rex", "Sue", "Tia", "Uma", "Vic", "Wes", "Zoë"]


class Household:
    """Keeps its own account of everyone, by the name that they have now."""

    def __init__(self, home, rng):
        self.home, self.rng = home, rng
        self.everyone, self.spare = NAMES[:6], list(SPARE)
        self.relaxed, self.wins, self.finished, self.held = set(), set(), set(), {}
        home.launch()
        for name in rng.sample(self.everyone, 2):
            home.say(f"play solo as {name}", "I give up", "yes")
            self.finished.add(name)
        loser, winner = rng.sample(self.everyone, 2)
        home.say(f"play the chain game with {loser}, {winner} with one link each", "pass")
        self.wins.add(winner)
        for name in rng.sample(self.everyone, 2):
            home.say(f"more time for {name}")
            self.relaxed.add(name)

    @property
    def seated(self):
        table = self.home.table
        seats = table["links"] or table["scores"]
        return [it for seat in seats for it in table["teams"].get(seat, [seat]) if it != "Alexa"]

    def rename(self):
        old, new = self.rng.choice(self.seated), self.spare.pop(0)
        self.home.say(f"change {old} to {new}")
        self.spare.append(old)
        self.everyone[self.everyone.index(old)] = new
        for group in (self.relaxed, self.wins, self.finished):
            if old in group:
                group ^= {old, new}
        if old in self.held:
            self.held[new] = self.held.pop(old)
        assert new in self.seated

    def join(self):
        if absent := [it for it in self.everyone if it not in self.seated]:
            names = self.rng.sample(absent, min(len(absent), self.rng.randint(1, 2)))
            self.home.say(f"add {' and '.join(names)}")
            assert set(names) <= set(self.seated)

    def leave(self):
        if len(self.seated) > 2:
            name = self.rng.choice(self.seated)
            self.home.say(f"{name} is leaving")
            assert name not in self.seated

    def change_teams(self):
        before = sorted(self.seated)
        one, other = self.rng.sample(before, 2)
        self.home.say(self.rng.choice([f"swap {one} and {other}", f"put {one} on {other}'s team"]))
        assert sorted(self.seated) == before

    def lose_a_link(self):
        table = self.home.table
        if table["links"] and table["turn"] and table["links"][table["turn"]] > 1:
            self.held[table["turn"]] -= 1
            self.home.say("pass", "ready")

    def check_links(self):
        for name, links in (self.home.table["links"] or {}).items():
            assert self.held.setdefault(name, links) == links

    def check_the_rest(self):
        rules = self.home.say("what are the house rules").text
        records = self.home.say("what are our records").text
        assert set(re.split(", | and ", re.search("clock for (.*?):", rules)[1])) == self.relaxed
        assert set(re.findall(r"([A-Z][\w ]*?) 1\b", records.partition("Wins: ")[2])) == self.wins
        for name in self.everyone:
            has_finished = (
                f"{name} has finished 1 chain" in self.home.say(f"how is {name} doing").text
            )
            assert has_finished == (name in self.finished)


@pytest.mark.parametrize("game", ["the chain game", "chain words"])
@pytest.mark.parametrize("seed", range(8))
def test_nobody_loses_anything(family, game, seed):
    rng = Random(seed)
    house = Household(family(seed=seed, chains=CHAINS), rng)
    house.home.say(f"play {game} with {', '.join(house.everyone[:4])} with four links each")
    changes = [house.rename, house.join, house.leave, house.change_teams, house.lose_a_link]
    for _ in range(25):
        house.check_links()
        rng.choice(changes)()
    house.check_links()
    house.check_the_rest()
    house.home.say("stop")
    house.home.start("resume")
    house.check_the_rest()
