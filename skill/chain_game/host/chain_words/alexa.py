"""Alexa's own moves in a match, and the one sentence in which she tells a run of them."""

from typing import NamedTuple

from chain_game.games import board as boards
from chain_game.games import match as matches
from chain_game.games import rival
from chain_game.games.board import Board
from chain_game.games.events import FilledIn, Solved
from chain_game.games.frozen import replace
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.games.seats import ALEXA, people, rng
from chain_game.host.chain_words.narration import without_hidden_words
from chain_game.host.host import Host
from chain_game.language.en.inflection import listed

_MOST_TOLD = 4  # pairs


class Run(NamedTuple):
    solved: tuple[Solved, ...] = ()
    ending: str = ""  # how her last guess missed, if it did
    pair: str = ""  # that guess, or the answer that it brought out

    def then(self, later: "Run") -> "Run":
        return later._replace(solved=self.solved + later.solved) if later != Run() else self

    def tell(self, host: Host) -> None:
        if self.solved:
            then = host.line(f"alexa.then {self.ending}", pair=self.pair) if self.ending else ()
            pairs = listed((it.pair for it in self.solved), _MOST_TOLD)
            points = sum(it.points for it in self.solved)
            host.say("alexa.solved", pairs=pairs, points=points, then=then)
        elif self.ending:
            host.say(f"alexa.{self.ending}", pair=self.pair)


def guess(host: Host, match: Match) -> Run:
    board, word = _pick_and_guess(host, match)
    match, is_right = replace(match, board=board), word == board.answer
    match, events = matches.guess_right(match) if is_right else matches.guess_wrong(match, word)
    host.amend(match)
    if isinstance(told := events[not is_right], Solved | FilledIn):
        host.tell_secret()
        return Run((told,)) if isinstance(told, Solved) else Run((), "filled in", told.pair)
    # Her guess at one link may happen to be another, which she must not give away.
    if not word or word in board.puzzle.words or without_hidden_words(board, word) != word:
        return Run((), "passes")
    return Run((), "wrong", board.gap(board.side).pairs(word)[0])


def secret_move(host: Host, match: Match) -> matches.Moved:
    if match.stage is Stage.WAGERS:
        best_rival = max(match.scores[name] for name in people(match.players))
        draws = rng(match.seed, "wager")
        points = rival.wager(match.scores[ALEXA], best_rival, host.rules.level, draws)
        return matches.wager(match, ALEXA, points)
    board, word = _pick_and_guess(host, match)
    return matches.guess_final(match, ALEXA, FinalGuess(word, word == board.answer))


def _pick_and_guess(host: Host, match: Match) -> tuple[Board, str]:
    board, ability = match.board, rival.ABILITIES[host.rules.level]
    assert board is not None
    draws = rng(match.seed, board.puzzle.id, board.tried, board.missing)
    side, word = rival.guess(board.gaps, board.shown, ability, host.setting.region, draws)
    return boards.pick(board, side), word or ""
