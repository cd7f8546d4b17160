"""A match's questions: a guess, and in the final a secret wager and guess (M5 to M7)."""

from chain_game.games import match as matches
from chain_game.games.board import Board, Gap
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.host.chain_words import attempts, rounds
from chain_game.host.chain_words.guesses import Guessing, sayable
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Prompt, Silence, YesOrNo, timed
from chain_game.host.state.session import Asked
from chain_game.language.acts import Act, Command, Wager, commands
from chain_game.language.interpreting import Expectation, Expected
from chain_game.words.guess import Guess


class MatchGuess(Guessing):
    def board(self, host: Host) -> Board:
        board = host.playing(Match).board
        assert board is not None
        return board

    def score(self, host: Host, word: str, is_right: bool) -> None:
        match = host.playing(Match)
        moved = matches.guess_right(match) if is_right else matches.guess_wrong(match, word)
        rounds.play(host, moved, host.line("undo.guess", match.turn))

    def pay_for_clue(self, host: Host) -> None:
        host.teach("clue.price")
        host.amend(matches.pay_for_clue(host.playing(Match)))

    def go_on(self, host: Host) -> None:
        go_on(host)

    def has_hints(self, host: Host) -> bool:
        return host.playing(Match).stage is Stage.MAIN

    def judge(self, host: Host, words: str, guess: Guess, gap: Gap) -> None:
        """W3: in a bonus chain, the second try must be the same word, spelled or said again."""
        first = self.board(host).attempt.first
        if host.playing(Match).stage is Stage.BONUS and first and not attempts.mends(first, guess):
            host.say("wrong.one guess")
            self.score(host, first, False)
            go_on(host)
        else:
            super().judge(host, words, guess, gap)

    def time_up(self, host: Host, silence: Silence) -> Outcome:
        if silence.then and silence.then.command is Command.UNDO:
            host.say("undo", what="")  # paying first could tell the answer that is then asked for
            return Outcome.DONE
        if self.is_secret and silence == Silence(is_announced=True):
            return Outcome.DONE  # nothing more can be said, so the reveal waits until it is heard
        return super().time_up(host, silence)


class SecretGuess(MatchGuess):
    is_secret = True

    def score(self, host: Host, word: str, is_right: bool) -> None:
        match = host.playing(Match)
        moved = matches.guess_final(match, FinalGuess(word, is_right))
        rounds.play(host, moved, host.line("undo.guess", match.turn))

    def judge(self, host: Host, words: str, guess: Guess, gap: Gap) -> None:
        answer = self.board(host).answer
        host.say("secret kept")
        self.score(
            host, sayable(answer if guess.matches(answer) else guess.word), guess.matches(answer)
        )
        go_on(host)


class SecretWager(MatchGuess):
    """It is asked at the board like a guess, and its silence is a wager of nothing."""

    kind = Expected.WAGER
    is_secret = True

    def shown_as(self, host: Host) -> str:
        return self.name

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("wager pass think"))

    def prompt(self, host: Host) -> Prompt:
        question = host.line("ask.wager", host.roster.called)
        return timed(host, question, host.line("time up"), host.line("ask.ready"))

    def answer(self, host: Host, act: Act) -> Outcome:
        match = host.playing(Match)
        score = match.scores[match.turn]
        points = (act.wager or Wager()).out_of(score)
        if act.command in commands("think hint clue"):
            return super().answer(host, act)
        if act.command not in commands("wager pass give_up"):
            return Outcome.PASSED_ON
        if not 0 <= points <= score:
            host.say("wager.too much")
        else:
            host.say("secret kept")
            rounds.play(host, matches.wager(match, points), host.line("undo.wager", match.turn))
            go_on(host)
        return Outcome.DONE

    def score(self, host: Host, word: str, is_right: bool) -> None:
        match = host.playing(Match)
        rounds.play(host, matches.wager(match, 0), host.line("undo.wager", match.turn))


class FinalFirst(YesOrNo):
    """C10: a match that is finished early may still have its final."""

    is_aside = True

    def answer(self, host: Host, act: Act) -> Outcome:
        is_insisting = act.command is Command.FINISH
        return super().answer(host, Act(Command.NO) if is_insisting else act)

    def yes(self, host: Host, asked: Asked) -> None:
        host.move(matches.go_to_the_final(host.playing(Match)))
        go_on(host)

    def no(self, host: Host, asked: Asked) -> None:
        end_now(host, as_a_draw=False)


GUESS, FINAL_GUESS = MatchGuess("guess.match"), SecretGuess("guess.final")
WAGER, FINAL_FIRST = SecretWager("wager"), FinalFirst("final_first")


def go_on(host: Host) -> None:
    rounds.play_up_to_a_person(host)
    match = host.playing(Match)
    if match.is_over:
        rounds.end(host, match)
    else:
        {Stage.WAGERS: WAGER, Stage.FINAL: FINAL_GUESS}.get(match.stage, GUESS).ask(host)


def end_now(host: Host, *, as_a_draw: bool) -> None:
    moved = matches.finish(host.playing(Match), as_a_draw=as_a_draw)
    host.say("finish.scores", scores=host.roster.tally(moved[0].totals))
    rounds.play(host, moved, host.line("undo.ending"))
    go_on(host)
