"""The Chain Game. Each move is a pure function; docs/rules.md has the rules that they cite."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from chain_game.games.events import (
    ChainBroken,
    Doubted,
    Events,
    Fault,
    GameWon,
    KnockedOut,
    Linked,
    LinkLost,
    Refused,
    TiebreakBegan,
)
from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import leftwards, renaming

LINKS_IN_THE_BOX = 36
TURN_SECONDS = 5
FREE_DOUBTS = 2
# The game rides in every response, which has a size limit.
REMEMBERED_COMBINATIONS = 120


class ChainGame(Struct, Game, frozen=True):
    kind: ClassVar[str] = "chain_game"

    seed: int
    players: tuple[str, ...]  # in seat order, since JSON objects need not keep theirs
    links: dict[str, int]
    timekeeper: str
    turn: str
    played: tuple[str, ...] = ()  # the game's combinations, cards included, latest last
    length: int = 0  # of the chain in play or just broken, its card included
    longest: int = 0
    moves: int = 0
    link: str | None = None  # the word that the last answer carried over
    linker: str | None = None  # who gave that answer
    refused: bool = False
    doubts: int = 0
    disputed: str | None = None  # this turn's answer that the table may still allow
    broken_by: Fault | None = None
    last_timekeeper: str | None = None  # from a break until the next card
    contenders: tuple[str, ...] = ()  # those still in the tiebreak
    winners: tuple[str, ...] = ()

    @property
    def links_by_seat(self) -> dict[str, int]:
        return {name: self.links[name] for name in self.players}

    @property
    def chain(self) -> tuple[str, ...]:
        return self.played[-self.length :] if self.length else ()

    @property
    def combination(self) -> str:
        return self.played[-1]

    @property
    def starter(self) -> str:
        """C3: the player on the Timekeeper's left answers the card."""
        return _next_player(self, self.timekeeper)

    @property
    def needs_card(self) -> bool:
        return not self.winners and (self.broken_by is not None or not self.played)

    @property
    def has_begun(self) -> bool:
        return self.moves > 1 or self.broken_by is not None

    @property
    def is_over(self) -> bool:
        return bool(self.winners)


Outcome = tuple[ChainGame, Events]


def most_links(seats: int) -> int:
    return LINKS_IN_THE_BOX // seats


def usual_links(seats: int) -> int:
    """C1."""
    return 5 if seats <= 4 else 3


def opening_links(
    players: tuple[str, ...], asked_for: int | None, extra: Mapping[str, int]
) -> dict[str, int]:
    """C1: what the table asked for, as far as the box allows."""
    each = min(asked_for or usual_links(len(players)), most_links(len(players)))
    links = dict.fromkeys(players, each)
    for player in players:
        links[player] += min(extra.get(player, 0), LINKS_IN_THE_BOX - sum(links.values()))
    return links


def new_game(links: dict[str, int], seed: int) -> ChainGame:
    """C3: the last seat is the first Timekeeper."""
    players = tuple(links)
    return ChainGame(seed, players, links, timekeeper=players[-1], turn=players[0])


def read_card(game: ChainGame, card: str) -> ChainGame:
    game = replace(
        _extend(game, card), length=1, link=None, linker=None, broken_by=None, last_timekeeper=None
    )
    return replace(afresh(game), turn=game.starter)


def link_up(game: ChainGame, combination: str, link: str | None) -> Outcome:
    """C4: a good answer joins the chain, and play passes left."""
    linked = replace(
        afresh(_extend(game, combination)),
        length=game.length + 1,
        link=link,
        linker=game.turn,
        turn=_next_player(game, game.turn),
    )
    return linked, (Linked(game.turn, combination),)


def doubt(game: ChainGame, *, any_number: bool = False) -> Outcome:
    """T5: the first two unsure verdicts of a turn are free."""
    if game.doubts >= FREE_DOUBTS:
        return refuse(game, Fault.UNCLEAR, any_number=any_number)
    return replace(game, doubts=game.doubts + 1), (Doubted(game.turn),)


def refuse(
    game: ChainGame, fault: Fault, disputed: str | None = None, *, any_number: bool = False
) -> Outcome:
    """T4: one more go, then the horn. Against a real clock, any number of goes."""
    if game.refused and not any_number:
        return break_chain(game, fault, disputed)
    game = replace(game, refused=True, disputed=disputed or game.disputed)
    return game, (Refused(game.turn, fault),)


def break_chain(game: ChainGame, fault: Fault, disputed: str | None = None) -> Outcome:
    """C7: the player loses a link, or in a tiebreak their place."""
    player = game.turn
    game = replace(
        game,
        broken_by=fault,
        last_timekeeper=game.timekeeper,
        disputed=disputed or game.disputed,
        longest=max(game.longest, game.length),
    )
    game, cost = _knock_out(game, player) if game.contenders else _take_link(game, player)
    return replace(game, timekeeper=_next_timekeeper(game)), (ChainBroken(player, fault), *cost)


def mend(game: ChainGame) -> ChainGame:
    """A1: the same turn, as if the chain had not just broken."""
    player = game.turn
    if game.contenders and game.links[player]:
        back_in = tuple(name for name in game.players if name in (player, *game.contenders))
        game = replace(game, contenders=back_in)
    else:
        game = replace(set_links(game, player, game.links[player] + 1), contenders=())
    timekeeper = game.last_timekeeper if game.last_timekeeper in game.links else game.timekeeper
    return replace(
        afresh(game), timekeeper=timekeeper, last_timekeeper=None, broken_by=None, winners=()
    )


def vote_down(game: ChainGame, answers_back: int = 1) -> Outcome:
    """A2: an answer comes off the chain with any after it, and is a break for whoever gave it."""
    game = mend(game) if game.broken_by else afresh(game)
    assert game.linker is not None
    ring = [
        name
        for name in leftwards(game.players, game.linker)
        if name in (game.contenders or game.players)
    ]
    game = replace(
        game,
        played=game.played[:-answers_back],
        length=game.length - answers_back,
        turn=ring[-answers_back],
        linker=None,
    )
    return break_chain(game, Fault.VOTED_DOWN)


def afresh(game: ChainGame) -> ChainGame:
    """The same turn, as if nothing had been tried yet."""
    return replace(game, refused=False, doubts=0, disputed=None)


def set_links(game: ChainGame, player: str, links: int) -> ChainGame:
    """Seats a newcomer at the end of the ring, or changes what a player holds."""
    players = game.players if player in game.players else (*game.players, player)
    return replace(game, players=players, links={**game.links, player: links})


def share_out(game: ChainGame, links: Mapping[str, int]) -> ChainGame:
    """Everyone's links at once. Nobody is put out by it."""
    return replace(game, links={name: max(1, links[name]) for name in game.players})


def leave(game: ChainGame, player: str) -> Outcome:
    if game.turn == player:
        # Their break can no longer be appealed, as a pass cannot.
        passed = Fault.PASSED if game.broken_by else None
        game = replace(afresh(game), turn=_next_player(game, player), broken_by=passed)
    if game.timekeeper == player:
        # The seat on their right keeps the same player on the Timekeeper's left.
        game = replace(game, timekeeper=leftwards(game.players, player)[-2])
    game = replace(
        game,
        players=tuple(name for name in game.players if name != player),
        links={name: links for name, links in game.links.items() if name != player},
        linker=None if game.linker == player else game.linker,
    )
    return _knock_out(game, player) if player in game.contenders else (game, ())


def rename(game: ChainGame, old: str, new: str) -> ChainGame:
    now = renaming(old, new)
    return replace(
        game,
        players=tuple(map(now, game.players)),
        links={now(name): links for name, links in game.links.items()},
        timekeeper=now(game.timekeeper),
        turn=now(game.turn),
        last_timekeeper=game.last_timekeeper and now(game.last_timekeeper),
        linker=game.linker and now(game.linker),
        contenders=tuple(map(now, game.contenders)),
        winners=tuple(map(now, game.winners)),
    )


def _extend(game: ChainGame, combination: str) -> ChainGame:
    played = (*game.played, combination)[-REMEMBERED_COMBINATIONS:]
    return replace(game, played=played, moves=game.moves + 1)


def _take_link(game: ChainGame, player: str) -> Outcome:
    """C8: the game ends when a player has no links. C9: those tied for most go on."""
    left = game.links[player] - 1
    game = set_links(game, player, left)
    lost = LinkLost(player, left)
    if left:
        return game, (lost,)
    most = max(game.links.values())
    leaders = tuple(name for name in game.players if game.links[name] == most)
    if len(leaders) == 1:
        return replace(game, winners=leaders), (lost, GameWon(leaders))
    return replace(game, contenders=leaders), (lost, TiebreakBegan(leaders))


def _knock_out(game: ChainGame, player: str) -> Outcome:
    """C9: the last one in wins."""
    rest = tuple(name for name in game.contenders if name != player)
    game = replace(game, contenders=rest)
    if len(rest) == 1:
        return replace(game, winners=rest), (KnockedOut(player), GameWon(rest))
    return game, (KnockedOut(player),)


def _next_player(game: ChainGame, after: str) -> str:
    playing = game.contenders or game.players
    return next(name for name in leftwards(game.players, after) if name in playing)


def _next_timekeeper(game: ChainGame) -> str:
    """C3, C9: one seat left, skipping those in the tiebreak."""
    ring = leftwards(game.players, game.timekeeper)
    return next((name for name in ring if name not in game.contenders), ring[0])
