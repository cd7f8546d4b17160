"""A board, and a match, on the public table."""

from chain_game.games.board import GUESS_SECONDS, Board
from chain_game.games.frozen import replace
from chain_game.games.match import Match, Stage
from chain_game.host.state import TIMED, Question
from chain_game.host.view import Revealed, Table
from chain_game.language.en.replies.guidance import (
    SUGGESTIONS_AFTER_NO_GUESS,
    SUGGESTIONS_IN_THE_FINAL,
)


def with_board(table: Table, board: Board | None) -> Table:
    if table.asking is Question.READY:
        table = replace(table, suggestions=SUGGESTIONS_AFTER_NO_GUESS)
    if board is None:
        return table
    shown = board.shown
    hints = (None if word else board.hint(place) or None for place, word in enumerate(shown))
    playable = sorted(board.place(gap.side) for gap in board.gaps) if board.missing else ()
    return replace(
        table, seconds=GUESS_SECONDS, chain=shown, hints=tuple(hints), playable=tuple(playable)
    )


def with_match(table: Table, match: Match) -> Table:
    table = replace(
        with_board(table, match.board),
        scores=match.totals,
        stage=match.stage,
        round=match.round,
        streak=match.streak,
        streaker=match.streaker,
        # A wager that comes too late is still a secret.
        secret=match.is_in_final and table.asking in (*TIMED, Question.READY),
    )
    if match.board is None:
        return table
    if match.stage is Stage.WAGERS:
        hidden = (None,) * len(match.board.puzzle.words)
        return replace(table, chain=hidden, playable=(), clue=match.clue)
    if match.stage is Stage.FINAL and table.asking is Question.GUESS:
        return replace(table, suggestions=SUGGESTIONS_IN_THE_FINAL)
    if match.is_over:
        return replace(table, chain=match.board.puzzle.words, playable=(), reveal=reveal_of(match))
    return table


def reveal_of(match: Match) -> tuple[Revealed, ...]:
    return tuple(
        Revealed(player, match.wagers.get(player, 0), guess.word, guess.right)
        for player in match.players
        if (guess := match.guesses.get(player))
    )
