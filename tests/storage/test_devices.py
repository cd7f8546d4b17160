"""Two devices in one household."""

from concurrent.futures import ThreadPoolExecutor

from stores import HOUSEHOLD, finish_solo, let_ben_win, memory_in, times_told


def test_each_device_keeps_its_own_game(home):
    kitchen = home(name="kitchen").start("play the chain game with Ann and Ben")
    den = home(name="den").start("play the chain game with Cy and Di")
    kitchen.say("truck stop")
    den.say("fire drill")
    kitchen.say("pass")
    den.say("drill sergeant")
    assert kitchen.start("resume").table["links"] == {"Ann": 5, "Ben": 4}
    table = den.start("resume").table
    assert (table["combination"], table["links"]) == ("drill sergeant", {"Cy": 5, "Di": 5})


def test_a_game_can_be_taken_to_another_room(home):
    kitchen = home(name="kitchen").start("play the chain game with Ann and Ben")
    kitchen.say("truck stop", "pause")
    home(name="den").start("resume").say("stop sign", "pause")
    assert kitchen.start("resume").table["combination"] == "stop sign"


def test_what_each_device_learns_adds_up(home, storage):
    kitchen, den = home(name="kitchen").start("no repeats"), home(name="den").start("be brief")
    for family in (kitchen, den, kitchen):
        let_ben_win(family)
    memory = memory_in(storage)
    assert (memory.games, memory.records.wins) == (3, {"Ben": 3})
    assert (memory.rules.no_repeats, memory.rules.style) == (True, "brief")


def test_a_resumed_game_adds_to_the_wins_made_while_it_waited(home, storage):
    kitchen = home(name="kitchen").start("play the chain game with Ann and Ben, one link each")
    let_ben_win(home(name="den").start("be brief"))
    kitchen.start("resume").say("pass")
    assert memory_in(storage).records.wins == {"Ben": 2}


def test_a_save_that_loses_a_race_is_made_again_on_the_winners_record(home, storage):
    kitchen = home(name="kitchen").start("play the chain game with Ann and Ben")
    den = home(name="den").start("play the chain game with Cy and Di")

    def den_first(method):
        if method == "save":
            storage.before = lambda method: None
            den.say("fire drill")

    storage.before = den_first
    kitchen.say("truck stop")
    assert times_told(kitchen) == 0
    assert kitchen.start("resume").table["combination"] == "truck stop"
    assert den.start("resume").table["combination"] == "fire drill"


def test_devices_that_play_at_the_same_moment_lose_no_win(home, storage):
    def play_three(family):
        family.launch()
        for _ in range(3):
            let_ben_win(family)
        family.say("no")

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play_three, [home(name="kitchen"), home(name="den")]))
    assert memory_in(storage).records.wins == {"Ben": 6}


def test_one_chain_finished_on_two_devices_is_one_result(home, storage):
    kitchen = home(name="kitchen").start("play solo chain words")
    den = home(name="den").start("resume")
    kitchen.say("hint")
    finish_solo(kitchen)
    finish_solo(den)
    assert [result.score for result in storage.results(HOUSEHOLD)] == [990]


def test_the_usual_players_never_get_another_devices_teams(home, storage):
    den = home(name="den").start("be brief")
    home(name="kitchen").start("play chain words with Ann and Ben against Cy and Di")
    assert memory_in(storage).sides == (("Ann", "Ben"), ("Cy", "Di"))
    den.say("play chain words with Ed, Flo and Gus")
    memory = memory_in(storage)
    assert (memory.players, memory.sides) == (("Ed", "Flo", "Gus"), ())
