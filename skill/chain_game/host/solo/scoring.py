"""S1, S2: what a solo guess costs, and how the chain ranks."""

from chain_game.games import events as happened
from chain_game.games import solo as solos
from chain_game.games.board import Board
from chain_game.games.par import par_of
from chain_game.games.solo import Solo, standing
from chain_game.host.chain_words.guesses import Guessing
from chain_game.host.chain_words.narration import narrate_board
from chain_game.host.records import results
from chain_game.host.saving.store import Result
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Who
from chain_game.language.en.inflection import ordinal
from chain_game.language.speech import Speech, plain


class SoloGuessing(Guessing):
    @property
    def solo(self) -> Solo:
        return self.turn.playing(Solo)

    @property
    def board(self) -> Board:
        return self.solo.board

    def set_board(self, board: Board) -> None:
        self.turn.amend(solos.with_board(self.solo, board))

    def score(self, word: str, is_right: bool) -> None:
        self.play(solos.guess_right(self.solo) if is_right else solos.guess_wrong(self.solo, word))

    def pay_for_clue(self) -> None:
        self.play((solos.pay_for_clue(self.solo), ()))

    def play(self, outcome: solos.Outcome) -> None:
        turn, (solo, events), before = self.turn, outcome, self.solo
        turn.amend(solo)
        if solo.score < before.score and not solo.is_over:
            turn.say("solo.score", score=solo.score)
        for event in events:
            if isinstance(event, happened.Solved):
                turn.say("solved.solo", pair=event.pair)
            narrate_board(turn, event)

    def question(self, gaps: Speech) -> Speech:
        return self.turn.line("ask.guess.solo", gaps=gaps)

    def go_on(self) -> None:
        if self.solo.is_over:
            _end(self.turn, self.solo)
        else:
            self.ask()


def read_results(turn: Turn, solo: Solo, who: Who) -> None:
    results.record_finished(turn)
    repository, player = turn.setting.repository, results.asked_about(turn, who)
    dashboard = results.show_dashboard(turn, player)
    if repository.is_down:
        turn.say("results.unavailable")
        return
    if solo.turn in turn.memory.person(player).ids:
        chain = solo.board.puzzle.id
        so_far = standing(solo.score, repository.spreads([chain]).get(chain, {}))
        line = "results.so far" if so_far.players > 1 else "results.so far.alone"
        turn.say(line, score=solo.score, rank=ordinal(so_far.rank), players=so_far.players)
    if dashboard.chains:
        results.say_results(turn, dashboard)


def _end(turn: Turn, solo: Solo) -> None:
    puzzle = solo.board.puzzle
    title = plain(turn.line("solo.title", first=puzzle.words[0], last=puzzle.words[-1]))
    results.record(turn, Result(solo.turn, puzzle.id, title, solo.score, turn.setting.at))
    par = par_of(puzzle)
    line = (
        "solo.level"
        if solo.score == par
        else "solo.over par"
        if solo.score > par
        else "solo.under par"
    )
    turn.say(line, score=solo.score, par=par, by=abs(solo.score - par))
    dashboard = results.show_dashboard(turn, solo.turn)
    if ranked := next((it for it in dashboard.chains if it.title == title), None):
        results.say_standing(turn, ranked.standing)
    else:
        turn.say("solo.unranked" if turn.setting.repository.is_down else "solo.household full")
    turn.ask(Question.PLAY_AGAIN)
