"""A turn at a board, in a match or solo: the pick and the guess (W2, W3, W5)."""

from abc import ABC, abstractmethod
from itertools import pairwise

from chain_game.games import board as boards
from chain_game.games.board import Board, Gap, Side
from chain_game.games.seats import rng
from chain_game.host.chain_words.narration import gap_speech
from chain_game.host.game import Answer, Cue, Event, Prompt, TimeUp
from chain_game.host.state import Question
from chain_game.host.table import prompts
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import FIRM, GOING_ON, TURN_TAKING, Command, kind_of
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Speech
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, words_of
from chain_game.words.guess import Guess, Kind, hear_guess
from chain_game.words.lexicon import is_combination

AT_A_GAP = (Question.LINK, Question.GUESS)

_MOST_BREATHS = 4  # for one spelling
_LONGEST_GUESS = 30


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
    def go_on(self) -> None:
        """Plays on until a person has to answer, and asks them."""

    @abstractmethod
    def question(self, gaps: Speech) -> Speech: ...

    def handle(self, event: Event) -> bool | None:
        turn = self.turn
        match event:
            case Cue():
                self.go_on()
            case TimeUp():
                return self.time_up(event)
            case acts.Appeal() | Command.I_SAID_IT:
                turn.say("appeal.other game")
            case _ if turn.asking not in AT_A_GAP:
                return None
            case Answer(heard):
                self.hear(heard)
            case acts.Pick():
                return self.pick(event)
            case Command.PASS | Command.HINT:
                self.give_up()
            case acts.Wait():
                self.think()
            case Command.TELL:
                turn.say("no telling")
            case _:
                return None
        return True

    def ask(self) -> None:
        must_pick = self.board.needs_pick and not self.board.attempt.spelling
        self.turn.ask(Question.LINK if must_pick else Question.GUESS)

    def prompt(self, player: str) -> Prompt:
        turn, board = self.turn, self.board
        again = turn.line("ask.guess.again")
        question = turn.line(turn.prompt_key) if turn.prompt_key else self.question(self._gaps())
        if board.attempt == boards.Attempt():
            question = self.unhurried(player, question, again)
        if turn.asking is Question.LINK:
            return Prompt(question, self._random_pick(), again)
        return Prompt(question, turn.line("time up"), turn.line("ask.ready"))

    def unhurried(self, player: str, question: Speech, again: Speech) -> Speech:
        return prompts.unhurried(self.turn, player, question, again)

    def claims(self, heard: Heard, *, loosely: bool) -> bool:
        """Whether a request's words are a guess here, as "hold on" is below HOLD."""
        if loosely:
            guess = self.guess_in(heard.words)
            is_aimed = guess.beside is not None or guess.kind in (Kind.SPELLED, Kind.LETTERS)
            return is_aimed and not heard.is_question
        words, board, act = words_of(heard.words), self.board, heard.act
        if act is Command.STOP and heard.length < 2:
            return False
        is_pick = self.turn.asking is Question.LINK and isinstance(act, acts.Pick) and act.side
        if len(words) == 1 and not is_pick:
            return any(
                words[0] == board.answer_at(gap.side)
                or (kind_of(act) not in FIRM and any(map(is_combination, gap.pairs(words[0]))))
                for gap in board.gaps
            )
        names_a_gap = isinstance(act, acts.Pick) and not act.side
        if len(words) != 2 or (names_a_gap and not is_combination(heard.words)):
            return False
        return any(words[0] == gap.above or words[1] == gap.below for gap in board.gaps)

    def hear(self, heard: Heard) -> None:
        turn, board = self.turn, self.board
        if heard.is_question and not heard.asks_to_guess:
            turn.say("cannot")
            return
        guess = self.guess_in(heard.words)
        gap = _gap_for(board, guess)
        is_right = guess.matches(board.answer_at(gap.side))
        if guess.kind is Kind.LETTERS and board.attempt.breaths < _MOST_BREATHS and not is_right:
            self._try_on(boards.spell_on(board, guess.word))
        elif not guess.word:
            turn.let_pass("not heard")
        else:
            self.judge(heard, guess, gap, is_right)

    def judge(self, heard: Heard, guess: Guess, gap: Gap, is_right: bool) -> None:
        turn, board = self.turn, self.board
        fits = _fits(board, gap, guess)
        if not fits and is_talk(heard, guess):
            turn.let_pass("not heard")
        elif not fits and _is_solved(board, heard.words):
            turn.say("already solved")
        elif not fits and guess.kind is not Kind.SPELLED and not board.attempt.spelling:
            self._try_on(boards.ask_for_spelling(board, gap.side))
        else:
            self._pick(gap.side)
            if not is_right:
                self._say_wrong(gap, guess.word if fits else "")
            self.score(sayable(guess.word), is_right)
            self.go_on()

    def pick(self, act: acts.Pick) -> bool:
        """W2: "top", "bottom" and "after peanut" only pick, unless a guess comes with them."""
        if self.turn.asking is not Question.LINK:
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
        neighbours = [word for gap in self.board.gaps for word in gap.neighbours]
        return hear_guess(words, neighbours=neighbours, letters=self.board.attempt.letters)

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
        self.turn.prompt_key = "ask.more letters" if board.attempt.letters else "ask.spelling"

    def _say_wrong(self, gap: Gap, fitting_word: str) -> None:
        """W1: a wrong word that fits gets its due, unless that would give away another link."""
        turn, board = self.turn, self.board
        hidden = map(fold, board.puzzle.words[board.top : board.bottom + 1])
        pair = next(filter(is_combination, gap.pairs(fitting_word)), None) if fitting_word else None
        if pair and fold(fitting_word) not in hidden and not is_offensive(pair):
            if not turn.teach("wrong.but good.first", pair=pair):
                turn.say("wrong.but good", pair=pair)
        else:
            turn.say("wrong")


def is_talk(heard: Heard, guess: Guess) -> bool:
    is_aimed = guess.beside is not None or guess.kind is Kind.SPELLED
    return not is_aimed and not heard.sounds_like_a_guess


def sayable(word: str) -> str:
    return "" if len(word) > _LONGEST_GUESS or is_offensive(word) else word


def _is_solved(board: Board, words: str) -> bool:
    solved = (f"{upper} {lower}" for upper, lower in pairwise(board.shown) if upper and lower)
    return key(words) in map(key, solved)


def _gap_for(board: Board, guess: Guess) -> Gap:
    """W2: the gap whose neighbour was said, else one that the word fits, else the last played."""
    named = (gap for gap in board.gaps if guess.beside in gap.neighbours)
    fitting = (gap for gap in board.gaps if _fits(board, gap, guess))
    return next(named, None) or next(fitting, board.gaps[0])


def _fits(board: Board, gap: Gap, guess: Guess) -> bool:
    """A chain's own pairs count as known, since a family's need not be in the lexicon."""
    if guess.matches(board.answer_at(gap.side)):
        return True
    is_a_word = guess.kind in (Kind.WORD, Kind.SPELLED)
    return is_a_word and any(map(is_combination, gap.pairs(guess.word)))
