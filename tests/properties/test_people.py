"""Nobody's links, points, rules, wins, results or saved games change but by a move or an answer.

A family keeps its own account of what everyone should have. After each event that is compared with
the view and with the stored JSON, and in the end with what she says.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product
from random import Random

import pytest

from house import House
from stores import HOUSEHOLD

CHAIN = ["apple", "tree", "house", "boat", "race", "track", "suit"]
CAST = ["Ben", "Cy", "Max", "Sean", "John", "Jon", "Ann", "Anne"]
ALIKE = {"John", "Jon", "Ann", "Anne"}  # so they have to be typed
SPARE = ["Otto", "Quinn", "Rex", "Tia", "Uma", "Wes", "Zoë", "Mary Jane"]
GUESTS = [f"Gu{a}{b}zz" for a, b in product("bdfgkm", "aeiou")]
RULES = {
    "helping_hand": "{} needs a hand",
    "relaxed_clock": "more time for {}",
    "extra_links": "give {} an extra link",
}
START, MISS, LINKS = 1000, 10, 5


@dataclass(eq=False)
class Someone:
    name: str
    has: Counter = field(default_factory=Counter)  # wins, rules, and a solo score or result


@dataclass
class Game:
    kind: str
    seats: dict  # links or points, by the set of people in each seat
    away: dict = field(default_factory=dict)

    @property
    def people(self):
        return {it for seat in self.seats for it in seat}

    def seat_of(self, person):
        return next(it for it in self.seats if person in it)

    def reseat(self, old, new):
        self.seats[frozenset(new)] = self.seats.pop(old)

    def by_name(self):
        return {frozenset(it.name for it in seat): held for seat, held in self.seats.items()}


class Account:
    def __init__(self, home, seed, *, is_large):
        self.house = House(home, seed=seed, deck=["fire truck"], chains=[" ".join(CHAIN)])
        self.home, self.rng, self.is_large = self.house.family, Random(seed), is_large
        self.devices, self.in_hand, self.log = ["terminal", "kitchen"], {}, []
        self.is_blind = False  # she may not know everyone just now
        self.start_afresh()
        self.launch()

    def start_afresh(self):
        self.cast, self.guests, self.spare = [*map(Someone, CAST)], [], SPARE[:]
        self.games, self.in_hand = {}, {}

    # Talking to her.

    def say(self, *lines):
        for words in lines:
            self.house.take(["say", words])
            self.log.append(f"{self.devices[0]}> {words}  {self.home.text}")

    def touch(self, command, *people, **slots):
        act = {"command": command, "who": {"names": [it.name for it in people]}, **slots}
        self.house.take(["touch", act])
        self.log.append(f"{self.devices[0]}> {act}  {self.home.text}")

    def ask(self, words, command, *people, **slots):
        if ALIKE & {it.name for it in people} or self.rng.random() < 0.3:
            self.touch(command, *people, **slots)
            return
        words = words.format(*(it.name for it in people))
        if not self.is_blind and any(it.name == "Sean" and it.has for it in people):
            words = words.replace("Sean", "Shaun")
        self.say(words)
        self.agree("confirm")

    def agree(self, *questions):
        while self.home.asking in questions:
            self.say("yes")

    def launch(self, asking=""):
        self.house.take(["launch", asking, self.rng.choice([1, 60])])
        self.log.append(f"{self.devices[0]}> (launch) {asking}  {self.home.text}")
        self.in_hand[self.devices[0]] = None
        if self.home.asking == "resume":
            self.say("no")

    @property
    def game(self):
        return self.games.get(self.in_hand.get(self.devices[0]))

    @property
    def is_down(self):
        return self.house.store.health != "up"

    def pick(self, people):
        if not people:
            raise Nobody
        return self.rng.choice([it for it in self.cast if it in people])

    def seated(self):
        return self.game.people if self.game else set()

    def absent(self):
        """In an outage she cannot tell what a stranger should come with."""
        return {*self.cast} - self.game.people if self.game and not self.is_blind else set()

    def seats_shown(self):
        table = self.home.table
        held = table["links"] or table["scores"]
        return {frozenset(table["teams"].get(it, [it])): held[it] for it in held}

    def whose_turn(self):
        table = self.home.table
        names = table["teams"].get(table["turn"], [table["turn"]])
        return next(it for it in self.game.seats if names[0] in {one.name for one in it})

    # Events.

    def new_game(self):
        if len(self.games) > 12:
            return
        kind, game = self.rng.choice(["chain_game", "chain_words"]), self.game
        people = self.rng.sample(self.cast, self.rng.randint(2, 4))
        if self.games and self.rng.random() < 0.4:
            old = self.rng.choice([*self.games.values()])
            kind, people = old.kind, [it for it in self.cast if it in old.people][:4]
        is_again = game and (game.kind, game.people) == (kind, {*people})
        if is_again and self.is_down:  # then she keeps both
            return
        title = {"chain_game": "the chain game", "chain_words": "chain words"}[kind]
        words = f"play {title} with {', '.join(it.name for it in people)}"
        if ALIKE & {it.name for it in people}:
            self.touch("choose", game=kind)
            self.agree("new_game")
            self.touch("arrange", *people)
        elif not self.is_down and self.rng.random() < 0.5:
            self.launch(words)
            is_again = False
        else:
            self.say(words)
        self.agree("new_game", "arranged", "lineup")
        named = {it.name: it for it in people}
        seats = {frozenset(map(named.get, it)): held for it, held in self.seats_shown().items()}
        assert {it for seat in seats for it in seat} == {*people}
        for (person, *_), held in seats.items():
            due = LINKS + person.has["extra_links"] if kind == "chain_game" else 0
            assert held == due or (self.is_blind and held == LINKS)
        number = self.home.table["sitting"]
        assert number not in self.games
        if is_again:  # she has asked whether to leave it
            del self.games[self.in_hand[self.devices[0]]]
        self.games[number], self.in_hand[self.devices[0]] = Game(kind, seats), number
        self.move()

    def move(self):
        if not self.game:
            return
        self.agree("ready")
        seat, table = self.whose_turn(), self.home.table
        if self.game.kind == "chain_game" and self.game.seats[seat] > 1:
            self.say("pass")
            self.game.seats[seat] -= 1
        elif self.game.kind == "chain_words" and len(table["playable"]) > 1:
            place = table["playable"][0]
            self.say(" ".join(CHAIN[place - 1 : place + 1]))
            self.game.seats[seat] += 10 * self.home.table["streak"]
            self.say("hint")

    def finish(self):
        if game := self.game:
            self.touch("draw")
            leaders = [it for it, held in game.seats.items() if held == max(game.seats.values())]
            for person in set().union(*(leaders if leaders[1:] else game.seats)):
                person.has["wins"] += 1
            del self.games[self.in_hand[self.devices[0]]]

    def join(self):
        game, person = self.game, self.pick(self.absent())
        self.ask("add {}", "join", person)
        if game.kind == "chain_game":
            usual = min(game.seats.values()) + person.has["extra_links"]
            game.seats[frozenset([person])] = game.away.pop(person, usual)
        else:
            names = next(it for it in self.seats_shown() if person.name in it)
            mates = frozenset(it for it in game.people if it.name in names)
            game.seats[mates | {person}] = game.seats.pop(mates, 0) + game.away.pop(person, 0)
        return True

    def leave(self):
        game, person = self.game, self.pick(self.seated())
        seat = game.seat_of(person)
        if len(seat) == 1 and len(game.seats) == 2:  # Alexa would step in
            return False
        self.ask("{} is leaving", "leave", person)
        if len(seat) > 1:
            game.reseat(seat, seat - {person})
        else:
            game.away[person] = game.seats.pop(seat)
        return True

    def hand_over(self, old, new):
        game, seat = self.game, self.game.seat_of(old)
        if not any(new.name in it for it in self.home.table["teams"].values()):
            game.away[old] = game.seats[seat]
        game.reseat(seat, seat - {old} | {new})

    def replace(self):
        old, new = self.pick(self.seated()), self.pick(self.absent())
        if new.name in ALIKE:  # beside its like, a heard name means the one who is seated
            return False
        self.ask("replace {} with {}", "swap", old, new)
        self.hand_over(old, new)
        return True

    def swap(self):
        game, one = self.game, self.pick(self.seated())
        other = self.pick(game.people - game.seat_of(one))
        self.ask("swap {} and {}", "swap", one, other)
        if len(seats := [game.seat_of(one), game.seat_of(other)]) < len(seats[0] | seats[1]):
            held = [game.seats.pop(it) for it in seats]
            game.seats |= {it ^ {one, other}: n for it, n in zip(seats, held, strict=True)}
        return True

    def change_team(self):
        game, one = self.game, self.pick(self.seated())
        other = self.pick(game.people - game.seat_of(one))
        if len(old := game.seat_of(one)) > 1:
            self.touch("move", one, other={"names": [other.name]})
            game.reseat(old, old - {one})
            game.reseat(game.seat_of(other), game.seat_of(other) | {one})
        return len(old) > 1

    def rename_to(self, person, name):
        if name in ALIKE or person.name in ALIKE or self.rng.random() < 0.3:
            self.touch("rename", person, words=name)
        else:
            self.say(f"change {person.name} to {name}")
            self.agree("confirm")

    def rename(self):
        person = self.pick(self.seated())
        if not self.is_blind:
            self.rename_to(person, name := self.spare.pop(0))
            self.spare.insert(self.rng.randrange(3), person.name)
            person.name = name
        return not self.is_blind

    def rename_to_a_known_name(self):
        old = self.pick(self.cast if self.absent() else ())
        new = self.pick({it for it in self.absent() if it.has} - {old})
        if not (old.has or old in self.seated()):
            return False
        self.rename_to(old, new.name)
        if self.home.asking == "one_person":
            assert f"{old.name} and {new.name} one person" in self.home.text
            if self.can_be_one(old, new) and self.rng.random() < 0.6:
                self.say("yes")
                self.make_one(old, new)
                return False
            self.say("no")
        if has_a_seat := old in self.seated():
            self.hand_over(old, new)
        return has_a_seat

    def can_be_one(self, one, other):
        is_a_soloist = [it.has["solo"] or it.has["result"] for it in (one, other)]
        have_met = any({one, other} <= {*it.people, *it.away} for it in self.games.values())
        return not (all(is_a_soloist) or have_met)

    def make_one(self, old, new):
        for rule in ("helping_hand", "relaxed_clock"):
            old.has[rule] *= not new.has[rule]
        new.has += old.has
        for game in self.games.values():
            if old in game.people:
                game.reseat(game.seat_of(old), game.seat_of(old) - {old} | {new})
            if old in game.away:
                game.away[new] = game.away.pop(old)
        self.cast[self.cast.index(old)] = Someone(old.name)

    def rule(self):
        person, rule = self.pick(self.cast), self.rng.choice([*RULES])
        if person.has[rule] > 1 or (self.is_blind and person not in self.seated()):
            return False
        self.ask(RULES[rule], rule, person)
        is_news = rule == "extra_links" or not person.has[rule]
        person.has[rule] += is_news
        if rule == "extra_links" and person in self.seated() and self.game.kind == "chain_game":
            self.game.seats[self.game.seat_of(person)] += 1
        return is_news

    def undo(self):
        """One of the changes above, which tell whether they happened, is taken back."""
        people = [(it, it.name, it.has.copy()) for it in self.cast]
        same = {id(it): it for it in self.cast}
        games, spare = deepcopy(self.games, same), self.spare[:]
        changes = [self.join, self.leave, self.replace, self.swap, self.change_team, self.rule]
        if self.rng.choice([*changes, self.rename, self.rename_to_a_known_name])():
            self.say("undo")
            self.games, self.spare = games, spare
            for person, name, has in people:
                person.name, person.has = name, has

    def solo(self):
        person = self.pick(self.cast)
        has = person.has
        if has["result"] and not self.is_blind:
            return
        self.ask("play solo as {}", "play", person, game="solo")
        self.agree("new_game")
        if self.home.asking == "overheard":
            self.say("no")
        if self.is_blind and "every solo chain" in self.home.text:
            return
        self.in_hand[self.devices[0]] = None
        (score,) = self.seats_shown().values()
        # A chain that is dealt again in an outage counts for nothing.
        counts = score == (has["solo"] or START) and not has["result"]
        assert counts or (self.is_blind and score == START)
        if score > START - 2 * MISS:
            self.say("hint")
            score -= MISS
        if is_finished := has["result"] or self.rng.random() < 0.3:
            self.say(*CHAIN[1:-1])
        if counts:
            has["solo"], has["result"] = (0, score) if is_finished else (score, 0)
        if not self.is_down:
            self.touch("new_game")

    def resume(self):
        person = self.pick({it for game in self.games.values() for it in game.people})
        kind = next(it.kind for it in self.games.values() if person in it.people)
        if self.rng.random() < 0.5:
            self.say("stop")
            self.launch()
        self.agree("ready")
        self.touch("resume", person, game=kind)
        number = self.home.table["sitting"]
        assert person in self.games[number].people
        self.in_hand[self.devices[0]] = number
        if self.in_hand.get(self.devices[1]) == number:  # they have all left the other room
            del self.in_hand[self.devices[1]]

    def other_device(self):
        if self.game and self.home.asking != "ready":
            self.say("wait")  # or the clock would run out
        self.devices.reverse()
        self.house.device(self.devices[0])
        if self.devices[0] not in self.in_hand:
            self.launch()
        else:
            self.say("what's the score")

    def outage(self):
        self.say("what's the score")
        self.house.storage("down")
        self.is_blind = self.is_large
        if self.rng.random() < 0.5:
            self.is_blind = True
            self.launch()
        events = [self.move, self.finish, self.join, self.leave, self.rule, self.undo]
        for event in [
            *self.rng.choices([*events, self.rename], k=2),
            *self.rng.sample([self.new_game, self.solo], self.rng.randint(0, 2)),
            *self.rng.choices(events, k=3),
        ]:
            self.take(event)
        self.house.storage("up")
        self.is_blind = False
        if self.rng.random() < 0.3 and self.in_hand.get(self.devices[1]):
            self.other_device()
            self.finish()
            self.other_device()
        self.say("what's the score")
        if self.home.table["game"] == "solo":
            self.touch("new_game")

    def unconfirmed_save(self):
        self.house.storage("saves unconfirmed")
        self.finish()
        self.say("what's the score")
        self.house.storage("up")
        self.say("what's the score")

    def crowd(self):
        """So many guests that a session can no longer carry the family."""
        if self.is_large:
            self.guests = [Someone(it, Counter(helping_hand=1)) for it in GUESTS]
            self.touch("helping_hand", *self.guests)

    def forget(self):
        was_open = self.devices[1] in self.in_hand
        self.say("forget us", "yes")
        self.start_afresh()
        self.launch()
        if was_open:
            self.in_hand[self.devices[1]] = None
            self.other_device()
            assert "starting afresh" in self.home.text

    def take(self, event):
        with suppress(Nobody):
            event()
        if self.game:
            assert self.seats_shown() == self.game.by_name()

    # Checks.

    def check_storage(self):
        record = json.loads(self.house.store.load(HOUSEHOLD)[0])
        memory, names, has = record["memory"], {}, {}
        for it in memory.get("people", ()):
            name = it.get("renamed") or it["id"].partition("\t")[0]
            assert name not in has, f"there are two of {name}"
            names |= dict.fromkeys([it["id"], *it.get("also", ())], name)
            has[name] = Counter()
        rules = memory.get("rules", {})
        for key, counts in [
            ("wins", memory.get("records", {}).get("wins", {})),
            ("extra_links", rules.get("extra_links", {})),
        ]:
            for player, count in counts.items():
                has[names[player]][key] += count
        for key, those in [("helping_hand", "helped"), ("relaxed_clock", "relaxed")]:
            for player in rules.get(those, ()):
                has[names[player]][key] = 1
        for solo in memory.get("solos", ()):
            has[names[solo["turn"]]]["solo"] += solo.get("score", START)
        for result in self.house.store.results(HOUSEHOLD):
            has[names[result.player]]["result"] += result.score
        due = {it.name: +it.has for it in (*self.cast, *self.guests) if +it.has}
        assert {name: it for name, it in has.items() if it} == due

        saved = {}
        for sitting in (it["sitting"] for it in record.get("shelf", ())):
            game = sitting["game"]
            teams = {it["seat"]: it["members"] for it in sitting.get("teams", ())}
            held = game.get("links") or game.get("scores")
            if held and not game.get("winners") and game.get("stage") != "over":
                seats = {frozenset(map(names.get, teams.get(it, [it]))): held[it] for it in held}
                assert saved.setdefault(game["seed"], seats) == seats
        assert saved == {number: it.by_name() for number, it in self.games.items()}

    def check_what_she_says(self):
        self.launch()
        self.say("what are our records")
        wins = re.findall(
            r"([A-Z][\w ]*?)(?: with \D+)? (\d+)", self.home.text.partition("Wins: ")[2]
        )
        assert dict(wins) == {it.name: str(it.has["wins"]) for it in self.cast if it.has["wins"]}
        for person in self.cast:
            self.touch("results", person)
            chains = (self.home.table["dashboard"] or {"chains": []})["chains"]
            assert sum(it["score"] for it in chains) == person.has["result"]


class Nobody(Exception):
    """There is nobody to whom the event could happen."""


EVENTS = {
    **dict.fromkeys(["new_game", "move", "join", "leave", "undo", "outage", "other_device"], 8),
    **dict.fromkeys(["rename", "rename_to_a_known_name", "rule", "resume", "solo", "crowd"], 6),
    **dict.fromkeys(["replace", "swap", "change_team", "finish", "unconfirmed_save"], 3),
    "forget": 0.7,
}


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("seed", range(10))
def test_nobody_loses_anything(tmp_path, seed, size):
    account = Account(tmp_path, seed, is_large=size == "large")
    try:
        for event in account.rng.choices([*EVENTS], [*EVENTS.values()], k=80):
            account.log.append(f"({event})")
            account.take(getattr(account, event))
            account.check_storage()
        account.check_what_she_says()
    finally:
        print(*account.log, sep="\n")
