"""A request seldom comes alone. She asks first unless she is sure of it."""

import pytest

from chain_game.language.speech import Sound


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("alexa ben's got to go his taxi's here", "take Ben out"),
        ("can we make it shorter it's getting late", "a short one"),
        ("he's called Tim", "change the name Ann"),
        ("skip dad", "a pass"),
        ("i don't know darling", "a pass"),
        ("stop mum", "save the game"),
        ("bye grandma", "save the game"),
    ],
)
def test_it_is_asked_about_and_a_no_changes_nothing(chain_game, said, asked):
    home = chain_game("Ann, Ben and Cy")
    before = home.table
    assert asked in home.say(said).text
    assert home.say("no").table == before


@pytest.mark.parametrize(
    ("said", "done"),
    [
        ("i don't know i've had too much wine", "Ann is down to 4"),
        ("could you give us a bit more time dear we're not very quick", "relaxed clock"),
        ("i've got to make dinner save it for later", "saved"),
        ("two links", "2 links each"),
    ],
)
def test_it_is_done_at_once_or_after_a_yes(chain_game, said, done):
    assert done in chain_game().request(said).text


@pytest.mark.parametrize(
    "said",
    ["ben doesn't have to go he's fine", "i don't think we need more time", "go on it's easy"],
)
def test_what_is_denied_or_said_in_passing_is_not(chain_game, said):
    home = chain_game("Ann, Ben and Cy")
    before = home.table
    assert home.say(said).table == before


def test_a_newcomers_name_is_put_right_without_renaming_anyone(chain_game):
    home = chain_game("Ann and Ben")
    assert home.say("can scooter play").text == "Shall I add Scooter?"
    assert [*home.say("yes but he's just called steve").table["links"]] == ["Ann", "Ben", "Steve"]


def test_the_last_one_named_is_the_one_who_is_five(family):
    home = family().start("the chain game")
    assert home.say("mummy and oliver and poppy she's only five").table["helped"] == ["Poppy"]


def test_an_answer_may_be_put_as_a_question_but_not_changed_in_the_next_turn(chain_game):
    home = chain_game("Ann and Ben")
    assert home.say("is fire banana all right").table["length"] == 1
    assert home.say("is truck stop all right").table["combination"] == "truck stop"
    assert home.say("no wait i meant truck driver").table["turn"] == "Ben"


@pytest.mark.parametrize(
    ("said", "stays"),
    [
        ("no thank you dear that was lovely", False),
        ("no we're off to the pub", False),
        ("no way", True),
    ],
)
def test_a_no_with_a_reason_ends_the_evening_and_a_cry_does_not(chain_game, said, stays):
    home = chain_game("Ann and Ben, one link each")
    assert home.say("pass", said).listening is stays


def test_she_explains_her_own_words(family):
    home = family().start("play chain words with Ann and Ben")
    turn = home.table["turn"]
    assert "points that you bet" in home.say("what's a wager").text
    assert home.table["turn"] == turn


def test_a_name_in_a_request_for_solo_is_no_guess(family):
    home = family().start("play solo as Ann")
    assert home.say("play solo as Ben").table["scores"] == {"Ben": 1000}


@pytest.mark.parametrize(
    "said",
    ["you want to play", "you're two years old", "that's enough", "we have to go now", "choo choo"],
)
@pytest.mark.parametrize("before", [[], ["pass"]])
def test_what_is_said_to_a_toddler_moves_nothing(chain_game, before, said):
    home = chain_game("Ann and Ben")
    was = home.say("repeat", *before).table
    heard = home.say(said)
    assert heard.listening
    assert Sound.BUZZ not in heard.speech
    assert home.say("never mind").table == was


@pytest.mark.parametrize("said", ["the teams are fine", "the names are silly"])
def test_the_end_of_a_sentence_is_no_guess(chain_words, said):
    home = chain_words()
    before = home.table
    assert home.say(said, said).table == before


@pytest.mark.parametrize("opening", ["", "the teams are "])
def test_the_teams_may_be_put_right_until_play_begins(chain_words, opening):
    home = chain_words("Ann, Ben, Cy and Di")
    home.say(f"{opening}Ann and Ben against Cy and Di", "yes")
    assert "Ann and Ben" in home.say("what are the teams").text
    home.say("pass")
    before = home.table
    heard = home.say(f"{opening}Ann and Di against Ben and Cy")
    assert "swap two players" in heard.text
    assert heard.table == before


def test_a_bare_level_is_a_request_only_against_alexa(family, chain_game):
    home = family(deck=["fire truck"], user="alone").start("play against Alexa")
    assert "I'll play at hard" in home.request("hard").text
    assert "play at" not in chain_game().say("hard").text


def test_names_that_are_called_wrong_are_asked_again(chain_words):
    home = chain_words()
    home.say("the names are wrong")
    assert home.asking == "players"


@pytest.mark.parametrize(
    "said", ["i said rachel", "rachel like i said", "it's rachel of course", "call me rachel"]
)
def test_a_player_may_give_her_own_name_in_a_sentence(family, said):
    home = family().start("the chain game")
    assert [*home.say("me and tom", said).table["links"]] == ["Rachel", "Tom"]


@pytest.mark.parametrize(
    "said",
    ["i'm priya and i'm on my own", "it's priya playing alone", "this is priya all by myself"],
)
def test_somebody_who_plays_alone_keeps_her_name(family, said):
    assert family().start("chain words").say(said).table["scores"] == {"Priya": 1000}


def test_a_game_may_be_chosen_by_her_example_of_it(family):
    home = family().start("okay we'll do the teapot one")
    assert home.say("Ann and Ben").table["game"] == "chain_game"


def test_an_answer_may_be_pointed_out_but_a_thing_in_the_room_is_none(chain_game):
    home = chain_game("Ann and Ben")
    assert home.say("there's a fire engine outside the shop").table["length"] == 1
    assert home.say("well there's the truck stop of course").table["combination"] == "truck stop"


@pytest.mark.parametrize("said", ["we both reckon house", "tree house so house"])
def test_a_guess_may_come_with_its_reasons(solo, said):
    assert solo().say(said).table["chain"][1] == "house"


@pytest.mark.parametrize("said", ["sorry undo that i meant to say", "cancel that guess i meant"])
def test_taking_back_a_guess_does_not_use_up_the_next_players(chain_words, said):
    home = chain_words()
    before = home.table
    home.say("pass")
    assert home.request(f"{said} tree frog").table == before


@pytest.mark.parametrize("said", ["ease off a bit alexa", "could you not be so good"])
def test_asking_her_to_ease_off_is_for_the_easy_level(family, said):
    assert "at easy" in family().start("play against alexa").say(said).text
