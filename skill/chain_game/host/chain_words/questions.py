"""A match's questions: a guess, and in the final a secret wager and guess (M5 to M7)."""

from chain_game.games import match as matches
from chain_game.games.board import Board, Gap
from chain_game.games.frozen import replace
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.games.seats import people
from chain_game.host.chain_words import attempts, rounds
from chain_game.host.chain_words.guesses import Guessing, sayable
from chain_game.host.chain_words.narration import note_stuck
from chain_game.host.chain_words.view import has_phone
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Prompt, Silence, YesOrNo, timed
from chain_game.host.state.session import Asked
from chain_game.language.acts import TURN_TAKING, Act, Command, Wager, commands
from chain_game.language.interpreting import Expectation, Expected
from chain_game.words.guess import Guess


class MatchGuess(Guessing):
    def board(self, host: Host) -> Board:
        board = host.playing(Match).board
        assert board is not None
        return board

    def score(self, host: Host, word: str, is_right: bool) -> None:
        match, board = host.playing(Match), self.board(host)
        moved = matches.guess_right(match) if is_right else matches.guess_wrong(match, word)
        rounds.play(host, moved, host.line("undo.guess", match.turn))
        note_stuck(host, match, board, moved[1])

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
        return super().time_up(host, silence)


GUESS = MatchGuess("guess.match")


def go_on(host: Host) -> None:
    rounds.play_up_to_a_person(host)
    match = host.playing(Match)
    if match.is_over:
        rounds.end(host, match)
    else:
        BY_STAGE.get(match.stage, GUESS).ask(host)


class Secret(MatchGuess):
    """M7: those with no phone whisper in turn. P2: the rest answer whenever they like."""

    is_secret = True

    def ask(self, host: Host, about: str = "", act: Act | None = None) -> None:
        def comes_later(seat: str) -> tuple[bool, bool]:
            is_hurried = not any(map(host.memory.is_relaxed, host.roster.members(seat)))
            return has_phone(host, seat), has_phone(host, seat) and is_hurried

        match = host.playing(Match)
        host.amend(replace(match, turn=min(people(match.awaited), key=comes_later)))
        super().ask(host, about, act)

    def prompt(self, host: Host) -> Prompt:
        if _waits_on_phones(host):
            return Prompt(host.line(f"ask.{self.name}.phones"))
        return self.whisper(host)

    def whisper(self, host: Host) -> Prompt:
        return super().prompt(host)

    def answer(self, host: Host, act: Act) -> Outcome:
        if host.setting.phones.sender or not _waits_on_phones(host):
            return self.hear(host, act)
        is_a_move = act.command in (Command.ANSWER, *TURN_TAKING)
        return Outcome.IGNORED if is_a_move else Outcome.PASSED_ON  # it would be in another's name

    def hear(self, host: Host, act: Act) -> Outcome:
        return super().answer(host, act)

    def time_up(self, host: Host, silence: Silence) -> Outcome:
        if silence == Silence(is_announced=True):
            return Outcome.DONE  # nothing more can be said, so the reveal waits until it is heard
        if not _waits_on_phones(host):
            return super().time_up(host, silence)
        if self.kind is Expected.WAGER:  # a phone may be asleep, and nobody pays for that
            host.script.let_pass()
            return Outcome.DONE
        host.say("time up")
        for seat in people(host.playing(Match).awaited):
            rounds.play(host, matches.guess_final(host.playing(Match), seat, FinalGuess("", False)))
        go_on(host)
        return Outcome.DONE


class SecretGuess(Secret):
    def score(self, host: Host, word: str, is_right: bool) -> None:
        seat = _answerer(host)
        moved = matches.guess_final(host.playing(Match), seat, FinalGuess(word, is_right))
        rounds.play(host, moved, host.line("undo.guess", seat))

    def judge(self, host: Host, words: str, guess: Guess, gap: Gap) -> None:
        answer = self.board(host).answer
        is_right = guess.matches(answer)
        host.tell_sender("secret kept")
        self.score(host, sayable(answer if is_right else guess.word), is_right)
        go_on(host)


class SecretWager(Secret):
    """It is asked at the board like a guess, and its silence is a wager of nothing."""

    kind = Expected.WAGER

    def shown_as(self, host: Host) -> str:
        return self.name

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("wager pass think"))

    def whisper(self, host: Host) -> Prompt:
        line = "ask.wager" if host.roster.is_unhurried else "ask.wager.timed"
        question = host.line(line, host.roster.called)
        return timed(host, question, host.line("time up"), host.line("ask.ready"))

    def hear(self, host: Host, act: Act) -> Outcome:
        score = host.playing(Match).scores[_answerer(host)]
        points = (act.wager or Wager()).out_of(score)
        if act.command in commands("think hint clue"):
            return super().hear(host, act)
        if act.command not in commands("wager pass give_up"):
            return Outcome.PASSED_ON
        if 0 <= points <= score:
            host.tell_sender("secret kept")
            self._place(host, points)
            go_on(host)
        else:
            host.tell_sender("wager.too much")
        return Outcome.DONE

    def score(self, host: Host, word: str, is_right: bool) -> None:
        self._place(host, 0)

    def _place(self, host: Host, points: int) -> None:
        seat = _answerer(host)
        moved = matches.wager(host.playing(Match), seat, points)
        rounds.play(host, moved, host.line("undo.wager", seat))


def _answerer(host: Host) -> str:
    sender = host.setting.phones.sender
    return host.roster.seat_of(sender) if sender else host.playing(Match).turn


def _waits_on_phones(host: Host) -> bool:
    return has_phone(host, host.playing(Match).turn)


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


FINAL_FIRST = FinalFirst("final_first")
BY_STAGE = {Stage.WAGERS: SecretWager("wager"), Stage.FINAL: SecretGuess("guess.final")}


def end_now(host: Host, *, as_a_draw: bool) -> None:
    moved = matches.finish(host.playing(Match), as_a_draw=as_a_draw)
    host.say("finish.scores", scores=host.roster.tally(moved[0].totals))
    rounds.play(host, moved, host.line("undo.ending"))
    go_on(host)
