"""A turn at a board, in a match or solo: the pick and the guess (W2, W3, W5)."""

from abc import ABC, abstractmethod
from functools import lru_cache

from chain_game.games import board as boards
from chain_game.games.board import Board, Gap, Side
from chain_game.games.seats import rng
from chain_game.host.chain_words import attempts
from chain_game.host.chain_words.narration import gap_speech, meaning_at
from chain_game.host.game import Answer, Cue, Event, Prompt, TimeUp
from chain_game.host.state import Question
from chain_game.host.table import prompts
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import GOING_ON, TURN_TAKING, Command, kind_of
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Speech
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold
from chain_game.words.guess import Guess, Kind, hear_guess
from chain_game.words.lexicon import is_combination

AT_A_GAP = (Question.LINK, Question.GUESS)

_MOST_BREATHS = 4  # for one spelling
_LONGEST_GUESS = 30
_MISSES_BEFORE_A_TIP = 3  # at one gap
# A turn asks whether words are a guess, and then what guess they are.
_hear_once = lru_cache(maxsize=8)(hear_guess)


class Guessing(ABC):
    """Each game says where its board is, and what a guess does to its score."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def set_board(self, board: Board) -> None: ...

    @abstractmethod
    def score(self, word: str, is_right: bool) -> None: ...

    @abstractmethod
    def pay_for_clue(self) -> None: ...

    @abstractmethod
    def go_on(self) -> None:
        """Plays on until a person has to answer, and asks them."""

    @abstractmethod
    def question(self, gaps: Speech) -> Speech: ...

    @property
    def has_a_board(self) -> bool:
        return self.turn.live_game is not None

    @property
    def has_hints(self) -> bool:
        return True

    def handle(self, event: Event) -> bool | None:
        turn = self.turn
        match event:
            case Cue.ANNOUNCE:
                pass
            case Cue():
                self.go_on()
            case TimeUp():
                return self.time_up(event)
            case acts.Appeal("") | Command.I_SAID_IT | Command.UNFAIR:
                turn.say("appeal.other game")
            case acts.Meaning(pair) if self.has_a_board and attempts.may_be_hidden(
                self.board, pair
            ):
                turn.say("meaning.telling")
            case _ if turn.asking not in AT_A_GAP:
                return None
            case Answer(heard):
                self.hear(heard)
            case acts.Pick():
                return self.pick(event)
            case Command.HINT | Command.CLUE if not self.has_hints:
                turn.say("no hints.here")
            case Command.CLUE:
                self.give_clue()
            case Command.PASS | Command.GIVE_UP | Command.HINT:
                self.give_up()
            case Command.WAIT:
                self.think()
            case Command.TELL:
                turn.say("no telling")
            case _:
                return None
        return True

    def ask(self) -> None:
        must_pick = self.board.needs_pick and not self.board.attempt.spelling
        self.turn.ask(Question.LINK if must_pick else Question.GUESS)

    def prompt(self) -> Prompt:
        turn, board = self.turn, self.board
        again = turn.line("ask.guess.again")
        question = turn.line(turn.prompt_key) if turn.prompt_key else self.question(self._gaps())
        if board.attempt == boards.Attempt():
            question = self.unhurried(question, again)
        if turn.asking is Question.LINK:
            return Prompt(question, self._random_pick(), again)
        return Prompt(question, turn.line("time up"), turn.line("ask.ready"))

    def unhurried(self, question: Speech, again: Speech) -> Speech:
        return prompts.unhurried(self.turn, question, again)

    def claims(self, heard: Heard, *, loosely: bool) -> bool:
        if loosely:
            return attempts.is_an_attempt(self.turn, self.board, heard, self.guess_in(heard.words))
        return attempts.is_a_guess(self.turn, self.board, heard)

    def hear(self, heard: Heard) -> None:
        turn, board = self.turn, self.board
        guess = self.guess_in(heard.words)
        gap = attempts.gap_for(board, guess)
        is_right = guess.matches(board.answer_at(gap.side))
        if guess.kind is Kind.LETTERS and board.attempt.breaths < _MOST_BREATHS and not is_right:
            self._try_on(boards.spell_on(board, guess.word))
        elif not guess.word:
            turn.let_pass("not heard")
        else:
            self.judge(heard, guess, gap, is_right)

    def judge(self, heard: Heard, guess: Guess, gap: Gap, is_right: bool) -> None:
        turn, board = self.turn, self.board
        fits = attempts.fits(board, gap, guess)
        if not is_right and attempts.has_missed(board, gap, guess):
            turn.say("already tried")
        elif not fits and attempts.is_solved(board, heard.words):
            turn.say("already solved")
        elif not fits and guess.kind is not Kind.SPELLED and not board.attempt.spelling:
            self._try_on(boards.ask_for_spelling(board, gap.side, sayable(guess.word)))
        else:
            self._pick(gap.side)
            if not is_right:
                self._say_wrong(gap, guess.word if fits else "", had_a_choice=board.needs_pick)
            self.score(sayable(guess.word), is_right)
            self._mention_clues(is_right)
            self.go_on()

    def pick(self, act: acts.Pick) -> bool:
        """W2: "top", "bottom" and "after peanut" only pick, unless a guess comes with them."""
        if not self.board.needs_pick:
            return act.touched
        beside = (it.side for it in self.board.gaps if fold(act.beside) in map(fold, it.neighbours))
        side = act.side or next(beside, None)
        if side is None:
            return False
        self._pick(side)
        if act.guess:
            self.hear(Heard(act.guess))
        return True

    def think(self) -> None:
        self.turn.say("think.no more" if self.board.attempt.thought else "think")
        self.set_board(boards.think(self.board))

    def give_up(self) -> None:
        """W3: "pass" and "hint" are wrong guesses."""
        if not self.turn.teach(self.turn.own("passed.first")):
            self.turn.say("passed")
        self.score("", False)
        self.go_on()

    def give_clue(self) -> None:
        """H5: a meaning in place of a letter, at a hint's price. H1: for a child it is free."""
        turn, board = self.turn, self.board
        turn.learn("tip.clue")
        place = board.place(board.side)
        if (meaning := meaning_at(board, place)) is None:
            turn.say("clue.unknown")
            return
        turn.say(
            "clue.gap", gap=gap_speech(turn, board.gap(board.side), hints=False), meaning=meaning
        )
        if place not in board.clued:
            self.set_board(boards.give_clue(board))
            if not turn.is_helped:
                self.pay_for_clue()
            turn.tell_secret()
            self.go_on()

    def time_up(self, event: TimeUp) -> bool:
        """True when whatever was said next needs no more of an answer."""
        turn, act = self.turn, event.heard.act if event.heard else None
        if turn.asking is Question.LINK:
            if not event.announced:
                turn.speech += self._random_pick()
                turn.prompt_key = "ask.guess.again"
            self._pick(self._random_side())
            return act in GOING_ON
        if not event.announced:
            turn.say("time up")
        self.fall_silent()
        if event.heard or not turn.live_game:
            self.go_on()
        elif not event.announced:
            turn.ask(Question.READY)  # so that an empty room loses one guess, not the match
        return kind_of(act) in (None, *GOING_ON, Command.NO, *TURN_TAKING)

    def fall_silent(self) -> None:
        self.score("", False)

    def guess_in(self, words: str) -> Guess:
        neighbours = tuple(word for gap in self.board.gaps for word in gap.neighbours)
        return _hear_once(words, neighbours=neighbours, letters=self.board.attempt.letters)

    def _gaps(self) -> Speech:
        turn, board = self.turn, self.board
        if not board.needs_pick:
            return gap_speech(turn, board.gap(board.side))
        top, bottom = (gap_speech(turn, board.gap(side)) for side in Side)
        return turn.line("gaps", top=top, bottom=bottom)

    def _random_pick(self) -> Speech:
        side = self._random_side()
        gap = gap_speech(self.turn, self.board.gap(side))
        return self.turn.line("time up.link", side=side, gap=gap)

    def _random_side(self) -> Side:
        board, game = self.board, self.turn.game
        draws = rng(game and game.seed, board.puzzle.id, board.tried, board.missing)
        return draws.choice(tuple(Side))

    def _pick(self, side: Side) -> None:
        self.set_board(boards.pick(self.board, side))
        self.turn.ask(Question.GUESS)

    def _try_on(self, board: Board) -> None:
        self.set_board(board)
        self.turn.ask(Question.GUESS)
        spelling = "ask.spelling" if self.has_hints else "ask.spelling.only"
        self.turn.prompt_key = "ask.more letters" if board.attempt.letters else spelling

    def _say_wrong(self, gap: Gap, fitting_word: str, *, had_a_choice: bool) -> None:
        """W1: a wrong word that fits gets its due, unless that would give away another link."""
        turn, board = self.turn, self.board
        hidden = map(fold, board.puzzle.words[board.top : board.bottom + 1])
        pair = next(filter(is_combination, gap.pairs(fitting_word)), None) if fitting_word else None
        if pair and fold(fitting_word) not in hidden and not is_offensive(pair):
            if not turn.teach("wrong.but good.first", pair=pair):
                turn.say("wrong.but good", pair=pair)
        elif had_a_choice:  # W2: it must be clear which gap was judged
            turn.say(f"wrong.{gap.side}", word=gap.neighbours[0])
        else:
            turn.say("wrong")

    def _mention_clues(self, is_right: bool) -> None:
        if (
            not is_right
            and self.has_a_board
            and max(map(len, self.board.tried)) >= _MISSES_BEFORE_A_TIP
        ):
            self.turn.teach("tip.clue")


def sayable(word: str) -> str:
    return "" if len(word) > _LONGEST_GUESS or is_offensive(word) else word
