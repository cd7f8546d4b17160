from statistics import median

import pytest

from chain_game.language.speech import Sound
from scripts import good_answers

FULL = {"Ann": 5, "Ben": 5, "Cy": 5}


def turn(home):
    return home.table["turn"], home.table["combination"]


def test_either_word_carries_over_and_play_passes_left(chain_game):
    home = chain_game()
    assert home.say("truck stop").text == "Ben: truck stop."
    assert home.say("tow truck").text == "Cy: tow truck."
    assert home.say("monster trucks").text.startswith("Ann: monster truck")
    assert home.table["links"] == FULL


@pytest.mark.parametrize(
    ("card", "said", "taken_as"),
    [
        ("fire truck", "firefly", "fire fly"),
        ("fire truck", "fire fly", "fire fly"),
        ("fire truck", "fire-fly", "fire fly"),
        ("fire truck", "campfire", "camp fire"),
        ("fire truck", "um, how about truck stop", "truck stop"),
        ("fire truck", "fire banana no wait fire drill", "fire drill"),
        ("fire truck", "fire alarm, fire drill, fire banana", "fire drill"),
        ("bus stop", "stop sign", "stop sign"),
        ("give up", "7 up", "seven up"),
        ("seven up", "give up", "give up"),
        ("good night", "knight owl", "night owl"),
        ("flower bed", "bed of roses", "bed of roses"),
        ("front door", "next door", "next door"),
        ("high five", "high score", "high score"),
        ("night owl", "goodnight", "good night"),
        ("dash cam", "dashboard", "dash board"),
    ],
)
def test_good_answers(chain_game, card, said, taken_as):
    home = chain_game(card=card)
    home.say(said)
    assert turn(home) == ("Ben", taken_as)


@pytest.mark.parametrize(
    ("card", "said", "reason"),
    [
        ("fire truck", "fire trucks", "We've had that"),
        ("fire truck", "ice cream", "doesn't link"),
        ("fire truck", "fire banana", "don't know that"),
        ("car seat", "carpet", "don't know that"),
    ],
)
def test_a_refusal_gets_a_buzz_and_the_second_brings_the_horn(chain_game, card, said, reason):
    home = chain_game(card=card)

    first = home.say(said)
    assert Sound.BUZZ in first.speech
    assert reason in first.text
    assert first.text.endswith(f"Ann: {card}.")
    assert home.table["links"] == FULL

    second = home.say(said)
    assert second.horn
    assert reason in second.text
    assert (home.asking, home.table["links"]["Ann"]) == ("ready", 4)


def test_a_combination_from_earlier_in_the_chain_is_a_repeat_until_the_chain_breaks(chain_game):
    home = chain_game()
    assert "had that" in home.say("truck stop", "tow truck", "truck stop").text
    home.say("pass", "ready", "truck stop")
    assert home.table["combination"] == "truck stop"


@pytest.mark.parametrize("said", ["pass", "I don't know", "um, I give up", "no idea"])
def test_passing_breaks_the_chain_at_once(chain_game, said):
    home = chain_game()
    assert home.say(said).horn
    assert home.text.endswith("Ready?")
    assert home.table["links"] == {**FULL, "Ann": 4}


def test_seats_keep_their_order_whatever_becomes_of_the_attributes(chain_game):
    home = chain_game("Zoe, Max and Ann")
    assert [home.say(it).table["turn"] for it in ("truck stop", "tow truck")] == ["Max", "Ann"]
    assert list(home.table["links"]) == ["Zoe", "Max", "Ann"]


def test_the_timekeeper_moves_left_whoever_broke_the_chain(chain_game):
    home = chain_game()
    home.say("truck stop", "tow truck", "pass", "ready")
    assert turn(home) == ("Ben", "fire truck")
    assert [home.say("pass", "ready").table["turn"] for _ in range(2)] == ["Cy", "Ann"]


@pytest.mark.parametrize("said", ["that's not fair", "ha ha ha", "truck stop", "pass"])
def test_talk_after_a_horn_costs_nothing(chain_game, said):
    home = chain_game()
    home.say("pass", said, after=7)
    assert home.text.endswith("Ready?")
    assert not home.heard.horn
    assert home.table["links"] == {**FULL, "Ann": 4}


@pytest.mark.parametrize(
    "said",
    ["help", "repeat", "what's the score", "the rules", "whose turn is it", "read the chain"],
)
def test_asking_in_a_timed_turn_is_always_free(chain_game, said):
    home = chain_game()
    for _ in range(5):
        assert home.say(said, after=7).text.endswith("Ann: fire truck.")
    home.say("truck stop")
    assert (turn(home), home.table["links"]) == (("Ben", "truck stop"), FULL)


def test_two_doubts_are_free_and_later_ones_are_refusals(chain_game):
    home = chain_game()
    assert "whole pair" in home.say("fire").text
    assert Sound.BUZZ not in home.say("truck").speech
    assert Sound.BUZZ in home.say("fire").speech
    assert home.say("truck").horn


def test_a_link_word_that_is_also_a_command_is_taken_as_half_an_answer(chain_game):
    assert "whole pair" in chain_game(card="hard hat").say("hard").text


@pytest.mark.parametrize(
    "intent",
    [
        {"name": "AMAZON.FallbackIntent"},
        {"name": "AnswerIntent", "slots": {"answer": {"name": "answer"}}},
        {"name": "ChainGameWithIntent", "slots": {"details": {"name": "details"}}},
    ],
)
def test_wordless_requests_are_asked_again_until_the_third_pauses(chain_game, intent):
    home = chain_game()
    for _ in range(2):
        assert home.echo.send("IntentRequest", intent=intent).text.endswith("Ann: fire truck.")
    assert not home.echo.send("IntentRequest", intent=intent).listening
    assert home.table["links"] == FULL


@pytest.mark.parametrize("name", ["PlayerNamesIntent", "ChainWordsWithIntent"])
def test_an_answer_in_another_intents_slot_is_judged(chain_game, name):
    home = chain_game(card="frying pan")
    slots = {"details": {"name": "details", "value": "peter pan"}}
    home.echo.send("IntentRequest", intent={"name": name, "slots": slots})
    assert (turn(home), home.table["links"]) == (("Ben", "peter pan"), FULL)


def test_stop_alone_is_never_an_answer(chain_game):
    home = chain_game(card="bus stop")
    assert not home.say("stop").listening
    assert "saved" in home.text


def test_start_over_that_would_link_asks_which_was_meant(chain_game):
    home = chain_game(card="game over")
    home.say("start over")
    assert home.asking == "which"
    home.say("yes", after=7.9)
    assert turn(home) == ("Ben", "start over")


def test_starting_over_needs_a_yes(chain_game):
    home = chain_game()
    home.say("pass", "start over", "ready")
    assert home.table["links"]["Ann"] == 4
    home.say("start over", "yes")
    assert (home.table["links"], home.table["turn"]) == (FULL, "Ann")


def test_the_game_ends_when_one_player_has_no_links(chain_game):
    home = chain_game("Ann and Ben with two links each")
    home.say("pass", "ready", "truck stop", "tow truck", "pickup truck")

    last = home.say("pass")

    assert last.horn
    assert "to Ben!" in last.text
    assert "Longest chain: 4" in last.text
    assert last.text.endswith("Play again?")
    assert (home.table["winners"], home.table["links"]) == (["Ben"], {"Ann": 0, "Ben": 2})


def test_a_three_way_tiebreak(chain_game):
    home = chain_game("Ann, Ben, Cy and Di with one link each")
    assert "tie" in home.say("pass").text
    assert home.table["contenders"] == ["Ben", "Cy", "Di"]

    # Ann keeps time, so Ben starts, and play skips her.
    assert home.say("ready").table["turn"] == "Ben"
    assert [home.say(it).table["turn"] for it in ("truck stop", "tow truck", "pickup truck")] == [
        "Cy",
        "Di",
        "Ben",
    ]
    assert home.say("pass").horn

    # Ben is out and keeps time, so Cy starts.
    assert home.say("ready").table["turn"] == "Cy"
    home.say("truck stop", "pass")
    assert home.table["winners"] == ["Cy"]
    assert home.table["links"] == {"Ann": 0, "Ben": 1, "Cy": 1, "Di": 1}


def test_no_card_returns_until_all_are_read_even_across_evenings(family):
    deck = ["fire truck", "ice cream", "bus stop", "car seat", "good night"]
    cards = []
    for _ in range(5):
        home = family(deck=deck).start("play the chain game with Ann and Ben")
        cards += [home.table["combination"], home.say("pass", "ready").table["combination"]]
    assert sorted(cards[:5]) == sorted(deck)
    assert cards[5:] == cards[:5]


def test_little_is_said_between_good_answers(family):
    home, used, lengths = family().start("play the chain game with Ann, Ben and Cy"), [], []
    for _ in range(20):
        used.append(next(good_answers(home.table, used)))
        lengths.append(len(home.say(used[-1]).text))
    assert home.table["length"] == 21
    assert median(lengths) <= 45


@pytest.mark.parametrize("said", ["truck stop " * 40, "truck stop " * 5000])
def test_speech_past_the_limit_is_refused_at_no_cost(chain_game, said):
    home = chain_game()
    assert "too long" in home.say(said).text
    assert (turn(home), home.table["links"]) == (("Ann", "fire truck"), FULL)
