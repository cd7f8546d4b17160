"""What the host relies on, in both stores."""

from concurrent.futures import ThreadPoolExecutor

from chain_game.host.saving.store import MARK
from chain_game.host.state.memory import Result


def result(player="Ann", chain="c1", score=990):
    return Result(player, chain, "tree to race", score, 1_800_000_000)


def at_once(work, times):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(work, range(times)))


def test_an_empty_store_holds_nothing(store):
    assert store.load("h") is None
    assert (list(store.records()), store.results("h"), store.played_chains()) == ([], [], set())
    assert store.spreads(["c1"]) == {"c1": {}}
    assert store.spreads([]) == {}
    store.forget("h")


def test_a_record_comes_back_byte_for_byte(store):
    record = bytes(range(256)) * 200
    assert store.save("h", record, 0)
    assert store.load("h") == (record, 1)
    assert store.load("other") is None


def test_only_the_latest_revision_can_be_saved_over(store):
    assert not store.save("h", b"from nowhere", 1)
    assert store.save("h", b"first", 0)
    assert not store.save("h", b"also first", 0)
    assert store.save("h", b"second", 1)
    assert not store.save("h", b"also second", 1)
    assert store.load("h") == (b"second", 2)


def test_writers_that_race_lose_no_update(store):
    def add_one(_):
        while True:
            record, revision = store.load("h") or (b"0", 0)
            if store.save("h", b"%d" % (int(record) + 1), revision):
                return

    at_once(add_one, 16)
    assert store.load("h") == (b"16", 16)


def test_records_are_the_households_alone(store):
    for key in ("a", "b", f"{MARK}c"):
        store.save(key, key.encode(), 0)
    store.add_result("a", result())
    assert sorted(store.records()) == [b"a", b"b"]


def test_a_players_first_result_on_a_chain_stands(store):
    store.add_result("h", result(score=990))
    store.add_result("h", result(score=1000))
    assert store.results("h") == [result(score=990)]
    assert store.spreads(["c1"]) == {"c1": {990: 1}}


def test_results_come_oldest_first_and_only_to_their_household(store):
    ours = [result("Zoë", "c9"), result("O'Neil#1; --", "c1"), result("Zoë", "c5", 0)]
    for each in ours:
        store.add_result("h", each)
    store.add_result("other", result("Zoë", "c9", 950))
    assert store.results("h") == ours
    assert store.spreads(["c9", "c5", "c9", "c2"]) == {
        "c9": {990: 1, 950: 1},
        "c5": {0: 1},
        "c2": {},
    }
    assert store.played_chains() == {"c1", "c5", "c9"}


def test_results_that_race_are_each_counted_once(store):
    at_once(lambda n: store.add_result(f"h{n // 3}", result(score=1000 - n // 3 % 2 * 10)), 24)
    assert store.spreads(["c1"]) == {"c1": {1000: 4, 990: 4}}


def test_a_year_of_chains_can_be_ranked_at_once(store):
    store.add_result("h", result(chain="c365"))
    spreads = store.spreads([f"c{day}" for day in range(366)])
    assert len(spreads) == 366
    assert {chain: it for chain, it in spreads.items() if it} == {"c365": {990: 1}}


def test_forgetting_takes_one_households_results_out_of_the_spreads(store):
    for key in ("h", "other"):
        store.save(key, b"record", 0)
        store.add_result(key, result())
    for number in range(55):
        store.add_result("h", result(f"player {number // 2}", f"c{number % 2}", 900 + number % 3))
    at_once(lambda _: store.forget("h"), 2)
    assert (store.load("h"), store.results("h")) == (None, [])
    assert store.spreads(["c0", "c1"]) == {"c0": {}, "c1": {990: 1}}
    assert (store.load("other"), store.results("other")) == ((b"record", 1), [result()])
