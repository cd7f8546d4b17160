"""The question at a board, in a match or solo: the pick and the guess (W2, W3, W5)."""

from abc import ABC, abstractmethod
from functools import lru_cache

from chain_game.games import board as boards
from chain_game.games.board import Board, Gap, Side
from chain_game.games.frozen import replace
from chain_game.games.match import Match
from chain_game.games.seats import rng
from chain_game.games.solo import Solo
from chain_game.host.chain_words import attempts
from chain_game.host.chain_words.narration import gap_speech, meaning_at
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Prompt, Question, Silence, timed, unhurried
from chain_game.host.table.waiting import READY
from chain_game.language.acts import GOING_ON, OTHER_GAP, TURN_TAKING, Act, Command, Risk, commands
from chain_game.language.interpreting import Expectation, Expected, Fit, Try
from chain_game.language.speech import Speech
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, words_of
from chain_game.words.guess import Guess, Kind, hear_guess
from chain_game.words.lexicon import is_combination

_MOST_BREATHS = 4  # for one spelling
_LONGEST_GUESS = 30
_MISSES_BEFORE_A_TIP = 3  # at one gap
_COMMANDS = commands("pass hint clue think tell letters")
_PICKS = commands("top bottom")
# After a silent guess these were meant for the turn that has just ended.
_TOO_LATE = GOING_ON | TURN_TAKING | commands("talk answer no")
# The interpreter asks whether words are a guess, and then the question asks what guess they are.
_hear_once = lru_cache(maxsize=8)(hear_guess)


class Guessing(Question, ABC):
    """Each game says where its board is, and what a guess does to its score."""

    kind = Expected.GUESS
    is_timed = True

    @abstractmethod
    def board(self, host: Host) -> Board: ...

    @abstractmethod
    def score(self, host: Host, word: str, is_right: bool) -> None: ...

    @abstractmethod
    def pay_for_clue(self, host: Host) -> None: ...

    @abstractmethod
    def go_on(self, host: Host) -> None:
        """Plays on until a person has to answer, and asks them."""

    def has_hints(self, host: Host) -> bool:
        return True

    def shown_as(self, host: Host) -> str:
        board = self.board(host)
        return "link" if board.needs_pick and not board.attempt.spelling else "guess"

    def expects(self, host: Host) -> Expectation:
        def find_try(words: str, is_a_request: bool) -> Try | None:
            board, guess = self._guess_in(host, words)
            tried = attempts.try_in(board, words, guess)
            # With one guess only, whether she takes it must not tell whether it fits.
            is_blind = tried and tried.fit is not Fit.EXACT and not self.has_hints(host)
            return Try(tried.words, Fit.GOOD) if tried and is_blind and not is_a_request else tried

        may_pick = self.board(host).missing > 1
        # H1: only "pass" costs a player who has a helping hand.
        is_helped = host.roster.is_helped and self.has_hints(host)
        means = {Command.STUMPED: Command.CLUE} if is_helped else {}
        risks = {Command.CLUE: Risk.TRY} if is_helped else {}
        possible = _COMMANDS | _PICKS if may_pick else _COMMANDS
        return Expectation(self.kind, possible, means, risks, find_try=find_try)

    def give_help(self, host: Host) -> None:
        if self.kind is Expected.GUESS and not self.has_hints(host):
            host.say("help.guess.no hints")
        else:
            super().give_help(host)

    def prompt(self, host: Host) -> Prompt:
        board, again = self.board(host), host.line("ask.guess.again")
        gaps = [
            gap_speech(host, board.gap(it)) for it in (Side if board.needs_pick else [board.side])
        ]
        read = host.line("gaps", top=gaps[0], bottom=gaps[-1]) if board.needs_pick else gaps[0]
        question = host.line(
            host.script.prompt_key or f"ask.{self.name}", host.roster.called, gaps=read
        )
        if board.attempt == boards.Attempt() and not self.is_secret:
            question = unhurried(host, question, again)
        if self.shown_as(host) == "link":
            return timed(host, question, _random_pick(host, board)[1], again)
        return timed(host, question, host.line("time up"), host.line("ask.ready"))

    def answer(self, host: Host, act: Act) -> Outcome:
        match act.command:
            case Command.ANSWER:
                self._hear(host, act.words)
            case Command.TOP | Command.BOTTOM | Command.BESIDE:
                return self._pick(host, act)
            case Command.HINT | Command.CLUE if not self.has_hints(host):
                host.say("no hints.here")
            case Command.CLUE:
                self._turn_to(host, act.words)
                self._give_clue(host)
            case Command.GIVE_UP if isinstance(host.game, Solo):
                return Outcome.PASSED_ON  # it may mean the whole chain
            case Command.PASS | Command.GIVE_UP | Command.HINT:  # W3: these are wrong guesses
                self._turn_to(host, act.words)
                if not self.is_secret:
                    host.teach(host.script.own("passed.first"))
                self.score(host, "", False)
                self.go_on(host)
            case Command.THINK:
                think(host, self.board(host))
            case Command.TELL:
                host.say("no telling")
            case _:
                return Outcome.PASSED_ON
        return Outcome.DONE

    def time_up(self, host: Host, silence: Silence) -> Outcome:
        then = silence.then and silence.then.command
        if self.shown_as(host) == "link":
            side, speech = _random_pick(host, self.board(host))
            if not silence.is_announced:
                host.script.speech += speech
                host.script.prompt_key = "ask.guess.again"
            set_board(host, boards.pick(self.board(host), side))
            return Outcome.DONE if then in GOING_ON else Outcome.PASSED_ON
        return miss_in_silence(host, silence, self)

    def judge(self, host: Host, words: str, guess: Guess, gap: Gap) -> None:
        board = self.board(host)
        fits, is_right = attempts.fits(board, gap, guess), guess.matches(board.answer_at(gap.side))
        is_final = guess.kind is Kind.SPELLED or board.attempt.spelling or host.setting.is_typed
        if not is_right and attempts.has_missed(board, gap, guess):
            host.say("already tried")
        elif not is_right and attempts.fits_both_sides(gap, guess):
            host.say("fits both")
        elif not fits and attempts.is_solved(board, words):
            host.say("already solved")
        elif not fits and not is_final:
            self._try_on(host, boards.ask_for_spelling(board, gap.side, sayable(guess.word)))
        else:
            set_board(host, boards.pick(board, gap.side))
            if not is_right:
                _say_wrong(host, board, gap, guess.word if fits else "")
            self.score(host, sayable(guess.word), is_right)
            if not is_right and len(gap.tried) + 1 >= _MISSES_BEFORE_A_TIP and host.live_game:
                host.teach("tip.clue")
            self.go_on(host)

    def _guess_in(self, host: Host, words: str) -> tuple[Board, Guess]:
        """W2: a phrase with the other gap's neighbour changes the pick."""
        board = self.board(host)
        either = replace(board, picked=False)
        neighbours = tuple(word for gap in either.gaps for word in gap.neighbours)
        guess = _hear_once(words, neighbours=neighbours, letters=board.attempt.letters)
        is_elsewhere = guess.beside and all(guess.beside not in it.neighbours for it in board.gaps)
        is_right_here = any(guess.matches(board.answer_at(it.side)) for it in board.gaps)
        return either if is_elsewhere and not is_right_here else board, guess

    def _hear(self, host: Host, words: str) -> None:
        board, guess = self._guess_in(host, words)
        set_board(host, board)
        gap = attempts.gap_for(board, guess)
        is_unfinished = guess.kind is Kind.LETTERS and board.attempt.breaths < _MOST_BREATHS
        is_unfinished &= not host.setting.is_typed
        if is_unfinished and not guess.matches(board.answer_at(gap.side)):
            self._try_on(host, boards.spell_on(board, guess.word))
        elif not guess.word:
            host.script.let_pass("not heard")
        else:
            self.judge(host, words, guess, gap)

    def _pick(self, host: Host, act: Act) -> Outcome:
        """W2: "top", "bottom" and "after peanut" only pick, unless a guess comes with them."""
        board, guess = replace(self.board(host), picked=False), act.words
        if act.command is Command.BESIDE:
            neighbour, _, guess = act.words.partition(" ")
            sides = _sides_beside(board, neighbour)
        else:
            sides = [Side(act.command)]
        if not (sides and board.needs_pick):
            return Outcome.IGNORED
        set_board(host, boards.pick(board, sides[0]))
        if guess:
            self._hear(host, guess)
        return Outcome.DONE

    def _turn_to(self, host: Host, named: str) -> None:
        """A hint or a clue is for the gap that they name, if they name one."""
        board = replace(self.board(host), picked=False)
        if named == OTHER_GAP:
            sides = [it for it in Side if it is not board.side]
        else:
            sides = [it for it in Side if it == named] or _sides_beside(board, *words_of(named))
        if sides and board.needs_pick:
            set_board(host, boards.pick(board, sides[-1]))

    def _give_clue(self, host: Host) -> None:
        """H5: a meaning in place of a letter, at a hint's price. H1: for a child it is free."""
        board = self.board(host)
        host.script.learn("tip.clue")
        place = board.place(board.side)
        if (meaning := meaning_at(board, place)) is None:
            host.say("clue.unknown")
            return
        host.say(
            "clue.gap", gap=gap_speech(host, board.gap(board.side), hints=False), meaning=meaning
        )
        if place not in board.clued:
            set_board(host, boards.give_clue(board))
            if not host.roster.is_helped:
                self.pay_for_clue(host)
            host.tell_secret()
            self.go_on(host)
        elif host.roster.is_helped:
            host.say("clue.or hint")

    def _try_on(self, host: Host, board: Board) -> None:
        set_board(host, board)
        spelling = "ask.spelling" if self.has_hints(host) else "ask.spelling.only"
        host.script.prompt_key = "ask.more letters" if board.attempt.letters else spelling


def set_board(host: Host, board: Board) -> None:
    """For what happens on the way to a guess: a pick, or a spelling."""
    assert isinstance(host.game, Match | Solo)
    host.amend(replace(host.game, board=board))


def think(host: Host, board: Board) -> None:
    host.say("think.no more" if board.attempt.thought else "think")
    set_board(host, boards.think(board))


def miss_in_silence(host: Host, silence: Silence, question: Guessing) -> Outcome:
    if not silence.is_announced:
        host.say("time up")
    question.score(host, "", False)
    if silence.then or not host.live_game:
        question.go_on(host)
    else:
        READY.ask(host)  # so that an empty room loses one guess, not the match
    is_answered = silence.then is None or silence.then.command in _TOO_LATE
    return Outcome.DONE if is_answered else Outcome.PASSED_ON


def sayable(word: str) -> str:
    return "" if len(word) > _LONGEST_GUESS or is_offensive(word, may_be_name=False) else word


def _sides_beside(board: Board, *words: str) -> list[Side]:
    said = set(map(fold, words))
    return [it.side for it in board.gaps if not said.isdisjoint(map(fold, it.neighbours))]


def _random_pick(host: Host, board: Board) -> tuple[Side, Speech]:
    draws = rng(host.game and host.game.seed, board.puzzle.id, board.tried, board.missing)
    side = draws.choice(tuple(Side))
    return side, host.line("time up.link", side=side, gap=gap_speech(host, board.gap(side)))


def _say_wrong(host: Host, board: Board, gap: Gap, fitting_word: str) -> None:
    """W1: a wrong word that fits gets its due, unless that would give away another link."""
    hidden = map(fold, board.puzzle.words[board.top : board.bottom + 1])
    pair = next(filter(is_combination, gap.pairs(fitting_word)), None) if fitting_word else None
    if pair and fold(fitting_word) not in hidden and not is_offensive(pair):
        if not host.teach("wrong.but good.first", pair=pair):
            host.say("wrong.but good", pair=pair)
    elif board.needs_pick:  # W2: it must be clear which gap was judged
        host.say(f"wrong.{gap.side}", word=gap.neighbours[0])
    else:
        host.say("wrong")
