"""A request seldom comes alone. With talk around it she asks first, and never acts on a guess."""

import pytest

from chain_game.language.speech import Sound


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("alexa ben's got to go his taxi's here", "take Ben out"),
        ("i don't know i've had too much wine", "a pass"),
        ("could you give us a bit more time dear we're not very quick", "more time"),
        ("can we make it shorter it's getting late", "a short one"),
        ("i've got to make dinner save it for later", "save the game"),
        ("two links", "number of links"),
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
    "said",
    ["ben doesn't have to go he's fine", "i don't think we need more time", "go on it's easy"],
)
def test_what_is_denied_or_said_in_passing_is_not(chain_game, said):
    home = chain_game("Ann, Ben and Cy")
    before = home.table
    assert home.say(said).table == before


def test_a_newcomers_name_is_put_right_without_renaming_anyone(chain_game):
    home = chain_game("Ann and Ben")
    assert "Pal Steve" in home.say("can my pal steve join in").text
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


def test_a_bare_level_is_asked_about_only_when_she_has_just_offered_it(family):
    home = family(deck=["fire truck"]).start("play against Alexa")
    assert home.say("hard").text == "Shall I play at hard?"
    assert "I'll play at hard" in home.say("yes").text
    home.say("truck stop")
    assert "play at" not in home.say("easy").text


def test_names_that_are_called_wrong_are_asked_again(chain_words):
    home = chain_words()
    home.say("the names are wrong")
    assert home.asking == "players"
