"""Solo Chain Words, as the host sees it."""

from collections.abc import Mapping

from chain_game.games import solo as solos
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.par import par_of
from chain_game.games.solo import Solo
from chain_game.host.chain_words import narration
from chain_game.host.chain_words.view import with_board
from chain_game.host.game import Event, GameHost, Players, Prompt
from chain_game.host.memory import Plan
from chain_game.host.players import whom
from chain_game.host.saving import format_2
from chain_game.host.solo import dealing, scoring
from chain_game.host.solo.scoring import SoloGuessing
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language import acts
from chain_game.language.acts import Command
from chain_game.language.en.heard import Heard


class SoloHost(GameHost[Solo]):
    state = Solo
    stored = format_2.Solo
    in_company = Match.kind

    def start(self, turn: Turn, plan: Plan, members: Mapping[str, Players]) -> Solo | None:
        (player,) = members
        return dealing.deal(turn, player)

    def claims(self, turn: Turn, game: Solo, heard: Heard, *, loosely: bool) -> bool:
        return SoloGuessing(turn).claims(heard, loosely=loosely)

    def handle(self, turn: Turn, game: Solo, event: Event) -> bool | None:
        match event:
            case Command.UNDO:
                turn.say("undo.solo")
            case Command.SCORE:
                turn.say("score.solo", game.turn, score=game.score)
            case Command.READ_CHAIN:
                narration.read_chain(turn, game.board)
            case Command.LETTERS:
                narration.read_letters(turn, game.board)
            case acts.Results(who) if not game.is_over and not whom.is_talk(turn, who):
                scoring.read_results(turn, game, who)
            case Command.GIVE_UP if not game.is_over:
                ask_first(turn, Command.END_CHAIN)
            case Command.END_CHAIN if not game.is_over:
                guessing = SoloGuessing(turn)
                guessing.play(solos.give_up(game))
                guessing.go_on()
            case _:
                return SoloGuessing(turn).handle(event)
        return True

    def prompt(self, turn: Turn, game: Solo) -> Prompt:
        return SoloGuessing(turn).prompt()

    def view(self, turn: Turn, game: Solo, table: Table) -> Table:
        par = par_of(game.board.puzzle) if game.is_over else None
        return replace(with_board(table, game.board), scores={game.turn: game.score}, par=par)


HOST = SoloHost()
