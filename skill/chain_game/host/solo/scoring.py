"""S1, S2: what a solo guess costs, and how the chain ranks."""

from chain_game.games import events as happened
from chain_game.games import solo as solos
from chain_game.games.board import Board
from chain_game.games.par import par_of
from chain_game.games.solo import Solo, Standing, standing
from chain_game.host.chain_words.guesses import Guessing
from chain_game.host.chain_words.narration import narrate_board, note_stuck
from chain_game.host.host import Host
from chain_game.host.lobby.choosing import PLAY_AGAIN
from chain_game.host.players import people
from chain_game.host.records import habit, results
from chain_game.host.state.memory import Result
from chain_game.host.view import Dashboard
from chain_game.language.acts import Act, Command, Who
from chain_game.language.en.inflection import ordinal
from chain_game.language.speech import plain


class SoloGuess(Guessing):
    def board(self, host: Host) -> Board:
        return host.playing(Solo).board

    def score(self, host: Host, word: str, is_right: bool) -> None:
        solo = host.playing(Solo)
        play(host, solos.guess_right(solo) if is_right else solos.guess_wrong(solo, word))

    def pay_for_clue(self, host: Host) -> None:
        play(host, (solos.pay_for_clue(host.playing(Solo)), ()))

    def go_on(self, host: Host) -> None:
        if host.live_game:
            self.ask(host)
        else:
            _end(host, host.playing(Solo))


GUESS = SoloGuess("guess.solo")


def play(host: Host, moved: solos.Moved) -> None:
    (solo, events), before = moved, host.playing(Solo)
    host.amend(solo)
    habit.note_day(host, solo.turn)
    note_stuck(host, solo, before.board, events)
    host.tell_secret()  # a hint or a word, so every move stands
    if solo.score < before.score and not solo.is_over:
        host.say("solo.score", score=solo.score)
    for event in events:
        if isinstance(event, happened.Solved):
            host.say("solved.solo", pair=event.pair)
        narrate_board(host, event)


def read_results(host: Host, solo: Solo, who: Who) -> None:
    repository, named = host.setting.repository, (people.find(host, it) for it in who.names)
    is_theirs = {*named, *who.ids} <= {host.memory.person(solo.turn).id}
    if solo.is_over or not is_theirs:
        habit.read_results(host, Act(Command.RESULTS, who), solo.board if is_theirs else None)
        return
    dashboard, puzzle = results.dashboard_for(host, who), solo.board.puzzle
    so_far = standing(solo.score, repository.spreads([puzzle.id]).get(puzzle.id, {}))
    if repository.is_down:
        host.say("results.unavailable")
        return
    line = "results.so far" if so_far.players > 1 else "results.so far.alone"
    rank, par = ordinal(so_far.rank), par_of(puzzle)
    host.say(line, score=solo.score, rank=rank, players=so_far.players, par=par)
    if dashboard.chains:
        habit.say_results(host, dashboard)


def give_up(host: Host, solo: Solo) -> None:
    play(host, solos.give_up(solo))
    _end(host, host.playing(Solo), is_given_up=True)


def _end(host: Host, solo: Solo, *, is_given_up: bool = False) -> None:
    puzzle, score, par = solo.board.puzzle, solo.score, par_of(solo.board.puzzle)
    title = plain(host.line("solo.title", first=puzzle.words[0], last=puzzle.words[-1]))
    results.record(host, Result(solo.turn, puzzle.id, title, score, host.setting.at))
    line = "solo.level" if score == par else "solo.over par" if score > par else "solo.under par"
    host.say("solo.under par" if is_given_up else line, score=score, par=par)
    dashboard = results.dashboard_for(
        host, Who(ids=(host.memory.person(solo.turn).id,)), solo.board
    )
    if ranked := next((it for it in dashboard.chains if it.title == title), None):
        habit.note_day(host, solo.turn)
        _say_how_it_ranks(host, solo, ranked.standing)
        if not is_given_up:
            _say_good_news(host, solo, dashboard)
    else:
        host.say("solo.unranked" if host.setting.repository.is_down else "solo.household full")
    PLAY_AGAIN.ask(host)


def _say_how_it_ranks(host: Host, solo: Solo, among_all: Standing) -> None:
    results.say_standing(host, among_all)
    if among_all.percentage is None:
        host.teach("standing.first to play")
    if others := habit.scores_on(host, solo.board.puzzle.id, but=host.memory.person(solo.turn).ids):
        host.say("solo.others", scores=others)


def _say_good_news(host: Host, solo: Solo, dashboard: Dashboard) -> None:
    """H8: against their own record."""
    made, of = dashboard.against_par
    if dashboard.played > 1 and dashboard.scores[0] == (solo.score, 1):
        host.say("solo.best")
    elif made > 1 and solo.score >= par_of(solo.board.puzzle):
        host.say("solo.record", made=made, of=of)
    days = [host.memory.diary.day_of(it.at) for it in results.results_of(host, solo.turn)]
    if dashboard.streak > 1 and days.count(host.today) == 1:
        host.say("solo.days", days=dashboard.streak)
