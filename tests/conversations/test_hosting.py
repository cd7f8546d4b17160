"""H1 to H7: a host, not a referee."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from chain_game.content.meanings import clue_for
from chain_game.devices.playback import seconds_to_play
from chain_game.games import rival
from chain_game.language.speech import Sound
from chain_game.words.judge import Verdict, judge
from family import EVENING

DAY = 24 * 60


def answer(home, used):
    """Any familiar pair that the rules allow now."""
    table = home.table
    spent = table["played"][-1]["link"] if table["quick"] and table["length"] > 4 else None
    used += [it["combination"] for it in table["played"]]
    ways = sorted(
        rival.ways_on(table["combination"], 3, "us"),
        key=lambda it: -len(rival.ways_on(it, 1, "us")),
    )
    fair = (
        it
        for it in ways
        if judge(table["combination"], it, used=used, spent_link=spent).verdict is Verdict.ACCEPTED
    )
    return home.say(next(fair, "pass"))


@pytest.fixture
def with_max(chain_game):
    home = chain_game("Max and Ann")
    home.say("Max is six")
    return home


@pytest.mark.parametrize(
    "said", ["Max is six", "Max needs a hand", "make it easier for Max", "Max is only 4 years old"]
)
def test_a_helping_hand_is_remembered_without_the_age_and_undone_in_a_sentence(chain_game, said):
    heard = chain_game("Max and Ann").say(said)
    assert not re.search(r"six|\b4 years", str(heard.response))
    home = chain_game("Max and Ann")
    assert (home.table["helped"], home.table["seconds"]) == (["Max"], None)
    assert home.say("Max doesn't need a hand").table["seconds"] == 5


@pytest.mark.parametrize(
    "said", ["Ann is forty", "Ann is not six", "it is six", "Ann is five links ahead"]
)
def test_not_every_number_is_a_childs_age(chain_game, said):
    assert chain_game().say(said).table["helped"] == []


def test_a_child_has_no_clock_on_an_echo(with_max):
    assert "Take your time" in with_max.stay_silent().text
    assert with_max.say("truck stop", after=7.9).table["turn"] == "Ann"
    with_max.say("stop sign")
    assert not with_max.stay_silent().horn
    with_max.stay_silent()
    assert with_max.start("ready").table["links"] == {"Max": 5, "Ann": 5}


def test_a_second_silence_gets_an_offer_to_wait_where_the_device_keeps_time(with_max):
    with_max.echo.keep_time()
    assert with_max.table["patience"]
    assert with_max.echo.time_up().table["asking"] == "combination"
    assert "wait" in with_max.echo.time_up().text
    assert (with_max.asking, with_max.table["links"]) == ("ready", {"Max": 5, "Ann": 5})


def test_any_two_real_words_that_link_will_do_from_him_alone(with_max):
    assert with_max.say("happy truck").table["combination"] == "happy truck"
    assert Sound.BUZZ in with_max.say("purple truck").speech
    assert "no rulings" in with_max.say("our rulings").text


def test_he_must_still_link_and_can_still_lose(with_max):
    assert not any(with_max.say("ice cream").horn for _ in range(4))
    assert with_max.say("pass").table["links"]["Max"] == 4


def test_he_has_three_clues_a_game_each_to_an_easy_answer(with_max):
    clues = {clue_for(it) for it in rival.ways_on("fire truck", 1, "us")}
    told = [with_max.say("give me a clue").text for _ in range(4)]
    assert [any(clue in text for clue in clues) for text in told] == [True, True, True, False]
    assert "helping hand" in with_max.say("truck stop", "give me a clue").text


def test_she_adds_a_link_when_there_is_no_easy_way_on(chain_game):
    assert not rival.ways_on("tax return", 1, "us")
    home = chain_game("Max and Ann", card="tax return")
    table = home.say("Max is six", "pass", "ready", "income tax").table
    assert (table["turn"], table["length"]) == ("Max", 3)
    assert rival.ways_on(table["combination"], 1, "us")


def test_in_chain_words_his_clues_are_free_and_his_solo_chains_easy(family):
    home = family().start("Max is six")
    table = home.say("play solo as Max", "clue").table
    assert table["scores"] == {"Max": 1000}
    assert table["meanings"][1] in home.text
    box = home.settings.open_box()
    easy = {(it.words[0], it.words[-1]) for it in box.solo_chains() if box.grade_of(it) == 1}
    assert (table["chain"][0], table["chain"][-1]) in easy


def test_together_the_table_shares_three_links_and_plays_for_the_record(family):
    home = family(deck=["fire truck"]).start("play the chain game together with Ann, Ben and Cy")
    assert list(home.table["links"].values()) == [3]
    assert [home.say(it).table["turn"] for it in ("truck stop", "stop sign", "pass", "ready")] == [
        "Ben",
        "Cy",
        None,
        "Ann",
    ]
    last = home.say("fire drill", "pass", "ready", "pass")
    assert "You made 3 answers" in last.text
    assert "win" not in last.text
    assert "Wins" not in home.say("our records").text
    assert (home.say("play again").table["record"], home.table["answers"]) == (3, 0)
    assert len(home.say("play the chain game with Ann and Ben", "yes").table["links"]) == 2


def test_joining_or_leaving_a_shared_seat_leaves_the_turn_where_it_was(family):
    home = family(deck=["fire truck"]).start("play together with Ann, Ben and Cy")
    home.say("truck stop", "stop sign", "sign post", "post box")
    assert [
        home.say(it).table["turn"] for it in ("add Di", "Ann is leaving", "Ben is leaving")
    ] == ["Ben", "Ben", "Cy"]


def test_alone_it_is_a_survival_run(family):
    assert family().start("play the chain game together with Ann").table["links"] == {"Ann": 3}


@pytest.mark.parametrize(
    "said",
    [["us against Alexa", "Ann and Ben"], ["play the chain game with Ann and Ben against Alexa"]],
)
def test_us_against_alexa(family, said):
    home = family().start("repeat")
    table = home.say(*said).table
    assert (table["links"], table["teams"]) == (
        {"The team": 3, "Alexa": 3},
        {"The team": ["Ann", "Ben"]},
    )


def test_a_quick_game_tightens_and_ends_however_well_it_is_played(family):
    home, used = family().start("play a quick game with Ann and Ben"), []
    while not home.table["winners"]:
        if home.asking == "ready":
            home.say("ready")
        elif answer(home, used).table["length"] == 5 and not home.heard.horn:
            assert "link word" in home.text
            if link := home.table["spent_link"]:
                assert link == home.table["played"][-1]["link"]
                assert Sound.BUZZ in home.say(f"{link} aardvark").speech
    assert home.echo.now - EVENING < 7 * 60


def test_its_clock_shortens_only_where_the_device_keeps_time(family):
    for keeps_time, shortest in ((True, 3), (False, 5)):
        home = family(user=str(keeps_time), deck=["fire truck"])
        if keeps_time:
            home.echo.keep_time()
        home.start("play a quick game with Ann and Ben")
        words = "truck stop sign post office party hat box car park bench press release"
        home.say(*map(" ".join, pairwise(words.split())))
        assert home.table["length"] == 13
        assert home.table["seconds"] == shortest


def test_stalling_earns_no_fresh_clock(family):
    home = family().start("play a quick game with Ann and Ben")
    assert [home.say("repeat").horn for _ in range(3)] == [False, False, True]
    home.echo.keep_time()
    assert home.say("ready", "repeat").clock_runs_on


def test_a_very_long_chain_brings_the_offer_of_a_quick_game_once(family):
    home, told = family().start("play the chain game with Ann and Ben"), []
    for _ in range(2):
        used = []
        while home.table["length"] < 20:
            answer(home, used)
        told.append("quick game" in home.say("pass").text)
        home.say("ready")
    assert told == [True, False]
    assert home.say("make it a quick game").table["quick"]
    assert not home.say("back to a normal game").table["quick"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_she_is_not_stumped_by_a_pair_with_many_ways_on(family, level):
    for seed in range(15):
        home = family(deck=["boy band"], seed=seed, user=str(seed))
        assert not home.start(f"play against Alexa on {level}").say("cowboy").horn


@pytest.mark.parametrize(
    "said", ["what's a big top", "what does big top mean", "what does that mean"]
)
def test_a_meaning_costs_nothing(chain_game, said):
    home = chain_game(card="big top")
    assert "circus" in home.say(said, said, said).text
    assert (home.table["turn"], home.table["links"]["Ann"]) == ("Ann", 5)


def test_she_says_when_she_does_not_know_a_meaning(chain_game):
    assert "don't know" in chain_game().say("what does fire banana mean").text


def test_a_clue_is_a_meaning_in_place_of_a_letter_at_a_hints_price(solo, chain_words):
    home = solo()
    assert clue_for("tree house") in home.say("clue", "clue").text
    assert (home.table["scores"], home.table["hints"][1]) == ({"Player 1": 990}, None)
    match = chain_words(user="next door")
    assert match.table["turn"] != match.say("give me a clue").table["turn"]


@pytest.mark.parametrize(
    ("said", "pair"),
    [
        ("a clue for the other end", "race track"),
        ("can I have a clue for the bottom one", "race track"),
        ("give me a clue for blank track", "race track"),
        ("give me a clue for the first one", "tree house"),
        ("could we get a clue to the bottom one", "race track"),
        ("just one last clue please", "tree house"),
        ("I'd like to have one last clue", "tree house"),
    ],
)
def test_a_clue_is_for_the_gap_that_is_named(solo, said, pair):
    assert clue_for(pair) in solo().request(said).text


def test_a_hint_is_for_the_gap_that_is_named_even_after_a_pick(solo):
    home = solo()
    home.say("top")
    hints = home.request("a hint for the second one").table["hints"]
    assert (bool(hints[1]), bool(hints[3])) == (False, True)


def test_asking_for_a_meaning_cannot_test_a_guess(solo):
    assert solo().say("what's a tree house").text == solo(user="b").say("what's a tree frog").text


@pytest.mark.parametrize("guess", ["hose", "mouse", "hours", "horse"])
def test_a_letter_rules_out_the_guess_just_made(solo, guess):
    assert solo().say("top", " ".join(guess)).table["hints"][1] not in guess


def test_she_remarks_on_some_answers_briefly_and_repeats_herself_little(family):
    home, used = family().start("play the chain game with Ann, Ben and Cy"), []
    heard = [answer(home, used) for _ in range(90)]
    remarks = [it for it in heard if not it.text.startswith(it.table["turn"])]
    assert 0.1 <= len(remarks) / len(heard) <= 0.25
    assert all(seconds_to_play((it.text.rpartition(it.table["turn"])[0],)) <= 2 for it in remarks)
    assert max(Counter(it.text.split(it.table["turn"])[0] for it in remarks).values()) <= 4


def test_she_notices_a_record_as_it_falls(chain_game):
    home = chain_game("Ann and Ben with one link each")
    four = ("truck stop", "stop sign", "sign post")
    home.say(*four, "pass", "yes", *four)
    assert "record" in home.say("post box").text


def test_an_award_goes_only_to_whoever_has_earned_it(chain_game):
    home = chain_game("Ann and Ben with one link each")
    assert home.say("truck stop", "pass").table["awards"] == {}
    home.say("play again", "truck stop", "stop sign", "sign post", "pass")
    assert home.table["awards"] == {"Ann": "never broke a chain"}
    assert "Ann never broke a chain." in home.text


def test_an_answer_that_was_voted_down_earns_no_award(chain_game):
    home = chain_game("Ann and Ben with one link each")
    assert not home.say("truck stop", "challenge", "no").table["awards"]


def test_she_asks_a_lone_players_name_once(solo):
    home = solo(chains=("tree house boat", "snow ball park", "ice cream cheese"))
    asked = ["your name" in home.say("I give up", "yes").text]
    asked += ["your name" in home.say("yes", "I give up", "yes").text]
    assert asked == [True, False]
    other = solo(user="next door")
    assert other.say("house", "boat", "race", "Priya").table["scores"] == {"Priya": 1000}


def test_a_returning_household_hears_one_fresh_thing(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("pass", "no")
    greetings = []
    for _ in range(3):
        greetings.append(home.launch(minutes_later=DAY).text)
        home.say("rematch", "pass", "no")
    assert "Ben" in greetings[0]
    assert "3 days running" in greetings[1]
    assert len(set(greetings)) == 3
    assert "Ben" in home.start("who won last time").text


def test_a_missed_day_ends_a_streak(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("pass", "no")
    home.launch("rematch", minutes_later=DAY)
    home.say("pass", "no")
    assert "days running" not in home.launch(minutes_later=2 * DAY).text


def test_the_first_to_play_a_chain_hears_its_par_which_is_the_same_for_all(solo):
    first, second = (solo(user=it).say("hint", "house", "boat", "race") for it in "ab")
    assert f"{first.table['par']}" in first.text
    assert "par" in first.text
    assert first.table["par"] == second.table["par"] == first.table["dashboard"]["chains"][0]["par"]
