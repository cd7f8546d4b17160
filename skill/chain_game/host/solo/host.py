"""Solo Chain Words, as the host sees it."""

from chain_game.games import solo as solos
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.solo import Solo
from chain_game.host.chain_words import narration
from chain_game.host.chain_words.view import with_board
from chain_game.host.game import Event, GameHost, Prompt, Reseat
from chain_game.host.memory import without
from chain_game.host.saving import format_2
from chain_game.host.solo import dealing, scoring
from chain_game.host.solo.scoring import SoloGuessing
from chain_game.host.state import Plan
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language import acts
from chain_game.language.acts import Command, Lineup
from chain_game.language.en.heard import Heard


class SoloHost(GameHost[Solo]):
    state = Solo
    stored = format_2.Solo
    in_company = Match.kind

    def start(self, turn: Turn, plan: Plan, lineup: Lineup) -> Solo | None:
        return dealing.deal(turn, lineup.players[0])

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
            case acts.Results(name) if not game.is_over:
                scoring.read_results(turn, game, name)
            case Reseat(old, new):
                others = without(turn.memory.solos, old)
                turn.memory = replace(turn.memory, solo_player=new, solos=others)
                if not game.is_over:  # a finished chain's result is recorded already
                    turn.amend(solos.rename(game, new))
            case _:
                return SoloGuessing(turn).handle(event)
        return True

    def prompt(self, turn: Turn, game: Solo) -> Prompt:
        return SoloGuessing(turn).prompt(game.turn)

    def view(self, game: Solo, table: Table) -> Table:
        return replace(with_board(table, game.board), scores={game.turn: game.score})


HOST = SoloHost()
