import pytest

from chain_game.content.box import Box
from chain_game.language.speech import Sound
from chain_game.words import familiar
from scripts import solve


def test_the_number_of_links_is_remembered(chain_game):
    assert set(chain_game().say("seven links each").table["links"].values()) == {7}
    assert chain_game("Di and Ed").table["links"] == {"Di": 7, "Ed": 7}


def test_links_change_from_the_next_game_once_one_is_lost(chain_game):
    home = chain_game()
    assert "next game" in home.say("pass", "play with two links").text
    assert home.table["links"]["Ben"] == 5


def test_the_box_holds_only_36_links(chain_game):
    home = chain_game()
    assert "12" in home.say("thirteen links each").text
    assert "36" in home.say("give Cy forty extra links").text
    assert sum(home.table["links"].values()) == 15


@pytest.mark.parametrize(
    ("said", "links"),
    [
        ("give Cy three extra links", [5, 5, 8]),
        ("give sy an extra link", [5, 5, 6]),
        ("extra links for Ben", [5, 7, 5]),
        ("give everyone one more link", [6, 6, 6]),
    ],
)
def test_extra_links_are_given_now_and_next_time(chain_game, said, links):
    assert list(chain_game().say(said).table["links"].values()) == links
    assert list(chain_game().table["links"].values()) == links


def test_a_relaxed_clock_ticks_first_and_is_never_late(chain_game):
    chain_game().say("relaxed clock for Ben")
    home = chain_game()

    bens_turn = home.say("truck stop")
    assert Sound.TICKING in bens_turn.speech
    assert bens_turn.speech[-1].strip().lower() == "truck stop."

    cys_turn = home.say("stop sign", after=7.9)
    assert Sound.TICKING not in cys_turn.speech
    assert home.say("sign language", after=7.9).horn


def test_a_relaxed_clock_for_all_still_has_a_horn_for_silence(chain_game):
    home = chain_game()
    home.say("relaxed clock", "truck stop", "stop sign", after=7.9)
    assert home.stay_silent().horn
    assert home.say("ready").table["links"] == {"Ann": 5, "Ben": 5, "Cy": 4}
    assert Sound.TICKING not in home.say("normal clock").speech


def test_no_repeats_in_a_whole_game(chain_game):
    home = chain_game()
    assert "had that" in home.say("no repeats", "truck stop", "pass", "ready", "truck stop").text


def test_no_keeping_the_same_link_word(chain_game):
    home = chain_game()
    assert "other word" in home.say("no keeping the same link word", "truck stop", "tow truck").text
    assert home.say("stop sign").table["turn"] == "Cy"


def test_the_easy_deck_has_only_what_a_small_child_knows(family):
    home = family().start("easy deck")
    home.say("play the chain game with Ann and Ben with 18 links each")
    cards = {home.say("pass", "ready").table["combination"] for _ in range(30)}
    assert cards <= {entry.combination for entry in familiar.everything() if entry.grade == 1}


@pytest.mark.parametrize(
    ("rule", "grades"), [("normal deck", [1, 2, 3]), ("easy chains", [1, 1, 1])]
)
def test_a_match_gets_harder_by_the_round_unless_chains_are_easy(family, rule, grades):
    home = family().start(rule)
    home.say("play chain words with Ann and Ben")
    for round_, grade in enumerate(grades, 1):
        first, *_, last = home.table["chain"]
        assert (first, last) in {(it.words[0], it.words[-1]) for it in Box().main_chains(grade)[1]}
        while home.table["round"] == round_ and home.table["stage"] == "main":
            home.say("pass")


def test_brief_hosting_says_less_than_chatty(chain_game):
    def spoken(style):
        home = chain_game(user=style)
        home.say(style, "truck stop", "pass", "ready")
        return sum(len(heard.text) for heard in home.transcript[-3:])

    assert spoken("be brief") < spoken("normal hosting") < spoken("be chatty")


def test_house_rules_are_read_out_and_reset(family):
    home = family().start("no repeats")
    told = home.say("give Jo more time", "six links each", "what are our house rules").text
    assert all(rule in told for rule in ("No repeats", "for Jo", "6 links"))
    assert "No house rules" in home.say("reset the house rules", "house rules").text


def test_the_clock_is_read_out_with_its_exceptions(chain_game):
    told = (
        chain_game()
        .say("relaxed clock", "more time for Cy", "normal clock for Ann", "house rules")
        .text
    )
    assert "for everyone:" in told
    assert "normal clock for Ann." in told
    assert "Cy" not in told


def test_nobody_takes_alexas_name(chain_game):
    assert "name is mine" in chain_game().say("change Ann to Alexa").text


def test_a_newcomer_joins_with_as_many_links_as_whoever_has_fewest(chain_game):
    home = chain_game("Ann and Ben")
    home.say("pass", "Di wants to join", "ready", "truck stop")
    assert (home.table["links"], home.table["turn"]) == ({"Ann": 4, "Ben": 5, "Di": 4}, "Di")


def test_a_player_leaves_on_their_own_turn(chain_game):
    home = chain_game()
    home.say("Ann is leaving")
    assert (home.table["links"], home.table["turn"]) == ({"Ben": 5, "Cy": 5}, "Ben")


def test_alexa_takes_the_seat_of_the_last_opponent(chain_game):
    assert list(chain_game("Ann and Ben").say("Ben has to go").table["links"]) == ["Ann", "Alexa"]


@pytest.mark.parametrize("said", ["change Ben to Ken", "it's Ken not Ben"])
def test_a_misheard_name_is_put_right_everywhere(chain_game, said):
    home = chain_game()
    home.say("give Ben an extra link", "truck stop", said)
    assert (home.table["links"], home.table["turn"]) == ({"Ann": 5, "Ken": 6, "Cy": 5}, "Ken")
    assert home.say("start over", "yes").table["links"] == {"Ann": 5, "Ken": 6, "Cy": 5}


def test_seats_change_in_a_match_too(chain_words):
    home = chain_words()
    leader = home.table["turn"]
    solve(home)
    home.say("add Cy", f"change {leader} to Di")
    assert (home.table["scores"]["Di"], home.table["scores"]["Cy"]) == (10, 0)
    assert "Di" not in home.say("remove Di").table["scores"]
    assert home.table["turn"] in home.table["scores"]


def test_records_outlast_the_game(chain_game):
    chain_game("Ann and Ben with one link each").say("truck stop", "tow truck", "pass")
    assert "Your record is 3" in chain_game("Ann and Ben").say("pass").text


@pytest.mark.parametrize(
    ("locale", "regions"), [("en-US", {None, "us"}), ("en-GB", {None, "gb"}), ("en-IN", {None})]
)
def test_cards_make_sense_where_they_are_read(family, locale, regions):
    region_of = {entry.combination: entry.region for entry in familiar.everything()}
    home, read = family(locale=locale).start("two players"), set()
    for _ in range(120):
        read.add(region_of.get(home.say("start over", "yes").table["combination"]))
    assert read == regions
