"""The final chain (M5 to M7): wagers and guesses, which stay secret until all are in."""

from chain_game.games import match as matches
from chain_game.games.board import Gap
from chain_game.games.match import FinalGuess, Stage
from chain_game.host.chain_words.guesses import sayable
from chain_game.host.chain_words.rounds import MatchGuessing
from chain_game.host.game import Answer, Cue, Event, Prompt, TimeUp
from chain_game.host.state import Question
from chain_game.language.acts import FIRM, Command, Wager, kind_of
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Speech
from chain_game.words.guess import Guess


class FinalGuessing(MatchGuessing):
    def handle(self, event: Event) -> bool | None:
        turn, is_wagering = self.turn, self.turn.asking is Question.WAGER
        match event:
            case Cue.RESUMED if self.match.stage is Stage.WAGERS and self.match.board:
                turn.say("final.clue", clue=self.match.clue)
                self.go_on()
            case TimeUp(announced=True, heard=None):
                pass  # nothing more can be said, so the secrets wait for a reveal that is heard
            case Answer(heard) if is_wagering:
                self._hear_wager(heard.wager)
            case Command.PASS | Command.GIVE_UP if is_wagering:
                self._hear_wager(Wager())
            case Command.HINT | Command.CLUE:
                turn.say("no hints.here")
            case Command.WAIT if is_wagering:
                self.think()
            case _:
                return super().handle(event)
        return True

    def claims(self, heard: Heard, *, loosely: bool) -> bool:
        if self.turn.asking is Question.WAGER:
            # A single word may be a whisper misheard, so it is never taken for a setting.
            is_a_whisper = heard.length == 1 and kind_of(heard.act) not in FIRM
            is_a_wager = heard.wager is not None and heard.act not in (Command.NO, Command.YES)
            return is_a_whisper or is_a_wager or (loosely and heard.offers is not None)
        return super().claims(heard, loosely=loosely)

    def prompt(self) -> Prompt:
        turn = self.turn
        if turn.asking is Question.WAGER:
            return Prompt(
                turn.line("ask.wager", turn.called), turn.line("time up"), turn.line("ask.ready")
            )
        return super().prompt()

    def question(self, gaps: Speech) -> Speech:
        return self.turn.line("ask.final", self.match.turn, gaps=gaps)

    def unhurried(self, question: Speech, again: Speech) -> Speech:
        return question

    def judge(self, heard: Heard, guess: Guess, gap: Gap, is_right: bool) -> None:
        word = sayable(self.board.answer if is_right else guess.word)
        self._keep(matches.guess_final(self.match, FinalGuess(word, is_right)))

    def give_up(self) -> None:
        self._keep(matches.guess_final(self.match, FinalGuess("", False)))

    def fall_silent(self) -> None:
        if self.match.stage is Stage.WAGERS:
            self.play(matches.wager(self.match, 0))
        else:
            self.play(matches.guess_final(self.match, FinalGuess("", False)))

    def _hear_wager(self, wager: Wager | None) -> None:
        turn, score = self.turn, self.match.scores[self.match.turn]
        if wager is None:
            turn.say("wager.unclear")
        elif wager.out_of(score) > score:
            turn.say("wager.too much")
        else:
            self._keep(matches.wager(self.match, wager.out_of(score)))

    def _keep(self, outcome: matches.Outcome) -> None:
        self.turn.say("secret kept")
        self.play(outcome)
        self.go_on()
