"""Solo Chain Words, as the host sees it."""

from collections.abc import Mapping

from chain_game.games.frozen import replace
from chain_game.games.par import par_of
from chain_game.games.solo import Solo
from chain_game.host.chain_words.host import at_a_board
from chain_game.host.chain_words.view import with_board
from chain_game.host.confirming import ask_first
from chain_game.host.game import GameHost, Players, question_of
from chain_game.host.host import Host
from chain_game.host.question import Outcome
from chain_game.host.records import habit, results
from chain_game.host.solo import dealing, scoring
from chain_game.host.state.memory import Plan
from chain_game.host.view import Table
from chain_game.language.acts import Act, Command, commands


class SoloHost(GameHost[Solo]):
    def commands(self, game: Solo) -> frozenset[Command]:
        return commands("this_is results")

    def start(self, host: Host, plan: Plan, members: Mapping[str, Players]) -> Solo | None:
        (player,) = members
        return dealing.deal(host, player, plan)

    def go_on(self, host: Host) -> None:
        scoring.GUESS.go_on(host)

    def handle(self, host: Host, game: Solo, act: Act) -> Outcome:
        match act.command:
            case Command.SCORE if game.is_over and results.has_company(host):
                return habit.compare(host, act)
            case Command.SCORE:
                host.say("score.solo", game.turn, score=game.score)
            case Command.RESULTS:
                scoring.read_results(host, game, act.who)
            case Command.GIVE_UP | Command.FINISH if not game.is_over:
                ask_first(host, Act(Command.END_CHAIN))
            case Command.END_CHAIN if not game.is_over:
                scoring.give_up(host, game)
            case _:
                return at_a_board(host, game.board, act)
        return Outcome.DONE

    def view(self, host: Host, game: Solo, table: Table) -> Table:
        if table.asking and question_of(host, under_an_aside=True).holds_the_game:
            return replace(table, scores={game.turn: game.score})  # anyone may be looking
        puzzle = game.board.puzzle
        return replace(
            with_board(table, game.board),
            scores={game.turn: game.score},
            par=par_of(puzzle),
            number=host.setting.box.number_of(puzzle.id),
        )


HOST = SoloHost()
