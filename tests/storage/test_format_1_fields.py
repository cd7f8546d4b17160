"""The saved moments hold every field of format 1, so none can be lost unnoticed."""

import json
import sqlite3
import zlib
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pytest

from house import read_lines

# A path starts at the key that holds the object, or for a game, at its kind.
IN_BOTH = """
    memory.seed memory.games memory.kind memory.players memory.team_sizes memory.solo_player
    memory.solos memory.places memory.rulings memory.taught memory.rules memory.records
    rules.links rules.extra_links rules.relaxed rules.no_repeats rules.fresh_link rules.easy
    rules.style rules.level
    records.longest_chain records.top_score records.top_scorer records.wins
    sitting.game sitting.undo sitting.attempt sitting.records
    undo.game undo.rules undo.players undo.rulings
    attempt.thought attempt.spelling attempt.letters attempt.breaths
    chain_game.seed chain_game.players chain_game.links chain_game.timekeeper chain_game.turn
    chain_game.played chain_game.length chain_game.longest chain_game.moves chain_game.link
    chain_game.linker chain_game.refused chain_game.doubts chain_game.disputed
    chain_game.broken_by chain_game.last_timekeeper chain_game.contenders chain_game.winners
    chain_words.seed chain_words.players chain_words.scores chain_words.turn chain_words.rounds
    chain_words.one_link_chains chain_words.short chain_words.round chain_words.stage
    chain_words.board chain_words.streak chain_words.streaker chain_words.wagers
    chain_words.guesses guesses.word guesses.right
    solo.seed solo.turn solo.board solo.score
    board.puzzle board.top board.bottom board.tried board.side board.picked puzzle.id puzzle.words
"""
IN_THE_RECORD = """
    record.format record.memory record.shelf record.visits record.replies
    shelf.device shelf.session shelf.at shelf.sitting
    visits.session visits.step visits.first_request visits.last_request visits.wins
    replies.request replies.session replies.at replies.packed
"""
# A record may hold `unrecorded`, but none is saved until storage has taken those results.
IN_THE_SESSION = """
    state.format state.memory state.question state.aside state.plan state.sitting state.asked
    state.said state.step state.wordless state.just_left state.last_saved state.warned
    aside.question aside.about plan.kind plan.short asked.at asked.opens_by asked.reopens_from
    memory.unrecorded unrecorded.player unrecorded.chain unrecorded.title unrecorded.score
    unrecorded.at
"""
# Format 1 leaves out a field that is at its default, or writes it empty, except for this one.
WRITTEN_DEFAULTS = {"solo.score": 1000}
KEYED_BY_NAME = ("solos", "guesses", "unrecorded")


@pytest.fixture(scope="module")
def moments():
    return read_lines(Path(__file__).parent / "format_1/moments.jsonl.xz")


def paths_in(value, holder):
    if isinstance(value, list):
        for item in value:
            yield from paths_in(item, holder)
    elif isinstance(value, dict):
        holder = value["kind"] if holder in ("game", "solos") else holder
        for key, item in value.items():
            if item and item != WRITTEN_DEFAULTS.get(f"{holder}.{key}"):
                yield f"{holder}.{key}"
                if key != "packed":  # a kept reply holds a session, which is not the record's own
                    yield from paths_in([*item.values()] if key in KEYED_BY_NAME else item, key)


def in_sqlite(moment):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(moment["sqlite"])
        return [json.loads(record) for (record,) in db.execute("SELECT record FROM households")]


def in_dynamodb(moment):
    packed = (item["packed"]["B"] for item in moment["dynamodb"] if "packed" in item)
    return [json.loads(zlib.decompress(b64decode(it))) for it in packed]


@pytest.mark.parametrize("records", [in_sqlite, in_dynamodb])
def test_every_field_of_the_record_is_set_in_some_save(moments, records):
    found = set(paths_in([records(moment) for moment in moments], "record"))
    assert {*IN_BOTH.split(), *IN_THE_RECORD.split()} - found == set()


def test_every_field_of_the_session_is_set_in_some_save(moments):
    states = [it["live"]["response"]["sessionAttributes"]["state"] for it in moments if it["live"]]
    assert {*IN_BOTH.split(), *IN_THE_SESSION.split()} - set(paths_in(states, "state")) == set()
