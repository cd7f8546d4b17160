"""Whatever a release saved, at any moment, plays on as it did then."""

from functools import partial
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from chain_game.games import rival
from chain_game.host.chain_words import alexa
from chain_game.host.saving import codec
from storage.moments import saves
from storage.moments.changes import (
    UNMOVED,
    as_it_is_said_now,
    changes_in,
    comparable,
    with_a_covered_board,
    with_a_secret_pause,
)
from storage.moments.facts import facts_after, holds
from storage.moments.saves import MOMENTS
from storage.moments.scripts import BUILT_IN
from stores import HOUSEHOLD, times_told

FORMATS = ["format_1", "format_2"]
LIVE = [name for name, it in MOMENTS.items() if it["live"]]
LOOKING = (["launch"], ["say", "resume"], ["say", "what's the score"])
# moto is slow, and both stores hold the same record, so the finer probes are left to SQLite.
ON_DYNAMODB = ("look_round", "play_to_the_end")


def probes_of(name):
    """The fixtures also hold what their release did with its own sessions, which are not kept."""
    probes = MOMENTS[name]["probes"]["stored"]
    return {probe: turns for probe, turns in probes.items() if probe != "repeat_requests"}


def check(name, house, probe, turns):
    moment, is_format_1 = MOMENTS[name], name.startswith("format_1")
    memory = saves.records_in(moment).get(HOUSEHOLD, {}).get("memory", {})
    changes = changes_in(moment["name"], probe, memory) if is_format_1 else {}
    transcript, facts, untracked, has_played_on = [f"{probe}:"], {}, set(), False
    has_chosen = False
    for number, (step, recorded) in enumerate(turns):
        # Where the word above a gap was hidden, a slip in the script said "None" in its place.
        step = ["say", "knife"] if step == ["say", "None knife"] else step
        step = as_it_is_said_now(step, transcript[-1])
        with (
            patch.object(rival, "answers", wraps=rival.answers) as answers,
            patch.object(alexa, "guess", wraps=alexa.guess) as guess,
        ):
            before, facts = facts, facts_after(house, step)
        has_chosen |= answers.called or guess.called
        transcript.append(f"> {step}  {house.family.text if step[0] != 'device' else ''}")
        has_played_on |= is_format_1 and step not in LOOKING
        recorded, now = with_a_secret_pause(recorded) if is_format_1 else recorded, {}
        recorded = with_a_covered_board(recorded)
        if change := changes.get(number):
            assert not holds(facts, recorded), f"this is no longer a change: {change.rule}"
            keys = change.lost_track_of.split()
            now = {it: before[it] for it in keys} if change.now is UNMOVED else change.now
            untracked.update(keys)
        expected = {key: it for key, it in recorded.items() if key not in untracked} | now
        seen = partial(comparable, has_played_on=has_played_on)
        wrong = [
            f"{key} should be {it}, and is {facts.get(key)}"
            for key, it in expected.items()
            if not holds(seen(key, facts.get(key)), seen(key, it))
        ]
        # H4: Alexa's own moves come from today's words. H3: the whistle comes sooner.
        if wrong and (has_chosen or "the whistle!" in transcript[-1]):
            assert holds(facts["seats"], recorded["seats"])
            return
        if wrong:
            pytest.fail("\n".join(transcript + wrong), pytrace=False)


def on_sqlite(name, home):
    home.mkdir(exist_ok=True)
    saves.restore_sqlite(home, MOMENTS[name]["sqlite"])
    return saves.house_at(MOMENTS[name], home)


def in_its_session(name, home):
    house = on_sqlite(name, home)
    house.take_over(**MOMENTS[name]["live"])
    return house


def kept_in(house):
    """The games and the memory, but for the diary, in which any welcome may be noted."""
    household = codec.decode(house.store.load(HOUSEHOLD)[0])
    return household.shelf, replace(household.memory, diary=None), house.store.results(HOUSEHOLD)


@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_sqlite_plays_on(name, tmp_path):
    for probe, turns in probes_of(name).items():
        check(name, on_sqlite(name, tmp_path / probe), probe, turns)


@pytest.mark.parametrize("store", ["dynamodb"], indirect=True)
@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_dynamodb_plays_on(name, store, dynamo, tmp_path):
    probes = probes_of(name)
    for probe in [it for it in ON_DYNAMODB if it in probes] or probes:
        saves.restore_dynamodb(dynamo, MOMENTS[name]["dynamodb"])
        check(name, saves.house_at(MOMENTS[name], tmp_path, store), probe, probes[probe])


@pytest.mark.parametrize("name", LIVE)
def test_an_older_releases_session_goes_on_from_storage_as_a_launch_would(name, tmp_path):
    """The "yes" answers a question that is lost, so it must not resume, start or delete."""
    probe, ((_, launched), *turns) = next(iter(probes_of(name).items()))
    check(name, in_its_session(name, tmp_path), probe, [(["say", "yes"], launched), *turns])


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("step", [["say", "stop"], ["say", "pause"], ["close"]])
def test_an_older_releases_session_can_be_left(format_, step, tmp_path):
    house = in_its_session(f"{format_}: a long chain", tmp_path)
    before = kept_in(house)
    house.take(step)
    assert not house.family.echo.listening
    assert kept_in(house) == before


@pytest.mark.parametrize("format_", FORMATS)
def test_an_older_releases_session_costs_no_link_when_time_is_up(format_, tmp_path):
    house = in_its_session(f"{format_}: a long chain", tmp_path)
    house.time_up()
    assert house.family.asking == "resume"
    assert house.family.table["links"] == {"Ann": 2, "Ben": 2, "Cy": 2}


@pytest.mark.parametrize("format_", FORMATS)
def test_an_older_releases_session_that_meets_an_outage_is_told_of_it(format_, tmp_path):
    house = in_its_session(f"{format_}: a long chain", tmp_path)
    before = kept_in(house)
    house.storage("down")
    house.say("pass")
    assert times_told(house.family) == 1
    house.storage("up")
    house.say("resume")
    assert house.family.table["length"] == 8
    assert kept_in(house)[1].rules == before[1].rules


@pytest.mark.parametrize(
    "name", [name for name, it in MOMENTS.items() if HOUSEHOLD in saves.records_in(it)]
)
def test_a_request_to_an_older_release_that_comes_again_changes_nothing(name, tmp_path):
    house = on_sqlite(name, tmp_path)
    before = kept_in(house)
    for back in (1, 2, 3, 4, 99):
        assert "went wrong" not in str(house.repeat(back))
        assert kept_in(house) == before


@pytest.mark.parametrize("format_", FORMATS)
def test_the_built_in_piles_do_not_start_again(format_, tmp_path):
    """What comes next changes as the piles grow, but it is never what has been dealt."""

    def first_words(table):
        return table["combination"] or (table["chain"] or [None])[0]

    requests = MOMENTS[f"{format_}: {BUILT_IN}"]["requests"][1:]
    dealt = {first_words(it["session"]["attributes"]["table"]) for it in requests} - {None}
    assert len(dealt) == 3
    house = on_sqlite(f"{format_}: {BUILT_IN}", tmp_path)
    for game in ("the chain game", "chain words"):
        house.launch()
        house.say(f"play {game} with Ann and Ben")
        assert first_words(house.family.table) not in {*dealt, None}
        house.close()
