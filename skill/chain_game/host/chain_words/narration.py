"""What the table hears of a board: its gaps, its words, and what a guess brought to light."""

from chain_game.games import events as happened
from chain_game.games.board import Board, Gap
from chain_game.games.events import Event, Events
from chain_game.games.game import Game
from chain_game.host.game import question_of
from chain_game.host.host import Host
from chain_game.host.records import stuck
from chain_game.host.state.memory import Stuck
from chain_game.language.en.veiling import veiled
from chain_game.language.speech import Letters, Speech, plain

_TRIES_OF_THE_STUCK = 2


def narrate_board(host: Host, event: Event) -> None:
    match event:
        case happened.HintRevealed():
            host.teach("tip.letters")
        case happened.FilledIn(pair):
            host.say("filled in", pair=pair)
        case happened.ChainCompleted(words):
            host.say("chain completed", words=", ".join(words))


def note_stuck(host: Host, game: Game, before: Board, events: Events) -> None:
    """H10: once a link is out, if it took several tries."""
    tries = before.misses[before.place(before.side) - 1]
    for it in events:
        if isinstance(it, happened.FilledIn | happened.Solved) and tries >= _TRIES_OF_THE_STUCK:
            stuck.note(host, Stuck(game.turn, it.pair, game.seed))


def gap_speech(host: Host, gap: Gap, *, hints: bool = True) -> Speech:
    """Only the words next to the gap, and its hints: "peanut blank, with U, T"."""
    blank = " ".join(filter(None, (gap.above, plain(host.line("blank")), gap.below)))
    line = "gap.hinted" if gap.letters and hints else "gap"
    return host.line(line, gap=blank, letters=Letters(gap.letters))


def meaning_at(board: Board, place: int) -> str | None:
    """That of a pair which the missing word makes with a word in view."""
    from chain_game.content.meanings import clue_for  # seldom needed

    words, shown = board.puzzle.words, board.shown
    pairs = (words[at : at + 2] for at in (place - 1, place) if shown[at] or shown[at + 1])
    clues = [it for pair in pairs if (it := clue_for(" ".join(pair)))]
    safe = (it for it in clues if without_hidden_words(board, it) == it)
    return next(safe, None) or next((without_hidden_words(board, it) for it in clues), None)


def without_hidden_words(board: Board, meaning: str) -> str:
    hidden = [
        word for word, shown in zip(board.puzzle.words, board.shown, strict=True) if not shown
    ]
    # To the lexicon, a few plurals are words of their own.
    return veiled(meaning, [*hidden, *(f"{word}s" for word in hidden)])


def read_chain(host: Host, board: Board) -> None:
    words = board.shown if host.live_game else board.puzzle.words
    known = [word for word in words if word]
    if missing := words.count(None):
        blanks = host.line("blanks" if missing > 1 else "blank", count=missing)
        known.insert(board.top, plain(blanks))
    host.say("chain", words=", ".join(known))


def read_letters(host: Host, board: Board) -> None:
    hinted = [gap for gap in board.gaps if gap.letters] if host.live_game else []
    if not hinted:
        host.say("letters.none")
    elif not question_of(host).is_timed:  # else the prompt has them
        for gap in hinted:
            host.say("letters", gap=gap_speech(host, gap))
