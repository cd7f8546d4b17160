def finish(home, misses=0):
    home.say(*["hint"] * misses)
    return home.say("house", "boat", "race")


def test_the_first_to_play_a_chain_is_told_so(solo):
    last = finish(solo(), misses=2)
    assert "980" in last.text
    assert "first to play" in last.text


def test_a_score_is_ranked_with_ties_counting_half(solo):
    for neighbour, misses in enumerate((0, 1, 2, 3)):
        finish(solo(user=f"neighbour {neighbour}"), misses)
    # Two of four beaten, and one tied.
    assert "2nd of 5, beating 62 percent" in finish(solo(), misses=1).text


def test_the_dashboard_changes_as_others_play_and_never_names_them(solo):
    home = solo()
    finish(home, misses=1)
    neighbours = solo(user="next door")
    neighbours.say("this is Zelda")
    finish(neighbours)

    heard = home.say("how am I doing")

    assert "2nd of 2" in heard.text
    assert heard.table["dashboard"]["chains"][0]["spread"] == [[1000, 1], [990, 1]]
    assert "Zelda" not in str(heard.response)


def test_results_in_the_middle_of_a_chain(solo):
    finish(solo(user="next door"))
    home = solo()
    assert "2nd of 2" in home.say("hint", "how am I doing").text
    assert home.asking == "link"


def test_results_in_one_shot(solo):
    home = solo()
    finish(home)
    assert "1 chain" in home.launch("how am I doing").text


def test_each_named_player_plays_a_chain_once(solo):
    home = solo()
    finish(home)
    assert "every solo chain" in home.say("another one").text
    home.say("this is Ben", "I didn't hear it")
    assert "2nd of 2" in finish(home, misses=1).text
    assert "every solo chain" in home.start("play solo chain words as ben").text


def test_walking_away_does_not_restart_a_chain(solo):
    home = solo()
    left = home.say("hint", "hint").table
    home.say("play the chain game with Ann and Ben", "stop")
    assert home.start("play solo chain words").table == left
    assert home.say("start over").table == left
    assert home.say("undo").table == left


def test_talk_about_the_chain_changes_no_player(solo):
    assert solo().say("this is hard").table["turn"] == "Player 1"


def test_the_chain_of_the_day_is_the_same_for_everyone(family):
    def todays(user, days=0):
        home = family(user=user, seed=len(user))
        home.launch("play solo chain words", minutes_later=days * 24 * 60)
        return home.table["chain"]

    assert todays("Ann") == todays("Benedict") != todays("Cy", days=1)


def test_after_the_days_chain_come_those_that_others_have_played(family):
    def play_through(home):
        chain = home.table["chain"]
        while not home.table["winners"]:
            home.say("pass")
        return chain

    yesterdays = play_through(family(user="next door").start("play solo chain words"))
    home = family()
    home.launch("play solo chain words", minutes_later=24 * 60)
    assert play_through(home) != yesterdays
    assert home.say("yes").table["chain"] == yesterdays
