"""Questions that change nothing: help, the rules, the score, whose turn, the chain, the letters."""

from chain_game.games.board import Board
from chain_game.games.chain import ChainGame
from chain_game.games.match import Match, Stage
from chain_game.games.solo import Solo
from chain_game.host.memory import kind_in
from chain_game.host.narration import say_winners, spoken_list, tally
from chain_game.host.prompts import gap_speech
from chain_game.host.session import TIMED, Question
from chain_game.host.speech import Letters, counted
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard

_CHAIN_READ = 6


def give_help(talk: Talk, _: Heard) -> bool:
    is_between_guesses = talk.asking is Question.READY and isinstance(talk.game, Match | Solo)
    talk.say("help.ready.chain_words" if is_between_guesses else f"help.{talk.asking}")
    return True


def read_rules(talk: Talk, heard: Heard) -> bool:
    plan = talk.session.plan
    at_hand = plan.kind if plan else talk.sitting.kind if talk.game else None
    talk.say(f"rules.{kind_in(heard.words) or at_hand or 'both'}")
    return True


def repeat(talk: Talk, _: Heard) -> bool:
    """The words without their sounds, since a second horn would be taken for a second break."""
    if talk.asking is not Question.COMBINATION and talk.session.said:
        talk.speech += (talk.session.said, " ")
    return True


def read_score(talk: Talk, _: Heard) -> bool:
    say_score(talk)
    return True


def say_score(talk: Talk) -> None:
    game = talk.game
    if game is None:
        talk.say("score.no game")
    elif isinstance(game, Solo):
        talk.say("score.solo", name=game.turn, score=game.score)
    elif isinstance(game, Match):
        talk.say("score.match", scores=tally(game.totals))
    elif game.contenders and not game.is_over:
        talk.say("score.tiebreak", names=spoken_list(game.contenders))
    else:
        talk.say("score.links", links=tally(game.links_by_seat))
    if game and game.is_over and not isinstance(game, Solo):
        say_winners(talk, game.winners, "has won")


def read_turn(talk: Talk, _: Heard) -> bool:
    game = talk.live_game
    if game is None:
        talk.say("turn.no game")
    elif isinstance(game, ChainGame) and game.needs_card:
        talk.say("turn.next", name=game.starter)
    elif talk.asking not in TIMED or isinstance(game, Solo):  # a timed prompt names the player
        talk.say("turn", name=game.turn)
    return True


def say_how_long(talk: Talk, _: Heard) -> bool:
    game = talk.live_game
    if not isinstance(game, Match):
        talk.say(f"length.{talk.sitting.kind}" if game else "length.no game")
    elif game.is_in_final:
        talk.say("length.final")
    else:
        talk.say("length.chain_words", round=game.round, rounds=game.rounds)
    return True


def keep_the_answer(talk: Talk, _: Heard) -> bool:
    if _board(talk) is None or talk.asking not in (Question.LINK, Question.GUESS):
        return False
    talk.say("no telling")
    return True


def read_chain(talk: Talk, _: Heard) -> bool:
    game = talk.game
    if isinstance(game, ChainGame) and game.chain:
        key = "chain.played" if game.length <= _CHAIN_READ else "chain.played.long"
        talk.say(key, words=", ".join(game.chain[-_CHAIN_READ:]), length=game.length)
    elif isinstance(game, Match) and game.stage is Stage.WAGERS and game.board:
        talk.say("chain.clue", clue=game.clue, letters=Letters(game.clue))
    elif board := _board(talk):
        words = board.puzzle.words if game and game.is_over else board.shown
        known = [word for word in words if word]
        if words.count(None) > 1:
            known.insert(board.top, counted(board.missing, "blank"))
        elif None in words:
            known.insert(board.top, "blank")
        talk.say("chain", words=", ".join(known))
    else:
        talk.say("chain.none")
    return True


def read_letters(talk: Talk, _: Heard) -> bool:
    board = _board(talk) if talk.live_game else None
    hinted = [gap for gap in board.gaps if gap.letters] if board else []
    if not hinted:
        talk.say("letters.none")
    elif talk.asking not in TIMED:  # else the prompt has them
        for gap in hinted:
            talk.say("letters", gap=gap_speech(talk, gap))
    return True


def _board(talk: Talk) -> Board | None:
    return talk.game.board if isinstance(talk.game, Match | Solo) else None
