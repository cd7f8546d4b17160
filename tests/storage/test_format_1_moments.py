"""Whatever the first release saved, at any moment, opens whole and plays on as it did then."""

from pathlib import Path

import pytest

from house import read_lines
from storage.moments import saves
from storage.moments.facts import facts_after, holds
from storage.moments.scripts import BUILT_IN

MOMENTS = {it["name"]: it for it in read_lines(Path(__file__).parent / "format_1/moments.jsonl.xz")}
LIVE = [
    (name, route) for name, it in MOMENTS.items() for route in it["probes"] if route != "stored"
]
# moto is slow, and both stores hold the same record, so the finer probes are left to SQLite.
ON_DYNAMODB = ("look_round", "play_to_the_end", "repeat_requests")


def check(house, probe, turns):
    transcript = [f"{probe}:"]
    for step, expected in turns:
        facts = facts_after(house, step)
        was_heard = step[0] not in ("repeat", "device")
        transcript.append(f"> {step}  {house.family.text if was_heard else ''}")
        if wrong := [key for key in expected if not holds(facts.get(key), expected[key])]:
            transcript += [f"{key} was {expected[key]}, and is {facts.get(key)}" for key in wrong]
            pytest.fail("\n".join(transcript), pytrace=False)


def on_sqlite(name, route, home):
    home.mkdir(exist_ok=True)
    saves.restore_sqlite(home, MOMENTS[name]["sqlite"])
    return saves.house_at(MOMENTS[name], route, home)


@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_sqlite_plays_on(name, tmp_path):
    for probe, turns in MOMENTS[name]["probes"]["stored"].items():
        check(on_sqlite(name, "stored", tmp_path / probe), probe, turns)


@pytest.mark.parametrize("store", ["dynamodb"], indirect=True)
@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_dynamodb_plays_on(name, store, dynamo, tmp_path):
    moment = MOMENTS[name]
    probes = moment["probes"]["stored"]
    for probe in [it for it in ON_DYNAMODB if it in probes] or probes:
        saves.restore_dynamodb(dynamo, moment["dynamodb"])
        check(saves.house_at(moment, "stored", tmp_path, store), probe, probes[probe])


@pytest.mark.parametrize(("name", "route"), LIVE)
def test_a_session_that_is_under_way_plays_on(name, route, tmp_path):
    for probe, turns in MOMENTS[name]["probes"][route].items():
        check(on_sqlite(name, route, tmp_path / probe), probe, turns)


def test_what_was_last_said_can_be_repeated(tmp_path):
    house = on_sqlite("after a pass", "live, storage down", tmp_path)
    assert "Ben is down to 1 link" in house.family.say("repeat").text


def test_the_built_in_piles_do_not_start_again(tmp_path):
    """What comes next changes as the piles grow, but it is never what has been dealt."""

    def first_words(table):
        return table["combination"] or (table["chain"] or [None])[0]

    requests = MOMENTS[BUILT_IN]["requests"][1:]
    dealt = {first_words(it["session"]["attributes"]["table"]) for it in requests} - {None}
    assert len(dealt) == 3
    house = on_sqlite(BUILT_IN, "stored", tmp_path)
    for game in ("the chain game", "chain words"):
        house.launch()
        house.say(f"play {game} with Ann and Ben")
        assert first_words(house.family.table) not in {*dealt, None}
        house.close()
