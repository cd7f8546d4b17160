"""The Chain Game. Each move is a pure function; docs/rules.md has the rules that they cite."""

from collections.abc import Mapping
from typing import ClassVar

from chain_game.games.events import (
    ChainBroken,
    Events,
    Fault,
    GameWon,
    KnockedOut,
    Linked,
    LinkLost,
    Refused,
    TiebreakBegan,
    Tightened,
    WhistleBlown,
    WhistleNear,
)
from chain_game.games.feats import Feats, Go, after
from chain_game.games.frozen import Plain, replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, leftwards, renaming, rng, swapped

LINKS_IN_THE_BOX = 36
TURN_SECONDS = 5
FREE_DOUBTS = 2
CLUES_A_GAME = 3  # H1
SHARED_LINKS = 3  # H2
# H3. A chain of this length needs a fresh link word, and one of these a quicker answer.
QUICK_LINKS = 2
FRESH_LINK_FROM = 5
SECONDS_FROM = {9: 4, 13: 3}
QUICK_GAME_LENGTH = 32  # in answers, with a card and a horn counting as one each
QUICK_TIEBREAK_LENGTH = 11
WHISTLE_WARNING = 6
FREE_STALLS = 2
# The game rides in every response, which has a size limit.
REMEMBERED_COMBINATIONS = 120
OPEN_GOES = 3  # a vote can reach back over a break and two answers


class ChainGame(Plain, Game, frozen=True, tag_field="kind", tag="chain_game"):
    kind: ClassVar[str] = "chain_game"

    seed: int
    players: tuple[str, ...]  # in seat order, since JSON objects need not keep theirs
    links: dict[str, int]
    timekeeper: str
    turn: str
    played: tuple[str, ...] = ()  # the game's combinations, cards included, latest last
    length: int = 0  # of the chain in play or just broken, its card included
    longest: int = 0  # of the chains before that one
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
    doubted: tuple[str, ...] = ()  # this turn's words that she was unsure of
    quick: bool = False
    quick_from: int = 0  # how far the game had got when it turned quick
    stalls: int = 0  # this turn's
    goes: int = 0  # that people have had
    open_goes: tuple[Go, ...] = ()  # the latest, which the table may yet overrule
    settled: dict[str, Feats] = {}  # the earlier ones, summed up by person
    clues: dict[str, int] = {}  # that each person has had
    noticed: int = 0  # the move that she last remarked on
    away: dict[str, int] = {}  # the links of those who have left

    @property
    def rota(self) -> int:
        return self.goes

    @property
    def is_sound(self) -> bool:
        named = {self.turn, self.timekeeper, *self.contenders, *self.winners}
        named |= {self.linker} if self.linker else set()
        is_seated = named <= set(self.players) and sorted(self.players) == sorted(self.links)
        has_links = all(0 <= it <= LINKS_IN_THE_BOX for it in self.links.values())
        return is_seated and has_links and self.length >= bool(self.played) >= bool(self.length)

    @property
    def feats(self) -> dict[str, Feats]:
        """H6: what each person has done, by the goes that stand."""
        return after(self.settled, self.open_goes)

    @property
    def answers(self) -> int:
        """H2: the score of those who play together."""
        return sum(it.answers for player, it in self.feats.items() if player != ALEXA)

    @property
    def needs_fresh_link(self) -> bool:
        return self.quick and self.length >= FRESH_LINK_FROM

    @property
    def seconds(self) -> int:
        """For a device that keeps its own time."""
        reached = (it for length, it in SECONDS_FROM.items() if self.length >= length)
        return min(reached, default=TURN_SECONDS) if self.quick else TURN_SECONDS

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


Moved = tuple[ChainGame, Events]


def links_by_seat(game: ChainGame) -> dict[str, int]:
    return {name: game.links[name] for name in game.players}


def longest_chain(game: ChainGame) -> int:
    return max(game.longest, game.length)


def most_links(seats: int) -> int:
    return LINKS_IN_THE_BOX // seats


def usual_links(seats: int) -> int:
    """C1."""
    return 5 if seats <= 4 else 3


def opening_links(players: tuple[str, ...], each: int, extra: Mapping[str, int]) -> dict[str, int]:
    """C1: what the table asked for, as far as the box allows. Head starts come first."""
    spare = LINKS_IN_THE_BOX - sum(extra.get(it, 0) for it in players)
    each = max(1, min(each, spare // len(players)))
    links = dict.fromkeys(players, each)
    for player in players:
        links[player] += min(extra.get(player, 0), LINKS_IN_THE_BOX - sum(links.values()))
    return links


def new_game(links: dict[str, int], seed: int, *, quick: bool = False) -> ChainGame:
    """C3: the last seat is the first Timekeeper."""
    players = tuple(links)
    return ChainGame(seed, players, links, timekeeper=players[-1], turn=players[0], quick=quick)


def read_card(game: ChainGame, card: str) -> ChainGame:
    game = _after_a_go(game) if game.broken_by else game
    game = replace(_extend(game, card), longest=longest_chain(game), length=1, link=None)
    game = replace(game, linker=None, broken_by=None, last_timekeeper=None)
    return replace(afresh(game), turn=game.starter)


def link_up(game: ChainGame, go: Go, link: str | None) -> Moved:
    """C4: a good answer joins the chain, and play passes left."""
    linked = replace(
        add_link(_after_a_go(_noting(game, go)), go.combination, link),
        linker=game.turn,
        turn=_next_player(game, game.turn),
    )
    linked, pressure = _pressure(linked) if game.quick else (linked, ())
    return linked, (Linked(game.turn, go.combination), *pressure)


def add_link(game: ChainGame, combination: str, link: str | None) -> ChainGame:
    """H1: one that is nobody's answer, so the turn stays where it is."""
    game = afresh(_extend(game, combination))
    return replace(game, length=game.length + 1, link=link, linker=None)


def doubt(game: ChainGame, words: str, disputed: str | None) -> ChainGame:
    """T5: the first two unsure verdicts of a turn are free."""
    return replace(overhear(game, words, disputed), doubts=game.doubts + 1)


def overhear(game: ChainGame, words: str, disputed: str | None) -> ChainGame:
    """T5: these words are believed if they come again."""
    doubted = (*game.doubted[-FREE_DOUBTS:], words)
    return replace(game, doubted=doubted, disputed=disputed or game.disputed)


def stall(game: ChainGame) -> ChainGame:
    return replace(game, stalls=game.stalls + 1)


def set_quick(game: ChainGame, quick: bool) -> ChainGame:
    """A game that turns quick in the middle has a whole quick game's length still to go."""
    return replace(game, quick=quick, quick_from=_progress(game))


def mark_noticed(game: ChainGame) -> ChainGame:
    return replace(game, noticed=game.moves)


def use_clue(game: ChainGame, person: str) -> ChainGame:
    return replace(game, clues={**game.clues, person: game.clues.get(person, 0) + 1})


def give_back(game: ChainGame, seat: str, person: str) -> ChainGame:
    """H1: a link, to somebody who has just been given a helping hand, and so their clues."""
    game = set_links(game, seat, min(game.links[seat] + 1, LINKS_IN_THE_BOX))
    return replace(game, clues={person: 0, **game.clues})


def refuse(game: ChainGame, fault: Fault, disputed: str | None = None) -> Moved:
    """T4: a buzz, and another try."""
    game = replace(game, refused=True, disputed=disputed or game.disputed)
    return game, (Refused(game.turn, fault),)


def break_chain(game: ChainGame, person: str, fault: Fault, disputed: str | None = None) -> Moved:
    """C7: the person's seat loses a link, or in a tiebreak its place."""
    player = game.turn
    game = replace(
        _noting(game, Go(person)),
        broken_by=fault,
        last_timekeeper=game.timekeeper,
        disputed=disputed or game.disputed,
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
    game = replace(afresh(game), timekeeper=timekeeper, open_goes=game.open_goes[:-1])
    return replace(game, last_timekeeper=None, broken_by=None, winners=())


def vote_down(game: ChainGame, answers_back: int = 1) -> Moved:
    """A2: an answer comes off the chain with any after it, and is a break for whoever gave it."""
    game = mend(game) if game.broken_by else replace(afresh(game), winners=())
    assert game.linker is not None
    ring = [
        name
        for name in leftwards(game.players, game.linker)
        if name in (game.contenders or game.players)
    ]
    struck = game.open_goes[-answers_back:]
    game = replace(
        game,
        open_goes=game.open_goes[:-answers_back],
        played=game.played[:-answers_back],
        length=game.length - answers_back,
        turn=ring[-answers_back],
        goes=game.goes - (ring[-answers_back] != ALEXA),
        linker=None,
    )
    return break_chain(game, struck[0].person if struck else game.turn, Fault.VOTED_DOWN)


def finish(game: ChainGame, *, as_a_draw: bool) -> Moved:
    """C10: whoever leads wins. A tie goes to a tiebreak, unless the table calls it a draw."""
    leaders = game.contenders or _leaders(game)
    is_a_draw = as_a_draw or bool(game.contenders)
    game = replace(afresh(game), broken_by=Fault.STOPPED, linker=None)
    if len(leaders) > 1 and not is_a_draw:
        return replace(game, contenders=leaders), (TiebreakBegan(leaders),)
    winners = game.players if is_a_draw and len(leaders) == 1 else leaders
    return replace(game, winners=winners), (GameWon(winners),)


def afresh(game: ChainGame) -> ChainGame:
    """The same turn, as if nothing had been tried yet."""
    return replace(game, refused=False, doubts=0, disputed=None, doubted=(), stalls=0)


def set_links(game: ChainGame, player: str, links: int) -> ChainGame:
    """Seats a newcomer at the end of the ring, or changes what a player holds."""
    players = game.players if player in game.players else (*game.players, player)
    return replace(game, players=players, links={**game.links, player: links})


def share_out(game: ChainGame, links: Mapping[str, int]) -> ChainGame:
    """Everyone's links at once. Nobody is put out by it."""
    held = {name: min(max(1, links[name]), LINKS_IN_THE_BOX) for name in game.players}
    return replace(game, links=held)


def leave(game: ChainGame, player: str) -> Moved:
    if game.turn == player:
        game = replace(afresh(game), turn=_next_player(game, player))
        if game.broken_by:  # so nothing before it can be overruled any more
            game = replace(game, broken_by=Fault.STOPPED, linker=None)
    if game.timekeeper == player:
        # The seat on their right keeps the same player on the Timekeeper's left.
        game = replace(game, timekeeper=leftwards(game.players, player)[-2])
    game = replace(
        game,
        players=tuple(name for name in game.players if name != player),
        links={name: links for name, links in game.links.items() if name != player},
        linker=None if game.linker == player else game.linker,
        away={**game.away, player: game.links[player]},
    )
    return _knock_out(game, player) if player in game.contenders else (game, ())


def hand_over(game: ChainGame, old: str, new: str, is_leaving: bool) -> ChainGame:
    """Another player takes a seat as it stands."""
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
        away={**game.away, old: game.links[old]} if is_leaving else game.away,
    )


def swap_seats(game: ChainGame, one: str, other: str) -> ChainGame:
    """Each keeps their links. The turn stays with its player, unless nobody has had one."""
    players = swapped(game.players, one, other)
    if not game.has_begun:
        return replace(game, players=players, timekeeper=players[-1], turn=players[0])
    return replace(game, players=players)


def _noting(game: ChainGame, go: Go) -> ChainGame:
    goes = (*game.open_goes, go)
    settled = after(game.settled, goes[:-OPEN_GOES])
    return replace(game, settled=settled, open_goes=goes[-OPEN_GOES:])


def _after_a_go(game: ChainGame) -> ChainGame:
    return replace(game, goes=game.goes + (game.turn != ALEXA))


def _pressure(game: ChainGame) -> Moved:
    """H3: a quick game tightens as its chain grows, and ends at a whistle however well it goes."""
    left = game.quick_from + QUICK_GAME_LENGTH - _progress(game)
    if left <= 0 and not game.contenders:
        if not _leaders(game)[1:]:
            return replace(game, winners=_leaders(game)), (WhistleBlown(), GameWon(_leaders(game)))
        game, tiebreak = finish(replace(game, quick_from=game.quick_from - left), as_a_draw=False)
        return game, (WhistleBlown(), *tiebreak)
    if left <= -QUICK_TIEBREAK_LENGTH:
        winner, pair = _longest_pair(game)
        return replace(game, winners=(winner,)), (WhistleBlown(pair), GameWon((winner,)))
    if game.length == FRESH_LINK_FROM or game.length in SECONDS_FROM:
        return game, (Tightened(SECONDS_FROM.get(game.length)),)
    return game, (WhistleNear(),) * (left == WHISTLE_WARNING and not game.contenders)


def _longest_pair(game: ChainGame) -> tuple[str, str]:
    """It ends a quick tiebreak that nobody would lose. Of two as long, one is drawn."""
    pairs = dict.fromkeys(rng(game.seed).sample(game.contenders, len(game.contenders)), "")
    for person, theirs in game.feats.items():
        is_in_a_team = person not in (*game.players, *game.away)  # which has the first seat
        if (seat := game.players[0] if is_in_a_team else person) in pairs:
            pairs[seat] = max(pairs[seat], theirs.longest, key=len)
    return max(pairs.items(), key=lambda it: len(it[1]))


def _progress(game: ChainGame) -> int:
    return game.moves + sum(it.breaks for person, it in game.feats.items() if person != ALEXA)


def _leaders(game: ChainGame) -> tuple[str, ...]:
    return tuple(it for it in game.players if game.links[it] == max(game.links.values()))


def _extend(game: ChainGame, combination: str) -> ChainGame:
    played = (*game.played, combination)[-REMEMBERED_COMBINATIONS:]
    return replace(game, played=played, moves=game.moves + 1)


def _take_link(game: ChainGame, player: str) -> Moved:
    """C8: the game ends when a player has no links. C9: those tied for most go on."""
    left = game.links[player] - 1
    game = set_links(game, player, left)
    lost = LinkLost(player, left)
    if left:
        return game, (lost,)
    leaders = _leaders(game)
    if len(leaders) == 1:
        return replace(game, winners=leaders), (lost, GameWon(leaders))
    return replace(game, contenders=leaders), (lost, TiebreakBegan(leaders))


def _knock_out(game: ChainGame, player: str) -> Moved:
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
