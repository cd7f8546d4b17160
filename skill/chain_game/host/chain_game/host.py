"""The Chain Game, as the host sees it."""

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.host.chain_game import appeals, information, judging, seats, turns, view
from chain_game.host.game import (
    Answer,
    Cue,
    Event,
    GameHost,
    Prompt,
    Reseat,
    Seat,
    TimeUp,
    Unseat,
)
from chain_game.host.saving import format_2
from chain_game.host.state import Plan, Question
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language import acts
from chain_game.language.acts import FIRM, Command, Lineup, kind_of
from chain_game.language.en.heard import Heard


class ChainGameHost(GameHost[ChainGame]):
    state = ChainGame
    stored = format_2.ChainGame

    def start(self, turn: Turn, plan: Plan, lineup: Lineup) -> ChainGame:
        return seats.new_game(turn, lineup.players)

    def claims(self, turn: Turn, game: ChainGame, heard: Heard, *, loosely: bool) -> bool:
        if loosely:
            return judging.holds_an_answer(turn, heard)
        return judging.is_an_answer(turn, heard.words, kind_of(heard.act) not in FIRM)

    def handle(self, turn: Turn, game: ChainGame, event: Event) -> bool | None:
        is_timed = turn.asking is Question.COMBINATION
        match event:
            case Answer(heard):
                return turns.hear(turn, game, heard)
            case TimeUp():
                return turns.time_up(turn, event)
            case Cue.GO_ON | Cue.RESUMED:
                turns.go_on(turn)
            case Cue.TAKEN_BACK:
                turn.amend(game if game.broken_by else chain.afresh(game))
                turns.settle(turn)
            case Command.PASS if is_timed:
                turns.give_up(turn, game)
            case acts.Wait(has_reason) if is_timed:
                turns.wait(turn, has_reason)
            case Command.HINT:
                turn.say("no hints")
            case Command.YES | Command.NO if turn.asking is Question.VOTE:
                appeals.count_vote(turn, game, counts=event is Command.YES)
            case acts.Appeal(combination):
                return appeals.appeal(turn, game, combination)
            case Command.I_SAID_IT:
                return appeals.appeal(turn, game, was_unheard=True)
            case acts.Said():
                return appeals.hear_claim(turn, game, event)
            case acts.Challenge(combination):
                return appeals.challenge(turn, game, combination)
            case Seat(player):
                seats.join(turn, game, player)
            case Unseat(player):
                seats.leave(turn, game, player)
            case Reseat(old, new):
                seats.hand_over(turn, game, old, new)
            case acts.SetLinks(links) if not game.is_over:
                return seats.set_links(turn, game, links)
            case acts.ExtraLinks() if not game.is_over:
                seats.give_extra_links(turn, game, event)
            case Command():
                return information.answer(turn, game, event)
            case _:
                return None
        return True

    def prompt(self, turn: Turn, game: ChainGame) -> Prompt:
        return turns.prompt(turn, game)

    def view(self, game: ChainGame, table: Table) -> Table:
        return view.laid(game, table)


HOST = ChainGameHost()
