"""A player is a person: rules, teams, wins and results follow them."""

import pytest

from scripts import solve


def seats(home):
    return list(home.table["links"] or home.table["scores"])


def finish(home):
    return home.say("house", "boat", "race")


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("three players Ann Ben and Cy", ["Ann", "Ben", "Cy"]),
        ("two adults and one child", ["Player 1", "Player 2", "Player 3"]),
        ("for players", ["Player 1", "Player 2", "Player 3", "Player 4"]),
        ("there's me and my two kids", ["Player 1", "Player 2", "Player 3"]),
        ("Ann, José María de la Cruz, Di and Ed", ["Ann", "José María de la Cruz", "Di", "Ed"]),
        ("Ann, Ben and Can", ["Ann", "Ben", "Can"]),
        ("a. j. and sterling", ["AJ", "Sterling"]),
        ("mia and dad easy deck", ["Mia", "Dad"]),
    ],
)
def test_a_clear_line_up_starts_at_once(family, said, players):
    home = family().start("the chain game")
    home.say(said)
    assert (seats(home), home.asking) == (players, "combination")


@pytest.mark.parametrize("game", ["a quick game", "a short match", "together", "the chain game"])
@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Ann, Max and Grandpa", ["Ann", "Max", "Grandpa"]),
        ("mum and dad please", ["Mum", "Dad"]),
        ("ann ben nana", ["Ann", "Ben", "Nana"]),
    ],
)
def test_the_last_name_is_not_taken_for_a_form_of_address(family, game, said, players):
    home = family().start(f"play {game} with {said}")
    assert all(it in home.text for it in players)


def test_a_quick_game_may_end_its_line_up_with_her(family):
    assert seats(family().start("play a quick game with Ann, Ben and Alexa"))[-1] == "Alexa"


def test_a_form_of_address_is_no_player(family):
    home = family().start("play a quick game with Ann and Ben please Mum")
    assert seats(home) == ["Ann", "Ben"]


def test_an_answer_may_end_on_a_form_of_address(family):
    home = family(deck=["puppy dog"]).start("play the chain game with Ann and Ben")
    home.say("I said puppy love")
    assert home.table["combination"] == "puppy love"


def test_a_setting_may_follow_the_names(family):
    home = family().start("play the chain game with Mia and Dad, easy deck")
    assert seats(home) == ["Mia", "Dad"]
    assert "Easy cards" in home.say("house rules").text


@pytest.mark.parametrize(
    ("said", "mending", "players"),
    [
        ("mary smith and john smith", "yes", ["Mary Smith", "John Smith"]),
        (
            "jo grandma lily and max",
            "no grandma and lily are two people",
            ["Jo", "Grandma", "Lily", "Max"],
        ),
        ("grandma lily and max", "no it's grandma and lily and max", ["Grandma", "Lily", "Max"]),
        ("three players ann and ben", "that's right", ["Ann", "Ben"]),
    ],
)
def test_an_unclear_line_up_is_read_back_before_the_clock_starts(family, said, mending, players):
    home = family().start("the chain game")
    assert home.say(said).table["asking"] == "lineup"
    assert not home.stay_silent().horn
    home.say(mending)
    assert (seats(home), home.asking) == (players, "combination")


def test_nobody_is_dropped_without_a_word(family):
    home = family().start(f"play the chain game with Ann, {'x' * 40}, Di and Ed")
    assert "couldn't make out every name" in home.text
    assert home.asking == "lineup"


@pytest.mark.parametrize("last", [["Lily", "that's everyone"], ["Lily", "no"], ["and Lily"]])
def test_names_may_come_one_at_a_time(family, last):
    home = family().start("the chain game")
    assert home.say("Mum").text == home.say("Dad").text == "Who else?"
    home.say(*last)
    assert seats(home) == ["Mum", "Dad", "Lily"]


def test_every_request_takes_several_people(chain_game):
    home = chain_game()
    home.say("add Grandma and Grandpa", "Ben and Cy are leaving", "more time for Ann and Grandma")
    assert seats(home) == ["Ann", "Grandma", "Grandpa"]
    clocks = [
        home.table["seconds"],
        *(home.say(it).table["seconds"] for it in ("truck stop", "stop sign")),
    ]
    assert clocks == [None, None, 5]


def test_one_undo_takes_back_a_request_about_several(chain_game):
    home = chain_game()
    home.say("add Grandma and Grandpa", "undo")
    assert seats(home) == ["Ann", "Ben", "Cy"]


def test_a_rule_waits_for_somebody_who_is_not_seated_yet(chain_game):
    home = chain_game("Ann and Ben")
    home.say(
        "can Mia have two extra links", "give Mary Jane an extra link", "make it easier for Mia"
    )
    assert home.table["links"] == {"Ann": 5, "Ben": 5}
    assert home.say("add Mia").table["links"]["Mia"] == 7
    assert home.table["helped"] == ["Mia"]
    assert chain_game("Mary Jane and Mary").table["links"] == {"Mary Jane": 6, "Mary": 5}


@pytest.mark.parametrize(("set_for", "plays"), [("Zoe", "Zoë"), ("Sara", "sarah"), ("Jon", "John")])
def test_another_spelling_is_the_same_person(family, chain_game, set_for, plays):
    family().start(f"give {set_for} an extra link")
    assert list(chain_game(f"{plays} and Al").table["links"].values()) == [6, 5]


def test_but_not_at_one_table(family, chain_game):
    family().start("give Ann an extra link")
    assert chain_game("Anne and Ann").table["links"] == {"Anne": 5, "Ann": 6}


def test_a_near_name_is_asked_about(chain_game):
    home = chain_game("Ann, Dan, Dana and Cy")
    home.say("Dana is leaving", "Dana is leaving")
    assert (home.asking, seats(home)) == ("confirm", ["Ann", "Dan", "Cy"])
    assert seats(home) == list(home.say("no").table["links"])


def test_somebody_leaves_between_games(chain_game):
    home = chain_game("Ann, Ben and Cy with one link each")
    home.say("pass", "ready", "pass", "Cy is leaving", "yes")
    assert seats(home) == ["Ann", "Ben"]


def test_whoever_comes_back_has_their_own_links(chain_game):
    home = chain_game()
    assert home.say("pass", "Ben is leaving", "add Ben").table["links"]["Ben"] == 5


def test_wins_follow_a_rename_and_the_old_name_is_free_again(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("pass", "change Ben to Ken", "yes", "pass")
    assert "Wins: Ken 2." in home.say("our records").text
    home.say("play the chain game with Ken and Ben", "pass")
    assert "Wins: Ken 2, Ben 1." in home.say("our records").text


def test_two_people_with_wins_are_not_made_one_by_a_rename(chain_game):
    home = chain_game("Ann and Ken with one link each")
    home.say(
        "pass", "play the chain game with Ann and Ben", "pass", "yes", "change Ben to Ken", "pass"
    )
    assert "Wins: Ken 2, Ben 1." in home.say("our records").text


@pytest.fixture
def teams(chain_words):
    return chain_words("Ann and Ben against Cy and Di")


def test_a_team_keeps_the_pace_of_its_slowest(teams):
    teams.say("more time for Di")
    clocks = {teams.say("pass").table["turn"]: teams.table["seconds"] for _ in range(2)}
    assert clocks == {"Team Ann": 8, "Team Cy": None}


def test_a_teams_members_are_people_too(teams):
    assert "Team Sy is Sy and Di" in teams.say("change Cy to Sy", "who is on my team").text
    teams.say("put Ben on Sy's team", "add Ed", "start over", "yes")
    assert sorted(map(sorted, teams.table["teams"].values())) == [
        ["Ann", "Ed"],
        ["Ben", "Di", "Sy"],
    ]


def test_a_team_with_nobody_left_does_not_play_on(teams):
    assert "Team Cy" in teams.say("Cy is leaving").table["scores"]
    assert sorted(teams.say("Di is leaving").table["scores"]) == ["Alexa", "Team Ann"]


def test_a_members_correction_is_the_teams_and_its_win_is_each_members(chain_words):
    home = chain_words(
        "Ann and Ben against Cy and Di", ("tree house boat race", "ice cream cheese")
    )
    team = home.say("house", "boat").table["turn"]
    first, second = home.table["teams"][team]
    home.say("five", "cream", "cream")
    assert home.say(f"{second} said fifteen").table["scores"][team] == 45
    assert f"{first} 1, {second} 1" in home.say("our records").text


@pytest.mark.parametrize(
    "said", ["my name is Ann", "this is Ann", "I'm Ann", "change player one to Ann"]
)
def test_a_nameless_solo_player_keeps_their_chain_when_they_give_a_name(solo, said):
    assert solo().say("hint", said).table["scores"] == {"Ann": 990}


def test_solo_results_follow_a_rename(solo):
    home = solo()
    finish(home)
    home.say("my name is Ann", "change Ann to Nan")
    assert "Nan has finished 1 chain" in home.start("how is Nan doing").text
    assert "every solo chain" in home.say("play solo as Nan").text


def test_a_nameless_player_who_turns_out_to_be_known_brings_their_results(solo):
    home = solo(chains=("tree house boat race track", "snow ball park bench"))
    home.say("I give up", "yes", "play solo as Ann", "no", "I give up", "yes")
    home.say("play solo as player one", "I give up", "yes", "my name is Ann", "yes")
    assert "Ann has finished 3 chains" in home.say("my results").text


@pytest.mark.parametrize(
    "said", ["I'm Ben", "Ben's turn", "can Ben try today's chain", "this is Ben"]
)
def test_another_person_takes_a_turn_at_solo(family, said):
    home = family(chains=["tree house boat race track"]).start("play solo as Ann")
    finish(home)
    assert home.say(said, "no").table["scores"] == {"Ben": 1000}


def test_solo_asks_who_is_playing_when_it_matters(chain_words):
    home = chain_words()
    home.say("stop")
    assert home.start("play solo chain words").text == "Say your name. Who's playing?"
    assert home.say("Ben").table["scores"] == {"Ben": 1000}
    solve(home, 5)
    assert home.start("play solo chain words").table["scores"] == {"Ben": 1000}
