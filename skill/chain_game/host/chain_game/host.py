"""The Chain Game, as the host sees it."""

from collections.abc import Mapping

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_game import appeals, information, judging, seats, turns, view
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
from chain_game.host.saving import format_2
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.host.view import Table
from chain_game.language import acts
from chain_game.language.acts import FIRM, Command, kind_of
from chain_game.language.en.heard import Heard
from chain_game.words.judge import Verdict


class ChainGameHost(GameHost[ChainGame]):
    state = ChainGame
    stored = format_2.ChainGame
    has_shared_seat = True

    def seats(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        if plan.together:
            return [people(players), *[(ALEXA,)] * (ALEXA in players)]
        return super().seats(plan, players, sides)

    def start(self, turn: Turn, plan: Plan, members: Mapping[str, Players]) -> ChainGame:
        links = seats.opening_links(turn, plan, members)
        return chain.new_game(links, turn.next_seed(), quick=plan.short)

    def claims(self, turn: Turn, game: ChainGame, heard: Heard, *, loosely: bool) -> bool:
        if loosely:
            return judging.is_an_attempt(turn, heard)
        if isinstance(heard.act, acts.Said) and appeals.is_from_the_last_player(game, heard.act):
            return False
        if heard.act is Command.IS_IT_A_THING:  # a good answer, shyly put
            return judging.judged(turn, heard.words).verdict is Verdict.ACCEPTED
        if isinstance(heard.act, acts.Join | acts.Leave) and heard.act.who.doubtful:
            return bool(judging.judged(turn, heard.words).link)  # "add sugar", after "sugar water"
        return judging.is_an_answer(turn, heard.words, kind_of(heard.act) not in FIRM)

    def handle(self, turn: Turn, game: ChainGame, event: Event) -> bool | None:
        is_timed = turn.asking is Question.COMBINATION
        if is_timed and game.quick and turns.stalls_too_long(turn, game, event):
            return True
        game = turn.playing(ChainGame)
        match event:
            case Answer(heard):
                return turns.hear(turn, game, heard)
            case TimeUp():
                return turns.time_up(turn, event)
            case Cue.ANNOUNCE:
                seats.announce(turn, game)
            case Cue.GO_ON | Cue.RESUMED:
                turns.go_on(turn)
            case Cue.TAKEN_BACK:
                turn.amend(game if game.broken_by else chain.afresh(game))
                turns.settle(turn)
            case Command.PASS | Command.GIVE_UP if is_timed:
                turns.give_up(turn, game)
            case Command.WAIT if is_timed:
                turns.wait(turn)
            case Command.YES | Command.NO if turn.asking is Question.VOTE:
                appeals.count_vote(turn, game, counts=event is Command.YES)
            case acts.Appeal(combination):
                return appeals.appeal(turn, game, combination)
            case Command.I_SAID_IT:
                return appeals.appeal(turn, game, was_unheard=True)
            case Command.UNFAIR:
                return appeals.offer_appeal(turn, game)
            case acts.Said():
                return appeals.hear_claim(turn, game, event)
            case Command.DOES_NOT_COUNT if game.disputed:
                turn.say("appeal.dropped")
            case Command.DOES_NOT_COUNT:
                return appeals.challenge(turn, game, "")
            case acts.Challenge(combination):
                return appeals.challenge(turn, game, combination)
            case Seat(player):
                seats.join(turn, game, player)
            case Unseat(seat):
                seats.leave(turn, game, seat)
            case Reseat(old, new):
                seats.hand_over(turn, game, old, new)
            case acts.SetLinks(links) if not game.is_over:
                seats.set_links(turn, game, links)
            case acts.ExtraLinks() if not game.is_over:
                seats.give_extra_links(turn, game, event)
            case Command.LAST_ROUND | Command.USUAL_PACE if not game.is_over:
                seats.set_pace(turn, game, quick=event is Command.LAST_ROUND)
            case Command() | acts.Meaning():
                return information.answer(turn, game, event)
            case _:
                return None
        return True

    def prompt(self, turn: Turn, game: ChainGame) -> Prompt:
        return turns.prompt(turn, game)

    def view(self, turn: Turn, game: ChainGame, table: Table) -> Table:
        return view.laid(turn, game, table)


HOST = ChainGameHost()
