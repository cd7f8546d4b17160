"""A Chain Words match, as the host sees it."""

from collections.abc import Mapping

from chain_game.games import board as boards
from chain_game.games import match as matches
from chain_game.games.match import Match, Stage
from chain_game.host.chain_words import corrections, narration, seats, view
from chain_game.host.chain_words.final import FinalGuessing
from chain_game.host.chain_words.guesses import Guessing
from chain_game.host.chain_words.rounds import MatchGuessing
from chain_game.host.game import (
    Answer,
    Cue,
    Event,
    GameHost,
    Players,
    Prompt,
    Reseat,
    Seat,
    TimeUp,
    Unseat,
)
from chain_game.host.memory import Plan
from chain_game.host.records.endings import say_winners
from chain_game.host.saving import format_2
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language import acts
from chain_game.language.acts import Command
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Letters


class MatchHost(GameHost[Match]):
    state = Match
    stored = format_2.Match

    def seats(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        return matches.form_teams(players, sides)

    def start(self, turn: Turn, plan: Plan, members: Mapping[str, Players]) -> Match:
        return seats.new_match(turn, tuple(members), plan.short)

    def claims(self, turn: Turn, game: Match, heard: Heard, *, loosely: bool) -> bool:
        return _guessing(turn, game).claims(heard, loosely=loosely)

    def handle(self, turn: Turn, game: Match, event: Event) -> bool | None:
        match event:
            case TimeUp(heard=Heard(act=Command.UNDO)):
                turn.say("undo")  # paying first could tell the answer that is then asked for again
            case Cue.TAKEN_BACK if game.board:
                turn.amend(matches.with_board(game, boards.unpick(game.board)))
                MatchGuessing(turn).go_on()
            case Cue.ANNOUNCE:
                seats.announce(turn, game)
            case Seat(player):
                seats.join(turn, game, player)
            case Unseat(player):
                seats.leave(turn, game, player)
            case Reseat(old, new):
                seats.hand_over(turn, game, old, new)
            case Command.LAST_ROUND if not game.is_over and game.round < game.rounds:
                turn.move(matches.make_last_round(game))
                turn.say("last round")
            case acts.Said() if game.is_over and game.guesses:
                return corrections.correct(turn, game, event)
            case Answer(heard) if turn.asking is Question.WHO_SAID:
                corrections.hear_who_said(turn, game, heard)
            case Command.SCORE:
                turn.say("score.match", scores=turn.tally(game.totals))
                say_winners(turn, game.winners, "has won")
            case Command.HOW_LONG if not game.is_over:
                line = "length.final" if game.is_in_final else "length.round"
                turn.say(line, round=game.round, rounds=game.rounds)
            case Command.READ_CHAIN if game.board and game.stage is Stage.WAGERS:
                turn.say("chain.clue", clue=game.clue, letters=Letters(game.clue))
            case Command.READ_CHAIN if game.board:
                narration.read_chain(turn, game.board)
            case Command.LETTERS if game.board:
                narration.read_letters(turn, game.board)
            case _:
                return _guessing(turn, game).handle(event)
        return True

    def prompt(self, turn: Turn, game: Match) -> Prompt:
        return _guessing(turn, game).prompt()

    def view(self, turn: Turn, game: Match, table: Table) -> Table:
        return view.with_match(turn, table, game)


def _guessing(turn: Turn, match: Match) -> Guessing:
    return FinalGuessing(turn) if match.is_in_final else MatchGuessing(turn)


HOST = MatchHost()
