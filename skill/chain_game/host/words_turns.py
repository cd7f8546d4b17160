"""Hosting a turn of Chain Words, in a match or solo: the pick and the guess (W2, W3, W5)."""

from itertools import pairwise

from msgspec.structs import replace

from chain_game.games import board as boards
from chain_game.games.board import Board, Gap, Side
from chain_game.games.match import Match, Stage
from chain_game.games.seats import luck
from chain_game.games.solo import Solo
from chain_game.host import rounds
from chain_game.host.commands import Command
from chain_game.host.prompts import gap_speech
from chain_game.host.session import Attempt, Question
from chain_game.host.speech import Speech
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard, is_request
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, words_of
from chain_game.words.guess import Guess, Kind, hear_guess
from chain_game.words.lexicon import is_combination
from chain_game.words.tries import is_sentence

_MOST_BREATHS = 4  # for one spelling
_LONGEST_GUESS = 30
_OFFERING = frozenset({"guess", "try"})  # "can I guess house" is no request
_GUESSING = _OFFERING | {"it", "it's", "think", "maybe", "about", "say", "answer", "be", "with"}


def claims(talk: Talk, heard: Heard, any_fit: bool) -> bool:
    """Whether a command's words are a guess here, as "hold on" is below HOLD."""
    words, board = words_of(heard.words), _board(talk)
    is_pick = talk.asking is Question.LINK and heard.command in (Command.TOP, Command.BOTTOM)
    if len(words) == 1 and not is_pick:
        return any(
            words[0] == board.answer_at(gap.side)
            or (any_fit and any(map(is_combination, gap.pairs(words[0]))))
            for gap in board.gaps
        )
    if len(words) != 2 or (heard.command is Command.BESIDE and not is_combination(heard.words)):
        return False
    return any(words[0] == gap.above or words[1] == gap.below for gap in board.gaps)


def holds_a_guess(talk: Talk, words: str) -> bool:
    guess = _guess_in(talk, words)
    is_aimed = guess.beside is not None or guess.kind in (Kind.SPELLED, Kind.LETTERS)
    return is_aimed and not is_request(words)


def hear(talk: Talk, heard: Heard) -> None:
    if is_request(heard.words) and not _OFFERING.intersection(words_of(heard.words)):
        talk.say("cannot")
        return
    board, attempt = _board(talk), talk.sitting.attempt
    guess = _guess_in(talk, heard.words)
    gap = _gap_for(board, guess)
    is_right = guess.matches(board.answer_at(gap.side))
    is_unfinished = guess.kind is Kind.LETTERS and attempt.breaths < _MOST_BREATHS
    fits = _fits(board, gap, guess)

    if is_unfinished and not is_right:
        _try_on(talk, Attempt(attempt.thought, True, guess.word, attempt.breaths + 1))
    elif not guess.word or (_is_talk(heard.words, guess) and (_is_final(talk) or not fits)):
        talk.let_pass("not heard")
    elif _is_final(talk):
        rounds.take_final_guess(talk, _sayable(board.answer if is_right else guess.word), is_right)
    elif not fits and _is_solved(board, heard.words):
        talk.say("already solved")
    elif not fits and guess.kind is not Kind.SPELLED and not attempt.spelling:
        talk.amend(replace(talk.sitting.game, board=replace(board, side=gap.side)))
        _try_on(talk, replace(attempt, spelling=True))
    else:
        _pick(talk, gap.side)
        if not is_right:
            _say_wrong(talk, board, gap, guess.word if fits else "")
        rounds.take_guess(talk, _sayable(guess.word), is_right)
        rounds.go_on(talk)


def pick(talk: Talk, heard: Heard) -> bool:
    """W2: "top", "bottom" and "after peanut" only pick, unless a guess comes with them."""
    if talk.asking is not Question.LINK and not (heard.touched and talk.asking is Question.GUESS):
        return False
    side, guess = Side.TOP if heard.command is Command.TOP else Side.BOTTOM, heard.details
    if heard.command is Command.BESIDE:
        neighbour, *rest = words_of(heard.details) or [""]
        gaps = [gap for gap in _board(talk).gaps if fold(neighbour) in map(fold, gap.neighbours)]
        if not gaps:
            return False
        side, guess = gaps[0].side, " ".join(rest)
    if talk.asking is Question.LINK:
        _pick(talk, side)
    if guess:
        hear(talk, Heard(guess))
    return True


def think(talk: Talk) -> None:
    attempt = talk.sitting.attempt
    talk.say("think.no more" if attempt.thought else "think")
    talk.update(sitting=replace(talk.sitting, attempt=replace(attempt, thought=True)))


def give_up(talk: Talk) -> None:
    """W3: "pass" and "hint" are wrong guesses."""
    if _is_final(talk):
        rounds.take_final_guess(talk, "", False)
        return
    if not talk.teach(f"passed.first.{talk.sitting.kind}"):
        talk.say("passed")
    rounds.take_guess(talk, "", False)
    rounds.go_on(talk)


def pick_reprompt(talk: Talk) -> Speech:
    side = _random_side(talk)
    return talk.line("time up.link", side=side, gap=gap_speech(talk, _board(talk).gap(side)))


def pick_at_random(talk: Talk) -> None:
    _pick(talk, _random_side(talk))


def _board(talk: Talk) -> Board:
    game = talk.game
    assert isinstance(game, Match | Solo) and game.board is not None
    return game.board


def _guess_in(talk: Talk, words: str) -> Guess:
    neighbours = [word for gap in _board(talk).gaps for word in gap.neighbours]
    return hear_guess(words, neighbours=neighbours, letters=talk.sitting.attempt.letters)


def _is_solved(board: Board, words: str) -> bool:
    return key(words) in {
        key(f"{upper} {lower}") for upper, lower in pairwise(board.shown) if upper and lower
    }


def _is_talk(said: str, guess: Guess) -> bool:
    words = words_of(said)
    is_aimed = guess.beside is not None or guess.kind is Kind.SPELLED
    return not is_aimed and is_sentence(words) and _GUESSING.isdisjoint(words)


def _is_final(talk: Talk) -> bool:
    return isinstance(talk.game, Match) and talk.game.stage is Stage.FINAL


def _random_side(talk: Talk) -> Side:
    board = _board(talk)
    return luck(talk.sitting.game.seed, board.puzzle.id, board.tried, board.missing).choice(
        tuple(Side)
    )


def _pick(talk: Talk, side: Side) -> None:
    talk.amend(replace(talk.sitting.game, board=boards.pick(_board(talk), side)))
    talk.ask(Question.GUESS)


def _try_on(talk: Talk, attempt: Attempt) -> None:
    talk.update(sitting=replace(talk.sitting, attempt=attempt))
    talk.ask(Question.GUESS)
    talk.prompt_key = "ask.more letters" if attempt.letters else "ask.spelling"


def _gap_for(board: Board, guess: Guess) -> Gap:
    """W2: the gap whose neighbour was said, else one that the word fits, else the last played."""
    named = (gap for gap in board.gaps if guess.beside in gap.neighbours)
    fitting = (gap for gap in board.gaps if _fits(board, gap, guess))
    return next(named, None) or next(fitting, board.gaps[0])


def _fits(board: Board, gap: Gap, guess: Guess) -> bool:
    """A chain's own pairs count as known, since a family's need not be in the lexicon."""
    if guess.matches(board.answer_at(gap.side)):
        return True
    return guess.kind in (Kind.WORD, Kind.SPELLED) and any(
        map(is_combination, gap.pairs(guess.word))
    )


def _say_wrong(talk: Talk, board: Board, gap: Gap, fitting_word: str) -> None:
    """W1: a wrong word that fits gets its due, unless saying it would give away another link."""
    hidden = map(fold, board.puzzle.words[board.top : board.bottom + 1])
    pair = next(filter(is_combination, gap.pairs(fitting_word)), None) if fitting_word else None
    if pair and fold(fitting_word) not in hidden and not is_offensive(pair):
        if not talk.teach("wrong.but good.first", pair=pair):
            talk.say("wrong.but good", pair=pair)
    else:
        talk.say("wrong")


def _sayable(word: str) -> str:
    return "" if len(word) > _LONGEST_GUESS or is_offensive(word) else word
