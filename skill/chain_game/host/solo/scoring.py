"""S1, S2: what a solo guess costs, and how the chain ranks."""

from chain_game.games import events as happened
from chain_game.games import solo as solos
from chain_game.games.board import Board
from chain_game.games.par import par_of
from chain_game.games.solo import Solo, standing
from chain_game.host.chain_words.guesses import Guessing
from chain_game.host.chain_words.narration import narrate_board
from chain_game.host.host import Host
from chain_game.host.lobby.choosing import PLAY_AGAIN
from chain_game.host.records import results
from chain_game.host.state.memory import Result
from chain_game.language.acts import Who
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
    host.tell_secret()  # a hint or a word, so every move stands
    if solo.score < before.score and not solo.is_over:
        host.say("solo.score", score=solo.score)
    for event in events:
        if isinstance(event, happened.Solved):
            host.say("solved.solo", pair=event.pair)
        narrate_board(host, event)


def read_results(host: Host, solo: Solo, who: Who) -> None:
    results.record_finished(host)
    repository, player = host.setting.repository, results.solo_player(host, who)
    dashboard = results.show_dashboard(host, player)
    if repository.is_down:
        host.say("results.unavailable")
        return
    if solo.turn in host.memory.person(player).ids:
        chain = solo.board.puzzle.id
        so_far = standing(solo.score, repository.spreads([chain]).get(chain, {}))
        line = "results.so far" if so_far.players > 1 else "results.so far.alone"
        host.say(line, score=solo.score, rank=ordinal(so_far.rank), players=so_far.players)
    if dashboard.chains:
        results.say_results(host, dashboard)


def _end(host: Host, solo: Solo) -> None:
    puzzle = solo.board.puzzle
    title = plain(host.line("solo.title", first=puzzle.words[0], last=puzzle.words[-1]))
    results.record(host, Result(solo.turn, puzzle.id, title, solo.score, host.setting.at))
    par = par_of(puzzle)
    line = (
        "solo.level"
        if solo.score == par
        else "solo.over par"
        if solo.score > par
        else "solo.under par"
    )
    host.say(line, score=solo.score, par=par, by=abs(solo.score - par))
    dashboard = results.show_dashboard(host, solo.turn)
    if ranked := next((it for it in dashboard.chains if it.title == title), None):
        results.say_standing(host, ranked.standing)
    else:
        host.say("solo.unranked" if host.setting.repository.is_down else "solo.household full")
    PLAY_AGAIN.ask(host)
