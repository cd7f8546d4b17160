"""Whatever a release saved, at any moment, opens whole and plays on as it did then."""

import re
from functools import partial
from pathlib import Path

import pytest

from house import read_lines
from storage.moments import saves
from storage.moments.changes import comparable, is_under_a_new_rule, still_expected
from storage.moments.facts import facts_after, holds
from storage.moments.scripts import BUILT_IN

MOMENTS = {
    f"{path.parent.name}: {it['name']}": it
    for path in sorted(Path(__file__).parent.glob("format_*/*moments.jsonl.xz"))
    for it in read_lines(path)
}
FORMATS = ["format_1", "format_2"]
LIVE = [
    (name, route) for name, it in MOMENTS.items() for route in it["probes"] if route != "stored"
]
LOOKING = (["launch"], ["say", "resume"], ["say", "what's the score"])
# moto is slow, and both stores hold the same record, so the finer probes are left to SQLite.
ON_DYNAMODB = ("look_round", "play_to_the_end", "repeat_requests")


def check(name, house, probe, turns):
    is_old = not name.startswith(FORMATS[-1])
    transcript, has_played_on = [f"{probe}:"], False
    for step, then in turns:
        facts, expected = facts_after(house, step), still_expected(step, then) if is_old else then
        was_heard = step[0] not in ("repeat", "device")
        transcript.append(f"> {step}  {house.family.text if was_heard else ''}")
        has_played_on |= is_old and step not in LOOKING
        seen = partial(comparable, has_played_on=has_played_on)
        wrong = [
            it for it in expected if not holds(seen(it, facts.get(it)), seen(it, expected[it]))
        ]
        if wrong and is_old and was_heard and is_under_a_new_rule(step, house.family.text):
            return
        if wrong:
            transcript += [f"{key} was {expected[key]}, and is {facts.get(key)}" for key in wrong]
            pytest.fail("\n".join(transcript), pytrace=False)


def on_sqlite(name, route, home):
    home.mkdir(exist_ok=True)
    saves.restore_sqlite(home, MOMENTS[name]["sqlite"])
    return saves.house_at(MOMENTS[name], route, home)


@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_sqlite_plays_on(name, tmp_path):
    for probe, turns in MOMENTS[name]["probes"]["stored"].items():
        check(name, on_sqlite(name, "stored", tmp_path / probe), probe, turns)


@pytest.mark.parametrize("store", ["dynamodb"], indirect=True)
@pytest.mark.parametrize("name", MOMENTS)
def test_a_save_in_dynamodb_plays_on(name, store, dynamo, tmp_path):
    moment = MOMENTS[name]
    probes = moment["probes"]["stored"]
    for probe in [it for it in ON_DYNAMODB if it in probes] or probes:
        saves.restore_dynamodb(dynamo, moment["dynamodb"])
        check(name, saves.house_at(moment, "stored", tmp_path, store), probe, probes[probe])


@pytest.mark.parametrize(("name", "route"), LIVE)
def test_a_session_that_is_under_way_plays_on(name, route, tmp_path):
    for probe, turns in MOMENTS[name]["probes"][route].items():
        check(name, on_sqlite(name, route, tmp_path / probe), probe, turns)


@pytest.mark.parametrize("format_", FORMATS)
def test_what_was_last_said_can_be_repeated(format_, tmp_path):
    house = on_sqlite(f"{format_}: after a pass", "live, storage down", tmp_path)
    assert re.search("Ben.* 1 link|Last link, Ben", house.family.say("repeat").text)


@pytest.mark.parametrize("format_", FORMATS)
def test_the_built_in_piles_do_not_start_again(format_, tmp_path):
    """What comes next changes as the piles grow, but it is never what has been dealt."""

    def first_words(table):
        return table["combination"] or (table["chain"] or [None])[0]

    requests = MOMENTS[f"{format_}: {BUILT_IN}"]["requests"][1:]
    dealt = {first_words(it["session"]["attributes"]["table"]) for it in requests} - {None}
    assert len(dealt) == 3
    house = on_sqlite(f"{format_}: {BUILT_IN}", "stored", tmp_path)
    for game in ("the chain game", "chain words"):
        house.launch()
        house.say(f"play {game} with Ann and Ben")
        assert first_words(house.family.table) not in {*dealt, None}
        house.close()
