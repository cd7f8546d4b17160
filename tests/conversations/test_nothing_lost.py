"""Nothing that a household has earned or saved is merged, replaced or evicted unasked."""

import json
from itertools import product

import pytest

from house import House
from scripts import solve

DAY = 24 * 60  # minutes
TREE = ("tree house boat race track",)
TWO = (*TREE, "snow ball park bench press")
GUESTS = [f"{a}{b}{c}".title() for a, b, c in product("bdfgkmprtz", ["a", "i", "oo"], "bdgklmnpvz")]


def win(home, winner, loser="Zed"):
    home.say(f"play the chain game with {loser} and {winner} with one link each", "pass")
    assert home.table["winners"] == [winner]


def wins(home):
    return home.say("our records").text.partition("Wins: ")[2].partition(".")[0]


def touch(home, command, **slots):
    return home.note(home.echo.touch({"command": command, **slots}))


@pytest.fixture
def winners(family):
    home = family(deck=["fire truck"], chains=TWO)
    home.launch()
    win(home, "Max")
    win(home, "Ben")
    return home


@pytest.mark.parametrize("before", [(), ("play again",), ("play solo as Ben",)])
def test_a_known_name_takes_the_seat_and_merges_nobody(winners, before):
    table = winners.say("repeat", *before, "change Ben to Max").table
    seats = table["lobby"]["players"] if not before else list(table["links"] or table["scores"])
    assert ("Max" in seats, "Ben" in seats) == (True, False)
    assert wins(winners) == "Ben 1, Max 1"


def test_taking_the_seat_can_be_undone(winners):
    assert winners.say("change Ben to Max", "undo").table["lobby"]["players"] == ["Zed", "Ben"]


@pytest.mark.parametrize(("reply", "tally"), [("yes", "Max 2"), ("no", "Ben 1, Max 1")])
def test_two_people_become_one_only_after_a_question_that_says_so(winners, reply, tally):
    win(winners, "Cy")
    assert "Ben and Max one person" in winners.say("change Ben to Max").text
    winners.say(reply)
    assert wins(winners).removesuffix(", Cy 1").replace("Cy 1, ", "") == tally


def test_a_saved_match_outlasts_one_with_other_players(chain_words):
    home = chain_words()
    scores = solve(home).table["scores"]
    home.say("stop")
    home.start("play chain words with Cy and Di")
    solve(home)
    assert home.say("resume Ann's match").table["scores"] == scores
    home.say("stop")
    assert sorted(home.start("resume the match with Cy").table["scores"]) == ["Cy", "Di"]


def test_another_saved_game_can_be_named_at_ready(chain_game):
    home = chain_game("Ann and Ben")
    home.say("pass", "stop")
    home.start("play the chain game with Cy and Di")
    assert home.say("pass", "resume Ann's game").table["links"] == {"Ann": 4, "Ben": 5}


def test_a_game_that_was_offered_and_dealt_afresh_is_gone(chain_words):
    home = chain_words()
    solve(home)
    home.say("stop")
    home.start("no").say("play chain words with Ann and Ben", "finish the game", "no")
    assert "no unfinished game" in home.say("resume").text


def test_with_no_room_for_a_saved_game_she_names_the_one_that_would_go(family):
    home = family(deck=["fire truck"])
    for guest in GUESTS[:20]:
        home.start(f"play the chain game with Ann and {guest}").say("pass", "stop")
    home.start("play the chain game with Ann and Zed")
    assert (home.asking, f"Ann and {GUESTS[0]}" in home.text) == ("confirm", True)
    assert GUESTS[0] in home.say("no", f"resume {GUESTS[0]}'s game").table["links"]
    home.say("stop")
    home.start("play the chain game with Ann and Zed").say("yes")
    assert list(home.table["links"]) == ["Ann", "Zed"]


def test_a_player_who_comes_back_has_their_links_and_there_is_room_for_ten(chain_game):
    home = chain_game("Ann, Ben, Cy and Di with seven links each")
    home.say("pass", "Cy is leaving", "add Ed, Flo, Gus, Hal, Ivy and Jo", "add Cy")
    assert (len(home.table["links"]), home.table["links"]["Cy"]) == (10, 7)


@pytest.mark.parametrize("others", ["", "add Di"])
def test_a_player_who_comes_back_to_a_match_has_their_points(chain_words, others):
    home = chain_words("Ann, Ben and Cy")
    scorer = solve(home, 2).table["turn"]
    home.say(f"{scorer} is leaving", *filter(None, [others]), f"add {scorer}")
    seat = next((it for it, team in home.table["teams"].items() if scorer in team), scorer)
    assert (home.table["scores"][seat], sum(home.table["scores"].values())) == (30, 30)


def test_a_player_comes_back_to_their_own_team(chain_words):
    home = chain_words("Ann, Ben and Cy against Di")
    home.say("Ben is leaving", "add Ben")
    assert sorted(home.table["teams"]["Team Ann"]) == ["Ann", "Ben", "Cy"]


def test_she_says_what_the_box_allowed(family):
    home = family()
    home.launch()
    home.say("seven links each", "give Max two extra links")
    heard = home.say("play the chain game with Ann, Ben, Cy, Di, Ed and Max")
    assert "only 36" in heard.text
    assert list(home.table["links"].values()) == [5, 5, 5, 5, 5, 7]


@pytest.mark.parametrize("first_name", ["Ben", "Ken"])
def test_a_session_that_could_not_read_never_overwrites(tmp_path, first_name):
    house = House(tmp_path, chains=TREE)
    home = house.family
    house.launch()
    home.say(f"play solo as {first_name}", "hint", "hint", f"change {first_name} to Ben", "stop")
    house.storage("down")
    house.launch()
    assert home.say("solo for Ben").table["scores"] == {"Ben": 1000}
    house.storage("up")
    home.say("repeat", "stop")
    house.launch()
    assert home.table["lobby"]["people"] == ["Ben"]
    assert home.say("solo for Ben").table["scores"] == {"Ben": 980}


def test_an_outage_at_launch_breaks_no_streak(tmp_path):
    house = House(tmp_path)
    for health in ("up", "up", "down"):
        house.storage(health)
        house.launch(minutes_later=DAY)
        house.say("play the chain game with Ann and Ben, one link each")
        house.storage("up")
        house.family.say("pass", "no")
    house.launch(minutes_later=DAY)
    assert "4 days" in house.family.text


def test_any_day_with_a_move_counts(solo):
    home = solo(chains=TWO)
    for word in ("hint", "hint"):
        home.say("stop")
        home.launch(minutes_later=DAY)
        home.say("resume", word)
    home.say("I give up", "yes", "no")
    assert "4 days" in home.launch(minutes_later=DAY).text


def test_a_large_household_keeps_everything_in_small_responses(family):
    home = family(deck=["fire truck"], chains=TREE)
    home.launch()
    home.say("Max needs a hand", "play solo as Ben", "hint")
    for guest in GUESTS[:45]:
        touch(home, "play", game="solo", who={"names": [guest]})
    home.say("play the chain game with Ann and Cy")
    pairs = [f"fire {guest.lower()}" for guest in GUESTS[:150]]
    for pair in pairs:
        assert home.say(pair, pair, f"{pair} counts").table["length"] > 1
    assert len(json.dumps(home.heard.response)) < 12_000
    assert "Max" in home.say("house rules").text
    for pair in (pairs[0], pairs[-1]):
        assert f"ruling on {pair}" in home.say(f"forget the ruling on {pair}").text
    home.say("stop")
    assert home.start("solo for Ben").table["scores"] == {"Ben": 990}


def test_past_the_limit_of_people_she_names_who_would_go(family, monkeypatch):
    monkeypatch.setattr("chain_game.host.table.limits.MOST_PEOPLE", 14)
    home = family()
    home.launch()
    for guest in GUESTS[:14]:
        touch(home, "helping_hand", who={"names": [guest]})
    assert f"forget {GUESTS[0]}" in home.say("Max needs a hand").text
    assert GUESTS[0] in home.say("no", "house rules").text
    rules = home.say("Max needs a hand", "yes", "house rules").text
    assert (GUESTS[0] in rules, GUESTS[1] in rules, "Max" in rules) == (False, True, True)


def test_past_the_limit_of_rulings_a_vote_waits_for_room(chain_game, monkeypatch):
    monkeypatch.setattr("chain_game.host.table.limits.MOST_RULINGS", 1)
    home = chain_game()
    home.say("fire banana", "that counts", "banana split", "challenge")
    assert "forget the oldest, on fire banana" in home.say("no").text
    assert home.say("yes").table["links"]["Ben"] == 4
    assert home.say("our rulings").text.startswith("You've ruled out banana split.")


def test_a_session_that_is_forgotten_elsewhere_says_so_and_starts_afresh(tmp_path):
    house = House(tmp_path, deck=["fire truck"])
    house.launch("play the chain game with Ann and Ben")
    house.device("kitchen")
    house.launch("forget us")
    house.say("yes")
    house.device("terminal")
    response = house.say("play again")
    assert "starting afresh" in house.family.text
    assert ("Ann" in json.dumps(response), house.family.table["forgotten"]) == (False, True)
    assert "saved" in house.family.say("play the chain game with Cy and Di", "stop").text
    house.launch()
    assert house.family.table["lobby"]["people"] == ["Di", "Cy"]


def test_a_solo_chain_is_not_shown_until_its_player_says_who_they_are(family):
    home = family(chains=TREE).start("Ben needs a hand")
    home.say("play solo as Ann", "house", "stop")
    heard = home.launch()
    assert heard.text.endswith("Is that you, Ann?")
    assert "house" not in json.dumps(heard.table).replace("house_rules", "")
    assert home.say("yes").table["chain"][1] == "house"


@pytest.mark.parametrize(
    ("reply", "is_the_same"), [("yes", False), ("no", True), ("I didn't hear it", True)]
)
def test_a_solution_that_was_just_read_out_is_dealt_only_if_it_was_not_heard(
    family, reply, is_the_same
):
    home = family(chains=TWO).start("play solo as Ann")
    first = home.table["chain"][0]
    solve(home, 3, TWO)
    assert home.say("this is Ben").table["chain"] is None
    assert (home.say(reply).table["chain"][0] == first) is is_the_same


def test_a_solution_that_was_heard_is_never_dealt(family):
    home = family(chains=TREE).start("play solo as Ann")
    home.say("house", "boat", "race", "this is Ben", "yes", "stop")
    home.launch(minutes_later=DAY)
    assert "every solo chain" in home.say("solo for Ben").text


def test_a_meaning_holds_no_word_that_is_still_hidden(solo):
    home = solo(chains=["deep fried chicken pie tin can opener"])
    assert "tin" not in home.say("bottom", "clue").text + json.dumps(home.table["meanings"])
    assert "food" in home.text
    assert "tin" not in home.say("can", "what's a can opener").text
    assert "food" in home.text
