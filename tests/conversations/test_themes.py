"""H9, H10: themes, the household's own words, and what players got stuck on."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from chain_game.content import box
from scripts import solve
from stores import Unreliable, failing

GAME = "play the chain game with Ann and Ben"
WEEK = 7 * 24 * 60


def of_theme(name, theme):
    rows = (Path(box.__file__).parent / f"data/{name}.tsv").read_text().splitlines()
    return [it.split("\t")[-1] for it in rows if f"\t{theme}\t" in f"\t{it}"]


def keep(home, contents, *lines):
    return home.note(home.echo.touch({"command": f"keep_{contents}", "words": "\n".join(lines)}))


def cards(home, count):
    home.say(f"{GAME} with eighteen links each")
    return [(home.table["combination"], home.say("pass", "ready"))[0] for _ in range(count)]


@pytest.mark.parametrize(
    ("words", "theme"),
    [
        ("use the food cards", "food"),
        ("can we have the animal ones", "animals"),
        ("switch to the movie theme", "films"),
        ("Christmas cards", "christmas"),
    ],
)
def test_a_theme_deals_its_own_cards_without_repeats(family, words, theme):
    home = family()
    home.launch()
    home.request(words)
    dealt = cards(home, 8)
    assert len(set(dealt)) == 8 and set(dealt) <= set(of_theme("theme_cards", theme))


def test_it_deals_chains_too_and_lasts_until_it_is_changed(family):
    ends = {(it.split()[0], it.split()[-1]) for it in of_theme("theme_chains", "sport")}
    home = family().start("use the sport cards")
    home.launch(minutes_later=WEEK)
    for game in ("play solo chain words", "play chain words with Ann and Ben"):
        first, *_, last = home.say(game).table["chain"]
        assert (first, last) in ends and home.table["theme"] == "sport"
    assert "sport" in home.say("what are our house rules").text
    assert home.say("no theme").table["theme"] is None
    assert home.say("undo").table["theme"] == "sport"


def test_todays_chain_is_the_same_whatever_the_theme(family):
    home = family().start("use the food cards")
    assert "chain of the day" in home.say("today's chain").text


def test_a_theme_may_come_with_the_game(family):
    home = family().start(f"{GAME} with the food cards")
    assert list(home.table["links"]) == ["Ann", "Ben"]
    assert home.table["combination"] in of_theme("theme_cards", "food")


def test_one_that_she_lacks_changes_nothing_and_she_lists_the_rest(family):
    home = family().start("use the dinosaur cards")
    assert "You can choose from food, animals" in home.text
    assert home.table["theme"] is None


def test_a_file_comes_before_a_theme_and_she_says_so(family):
    home = family(deck=["fire truck"]).start("use the food cards")
    assert "your own files" in home.text
    assert home.say(GAME).table["combination"] == "fire truck"


def test_she_features_another_theme_each_week_and_a_seasons_in_its_season(family):
    home = family(now=datetime(2027, 11, 2, tzinfo=UTC).timestamp()).start(GAME)
    home.say("finish the game", "call it a draw")
    featured = []
    for _ in range(5):
        assert "featuring" in home.launch(minutes_later=WEEK).text
        featured.append(home.table["lobby"]["featured"])
    assert len(set(featured)) == 5 and featured[-1] == "christmas"
    assert "featuring" not in home.launch(minutes_later=60).text
    assert home.say("use this week's theme").table["theme"] == "Christmas"


def test_a_card_is_added_by_voice_and_then_dealt_and_accepted(family):
    home = family().start("add the card purple octopus")
    assert "added purple octopus" in home.text
    home.say("add octopus hat to our cards", "use our own cards")
    assert sorted(cards(home, 2)) == ["octopus hat", "purple octopus"]
    (other,) = {"octopus hat", "purple octopus"} - {home.table["combination"]}
    assert home.say(other).table["length"] == 2


@pytest.mark.parametrize("card", ["banana", "nancy boy", "big red purple octopus"])
def test_a_bad_card_is_refused_with_its_cause(family, card):
    home = family().start(f"add the card {card}")
    assert "can't keep that:" in home.text and "nancy" not in home.text
    assert "You have" not in home.say("what are our own cards").text


def test_a_list_is_kept_for_this_household_alone_and_forgotten_with_it(family):
    home = family()
    home.launch()
    assert "2 cards" in keep(home, "cards", "Our list:", "1. Fire truck", "lighthouse").text
    assert "already" in keep(home, "cards", "FIRE TRUCKS").text
    assert "You have" not in family(user="next door").start("what are our own cards").text
    assert "You have 2 cards" in family(name="kitchen").start("what are our own cards").text
    home.say("forget us", "yes")
    assert "You have" not in home.start("what are our own cards").text


def test_own_chains_are_played_and_no_link_of_one_is_told(family):
    home = family()
    home.launch()
    keep(home, "chains", "camp, fire, truck, driver")
    home.say("what are our own words")
    assert not any("truck" in str(it.table) + it.text for it in home.transcript)
    assert home.say("solo for Jo").table["chain"] == ["camp", None, None, "driver"]
    assert solve(home, 2, ["camp fire truck driver"]).table["dashboard"]["chains"][0]["par"]


def test_removing_can_be_undone_and_deleting_them_all_needs_a_yes(family):
    home = family().start("add the card purple octopus")
    assert "removed purple octopus" in home.say("remove the card purple octopus").text
    home.say("undo", "delete all our own words", "no")
    assert "purple octopus" in home.say("what are our own cards").text
    home.say("use our own cards", "delete all our own words", "yes")
    assert home.table["theme"] is None


def many(count):
    letters = "bcdfghjklmnpqrstvwz"
    return [f"card z{a}o{b}i{c}" for a in letters for b in letters for c in letters][:count]


def test_a_thousand_are_kept_whole_through_play_and_an_outage_and_no_more(family):
    store = Unreliable(family().settings.open_store())
    home = family(store=store)
    home.launch()
    assert "1000 cards" in keep(home, "cards", *many(1000)).text
    assert "added nothing" in home.say("add the card purple octopus").text
    home.say(GAME)
    store.before = failing()
    assert home.say("pass", "ready").table["combination"].startswith("card z")
    store.before = lambda _: None
    assert "You have 1000 cards" in home.say("pass", "what are our own cards").text


def stuck(home, words="which words did we get stuck on"):
    return [
        (it["combination"], *it["players"], it["times"]) for it in home.say(words).table["stuck"]
    ]


def test_a_teacher_hears_where_chains_broke_but_not_where_a_horn_was_overruled(chain_game):
    home = chain_game()
    home.say("pass", "ready", "truck stop", "stop giraffe", "stop aardvark", "that counts")
    home.say("pass", "undo", "aardvark giraffe", "aardvark giraffe")
    home.launch(minutes_later=60)
    assert stuck(home) == [("stop aardvark", "Ann", 1), ("fire truck", "Ann", 1)]
    assert "stop aardvark and fire truck" in home.text
    assert stuck(home, "which words did Ben get stuck on") == []


def test_a_link_is_reported_only_when_nobody_has_it_still_to_find(family):
    home = family(chains=["tree house boat race"]).start("solo for Ann")
    home.say("hint", "hint")
    assert stuck(home) == []
    home.say("house", "boat")
    assert stuck(home) == [("tree house", "Ann", 1)]
    home.say("solo for Ben", "no")
    assert stuck(home) == [] and "house" not in home.text
