"""Storage that is down, slow or unreadable, and what happens when it comes back."""

import json
from types import SimpleNamespace

import pytest

from chain_game.alexa.envelope import BadEnvelope
from chain_game.host.saving.store import LONGEST_CALL_SECONDS
from chain_game.host.state.session import FORMAT
from stores import (
    HOUSEHOLD,
    NOT_SAVING,
    contents,
    failing,
    finish_solo,
    let_ben_win,
    memory_in,
    times_told,
)

GAME = "play the chain game with Ann and Ben"


def test_a_whole_game_is_played_with_no_storage_and_the_family_is_told_once(home, storage):
    storage.is_down = True
    family = home()
    assert NOT_SAVING in family.launch().text
    let_ben_win(family)
    assert times_told(family) == 1


@pytest.mark.parametrize("failures", [("load", "save"), ("save",)])
def test_turns_taken_in_an_outage_are_saved_after_it(home, storage, failures):
    family = home().start(GAME)
    storage.before = failing(*failures)
    assert NOT_SAVING in family.say("truck stop").text
    family.say("pass", "no repeats")
    storage.before = failing()
    assert "saved" in family.say("pause").text
    assert times_told(family) == 1
    assert home().start("resume").table["links"] == {"Ann": 5, "Ben": 4}
    assert memory_in(storage).rules.no_repeats


@pytest.mark.parametrize("leaving", ["stop", "pause"])
def test_no_save_is_claimed_that_did_not_happen(home, storage, leaving):
    family = home().start(GAME)
    storage.before = failing("save")
    assert family.say(leaving).text.startswith("I couldn't save")
    assert "saved" not in family.text


def test_the_end_of_a_session_is_a_last_chance_to_save(home, storage):
    storage.is_down = True
    family = home().start(GAME)
    family.say("truck stop")
    storage.is_down = False
    family.echo.close()
    assert home().start("resume").table["combination"] == "truck stop"


def test_a_session_that_opened_without_storage_adds_to_what_was_stored(home, storage):
    family = home(seed=None).start("no repeats")
    for _ in range(2):
        family.say("play the chain game with Ann and Ben, one link each")
        family.say("truck stop", "stop sign", "pass")
    before = memory_in(storage)
    storage.is_down = True
    family.start("be brief")
    let_ben_win(family)
    storage.is_down = False
    family.say("no")
    after = memory_in(storage)
    assert (after.games, after.records.longest_chain) == (3, 3)
    assert "Wins: Ben 3." in home().start("our records").text
    assert (after.rules.no_repeats, after.rules.style) == (True, "brief")
    assert (after.seed, after.places) == (before.seed, before.places)


def test_a_save_that_timed_out_but_landed_counts_once(home, storage):
    family = home().start("play the chain game with Ann and Ben, one link each")
    storage.after = failing("save")
    assert NOT_SAVING in family.say("pass").text
    storage.after = failing()
    family.say("no")
    assert memory_in(storage).records.wins == {"Ben": 1}


def test_every_solo_result_of_an_outage_is_recorded_after_it(home, storage):
    family = home().start("play solo chain words")
    storage.is_down = True
    finish_solo(family)
    family.say("yes", "hint")
    finish_solo(family)
    storage.is_down = False
    family.say("no")
    results = storage.results(HOUSEHOLD)
    assert [result.score for result in results] == [1000, 990]
    assert len({result.chain for result in results}) == 2
    assert not memory_in(storage).unrecorded


def test_a_result_that_timed_out_but_landed_counts_once(home, storage):
    family = home().start("play solo chain words")
    storage.after = failing("add_result")
    finish_solo(family)
    storage.after = failing()
    family.say("no")
    (result,) = storage.results(HOUSEHOLD)
    assert storage.spreads([result.chain]) == {result.chain: {1000: 1}}


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
@pytest.mark.parametrize("seconds", [0.9, 1.49, LONGEST_CALL_SECONDS])
def test_calls_that_are_each_slow_never_add_up_to_the_deadline(home, storage, monkeypatch, seconds):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("chain_game.host.saving.repository.time", clock)
    family = home().start("play solo chain words")
    finish_solo(family)
    storage.before = lambda method: setattr(clock, "now", clock.now + seconds)
    for words in ("how am I doing", "play solo chain words", "hint", "forget us", "yes"):
        began = clock.now
        family.say(words)
        assert clock.now - began <= 5


def test_a_turn_is_answered_even_if_others_always_save_first(home, storage):
    def save_first(method):
        if method == "save":
            storage.store.save(HOUSEHOLD, *storage.store.load(HOUSEHOLD))

    family = home().start(GAME)
    storage.before = save_first
    assert NOT_SAVING in family.say("truck stop").text
    assert family.table["turn"] == "Ben"


@pytest.mark.parametrize(
    "record",
    [
        b'{"format":1,"memory":{"players":["Ann"',
        b'{"format":1,"memory":{"players":["\xff"]}}',
        json.dumps({"format": FORMAT + 1, "memory": {}}).encode(),
        *(json.dumps({"format": it, "memory": {}, "trophies": 3}).encode() for it in (1, 2, 3)),
    ],
)
def test_a_damaged_or_newer_record_is_never_overwritten_but_can_be_forgotten(home, storage, record):
    storage.save(HOUSEHOLD, record, 0)
    family = home().start(GAME)
    family.say("truck stop")
    assert (times_told(family), storage.load(HOUSEHOLD)) == (1, (record, 1))
    assert "forgotten" in family.say("forget us", "yes").text
    assert storage.load(HOUSEHOLD) is None


def test_unreadable_session_attributes_fall_back_on_the_saved_game(home):
    family = home().start(GAME)
    family.say("truck stop").response["sessionAttributes"]["state"]["format"] = FORMAT + 1
    assert family.say("resume").table["combination"] == "truck stop"


def test_text_that_could_not_be_stored_is_refused_and_changes_nothing(home, storage):
    family = home().start(GAME)
    before = contents(storage)
    with pytest.raises(BadEnvelope):
        family.say("change Ann to J\ud800")
    assert contents(storage) == before
