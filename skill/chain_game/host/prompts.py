"""Puts the one question that the host is waiting on."""

from chain_game.games.board import Board, Gap, Side
from chain_game.games.chain import ChainGame
from chain_game.games.match import Match, Stage
from chain_game.games.solo import Solo
from chain_game.host.memory import Kind
from chain_game.host.narration import spoken_list
from chain_game.host.session import TIMED, Attempt, Question
from chain_game.host.speech import Letters, Sound, Speech
from chain_game.host.talk import Talk


def prompt(talk: Talk) -> Speech:
    if talk.asking not in TIMED:
        return untimed_prompt(talk)
    game = talk.sitting.game
    if isinstance(game, ChainGame):
        key = talk.prompt_key or "ask.combination"
        words = talk.line(key, name=game.turn, combination=game.combination)
        after_ticking = talk.line("ask.combination.again", combination=game.combination)
    else:
        words = _chain_words_prompt(talk, game)
        after_ticking = talk.line("ask.guess.again")
    has_thought = talk.sitting.attempt != Attempt()
    is_secret = isinstance(game, Match) and game.is_in_final
    needs_ticking = talk.rules.is_relaxed(game.turn) and not talk.setting.keeps_time
    if needs_ticking and not has_thought and not is_secret:
        return (*words, Sound.TICKING, *after_ticking)
    return words


def untimed_prompt(talk: Talk) -> Speech:
    plan = talk.session.plan
    usual = spoken_list(talk.memory.players) if talk.memory.players else ""
    if talk.asking is Question.RESUME and talk.session.just_left:
        key = "ask.ready"
    elif talk.asking is Question.PLAY_AGAIN and isinstance(talk.game, Solo):
        key = "ask.another chain"
    elif talk.asking is Question.PLAYERS and plan and plan.kind is Kind.CHAIN_WORDS:
        key = "ask.players.chain_words"
    else:
        key = f"ask.{talk.asking}"
    return talk.line(key, about=talk.aside_about, names=usual)


def gap_speech(talk: Talk, gap: Gap) -> Speech:
    """Only the words next to the gap, and its hints: "peanut blank, with U, T"."""
    blank = " ".join(filter(None, (gap.above, "blank", gap.below)))
    return talk.line(
        "gap.hinted" if gap.letters else "gap", gap=blank, letters=Letters(gap.letters)
    )


def _chain_words_prompt(talk: Talk, game: Match | Solo) -> Speech:
    if talk.prompt_key:
        return talk.line(talk.prompt_key)
    if talk.asking is Question.WAGER:
        return talk.line("ask.wager", name=game.turn)
    assert game.board is not None
    gaps = _gaps_speech(talk, game.board)
    if isinstance(game, Solo):
        return talk.line("ask.guess.solo", gaps=gaps)
    return talk.line(
        "ask.final" if game.stage is Stage.FINAL else "ask.guess", name=game.turn, gaps=gaps
    )


def _gaps_speech(talk: Talk, board: Board) -> Speech:
    if not board.needs_pick:
        return gap_speech(talk, board.gap(board.side))
    top, bottom = (gap_speech(talk, board.gap(side)) for side in Side)
    return talk.line("gaps", top=top, bottom=bottom)
