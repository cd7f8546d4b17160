"""No hidden word of any shipped chain is said or shown before its time."""

import json
import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise
from unittest.mock import patch

import msgspec
import pytest

from chain_game.alexa.screens import directive
from chain_game.content.box import Box
from chain_game.content.calendar import SEASONS, THEMES
from chain_game.games.board import Puzzle, lay_out
from chain_game.games.solo import Solo
from chain_game.host.front_door import FrontDoor
from chain_game.host.message import Message, Utterance
from chain_game.host.state.memory import HouseRules, Memory, Plan
from chain_game.host.state.session import Asked, Session, Sitting
from chain_game.language.acts import Act, Command
from chain_game.language.en.replies import LINES
from chain_game.language.speech import plain

BOX = Box()
MAIN = [it for grade in (1, 2, 3) for it in BOX.main_chains(grade)[1]]
EASY, BONUS, FINAL = (BOX.one_link_chains(grade)[1] for grade in (1, 2, 3))
ONE_LINK = [*EASY, *BONUS, *FINAL]
BY_THEME = {it: Box(theme=it).solo_chains() for it in (*THEMES, *SEASONS)}
THEMED = [it for chains in BY_THEME.values() for it in chains]
NEW_CHAIN = re.compile(r"[Cc]hain:|[Rr]ound \d|[Bb]onus|[Ff]inal chain")
NONSENSE = tuple(f"zq{letter}xv" for letter in "bcdfghjkl")
IRREGULAR = [
    *("man men", "foot feet", "tooth teeth", "child children", "mouse mice", "leaf leaves"),
    *("knife knives", "life lives", "make made", "take took taken", "break broke broken"),
    *("run ran", "hold held", "fly flew", "light lit", "catch caught", "blow blew blown"),
]


class NoStore:
    def load(self, key):
        return None

    def save(self, key, record, revision):
        return True


DOOR = FrontDoor(NoStore(), BOX, seed=1)


@cache
def forms(word):
    """By plain English spelling, and not by the lexicon that she uses."""
    stem = word.removesuffix("e")
    found = {word, f"{word}s", f"{stem}ing", f"{stem}ed"}
    found |= {f"{word}{word[-1]}{it}" for it in ("ing", "ed")}
    found |= {f"{word}es"} if word.endswith(("s", "x", "ch", "sh", "o")) else set()
    found |= {f"{word[:-1]}ies", f"{word[:-1]}ied"} if word.endswith("y") else set()
    found |= {word[:-1]} if re.search("[^siuw]s$", word) else set()
    return found.union(*(it for it in map(str.split, IRREGULAR) if word in it))


def words_in(text):
    return re.findall("[a-z]+", text.lower())


def respond(session, heard):
    heard = Utterance(touch=heard) if isinstance(heard, Act) else heard
    return DOOR.respond(Message(heard, "user", "device", "session", "request", 0, "en-US", session))


def spoken(reply):
    return plain((*reply.speech, " ", *reply.time_up, " ", *reply.reprompt))


def shown(reply):
    return msgspec.json.encode([reply.table, directive(reply.table).document]).decode()


def at(puzzle, top, bottom):
    """A solo game at that position, with a clue given at both gaps."""
    board = msgspec.structs.replace(lay_out(puzzle), top=top, bottom=bottom, clued=(top, bottom))
    game = Solo(1, "Zed", board)
    return Session(Memory(solos=(game,)), Asked("guess.solo"), sitting=Sitting(Plan("solo"), game))


def told_at(puzzle, top, bottom):
    reply = respond(at(puzzle, top, bottom), Act(Command.CLUE))
    return Counter(words_in(spoken(reply) + shown(reply)))


@cache
def told_of_any_chain(length, top, bottom):
    with patch("chain_game.content.meanings.clue_for", lambda _: "Zqzq."):
        return told_at(Puzzle("", NONSENSE[:length]), top, bottom)


def positions(puzzles):
    for puzzle in puzzles:
        for top, bottom in combinations_with_replacement(range(1, len(puzzle.words) - 1), 2):
            yield puzzle, top, bottom


def leaks(words, hidden, puzzle):
    """A chain's own words come out as they are solved."""
    told = {*words} - ({*puzzle.words} - {*hidden})
    return [it for it in hidden if not forms(it).isdisjoint(told)]


def leaks_in_clues(puzzles):
    for puzzle, top, bottom in positions(puzzles):
        told = told_at(puzzle, top, bottom) - told_of_any_chain(len(puzzle.words), top, bottom)
        assert puzzle.words[top - 1] in told
        if found := leaks(told, puzzle.words[top : bottom + 1], puzzle):
            yield " ".join(puzzle.words), top, bottom, found


@pytest.mark.parametrize(
    "puzzles",
    [MAIN, ONE_LINK, BOX.solo_chains(), THEMED],
    ids=["main", "one link", "solo", "themed"],
)
def test_no_clue_view_or_screen_holds_one_at_any_position(puzzles):
    assert len(puzzles) >= 120
    assert list(leaks_in_clues(puzzles)) == []


def test_no_chain_holds_two_forms_of_one_word():
    every = (*MAIN, *ONE_LINK, *BOX.solo_chains(), *THEMED)
    twice = {it.id for it in every for word in it.words if len(forms(word) & {*it.words}) > 1}
    assert twice == set()


def test_one_that_did_would_be_noticed(monkeypatch):
    monkeypatch.setattr("chain_game.host.chain_words.narration.veiled", lambda text, _: text)
    puzzle = Puzzle("", ("deep", "fried", "chicken", "pie", "tin", "can", "opener"))
    assert ["tin"] in [it[-1] for it in leaks_in_clues([puzzle])]


def test_nor_does_the_meaning_of_a_pair_that_is_solved():
    """Each pair is asked about at its earliest, when most is hidden."""

    def meaning(puzzle, top, bottom, pair):
        reply = respond(at(puzzle, top, bottom), Act(Command.MEANING, words=" ".join(pair)))
        assert reply.session.said
        return words_in(reply.session.said)

    found, fixed = [], words_in(str([LINES["meaning.unknown"], LINES["meaning.telling"]]))
    for puzzle in (*MAIN, *BOX.solo_chains(), *THEMED):
        words, last = puzzle.words, len(puzzle.words) - 2
        for place, pair in enumerate(pairwise(words)):
            for top, bottom in ((place + 2, last), (1, place - 1)):
                told = meaning(puzzle, top, bottom, pair) if top <= bottom else []
                if " ".join(told) not in " ".join(fixed):
                    found += [(pair, it) for it in leaks(told, words[top : bottom + 1], puzzle)]
    assert found == []


@pytest.mark.parametrize(
    ("rules", "puzzles"),
    [
        (HouseRules(), [*MAIN, *BONUS, *FINAL]),
        (HouseRules(easy=True), EASY),
        *((HouseRules(theme=it), chains) for it, chains in BY_THEME.items()),
    ],
    ids=["usual", "easy", *BY_THEME],
)
def test_nor_does_a_match_against_alexa_from_start_to_finish(rules, puzzles):
    """Matches are played until the box has dealt every chain of theirs."""
    fixed = {*words_in(json.dumps([*LINES.values()]))}
    unplayed, found, board = {*puzzles}, [], None
    reply = respond(Session(Memory(rules=rules), Asked("game")), Act(Command.REPEAT))
    while unplayed:
        table, before = reply.table, board
        if table.asking in ("game", "play_again"):
            words = Utterance("play chain words with Zed and Alexa")
        elif table.asking == "wager":
            words = Act(Command.PASS)
        elif board.missing == 4 and not any(board.tried):
            words = Act(Command.HINT)  # so that she has a go
        else:
            words = Act(Command.ANSWER, words=board.answer)
        reply = respond(reply.session, words)
        game = reply.session.sitting.game
        if game.is_over:
            unplayed.discard(game.board.puzzle)
            continue
        board, told = game.board, words_in(spoken(reply))
        unplayed.discard(board.puzzle)
        if not before or before.puzzle != board.puzzle:  # what came before was of another chain
            told = words_in(NEW_CHAIN.split(spoken(reply))[-1])
        hidden = board.puzzle.words[board.top : board.bottom + 1]
        if game.stage == "wagers":
            hidden = {*board.puzzle.words} - {game.clue}
            told += words_in(json.dumps([reply.table.chain, reply.table.heading]))
        found += [(it, spoken(reply)) for it in leaks({*told} - fixed, hidden, board.puzzle)]
        assert reply.session.step < 20_000, f"these are never dealt: {unplayed}"
    assert found == []
