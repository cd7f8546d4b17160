"""Deals seeds, cards and chains, and keeps the household's place in each pile."""

from collections.abc import Sequence

from chain_game.content.box import Box, draw
from chain_game.content.calendar import OWN
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.seats import rng
from chain_game.host.state.session import Session


class Dealer:
    def __init__(self, session: Session, box: Box, region: str | None, seed: str) -> None:
        self._session = session
        self._box = box
        self._region = region
        self._seed = seed

    @property
    def box(self) -> Box:
        """With the household's theme in it."""
        return self.box_of(self._session.memory.rules.theme)

    def box_of(self, theme: str) -> Box:
        own = self._session.memory.own_words if theme == OWN else ()
        deck = [it.words for it in own if not it.is_chain]
        chains = [tuple(it.words.split()) for it in own if it.is_chain]
        return self._box.themed(theme, deck, chains) if theme else self._box

    def next_seed(self) -> int:
        memory = self._session.memory
        self._session.memory = replace(memory, games=memory.games + 1)
        return rng(self._seed, memory.games + 1).getrandbits(32)

    def draw_card(self) -> str:
        pile, cards = self.box.cards(self._region, self._session.memory.rules.easy)
        return cards[self._draw(pile, cards)]

    def draw_puzzle(self, pile: str, puzzles: Sequence[Puzzle]) -> Puzzle:
        return puzzles[self._draw(pile, [puzzle.id for puzzle in puzzles])]

    def _draw(self, pile: str, names: Sequence[str]) -> int:
        memory = self._session.memory
        index, place = draw(names, memory.seed, memory.places.get(pile, 0))
        self._session.memory = replace(memory, places={**memory.places, pile: place})
        return index
