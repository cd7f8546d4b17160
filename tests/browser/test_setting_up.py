"""Choosing a game, its players and its house rules, by touch."""

import pytest

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS


@pytest.fixture
def tablet(visit, table):
    return visit(table(deck=DECK, chains=CHAINS))


def rename(tablet, name, new_name):
    tablet.touch(f"Rename {name}")
    assert tablet.focus == f"New name for {name}"
    tablet[":focus"].fill(new_name)
    tablet.page.keyboard.press("Enter")
    return tablet


def is_on(tablet, switch):
    return tablet.button(switch).get_attribute("aria-pressed") == "true"


def teams(tablet):
    return sorted(it.locator(".members li").all_text_contents() for it in tablet[".seat"].all())


def test_seats_are_added_renamed_and_removed(tablet):
    tablet.press("The Chain Game")
    assert tablet.button("Start").is_disabled()

    tablet.add_player("Ann", "Bne", "Cy", "ann", "Mary Smith")
    assert tablet.focus == "Add a player"
    rename(tablet, "Bne", "Ben").touch("Remove Cy").touch("Add Alexa").press("Start")
    assert list(tablet.counts) == ["Ann", "Ben", "Mary Smith", "Alexa"]


def test_a_name_that_is_typed_but_not_added_still_plays(tablet):
    tablet.press("The Chain Game").add_player("Ann").page.get_by_label("Add a player").fill("Ben")

    assert tablet.press("Start").counts == FULL_LINKS


def test_names_that_are_said_join_those_that_were_touched(tablet):
    tablet.press("The Chain Game").add_player("Ann").type("Ben")
    assert tablet.texts(".rename") == ["Ann", "Ben"]

    tablet.touch("Start").wait_for("speaking")
    assert tablet.wait_until(lambda: tablet.counts).counts == FULL_LINKS


def test_someone_renamed_keeps_their_helping_hand(tablet):
    tablet.type(CHAIN_GAME, "Ben is six", "new game", "yes").press("The Chain Game")
    tablet.answered(lambda: rename(tablet, "Ben", "Benjamin"))

    assert tablet.texts(".rename") == ["Ann", "Benjamin"]
    assert is_on(tablet, "Help for Benjamin")


def test_teams_are_chosen_shown_and_remembered(tablet):
    tablet.press("Chain Words").add_player("Ann", "Ben", "Cy", "Dee", "Eve").touch("Teams")
    tablet.page.get_by_label("Team of Cy").select_option("Team 2")
    assert teams(tablet.press("Start")) == [["Ann", "Eve"], ["Ben", "Cy", "Dee"]]

    tablet.type("new game", "yes").press("Chain Words").press("Start")
    assert teams(tablet) == [["Ann", "Eve"], ["Ben", "Cy", "Dee"]]


def test_house_rules_are_in_view_and_can_be_switched(tablet):
    tablet.press("The Chain Game").add_player("Ann", "Ben").type("two links each")
    tablet.press("Easy deck").press("No clock")
    assert is_on(tablet, "Easy deck") and is_on(tablet, "No clock")
    assert not is_on(tablet.press("Easy deck"), "Easy deck")
    assert tablet.texts(".house-rules p") == ["2 links each. No clock for anyone."]

    tablet.press("Start").skip()
    assert (tablet.counts, tablet.seconds) == ({"Ann": 2, "Ben": 2}, None)

    tablet.type("new game", "yes").press("The Chain Game").press("Clear the rules")
    assert tablet.texts(".house-rules p") == ["None yet."]


def test_a_way_of_playing_that_was_asked_for_can_be_switched(tablet):
    tablet.type("play together").add_player("Ann", "Ben")
    assert is_on(tablet, "Play together")

    tablet.touch("Play together").touch("Quick game").press("Start")
    assert list(tablet.counts) == ["Ann", "Ben"]
    assert tablet.texts("#caption") == ["Quick game · New card"]


def test_there_is_a_way_back(tablet):
    assert tablet.press("Chain Words").press("Back").headline == "What shall we play?"
    assert tablet.touch("Solo").touch("Back").headline == "What shall we play?"


def test_markup_in_a_name_stays_text(tablet):
    tablet.press("Chain Words").add_player("<img src=x>", "Ben", "Cy", "Dee")
    assert tablet.texts(".rename")[0] == "<img src=x>"

    assert "<img src=x>" in tablet.press("Start").texts(".members li")
    assert tablet["main img"].count() == 0
