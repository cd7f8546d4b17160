"""Simulated people, who play from the public view. Their abilities are assumed, not measured."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec import Struct

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo, Heard
from chain_game.games import rival
from chain_game.games.board import Gap, Side
from chain_game.host.view import Table
from chain_game.words.forms import link_words
from chain_game.words.judge import Verdict, judge

THINKING_SECONDS = 3
EVENING = 1_800_000_000
_MOST_TURNS = 3000
_PLAIN_WORDS = ("big", "little", "red", "blue", "happy", "silly", "old", "tiny")


class Player(Struct, frozen=True):
    ability: rival.Ability
    invents: float = 0  # with a helping hand and a blank mind, how often they make a pair up
    solves_clues: float = 0


CHILD = Player(rival.Ability(grade=1, blanks=0, slips=0.4, lapses=0.2), 0.5, 0.7)
ADULT = Player(rival.Ability(grade=3, blanks=0.2, slips=0.2, lapses=0.08))
EXPERT = Player(rival.Ability(grade=3, blanks=0, slips=0))


class Evening:
    """One game at a virtual Echo. Anyone who is not named in `players` is `anyone`."""

    def __init__(self, seed: int, anyone: Player, players: Mapping[str, Player] | None = None):
        self.seconds = 0.0  # of talk, thought and delay
        self._seed, self._rng = seed, Random(seed)
        self._anyone, self._players = anyone, players or {}
        self._chain: list[str] = []
        self._tried: dict[object, tuple[str, ...]] = {}
        self._clues_asked = 0
        self._has_a_clue = False

    def play(self, *opening: str) -> Iterator[Heard]:
        with TemporaryDirectory() as home:
            echo = Echo(Skill(Settings(home=Path(home), seed=self._seed)).invoke, Device(), EVENING)
            yield echo.launch()
            for words in opening:
                yield (heard := echo.say(words))
            for _ in range(_MOST_TURNS):
                if heard.view.winners:
                    self.seconds = echo.now - EVENING
                    return
                words = self._words(heard.view)
                yield (heard := echo.say(words, THINKING_SECONDS))
            raise RuntimeError(f"Game {self._seed} is stuck: {words!r} gets {heard.text!r}")

    def _words(self, table: Table) -> str:
        player = self._players.get(table.turn or "", self._anyone)
        if table.asking == "combination":
            return self._combination(table, player)
        if table.asking in ("link", "guess"):
            return self._guess(table, player)
        return "half" if table.asking == "wager" else "ready"

    def _combination(self, table: Table, player: Player) -> str:
        previous, chance = table.combination or "", self._rng.random
        self._chain = [] if table.length == 1 else self._chain
        self._chain += [it.combination for it in table.played if it.combination not in self._chain]
        has_a_clue, self._has_a_clue = self._has_a_clue, False
        if has_a_clue:
            ways = rival.ways_on(previous, 1, "us") if chance() < player.solves_clues else []
        else:
            ways = rival.answers(previous, player.ability, "us", self._rng)
        for answer in ways:
            judged = judge(previous, answer, used=self._chain, spent_link=table.spent_link)
            if judged.verdict is Verdict.ACCEPTED:
                return answer
        if table.turn not in table.helped:
            return "pass"
        if not has_a_clue and self._clues_asked < 3:
            self._clues_asked, self._has_a_clue = self._clues_asked + 1, True
            return "give me a clue"
        made_up = f"{self._rng.choice(_PLAIN_WORDS)} {link_words(previous)[-1]}"
        return made_up if chance() < player.invents else "pass"

    def _guess(self, table: Table, player: Player) -> str:
        chain, hints, gaps = table.chain or (), table.hints or (), {}
        for side, place in zip(Side, table.playable, strict=False):
            where = (chain[0], chain[-1], place)
            tried = self._tried.get(where, ())
            gaps[side] = (
                where,
                Gap(side, chain[place - 1], chain[place + 1], hints[place] or "", tried),
            )
        side, word = rival.guess(
            [it for _, it in gaps.values()], chain, player.ability, "us", self._rng
        )
        where, gap = gaps[side]
        if word is None:
            return "pass"
        self._tried[where] = (*gap.tried, word)
        return gap.pairs(word)[0]
