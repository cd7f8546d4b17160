import pytest

from scripts import solve


def test_a_later_launch_offers_the_game_at_the_very_turn_it_left(chain_game):
    home = chain_game()
    home.say("pass", "ready", "truck stop", "ice cream", "stop")

    assert "isn't finished" in home.launch(minutes_later=11).text
    home.say("resume")

    assert (home.table["turn"], home.table["combination"]) == ("Cy", "truck stop")
    assert home.say("ice cream").horn  # the first refusal was kept too


def test_a_launch_within_ten_minutes_goes_straight_back(chain_game):
    home = chain_game()
    assert "start The Chain Game" in home.say("pass", "pause").text
    assert not home.heard.listening

    assert home.launch(minutes_later=9).text.endswith("Ann 4, Ben 5, Cy 5. Ready?")
    assert home.say("ready").table["turn"] == "Ben"


@pytest.mark.parametrize(
    "said",
    [
        "play the chain game with Di and Ed",
        "play chain words with Di and Ed",
        "play solo chain words as Di",
    ],
)
def test_a_new_game_starts_at_once_though_another_is_on_offer(chain_game, said):
    home = chain_game()
    home.say("stop")
    home.start(said)
    assert home.table["turn"] in ("Di", "Ed")


def test_a_match_resumes_with_its_scores_and_hints(chain_words):
    home = chain_words()
    solve(home)
    left = home.say("hint").table
    home.say("stop")
    assert home.start("resume").table == left


def test_a_game_of_another_kind_waits_on_the_shelf(chain_game):
    home = chain_game()
    home.say("truck stop", "play chain words with Ann and Ben", "yes", "stop")
    home.start("resume the chain game")
    assert (home.table["turn"], home.table["combination"]) == ("Ben", "truck stop")


def test_a_finished_game_is_not_offered(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("pass", "stop")
    assert home.launch().table["asking"] == "game"
    assert "no unfinished game" in home.say("resume").text


def test_households_are_apart(chain_game, family):
    chain_game().say("stop")
    assert family(user="next door").launch().table["links"] is None
