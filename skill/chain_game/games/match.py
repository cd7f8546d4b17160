"""A Chain Words match (M1 to M6). Each move is a pure function."""

from enum import StrEnum
from typing import ClassVar

from chain_game.games import board as boards
from chain_game.games.board import Board, Puzzle
from chain_game.games.events import (
    ChainCompleted,
    Events,
    FilledIn,
    FinalRevealed,
    GameWon,
    LeadTaken,
    Missed,
    Solved,
)
from chain_game.games.frozen import Plain, replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, leftwards, people, renaming, rng, swapped

ROUNDS = 3
MOST_SEATS = 3
POINTS_A_ROUND = 10
POINTS_A_STREAK = 10
SHORT_CHAIN = 5
FINAL_SECONDS = 20


class Stage(StrEnum):
    MAIN = "main"
    BONUS = "bonus"
    WAGERS = "wagers"
    FINAL = "final"
    OVER = "over"


class FinalGuess(Plain, frozen=True):
    word: str
    right: bool


class Match(Plain, Game, frozen=True, tag_field="kind", tag="chain_words"):
    kind: ClassVar[str] = "chain_words"

    seed: int
    players: tuple[str, ...]  # in the order of play
    scores: dict[str, int]  # before the final's wagers are settled
    turn: str
    rounds: int
    one_link_chains: int  # still to be had; the last is kept for the final
    short: bool = False
    round: int = 1
    stage: Stage = Stage.MAIN
    board: Board | None = None  # None until the stage's chain is dealt
    streak: int = 0
    streaker: str | None = None
    wagers: dict[str, int] = {}
    guesses: dict[str, FinalGuess] = {}
    solved: dict[str, int] = {}  # how many links each seat has
    best_streaks: dict[str, int] = {}
    away: dict[str, int] = {}  # the scores of those who have left
    is_drawn: bool = False  # because the table called it so

    @property
    def is_sound(self) -> bool:
        is_seated = self.turn in self.players and sorted(self.players) == sorted(self.scores)
        if not (is_seated and people(self.players) and 1 <= self.round <= self.rounds <= ROUNDS):
            return False
        if self.board is None:
            return self.stage is not Stage.FINAL
        has_a_gap = self.board.missing > 0 or self.is_over
        return (
            self.board.is_sound
            and has_a_gap
            and (not self.is_in_final or len(self.board.shown) == 3)
        )

    @property
    def has_begun(self) -> bool:
        return (
            any(self.scores.values())
            or self.round > 1
            or self.stage is not Stage.MAIN
            or (self.board is not None and (any(self.board.tried) or bool(self.board.clued)))
        )

    @property
    def is_in_final(self) -> bool:
        return self.stage in (Stage.WAGERS, Stage.FINAL)

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def worth(self) -> int:
        """M3: what a right guess would score now."""
        streak = self.streak if self.streaker == self.turn else 0
        return POINTS_A_ROUND * self.round + POINTS_A_STREAK * streak

    @property
    def clue(self) -> str:
        """M5: one of the final chain's two given words."""
        assert self.board is not None
        words = self.board.puzzle.words
        return rng(self.seed, "clue").choice((words[0], words[-1]))

    @property
    def awaited(self) -> tuple[str, ...]:
        """M7: those who have yet to give their secret. A player with no points has no wager."""
        if self.stage is Stage.WAGERS:
            return tuple(it for it in self.players if self.scores[it] and it not in self.wagers)
        return tuple(it for it in self.players if self.is_in_final and it not in self.guesses)

    @property
    def totals(self) -> dict[str, int]:
        """In the order of play."""
        return {name: self.scores[name] + self._winnings(name) for name in self.players}

    @property
    def winners(self) -> tuple[str, ...]:
        if not self.is_over:
            return ()
        leaders = _leaders(self.totals)
        return self.players if self.is_drawn and len(leaders) == 1 else leaders

    def _winnings(self, player: str) -> int:
        """M6: wagers count only once everything is revealed."""
        wager = self.wagers.get(player, 0) if self.is_over else 0
        return wager if player in self.guesses and self.guesses[player].right else -wager


Moved = tuple[Match, Events]


def form_teams(
    players: tuple[str, ...], sides: tuple[tuple[str, ...], ...]
) -> list[tuple[str, ...]]:
    """M1: the sides as they were named, or else teams as even as can be. Alexa sits alone."""
    if 1 < len(sides) <= MOST_SEATS and (ALEXA not in players or (ALEXA,) in sides):
        return list(sides)
    others = people(players)
    alexa: list[tuple[str, ...]] = [(ALEXA,)] if ALEXA in players else []
    teams = 2 if len(others) == 4 else min(len(others), MOST_SEATS - len(alexa))
    return [others[first::teams] for first in range(teams)] + alexa


def new_match(
    players: tuple[str, ...], seed: int, *, main_chains: int, one_link_chains: int, short: bool
) -> Match:
    """M1: the order of play is drawn."""
    order = tuple(rng(seed, "order").sample(players, len(players)))
    rounds = min(ROUNDS, main_chains)
    return Match(seed, order, dict.fromkeys(order, 0), order[0], rounds, one_link_chains, short)


def deal(match: Match, puzzle: Puzzle) -> Match:
    if match.stage is not Stage.MAIN:
        match = replace(match, one_link_chains=match.one_link_chains - 1)
    elif match.short:
        puzzle = replace(puzzle, words=puzzle.words[:SHORT_CHAIN])
    match = replace(match, board=boards.lay_out(puzzle))
    return _next_secret(match)[0] if match.stage is Stage.WAGERS else match


def guess_right(match: Match) -> Moved:
    """M2, M3: it scores, and the same player goes again."""
    assert match.board is not None
    player, leaders = match.turn, _leaders(match.scores)
    board, pair = boards.solve(match.board)
    streak = match.streak + 1 if match.streaker == player else 1
    scores = {**match.scores, player: match.scores[player] + match.worth}
    events: Events = (Solved(player, pair, match.worth, streak),)
    if _leaders(scores) == (player,) != leaders and any(match.scores.values()):
        events += (LeadTaken(player, scores[player]),)
    match = replace(
        match,
        board=board,
        scores=scores,
        streak=streak,
        streaker=player,
        solved={**match.solved, player: match.solved.get(player, 0) + 1},
        best_streaks={**match.best_streaks, player: max(streak, match.best_streaks.get(player, 0))},
    )
    if board.missing:
        return match, events
    return _complete(match, events, earned_bonus=match.stage is Stage.MAIN)


def guess_wrong(match: Match, guess: str) -> Moved:
    """M2: a hint, and the turn passes. M4: a bonus chain has one guess, and keeps the turn."""
    assert match.board is not None
    missed = Missed(match.turn)
    if match.stage is Stage.BONUS:
        return _complete(match, (missed, FilledIn(boards.solve(match.board)[1])))
    board, hint = boards.miss(match.board, guess)
    match = replace(match, board=board, turn=leftwards(match.players, match.turn)[0])
    return (match, (missed, hint)) if board.missing else _complete(match, (missed, hint))


def pay_for_clue(match: Match) -> Match:
    """H5: a hint's price, which is the turn."""
    board = match.board and boards.unpick(match.board)
    return replace(match, board=board, turn=leftwards(match.players, match.turn)[0])


def go_without(match: Match) -> Moved:
    """The box has no one-link chains after all, so there is no bonus chain and no final."""
    return _next_round(replace(match, one_link_chains=0))


def wager(match: Match, player: str, points: int) -> Moved:
    """M5. P2: wagers and final guesses may come in any order."""
    return _next_secret(replace(match, wagers={**match.wagers, player: points}))


def guess_final(match: Match, player: str, guess: FinalGuess) -> Moved:
    """M6."""
    return _next_secret(replace(match, guesses={**match.guesses, player: guess}))


def put_right(match: Match, player: str, said: int | FinalGuess) -> Match:
    """M7: after the reveal, a misheard wager or guess becomes what was really said."""
    if isinstance(said, FinalGuess):
        return replace(match, guesses={**match.guesses, player: said})
    return replace(match, wagers={**match.wagers, player: said})


def make_last_round(match: Match) -> Match:
    return replace(_afresh(match), rounds=match.round)


def go_to_the_final(match: Match) -> Match:
    """C10."""
    return replace(match, rounds=match.round, stage=Stage.WAGERS, board=None)


def finish(match: Match, *, as_a_draw: bool) -> Moved:
    """C10: the scores stand as they are, and no wager is settled."""
    match = replace(match, stage=Stage.OVER, board=None, wagers={}, guesses={}, is_drawn=as_a_draw)
    return match, (GameWon(match.winners),)


def swap_seats(match: Match, one: str, other: str) -> Match:
    """Each keeps their score, and the turn stays with its player."""
    return replace(match, players=swapped(match.players, one, other))


def join(match: Match, player: str, seat: str) -> Match:
    """C1: they bring what they left with, to a seat of their own or to a team's."""
    away = dict(match.away)
    scores = {**match.scores, seat: match.scores.get(seat, 0) + away.pop(player, 0)}
    players = tuple(dict.fromkeys((*match.players, seat)))
    return replace(_afresh(match), players=players, scores=scores, away=away)


def leave(match: Match, player: str) -> Moved:
    turn = leftwards(match.players, player)[0] if match.turn == player else match.turn
    had_bonus = match.stage is Stage.BONUS and match.turn == player
    scores = {name: match.scores[name] for name in match.players if name != player}
    away = {**match.away, player: match.scores[player]}
    match = replace(_afresh(match), players=tuple(scores), scores=scores, turn=turn, away=away)
    if had_bonus:
        return _next_round(match)
    in_secret = match.is_in_final and match.board is not None
    return _next_secret(match) if in_secret else (match, ())


def hand_over(match: Match, old: str, new: str, is_leaving: bool) -> Match:
    """Another player takes a seat as it stands."""
    now = renaming(old, new)
    return replace(
        _afresh(match),
        players=tuple(map(now, match.players)),
        scores={now(name): score for name, score in match.scores.items()},
        wagers={now(name): points for name, points in match.wagers.items()},
        guesses={now(name): guess for name, guess in match.guesses.items()},
        turn=now(match.turn),
        streaker=match.streaker and now(match.streaker),
        away={**match.away, old: match.scores[old]} if is_leaving else match.away,
    )


def _afresh(match: Match) -> Match:
    return replace(match, board=match.board and boards.afresh(match.board))


def _leaders(scores: dict[str, int]) -> tuple[str, ...]:
    return tuple(name for name, score in scores.items() if score == max(scores.values()))


def _complete(match: Match, events: Events, *, earned_bonus: bool = False) -> Moved:
    """M4: whoever solves a main chain's last link has a bonus chain."""
    assert match.board is not None
    if match.stage is Stage.MAIN:
        events += (ChainCompleted(match.board.puzzle.words),)
    if earned_bonus and match.one_link_chains > 1:
        return replace(match, stage=Stage.BONUS, board=None), events
    match, ending = _next_round(match)
    return match, events + ending


def _next_round(match: Match) -> Moved:
    if match.round < match.rounds:
        return replace(match, stage=Stage.MAIN, board=None, round=match.round + 1), ()
    if match.one_link_chains:
        return replace(match, stage=Stage.WAGERS, board=None), ()
    match = replace(match, stage=Stage.OVER)
    return match, (GameWon(match.winners),)


def _next_secret(match: Match) -> Moved:
    """M7: wagers in turn from those with points, then guesses from all, then the reveal."""
    match = _afresh(match)
    assert match.board is not None
    for stage in (Stage.WAGERS, Stage.FINAL):
        if awaited := replace(match, stage=stage).awaited:
            return replace(match, stage=stage, turn=awaited[0]), ()
    words = match.board.puzzle.words
    match = replace(match, stage=Stage.OVER)
    return match, (FinalRevealed(words), GameWon(match.winners))
