"""Over every shipped chain: at every position, the right word for an open gap is right."""

import pytest

from chain_game.content.box import Box
from chain_game.games import board as boards
from chain_game.games.board import Side
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.dispatch import converse
from chain_game.host.host import Host, Setting
from chain_game.host.message import Message, Utterance
from chain_game.host.saving.repository import Repository
from chain_game.host.solo.scoring import GUESS
from chain_game.host.state.memory import Memory, Plan
from chain_game.host.state.session import Asked, Session, Sitting
from chain_game.storage.sqlite import SqliteStore

BOX = Box()
PUZZLES = [
    *(it for grade in (1, 2, 3) for it in BOX.main_chains(grade)[1]),
    *BOX.solo_chains(),
    *(it for grade in (1, 2, 3) for it in BOX.one_link_chains(grade)[1]),
]
PARTS = 4


def positions(puzzle):
    whole = boards.lay_out(puzzle)
    for top in range(whole.top, whole.bottom + 1):
        for bottom in range(top, whole.bottom + 1):
            yield replace(whole, top=top, bottom=bottom)


def ways_to_say(board, side):
    word = board.answer_at(side)
    return word, " ".join(word), *board.gap(side).pairs(word)


def board_after(board, words, store):
    """A whole turn but for its envelope and its saving, which 70,000 turns could not afford."""
    message = Message(Utterance(words), "user", "device", "session", "request", 0, "en-US", None)
    setting = Setting(BOX, Repository(store, message), "us", 0, "", False)
    sitting = Sitting(Plan("solo"), Solo(0, "Ann", board))
    host = Host(Session(Memory(), Asked(GUESS.name), sitting=sitting), setting)
    converse(host, message)
    if host.session.aside:  # "start over"
        converse(host, replace(message, heard=Utterance("yes")))
    return host.game


@pytest.mark.parametrize("part", range(PARTS))
def test_the_right_word_is_right_said_spelled_or_as_the_phrase(part, tmp_path, monkeypatch):
    monkeypatch.setattr("chain_game.host.solo.scoring._end", lambda host, solo: None)
    store, wrong = SqliteStore(tmp_path / "unused"), []
    for puzzle in PUZZLES[part::PARTS]:
        for board in positions(puzzle):
            for side in Side if board.needs_pick else [Side.TOP]:
                for words in ways_to_say(board, side):
                    solo = board_after(board, words, store)
                    # At a choice of gaps, "top" and "bottom" alone are picks.
                    is_a_pick = words in ("top", "bottom") and board.needs_pick
                    if not is_a_pick and (solo.score, solo.board.missing) != (
                        1000,
                        board.missing - 1,
                    ):
                        wrong.append((puzzle.id, board.shown, words))
    assert wrong == []
