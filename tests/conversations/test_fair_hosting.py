"""One winner of a quick game, a hand for whoever needs one, and nothing said for nothing."""

import re
from itertools import pairwise

import pytest

from chain_game.games import rival
from chain_game.games.seats import ALEXA
from scripts import CHAINS, solve
from tools.stand_ins.players import ADULT, EXPERT, Evening

SIX = "Ann, Ben, Cy, Di, Ed and Flo"
LONG = ("truck stop", "stop sign", "sign language", "body language")


@pytest.mark.parametrize("player", [ADULT, EXPERT])
@pytest.mark.parametrize("names", ["Ann and Ben", SIX, "Ann against Alexa"])
def test_a_quick_game_has_one_winner_and_always_a_way_on(names, player):
    evening = Evening(3, player)
    views = [it.view for it in evening.play(f"play a quick game with {names}")]
    assert len(views[-1].winners) == 1 and evening.seconds < 7 * 60
    for view in (it for it in views if it.asking == "combination"):
        ways = rival.ways_on(view.combination, 3, "us")
        assert [it for it in ways if view.spent_link not in it.split()]


def test_a_tie_at_the_whistle_goes_to_a_tiebreak_which_the_longest_pair_ends():
    heard = list(Evening(1, EXPERT).play(f"play a quick game with {SIX}"))
    whistle = next(it for it in heard if "That's the whistle" in it.text)
    assert whistle.view.asking == "ready" and whistle.view.contenders[1:]
    assert not whistle.view.winners and "longest pair wins" in whistle.text
    said = {it.view.combination: last.view.turn for last, it in pairwise(heard) if last.view.turn}
    longest = re.search(r"longest pair was (.*?)\.", heard[-1].text)[1]
    assert heard[-1].view.winners == (said[longest],)
    assert len(longest) == max(len(it) for it in said if said[it] in heard[-1].view.contenders)


@pytest.fixture
def quick(family):
    home = family(deck=["fire truck"]).start("play a quick game with Ann and Ben")
    home.say(*LONG[:3])
    return home


def test_she_names_the_word_that_must_be_used(quick):
    assert quick.say("body language").text.endswith("Ann, use body, from: body language.")
    assert quick.say("bad language").table["length"] == 5


def test_the_rule_is_waived_where_she_knows_no_way_on_from_that_word(quick):
    quick.say("add the card jenson language", "jenson language")
    assert quick.text.endswith("Ann: jenson language.") and quick.table["spent_link"] is None
    assert quick.say("body language").table["length"] == 6


def test_a_dead_end_costs_nobody_in_a_quick_game(family):
    home = family(deck=["jenson blorp", "fire truck"], seed=1)
    home.launch()
    home.say("add the card jenson zarp", "play a quick game with Ann and Ben")
    if home.table["combination"] == "fire truck":
        home.say("pass", "ready")
    before = home.table
    after = home.say("jenson zarp").table
    assert "no way on" in home.text and after["combination"] == "fire truck"
    assert after["links"] == before["links"] and after["turn"] != before["turn"]


@pytest.mark.parametrize("words", ["I don't know", "no idea", "I dunno", "I give up", "I'm stuck"])
def test_only_a_pass_costs_a_helped_child(chain_game, words):
    home = chain_game("Max and Ann")
    home.say("Max is six")
    assert "Try one with" in home.say(words).text
    for _ in range(3):
        assert not home.say(words).horn
    assert "say pass" in home.text and home.table["links"]["Max"] == 5
    assert home.say("pass").horn


def test_nor_does_it_cost_him_while_another_question_is_open(chain_game):
    home = chain_game("Max and Ann")
    assert home.say("Max is six", "stop Grandma").table["asking"] == "confirm"
    assert home.say("I don't know").table["links"]["Max"] == 5


def test_he_gets_other_clues_and_help_of_his_own(chain_game):
    home = chain_game("Max and Ann")
    home.say("Max is six")
    assert len({home.say("clue").text for _ in range(3)}) == 3
    assert "seconds" not in home.say("help me").text


def test_a_parent_who_speaks_of_their_child_is_not_helped_in_its_place(chain_game):
    home = chain_game("Mum and Ella")
    assert "their name" in home.request("my daughter is six").text
    assert home.table["helped"] == []


@pytest.mark.parametrize("words", ["ready", "okay"])
def test_a_word_for_going_on_is_no_final_guess(chain_words, words):
    home = chain_words(chains=(CHAINS[0], CHAINS[-1]))
    solve(home, 5)
    turn = home.say("ten").table["turn"]
    assert (home.say(words).table["turn"], home.table["done"]) == (turn, [])


def test_not_knowing_still_costs_anybody_else(chain_game):
    home = chain_game("Ann and Max")
    assert home.say("Max is six", "I don't know").horn


def test_at_a_board_it_gets_him_a_free_clue(family):
    home = family(chains=["tree house boat race"]).start("Max is six")
    home.say("solo for Max")
    assert "A clue for" in home.say("I don't know").text
    assert home.say("I don't know").table["scores"] == {"Max": 1000}


@pytest.fixture
def struggling(chain_game):
    home = chain_game("Ann and Max")
    assert "helping hand" not in home.say("truck stop", "pass").text
    assert "Would Max like a helping hand" in home.say("ready", "pass").text
    return home


@pytest.mark.parametrize("words", ["yes", "he's only little, give him a chance"])
def test_help_is_offered_and_gives_back_the_last_link_once(struggling, words):
    table = struggling.request(words).table
    assert (table["helped"], table["links"]) == (["Max"], {"Ann": 5, "Max": 4})
    assert struggling.say("stop helping Max", "Max needs a hand").table["links"]["Max"] == 4


@pytest.mark.parametrize("words", [["no", "ready"], ["ready"]])
def test_an_offer_that_is_not_taken_changes_nothing_and_is_not_made_again(struggling, words):
    table = struggling.say(*words).table
    assert (table["asking"], table["helped"], table["links"]["Max"]) == ("combination", [], 3)
    assert "helping hand" not in struggling.say("truck stop", "pass").text


def test_a_word_that_fits_both_sides_of_the_last_gap_is_free(solo):
    home = solo(["party music school"])
    assert "fits both sides" in home.say("dance").text
    assert (home.table["scores"], home.table["hints"][1]) == ({"Player 1": 1000}, None)
    assert home.say("hat").table["scores"] == {"Player 1": 990}


def test_one_that_fits_only_its_neighbour_earlier_on_is_a_miss(solo):
    assert solo(["party music school bus"]).say("party hat").table["scores"] == {"Player 1": 990}


@pytest.mark.parametrize("seed", range(3))
def test_alexas_run_of_moves_takes_three_sentences_at_most(family, seed):
    home = family(seed=seed).start("play chain words against Alexa on hard")
    home.say("hint")
    while home.table["stage"] == "main":
        news = home.say("hint").text.partition("The final chain is")[0]
        sentences = [it for it in re.split(r"(?<=[.!?]) ", news) if re.search(r"\b(I|My)\b", it)]
        assert len(sentences) <= 3, news
    assert home.table["scores"][ALEXA] > 100


def test_on_hard_she_is_not_stumped_by_a_pair_with_ways_on_and_moves_off_a_word(family):
    for seed in range(6):
        home = family(deck=["zero hour"], seed=seed, user=f"{seed}")
        home.start("play the chain game against Alexa on hard")
        assert "zero" not in home.say("coke zero").table["combination"]
        assert home.table["length"] == 3


def test_an_everyday_pair_wins_no_praise_and_nobody_an_empty_award(family):
    home = family(deck=["bird nest"]).start(f"play the chain game with {SIX} with one link each")
    home.say("empty nest", "finish the game", "call it a draw")
    assert not any("rare" in it.text for it in home.transcript)
    assert set(home.table["awards"]) <= {"Ann"}


def test_after_a_late_answer_she_does_not_say_ready_twice(chain_game):
    home = chain_game()
    assert home.stay_silent().text.endswith("Ready?")
    assert "Ready" not in home.say("truck stop").text
    assert home.say("yes").table["asking"] == "combination"


def test_with_no_clock_she_speaks_of_no_seconds(family):
    home = family().start("turn off the timer")
    home.say("play the chain game with Ann and Ben", "what are the rules")
    assert not any("five seconds" in it.text for it in home.transcript)


def test_the_final_tells_of_its_clock_and_offers_no_hints(chain_words):
    home = chain_words(chains=(CHAINS[0], CHAINS[-1]))
    assert solve(home, 5).table["seconds"] == 8 and "eight seconds" in home.text
    assert "no hints" in home.say("ten", "help").text and "say hint" not in home.text
