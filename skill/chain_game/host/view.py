"""The public view of the table. Screens are drawn from it, and it holds no secrets."""

from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from chain_game.games.board import Board
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.games.match import Match, Stage
from chain_game.games.solo import Solo
from chain_game.host import clock
from chain_game.host.dashboard import Dashboard
from chain_game.host.memory import Kind
from chain_game.host.session import TIMED, Question, Session
from chain_game.host.wording.guidance import (
    SUGGESTIONS,
    SUGGESTIONS_AFTER_NO_GUESS,
    SUGGESTIONS_AFTER_SILENCE,
    SUGGESTIONS_IN_THE_FINAL,
)
from chain_game.words.links import Links

_PLAYED_SHOWN = 6


class Played(Struct, frozen=True):
    combination: str
    link: str | None  # the word that it shares with the one before; None on the card


class Revealed(Struct, frozen=True):
    player: str
    wager: int
    guess: str
    right: bool


class Table(Struct, frozen=True):
    asking: Question | None  # None once the session has closed
    turn: str | None = None
    winners: tuple[str, ...] = ()
    game: Kind | None = None
    seconds: int | None = None  # for a visible clock; None when there is no hurry
    secret: bool = False  # the answer to this question must not be shown
    suggestions: tuple[str, ...] = ()
    # The Chain Game.
    combination: str | None = None
    links: dict[str, int] | None = None
    played: tuple[Played, ...] = ()  # the end of the chain
    length: int = 0
    broken_by: str | None = None  # a player, from the horn until the next card
    contenders: tuple[str, ...] = ()
    # Chain Words.
    chain: tuple[str | None, ...] | None = None
    hints: tuple[str | None, ...] | None = None
    scores: dict[str, int] | None = None
    playable: tuple[int, ...] = ()  # the places in `chain` that may be guessed at now
    stage: Stage | None = None
    round: int | None = None
    streak: int = 0
    streaker: str | None = None
    clue: str | None = None
    reveal: tuple[Revealed, ...] = ()
    dashboard: Dashboard | None = None


def view_of(session: Session, listening: bool, dashboard: Dashboard | None) -> Table:
    asking = session.aside.question if session.aside else session.question
    table = Table(None, dashboard=dashboard)
    if listening:
        table = replace(table, asking=asking, suggestions=SUGGESTIONS[asking])
    if session.sitting is None:
        return table
    game = session.sitting.game
    table = replace(table, game=session.sitting.kind, winners=game.winners)
    if table.asking in TIMED:
        seconds = clock.TURN_SECONDS if asking is Question.COMBINATION else clock.WINDOW_SECONDS
        hurried = not session.memory.rules.is_relaxed(game.turn)
        table = replace(table, turn=game.turn, seconds=seconds if hurried else None)
    if isinstance(game, ChainGame):
        return _with_chain_game(table, game)
    if table.asking is Question.READY:
        table = replace(table, suggestions=SUGGESTIONS_AFTER_NO_GUESS)
    if isinstance(game, Solo):
        return replace(_with_board(table, game.board), scores={game.turn: game.score})
    return _with_match(table, game)


def _with_chain_game(table: Table, game: ChainGame) -> Table:
    if table.asking is Question.READY and game.broken_by is Fault.SILENCE:
        table = replace(table, suggestions=SUGGESTIONS_AFTER_SILENCE)
    recent = ("", *game.chain)[-_PLAYED_SHOWN - 1 :]
    return replace(
        table,
        combination=game.combination if game.played else None,
        links=game.links_by_seat,
        played=tuple(_played(last, this) for last, this in pairwise(recent)),
        length=game.length,
        broken_by=game.turn if game.broken_by else None,
        contenders=game.contenders,
    )


@lru_cache(maxsize=1024)
def _played(last: str, this: str) -> Played:
    return Played(this, Links(last).first_in(this))


def _with_board(table: Table, board: Board) -> Table:
    shown = board.shown
    return replace(
        table,
        chain=shown,
        hints=tuple(
            None if word else board.hint(place) or None for place, word in enumerate(shown)
        ),
        playable=tuple(sorted(board.place(gap.side) for gap in board.gaps))
        if board.missing
        else (),
    )


def _with_match(table: Table, match: Match) -> Table:
    table = replace(
        table,
        scores=match.totals,
        stage=match.stage,
        round=match.round,
        streak=match.streak,
        streaker=match.streaker,
    )
    if match.is_in_final:  # a wager that comes too late is still a secret
        table = replace(table, secret=table.asking in (*TIMED, Question.READY))
    if match.board is None:
        return table
    table = _with_board(table, match.board)
    if match.stage is Stage.WAGERS:
        hidden = (None,) * len(match.board.puzzle.words)
        table = replace(table, chain=hidden, playable=(), clue=match.clue)
    if match.stage is Stage.FINAL and table.asking is Question.GUESS:
        table = replace(table, suggestions=SUGGESTIONS_IN_THE_FINAL)
    if match.is_over:
        return replace(table, chain=match.board.puzzle.words, playable=(), reveal=reveal_of(match))
    return table


def reveal_of(match: Match) -> tuple[Revealed, ...]:
    return tuple(
        Revealed(player, match.wagers.get(player, 0), guess.word, guess.right)
        for player in match.players
        if (guess := match.guesses.get(player))
    )
