"""Small cases of what tests/properties/test_people.py looks for at random."""

from itertools import product

import pytest

from scripts import solve
from stores import failing, let_ben_win, memory_in

pytestmark = pytest.mark.parametrize("store", ["sqlite"], indirect=True)

GAME = "play the chain game with Ann, Ben and Cy"
GUESTS = [f"Gu{a}{b}zz" for a, b in product("bdfgkm", "aeiou")]


def touch(family, command, *names, **slots):
    return family.note(family.echo.touch({"command": command, "who": {"names": names}, **slots}))


def names_in(storage):
    return sorted(it.name for it in memory_in(storage).people)


def test_an_open_session_knows_whom_another_device_has_met_and_renamed(home, storage):
    den = home(name="den").start("repeat")
    home(name="kitchen").start("give Cy an extra link").say(GAME, "change Cy to Max")
    assert den.say("play the chain game with Cy and Max").table["links"] == {"Cy": 5, "Max": 6}
    assert names_in(storage) == ["Ann", "Ben", "Cy", "Max"]


def test_nor_does_it_overwrite_them_after_an_outage(home, storage):
    den = home(name="den").start("repeat")
    home(name="kitchen").start(GAME).say("change Cy to Max")
    storage.is_down = True
    den.say("Cy needs a hand")
    storage.is_down = False
    assert den.say("house rules").text.startswith("A helping hand for Cy.")
    assert names_in(storage) == ["Ann", "Ben", "Cy", "Max"]


def test_a_rename_in_an_outage_makes_no_two_of_one_name(home, storage):
    den = home(name="den").start(GAME)
    home(name="kitchen").start("Max needs a hand")
    storage.is_down = True
    den.say("change Cy to Max")
    storage.is_down = False
    assert list(den.say("repeat").table["links"]) == ["Ann", "Ben", "Max 2"]


def test_after_an_outage_at_launch_she_knows_the_household_again(home, storage):
    let_ben_win(home().start("give Cy an extra link"))
    storage.is_down = True
    family = home().start(GAME)
    family.say("pass", "Cy is leaving")
    storage.is_down = False
    assert family.say("add Cy").table["links"] == {"Ann": 4, "Ben": 5, "Cy": 5}
    assert "Wins: Ben 1" in family.say("our records").text
    assert "Cy 1" in family.say("house rules").text
    family.note(family.echo.touch({"command": "leave", "who": {"ids": ["Ben"]}}))
    assert list(family.table["links"]) == ["Ann", "Cy"]


def test_a_game_begun_in_an_outage_takes_no_saved_games_place(home, storage):
    home().start(GAME).say("pass", "stop")
    storage.is_down = True
    family = home().start("play the chain game with Di and Ed")
    storage.is_down = False
    family.say("pass", "stop")
    assert family.start("resume Ann's game").table["links"] == {"Ann": 4, "Ben": 5, "Cy": 5}


@pytest.mark.parametrize("then", [(), ("repeat",)])
@pytest.mark.parametrize("is_finished", [False, True])
def test_a_game_that_is_left_in_an_outage_is_saved_as_it_was_left(home, storage, is_finished, then):
    family = home().start(GAME)
    storage.is_down = True
    family.say("pass", *["call it a draw"] * is_finished, "play chain words with Di and Ed")
    family.say(*["yes"] * (not is_finished))
    storage.is_down = False
    family.say(*then)
    links = touch(family, "resume", "Ann").table["links"]
    assert links == (None if is_finished else {"Ann": 4, "Ben": 5, "Cy": 5})


def test_a_game_that_was_never_offered_is_not_replaced(home):
    family = home().start(GAME)
    family.say("pass", "stop")
    family.launch(GAME)
    family.say("truck stop")
    family.start("resume").say("call it a draw")
    assert family.say("resume").table["links"] == {"Ann": 4, "Ben": 5, "Cy": 5}


def test_a_win_in_another_room_and_one_that_landed_unconfirmed_count_once_each(home, storage):
    kitchen = home(name="kitchen").start("play the chain game with Ann and Ben, one link each")
    let_ben_win(home(name="den").start("repeat"))
    storage.after = failing("save")
    kitchen.say("pass", "repeat")
    storage.after = failing()
    assert "Wins: Ben 2." in kitchen.say("our records").text


def test_a_typed_name_is_still_exact_after_a_question(home):
    family = home().start("play the chain game with John and Ben")
    touch(family, "play", "Jon", game="solo")
    assert list(family.say("yes").table["scores"]) == ["Jon"]


def test_a_name_that_is_heard_does_not_respell_a_known_one(home, storage):
    family = home().start("give John an extra link")
    assert family.say("play the chain game with Jon and Ben").table["links"]["John"] == 6
    assert names_in(storage) == ["Ben", "John"]


def test_two_teams_of_one_keep_their_points_when_they_swap(home):
    family = home().start("play chain words with Ann and Ben against Cy and Di")
    solve(family, chains=["tree house boat race", "snow ball park bench", "peanut butter knife"])
    before = family.say("Ben is leaving", "Di is leaving").table
    after = family.say("swap Ann and Cy").table
    assert (after["scores"], after["teams"]) == (before["scores"], before["teams"])
    assert list(after["scores"]) == list(before["scores"])[::-1]


def test_an_old_undo_takes_nothing_from_whoever_has_the_name_now(home, storage):
    den = home(name="den").start(GAME)
    den.say("change Cy to Max")
    home(name="kitchen").start("Cy needs a hand")
    assert "nothing to undo" in den.say("undo").text
    assert names_in(storage) == ["Ann", "Ben", "Cy", "Max"]


def test_nobody_is_forgotten_unasked_by_a_session_that_opened_in_an_outage(
    home, storage, monkeypatch
):
    monkeypatch.setattr("chain_game.host.table.limits.MOST_PEOPLE", len(GUESTS))
    touch(home().start("repeat"), "helping_hand", *GUESTS)
    storage.is_down = True
    family = home().start("repeat")
    storage.is_down = False
    assert f"forget {GUESTS[0]}" in family.say("Max needs a hand").text
    assert names_in(storage) == sorted(GUESTS)


def test_only_the_saved_game_that_she_names_is_dropped(home, storage, monkeypatch):
    monkeypatch.setattr("chain_game.host.saving.household.MOST_SAVED", 2)
    family = home()
    for guest in ("Ben", "Cy", "Di"):
        storage.is_down = guest == "Di"  # so nobody could be asked
        family.start(f"play the chain game with Ann and {guest}")
        storage.is_down = False
        family.say("pass", "stop")
    family.start("play solo as Ann").say("play the chain game with Ann and Ed")
    assert "for Ann and Ben" in family.text
    family.say("yes", "stop")
    assert "Cy" in family.start("resume Cy's game").table["links"]


def test_a_game_left_in_an_outage_is_forgotten_with_the_rest(home, storage):
    den = home(name="den").start(GAME)
    home(name="kitchen").start("forget us").say("yes")
    storage.is_down = True
    den.say("pass", "play chain words with Di and Ed", "yes")
    storage.is_down = False
    assert "Ann" not in str(den.say("repeat").response)
