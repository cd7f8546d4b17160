"""H8: the day's chain, streaks, par, the household's week, and harder and easier chains."""

import re
from datetime import UTC, datetime

import pytest

from chain_game.content.box import Box
from family import Family

BOX = Box()
MONDAY = datetime(2027, 3, 1, 18, tzinfo=UTC).timestamp()
DAY = 24 * 60


def puzzle_at(home):
    shown = home.table["chain"]
    pairs = ((it, zip(shown, it.words, strict=True)) for it in BOX.solo_chains())
    return next(it for it, words in pairs if all(seen in (None, word) for seen, word in words))


def finish(home, misses=0):
    words = puzzle_at(home).words
    for _ in range(misses):
        home.say("hint")
    while home.asking in ("link", "guess"):
        place = home.table["playable"][0]
        home.say(" ".join(words[place - 1 : place + 1]))
    return home.heard


def play(home, name="Ann", misses=0, days_later=0):
    home.launch(minutes_later=DAY * days_later or 45)
    home.say(f"today's chain for {name}")
    return finish(home, misses)


@pytest.fixture
def home(family):
    return family(now=MONDAY)


def test_the_days_chain_has_a_number_and_is_the_same_on_every_install(tmp_path_factory):
    def dealt(seed, now):
        home = Family(tmp_path_factory.mktemp("home"), seed=seed, now=now).start("today's chain")
        assert f"number {home.table['number']}," in home.text
        return home.table["number"], puzzle_at(home)

    number, puzzle = dealt(1, MONDAY)
    assert dealt(2, MONDAY + 3600) == (number, puzzle)
    later, other = dealt(1, MONDAY + 86_400)
    assert later == number + 1 and other != puzzle


def test_it_is_easy_on_monday_and_hard_on_saturday(home):
    assert "an easy one" in home.start("today's chain").text
    finish(home)
    home.launch(minutes_later=5 * DAY)
    assert "a hard one" in home.say("today's chain").text


def test_a_streak_grows_by_the_day_and_ends_with_a_day_missed(home):
    assert "running" not in play(home).text
    assert "2 days running" in play(home, days_later=1).text
    assert "running" not in play(home).text  # the day's second chain
    assert "Ann has a streak of 2 days." in home.say("what's my streak").text
    home.launch(minutes_later=DAY)
    assert "must play today" in home.say("what's my streak").text
    home.launch(minutes_later=DAY)
    assert "no streak" in home.say("what's my streak").text and "longest was 2" in home.text
    dashboard = play(home).table["dashboard"]
    assert (dashboard["streak"], dashboard["best_streak"]) == (1, 2)
    assert list(dashboard["calendar"]) == ["2027-03-01", "2027-03-02", "2027-03-04"]


def test_a_day_with_a_move_counts_though_the_chain_is_finished_the_next(home):
    play(home)
    home.launch(minutes_later=DAY)
    home.say("today's chain", "hint", "stop")
    home.launch(minutes_later=DAY)
    home.say("resume")
    assert "3 days running" in finish(home).text
    assert home.table["dashboard"]["calendar"]["2027-03-02"] is None


def test_a_streak_follows_a_new_name_and_two_people_made_one(home):
    play(home, "Ben")
    home.launch(minutes_later=DAY)
    home.say("today's chain for Ann", "hint", "change Ann to Annika")
    assert "Annika has a streak of 1 day." in home.say("what's my streak").text
    home.say("new game", "change Ben to Annika", "yes")
    assert "Annika has a streak of 2 days." in home.say("what's Annika's streak").text


def test_each_person_has_their_own_streak(home):
    play(home)
    play(home, days_later=1)
    play(home, "Ben")
    assert "Ben has a streak of 1 day." in home.say("what's my streak").text
    assert "Ann has a streak of 2 days." in home.say("what's Ann's streak").text


def test_days_are_the_households_own(family):
    home = family(now=MONDAY + 5 * 3600, zone="Australia/Sydney")  # Tuesday morning there
    assert play(home).table["dashboard"]["today"] == "2027-03-02"


def test_a_table_that_plays_no_solo_hears_the_households_streak(home):
    home.start("play the chain game with Ann and Ben").say("pass", "stop")
    home.launch(minutes_later=DAY)
    home.say("resume", "pass")
    assert "household has a streak of 2 days" in home.say("what's our streak").text


def test_a_lone_player_learns_how_they_did_and_is_called_first_only_once(home):
    endings = [play(home, misses=misses, days_later=1).text for misses in (2, 1, 2, 0, 1)]
    assert ["first to play" in it for it in endings] == [True, False, False, False, False]
    assert ["best yet" in it for it in endings] == [False, True, False, True, False]
    assert all(" par" in it for it in endings)
    told = home.say("how am I doing").text
    assert "5 chains" in told and "best scored 1000" in told and "of the last 5" in told
    assert home.table["dashboard"]["scores"] == [[1000, 1], [990, 2], [980, 2]]


def test_a_named_player_is_compared_on_the_same_chain(home):
    play(home, "Ann", misses=1)
    assert "Ann scored 990" in play(home, "Ben", misses=2).text
    assert "today's chain, Ann beat Ben, by 990 to 980" in home.say("did Ann beat me").text
    play(home, "Ben", days_later=1)
    assert "Ann hasn't played today's chain yet" in home.say("did Ann beat me").text
    assert "Ann has finished 1 chain" in home.say("how did Ann do").text


def test_asking_after_a_stranger_adds_nobody(home):
    play(home)
    assert "Sarah hasn't finished" in home.say("did Sarah beat me").text
    assert "Sarah hasn't finished" in home.say("how did Sarah do").text
    assert home.table["lobby"]["people"] == ["Ann"]


def test_one_chain_a_day_counts_toward_the_week_which_starts_on_monday(home):
    play(home, "Ann", misses=2)
    play(home, "Ann")
    play(home, "Ben", misses=1)
    assert "Ben 990, Ann 980" in home.say("who's top this week").text
    play(home, "Ann", days_later=6)
    assert "Ann is 1st in the household" in home.say("my results").text
    assert play(home, "Ben", days_later=1).table["dashboard"]["week"] == [["Ben", 1000]]


def test_the_lines_to_share_spoil_nothing(home):
    table = play(home, misses=1).table
    share = table["dashboard"]["share"]
    assert share[0].endswith(f"chain {table['number']}")
    assert share[1:] == [f"990 (par {table['par']})", "🟨🟩🟩🟩🟩"]
    assert set(re.findall("[a-z]+", " ".join(share).lower())) == {"the", "chain", "game", "par"}


def test_harder_and_easier_chains_are_dealt_as_asked(home):
    play(home)
    grades = []
    for words in ("a harder one", "got any harder ones", "a harder one", "an easier one"):
        home.say(words)
        grades.append(BOX.grade_of(puzzle_at(home)))
        finish(home)
    assert grades == [2, 3, 3, 2]


def test_a_chain_that_has_cost_something_cannot_be_dropped_for_an_easier_one(home):
    before = home.start("today's chain").say("hint").table
    assert "finish this one" in home.say("an easier one").text
    assert (home.table["chain"], home.table["scores"]) == (before["chain"], before["scores"])


def test_more_chains_today_do_not_use_up_tomorrows(home):
    for _ in range(6):
        play(home)
    for _ in range(6):
        home.launch(minutes_later=DAY)
        assert "chain of the day" in home.say("today's chain").text
        finish(home)


def test_at_a_table_a_harder_one_deals_no_solo_chain(chain_game):
    home = chain_game()
    home.say("use the easy deck")
    assert "normal cards" in home.say("make it harder").text
    assert home.table["game"] == "chain_game"


def test_a_chain_that_is_given_up_earns_no_praise(home):
    play(home, misses=3)
    home.launch(minutes_later=DAY)
    told = home.say("today's chain", "end this chain").text
    assert "You scored" in told and not re.search("beats|best|running|made par", told)


@pytest.mark.parametrize("words", ["who won", "who won last time", "what's the score"])
def test_those_who_only_play_solo_hear_who_leads_the_week(home, words):
    play(home, "Ann")
    play(home, "Ben", misses=1)
    assert "Ann 1000, Ben 990" in home.say(words).text
    home.launch(minutes_later=60)
    assert "Ann 1000, Ben 990" in home.say(words).text


@pytest.mark.parametrize("words", ["what's my best score", "what's my longest streak"])
def test_a_question_at_the_start_is_not_taken_to_be_about_the_games(home, words):
    play(home)
    home.launch(minutes_later=60)
    assert "Ann has" in home.request(words).text


def test_she_says_what_is_new_today(home):
    assert "nobody here has solved it" in home.start("anything new today").text
    play(home, misses=1)
    assert "Ann scored 990" in home.say("anything new today").text
