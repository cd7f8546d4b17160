"""Choosing a game, its players and its house rules, by touch."""

import pytest
from playwright.sync_api import expect

from browser.games import CHAIN_GAME, CHAINS, DECK, FULL_LINKS

NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })"


@pytest.fixture
def tablet(visit, table):
    return visit(table(deck=DECK, chains=CHAINS))


def begin_renaming(tablet, name, new_name):
    tablet.touch(f"Rename {name}")
    assert tablet.focus == f"New name for {name}"
    tablet[":focus"].fill(new_name)
    return tablet


def rename(tablet, name, new_name):
    begin_renaming(tablet, name, new_name)
    return tablet.answered(lambda: tablet.page.keyboard.press("Enter"))


def field(tablet, label):
    return tablet.page.get_by_label(label)


def seated(tablet):
    return tablet.texts(".rename, .host")


def her_reply(tablet):
    return tablet.texts(".line.alexa")[-1]


def is_on(tablet, switch):
    return tablet.button(switch).get_attribute("aria-pressed") == "true"


def teams(tablet):
    return sorted(it.locator(".members li").all_text_contents() for it in tablet[".seat"].all())


def test_seats_are_added_renamed_moved_and_removed(tablet):
    tablet.press("The Chain Game").add_player("Ann", "Bne", "Cy", "Mary Smith")
    assert tablet.focus == "Add a player"

    rename(tablet, "Bne", "Ben").press("Remove Cy").press("Add Alexa")
    tablet.press("Move Alexa up").press("Move Ben up").press("Start")
    assert list(tablet.counts) == ["Ben", "Ann", "Alexa", "Mary Smith"]


def test_start_asks_for_a_name_when_there_is_none(tablet):
    assert tablet.press("The Chain Game").touch("Start").focus == "Add a player"


def test_another_window_shows_the_same_seats(tablet, visit):
    tablet.press("Chain Words").add_player("Ann", "Ben").press("Short match")
    other = visit(tablet.address)

    assert seated(other) == ["Ann", "Ben"]
    assert is_on(other, "Short match")


def test_names_that_are_said_join_those_that_were_touched(tablet):
    tablet.press("The Chain Game").add_player("Ann").type("Ben").press("Quick game")
    assert seated(tablet) == ["Ann", "Ben"]

    assert list(tablet.press("Start").counts) == ["Ann", "Ben"]


def test_names_are_kept_as_typed(tablet):
    names = ["Little One", "Best Dad", "So", "AJ", "J", "Me and You"]
    tablet.press("The Chain Game").add_player(*names).press("Help for J")
    assert seated(tablet) == names

    assert list(tablet.press("Start").counts) == names
    assert tablet.texts(".who:has(.hand) .name") == ["J"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("ann", "has that name"), ("123", "one letter"), ("Alexa", "is mine"), ("a" * 60, "up to")],
)
def test_a_name_that_is_refused_comes_back_with_the_reason(tablet, name, reason):
    tablet.press("The Chain Game").add_player("Ann", name)

    assert reason in her_reply(tablet)
    assert (seated(tablet), field(tablet, "Add a player").input_value()) == (["Ann"], name)
    assert tablet.press("Start").counts == {}


def test_help_goes_to_the_one_who_was_touched_and_not_to_one_who_sounds_alike(tablet):
    tablet.type("play the chain game with John and Ann", "new game", "yes").press("The Chain Game")
    tablet.press("Remove John").add_player("Jon").press("Help for Jon").press("Add John")

    assert list(tablet.press("Start").counts) == ["Ann", "Jon", "John"]
    assert tablet.texts(".who:has(.hand) .name") == ["Jon"]


def test_a_typed_name_takes_nothing_from_one_that_sounds_alike(tablet):
    tablet.press("The Chain Game").add_player("Jo", "Ann", "Sean")
    for name in ("Jo", "Ann", "Sean"):
        tablet.press(f"Help for {name}").press(f"Remove {name}")
    tablet.add_player("Joe", "Anne", "Shaun")

    assert seated(tablet) == ["Joe", "Anne", "Shaun"]
    assert tablet.texts(".house-rules p") == ["A helping hand for Jo, Ann and Sean."]


def test_someone_renamed_keeps_their_helping_hand(tablet):
    tablet.type(CHAIN_GAME, "Ben is six", "new game", "yes").press("The Chain Game")

    assert seated(rename(tablet, "Ben", "Benjamin")) == ["Ann", "Benjamin"]
    assert is_on(tablet, "Help for Benjamin")


@pytest.mark.parametrize(("typed", "shown"), [("Alexa", "Ben"), ("!!", "Ben"), ("Ann", "Ann 2")])
def test_a_row_shows_the_name_that_she_holds(tablet, typed, shown):
    tablet.press("The Chain Game").add_player("Ann", "Ben")
    begin_renaming(tablet, "Ben", typed).press("Start")
    assert seated(tablet) == ["Ann", shown]

    assert list(tablet.press("Start").counts) == ["Ann", shown]


def test_unfinished_typing_outlasts_every_switch_and_a_reload_and_then_plays(tablet):
    tablet.press("The Chain Game").add_player("Ann", "Bne")
    field(begin_renaming(tablet, "Bne", "Ben"), "Add a player").fill("Cy")
    tablet.press("Quick game").press("Easy deck").press("Help for Ann").press("Move Bne up")
    tablet.press("Back").press("Chain Words").reload().press("Back").press("The Chain Game")
    assert field(tablet, "New name for Bne").input_value() == "Ben"
    assert field(tablet, "Add a player").input_value() == "Cy"

    expect(tablet.touch("Start")[".seat .name"]).to_have_text(["Ben", "Ann", "Cy"])
    tablet.type("new game", "yes").press("The Chain Game")
    assert tablet[".naming input"].input_value() == ""


def test_the_next_name_can_be_typed_while_the_last_is_on_its_way(tablet):
    held = []
    tablet.press("The Chain Game").page.route("**/api/act", lambda route: held.append(route))
    field(tablet, "Add a player").focus()
    with tablet.page.expect_request("**/api/act"):
        tablet.page.keyboard.type("Ann\nBe")
    tablet.answered(held[0].continue_).page.keyboard.type("n")

    assert (seated(tablet), field(tablet, "Add a player").input_value()) == (["Ann"], "Ben")


def test_unfinished_typing_is_forgotten_with_the_household(tablet):
    field(tablet.press("The Chain Game"), "Add a player").fill("Zelda")
    tablet.choose("More requests", "Forget us").press("yes").reload().press("Play by typing")

    assert field(tablet.press("The Chain Game"), "Add a player").input_value() == ""


def test_a_browser_that_refuses_storage_still_sets_up(visit, table):
    tablet = visit(table(deck=DECK), NO_STORAGE).press("The Chain Game").add_player("Ann", "Ben")

    assert tablet.press("Start").counts == FULL_LINKS


def test_teams_are_chosen_shown_and_remembered(tablet):
    tablet.press("Chain Words").add_player("Ann", "Ben", "Cy", "Dee").press("Teams")
    tablet.add_player("Eve").choose("Team of Cy", "Team 2")
    assert teams(tablet.press("Start")) == [["Ann", "Eve"], ["Ben", "Cy", "Dee"]]

    tablet.type("new game", "yes").press("Chain Words").press("Start")
    assert teams(tablet) == [["Ann", "Eve"], ["Ben", "Cy", "Dee"]]


def test_start_says_so_if_everyone_is_on_one_team(tablet):
    tablet.press("Chain Words").add_player("Ann", "Ben", "Cy", "Dee", "Eve").press("Teams")
    tablet.choose("Team of Ben", "Team 1").choose("Team of Dee", "Team 1").press("Start")
    assert "Everyone is on one team" in her_reply(tablet)

    tablet.choose("Team of Eve", "Team 3").choose("Team of Ann", "Team 3").press("Start")
    assert teams(tablet) == [["Ann", "Eve"], ["Ben", "Cy", "Dee"]]


@pytest.mark.parametrize("names", ["Ann Ben Cy", "Ann Ben Cy Dee"])
def test_start_says_so_if_there_are_three_teams_and_alexa(tablet, names):
    tablet.press("Chain Words").add_player(*names.split()).press("Teams")
    tablet.choose("Team of Cy", "Team 3").press("Add Alexa").press("Start")

    assert "room for 3 teams" in her_reply(tablet)
    assert (seated(tablet), tablet.counts) == ([*names.split(), "Alexa"], {})


def test_house_rules_are_in_view_and_can_be_switched(tablet):
    tablet.press("The Chain Game").add_player("Ann", "Ben").choose("Links each", "2")
    tablet.press("Easy deck").press("No clock")
    assert is_on(tablet, "Easy deck") and is_on(tablet, "No clock")
    assert not is_on(tablet.press("Easy deck"), "Easy deck")
    assert tablet.texts(".house-rules p") == ["2 links each. No clock for anyone."]

    tablet.press("Start").skip()
    assert (tablet.counts, tablet.seconds) == ({"Ann": 2, "Ben": 2}, None)

    tablet.type("new game", "yes").press("The Chain Game").press("Clear the rules")
    assert tablet.texts(".house-rules p") == []


def test_the_other_house_rules_are_set_and_unset_by_touch(tablet):
    tablet.press("The Chain Game").press("No repeats").press("Fresh link word")
    tablet.choose("level", "Hard").choose("Hosting", "Brief")
    assert tablet.texts(".house-rules p") == [
        "No repeats in a whole game. No keeping the same link word. I'll be brief. "
        "I'll play at hard."
    ]
    assert [field(tablet, it).input_value() for it in ("level", "Hosting")] == ["hard", "brief"]

    tablet.press("No repeats").press("Fresh link word")
    tablet.choose("level", "Normal").choose("Hosting", "Usual")
    assert tablet.texts(".house-rules p") == []


def test_extra_links_are_given_and_taken_back(tablet):
    tablet.press("The Chain Game").add_player("Ann", "Ben").press("An extra link for Ann")
    tablet.press("An extra link for Ben").press("An extra link for Ben")

    assert tablet.press("Drop 1 extra for Ann").press("Start").counts == {"Ann": 5, "Ben": 7}


def test_one_players_extra_time_outlasts_the_switch_for_everyone(tablet):
    tablet.press("The Chain Game").add_player("Gran", "Ben").type("give Gran more time")
    tablet.press("No clock").press("No clock")

    assert tablet.press("Start").skip().seconds is None
    assert tablet.type("truck stop").skip().seconds == 5


def test_a_way_of_playing_that_was_asked_for_can_be_switched(tablet):
    tablet.type("play together").add_player("Ann", "Ben")
    assert is_on(tablet, "Play together")

    tablet.press("Play together").press("Quick game").press("Start")
    assert list(tablet.counts) == ["Ann", "Ben"]
    assert tablet.texts("#caption") == ["Quick game · New card"]


@pytest.mark.parametrize("game", ["Chain Words", "Solo"])
def test_there_is_a_way_back(tablet, game):
    assert tablet.press(game).press("Back").headline == "Which game shall we play?"


def test_markup_in_a_name_stays_text(tablet):
    tablet.press("Chain Words").add_player("<img src=x>", "Ben", "Cy", "Dee")
    assert seated(tablet)[0] == "<img src=x>"

    assert "<img src=x>" in tablet.press("Start").texts(".members li")
    assert tablet["main img"].count() == 0
