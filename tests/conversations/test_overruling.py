import pytest

FULL = {"Ann": 5, "Ben": 5, "Cy": 5}


def state(home):
    return home.table["turn"], home.table["combination"], home.table["links"]


def test_that_counts_after_a_buzz_and_alexa_mentions_it_once(chain_game):
    home = chain_game()
    assert "that counts" in home.say("fire banana").text
    home.say("that counts")
    assert state(home) == ("Ben", "fire banana", FULL)
    assert "that counts" not in home.say("banana truck").text


def test_that_counts_after_a_horn_gives_the_link_back(chain_game):
    home = chain_game()
    assert home.say("fire banana", "ice cream").horn
    home.say("that counts")
    assert state(home) == ("Ben", "fire banana", FULL)


def test_a_late_answer_can_be_allowed(chain_game):
    home = chain_game()
    home.say("truck stop")
    home.say("stop sign", "that counts", after=7.9)
    assert state(home) == ("Cy", "stop sign", FULL)
    assert "no rulings" in home.say("our rulings").text


def test_the_last_horn_can_be_overruled_and_leaves_no_record(chain_game):
    home = chain_game("Ann and Ben with one link each")
    assert home.say("fire banana", "fire banana").table["winners"] == ["Ben"]
    assert home.say("that counts").table["winners"] == []
    home.say("pass")
    assert "Wins: Ann 1." in home.say("our records").text


@pytest.mark.parametrize("said", ["ice cream", "fire trucks"])
def test_even_what_breaks_the_rules_can_be_allowed_but_only_this_once(chain_game, said):
    home = chain_game()
    assert home.say(said, said).horn
    assert home.say("that counts").table["links"] == FULL
    assert "no rulings" in home.say("our rulings").text


def test_i_said_it_gives_the_turn_back_after_a_silence_and_only_once(chain_game):
    home = chain_game()
    assert "light" in home.stay_silent().text
    home.say("I said it", "I said it")
    assert state(home) == ("Ann", "fire truck", FULL)
    assert "I said it" not in home.stay_silent().text


def test_a_challenge_that_is_upheld_is_a_break_for_whoever_answered(chain_game):
    home = chain_game()
    assert "truck stop" in home.say("truck stop", "challenge").text
    assert home.say("no").horn
    assert home.table["links"] == {**FULL, "Ann": 4}
    assert "You voted that down" in home.say("ready", "truck stop").text


def test_a_challenge_that_fails_changes_nothing(chain_game):
    home = chain_game()
    home.say("truck stop", "challenge", "help", "it counts", after=4)
    assert state(home) == ("Ben", "truck stop", FULL)


def test_a_card_cannot_be_challenged(chain_game):
    assert chain_game().say("challenge").table["asking"] == "combination"


def test_rulings_are_remembered_listed_and_forgotten(chain_game):
    chain_game().say("fire banana", "that counts", "fire drill", "challenge", "no")

    home = chain_game()
    assert home.say("fire bananas").table["turn"] == "Ben"
    assert "allowed fire banana. You've ruled out fire drill" in home.say("list our rulings").text
    assert "fire drill" not in home.say("forget fire drill", "our rulings").text
    home.say("forget our rulings", "yes")

    assert chain_game().say("fire banana").table["turn"] == "Ann"


def test_rulings_reach_nobody_else(chain_game):
    chain_game().say("fire banana", "that counts", "fire drill", "challenge", "no")
    neighbours = chain_game(user="next door")
    assert neighbours.say("fire banana").table["turn"] == "Ann"
    assert neighbours.say("fire drill").table["turn"] == "Ben"


def test_undo_takes_back_one_move(chain_game):
    home = chain_game()
    home.say("truck stop", "pass", "ready", "undo")
    assert state(home) == ("Ben", "truck stop", FULL)
    assert "nothing to undo" in home.say("undo").text


def test_undoing_an_appeal_takes_back_its_ruling(chain_game):
    home = chain_game()
    assert "no rulings" in home.say("fire banana", "that counts", "undo", "our rulings").text


def test_what_could_i_have_said_is_answered_only_after_a_break(chain_game):
    home = chain_game()
    assert "after a horn" in home.say("what could I have said").text
    suggestion = home.say("pass", "what could I have said").text.split("say ")[1].split(".")[0]
    assert home.say("ready", suggestion).table["turn"] == "Cy"


@pytest.mark.parametrize("said", ["fire banana counts", "I said fire banana"])
def test_an_appeal_may_name_its_answer(chain_game, said):
    home = chain_game()
    home.say("fire banana", "fire turnip", said)
    assert state(home) == ("Ben", "fire banana", FULL)


def test_a_horn_can_be_appealed_after_somebody_joins(chain_game):
    home = chain_game("Ann and Ben")
    home.say("fire banana", "fire banana", "add Cy", "that counts")
    assert state(home) == ("Ben", "fire banana", {**FULL, "Cy": 4})


def test_a_knock_out_in_the_tiebreak_can_be_appealed(chain_game):
    home = chain_game("Ann, Ben and Cy with one link each")
    assert home.say("pass", "ready", "fire banana", "fire banana").table["winners"] == ["Cy"]
    table = home.say("that counts").table
    assert (table["contenders"], table["turn"], table["winners"]) == (["Ben", "Cy"], "Cy", [])


@pytest.mark.parametrize("seed", range(8))
def test_an_answer_can_be_challenged_whatever_alexa_made_of_it(chain_game, seed):
    home = chain_game("Ann against Alexa on easy", seed=seed)
    home.say("truck stop", "I challenge truck stop", "no")
    assert home.table["links"] == {"Ann": 4, "Alexa": 5}


def test_undo_restores_what_the_move_changed_in_the_households_memory(chain_game):
    home = chain_game()
    assert "No house rules" in home.say("give Ann two extra links", "undo", "house rules").text
    home.say("fire banana", "that counts", "challenge", "no", "undo")
    assert "allowed fire banana" in home.say("our rulings").text
    assert home.say("Ben is leaving", "undo", "start over", "yes").table["links"] == FULL


def test_names_are_not_asked_again_once_links_are_at_stake(chain_game):
    assert (
        chain_game().say("pass", "ready", "truck stop", "undo", "wrong name").table["links"]["Ann"]
        == 4
    )
