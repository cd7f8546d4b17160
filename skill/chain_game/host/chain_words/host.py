"""A Chain Words match, as the host sees it."""

from collections.abc import Mapping
from functools import partial

from chain_game.games import board as boards
from chain_game.games import match as matches
from chain_game.games.board import Board
from chain_game.games.frozen import replace
from chain_game.games.match import Match, Stage
from chain_game.host.chain_words import attempts, corrections, narration, questions, seats, view
from chain_game.host.game import GameHost, PhoneRules, Players, question_of
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Question
from chain_game.host.records.endings import say_winners
from chain_game.host.state.memory import Plan
from chain_game.host.table.information import explain
from chain_game.language.acts import Act, Command, commands
from chain_game.language.speech import Letters


class SecretSlates(PhoneRules[Match]):
    own_view = staticmethod(view.with_own_secrets)

    def question_for(self, host: Host, game: Match, player: str) -> Question | None:
        """P2. Until the final chain has been read, there is nothing to guess at."""
        asked = question_of(host, under_an_aside=True)
        is_open = asked.is_secret or game.stage is Stage.WAGERS or bool(game.guesses)
        is_awaited = game.board and host.roster.seat_of(player) in game.awaited
        is_under_way = is_open and not asked.holds_the_game
        return questions.BY_STAGE[game.stage] if is_awaited and is_under_way else None


class MatchHost(GameHost[Match]):
    most_teams = matches.MOST_SEATS
    phones = SecretSlates()

    def commands(self, game: Match) -> frozenset[Command]:
        return commands("teams move")

    def grouped(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        return matches.form_teams(players, sides)

    def start(self, host: Host, plan: Plan, members: Mapping[str, Players]) -> Match:
        return seats.new_match(host, tuple(members), plan.short)

    announce = staticmethod(seats.announce)
    go_on = staticmethod(questions.go_on)
    seat = staticmethod(seats.join)
    unseat = staticmethod(seats.leave)
    handed_over = staticmethod(matches.hand_over)
    swapped = staticmethod(matches.swap_seats)
    view = staticmethod(view.with_match)

    def resume(self, host: Host, game: Match) -> None:
        if game.stage is Stage.WAGERS and game.board:
            host.say("final.clue", clue=game.clue)
        questions.go_on(host)

    def afresh(self, game: Match) -> Match:
        return replace(game, board=game.board and boards.unpick(game.board))

    def handle(self, host: Host, game: Match, act: Act) -> Outcome:
        match act.command:
            case Command.SAID | Command.MEANT if game.is_over and game.guesses:
                return corrections.correct(host, game, act)
            case Command.SCORE:
                host.say("score.match", scores=host.roster.tally(game.totals))
                say_winners(host, game.winners, "has won")
            case _ if game.is_over:
                return at_a_board(host, game.board, act)
            case Command.STREAK if game.streaker and not act.who.names:
                host.say("score.streak", game.streaker, streak=game.streak)
            case Command.FINISH if game.one_link_chains and not game.is_in_final:
                questions.FINAL_FIRST.ask(host)
            case Command.FINISH | Command.DRAW:
                questions.end_now(host, as_a_draw=act.command is Command.DRAW)
            case Command.LAST_ROUND if game.round < game.rounds:
                host.move(matches.make_last_round(game))
                host.say("last round")
            case Command.HOW_LONG:
                line = "length.final" if game.is_in_final else "length.round"
                host.say(line, round=game.round, rounds=game.rounds)
            case Command.READ_CHAIN if game.board and game.stage is Stage.WAGERS:
                host.say("chain.clue", clue=game.clue, letters=Letters(game.clue))
            case _:
                return at_a_board(host, game.board, act)
        return Outcome.DONE


def at_a_board(host: Host, board: Board | None, act: Act) -> Outcome:
    """The requests that a match and a solo chain answer alike."""
    match act.command:
        case Command.ALLOW | Command.I_SAID_IT | Command.UNFAIR if not act.words:
            host.say("appeal.other game")
        case Command.READ_CHAIN if board:
            narration.read_chain(host, board)
        case Command.LETTERS if board:
            narration.read_letters(host, board)
        case Command.MEANING | Command.WHAT_IS if board and host.live_game:
            if not attempts.may_be_hidden(board, act.words):
                return explain(host, act, veil=partial(narration.without_hidden_words, board))
            host.say("meaning.telling")
        case _:
            return Outcome.PASSED_ON
    return Outcome.DONE


HOST = MatchHost()
