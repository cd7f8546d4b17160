"""What an utterance is: an attempt, a request, a question or a remark. Only the first can cost."""

import pytest

from chain_game.language.speech import Sound

FULL = {"Ann": 5, "Ben": 5, "Cy": 5}
SNOW = ("snow ball park bench",)


def at_stake(home):
    """All that talk must leave alone. The rules are read out, since no view shows them all."""
    table = {key: home.table[key] for key in ("links", "scores", "hints", "combination", "chain")}
    return (
        table,
        home.say("house rules").text.split(".")[0],
        home.say("our rulings").text.split(".")[0],
    )


@pytest.mark.parametrize(
    "said",
    [
        *("don't stop the game", "no don't undo that", "please don't pass", "never remove Ben"),
        *("I don't want to start over", "let's not use the easy deck", "Ben isn't leaving"),
        *("come on hurry up Ann", "that one was easier", "I was better last round", "well done"),
        *("Ben doesn't need more time", "no more time for Mia", "good idea", "sit down please"),
        *("I saw a fire drill at school today", "is fire alarm one word", "does fire alarm count"),
        *("the bus is leaving", "dinner needs more time", "what's a fire truck", "hard"),
    ],
)
def test_in_a_turn_it_changes_nothing_however_often_it_is_said(chain_game, said):
    home = chain_game()
    before = at_stake(home)
    for _ in range(2):
        assert Sound.BUZZ not in home.say(said).speech
    assert at_stake(home) == before
    assert not home.say("ice cream").horn


@pytest.mark.parametrize(
    "said",
    [
        *("I don't think that should count", "is that a thing", "that shouldn't count"),
        *("don't allow it", "that's not a real thing", "give it to me", "does that count"),
    ],
)
@pytest.mark.parametrize("tries", [1, 2])
def test_doubting_an_answer_never_allows_it(chain_game, said, tries):
    home = chain_game()
    home.say(*["fire banana"] * tries)
    before = at_stake(home)
    home.say(said)
    assert at_stake(home) == before


def test_three_remarks_in_a_row_stop_the_clock(chain_game):
    home = chain_game()
    home.say("mom he's looking at me", "no I'm not", "help", "yes you are", "I am not")
    assert home.asking == "combination"
    assert home.say("he did it again").table["asking"] == "ready"
    assert home.say("ready").text == "Ann: fire truck."


@pytest.mark.parametrize("said", ["oh I know this one fire drill", "stop it Ben fire drill"])
def test_talk_may_give_way_to_an_answer(chain_game, said):
    assert chain_game().say(said).table["combination"] == "fire drill"


def test_a_request_that_links_is_an_attempt(chain_game):
    home = chain_game(card="sugar water")
    assert Sound.BUZZ in home.say("add sugar").speech
    assert home.say("add salt", "no").table["links"] == FULL


def test_a_hunch_is_asked_about_and_an_answer_sweeps_the_question_aside(chain_game):
    home = chain_game()
    assert home.say("skip Dad").table["asking"] == "confirm"
    assert home.say("truck stop").table["turn"] == "Ben"
    assert home.table["links"] == FULL
    assert home.say("skip Dad", "that's right").table["links"] == {**FULL, "Ben": 4}


@pytest.mark.parametrize(
    "said", ["Ben has to go to the toilet", "I need the loo", "stop the clock"]
)
def test_she_offers_to_wait(chain_game, said):
    home = chain_game()
    assert "wait" in home.request(said).text
    assert (home.asking, home.table["links"]) == ("ready", FULL)


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        *((it, True) for it in ("absolutely", "that seems right", "I'd say so", "we agree")),
        *((it, True) for it in ("that's not wrong", "no problem", "thumbs up", "it does count")),
        *((it, False) for it in ("I don't think it does", "we vote it down", "certainly not")),
        *((it, False) for it in ("no we don't think it should count", "that's made up", "false")),
    ],
)
def test_a_vote_in_any_words(chain_game, said, counts):
    assert chain_game().say("truck stop", "challenge", said).table["links"]["Ann"] == 4 + counts


@pytest.mark.parametrize("said", ["I'm not sure", "two say yes and one says no", "is it right"])
def test_an_undecided_vote_stays_open(chain_game, said):
    assert chain_game().say("truck stop", "challenge", said).table["asking"] == "vote"


@pytest.mark.parametrize(
    "said", ["I didn't hear you can you say that again", "what was that last bit you said", "again"]
)
def test_asking_her_to_repeat(chain_game, said):
    assert chain_game().say(said).text == "Ann: fire truck."


@pytest.mark.parametrize("said", ["see you later", "it was lovely talking to you", "be quiet"])
def test_what_sounds_like_leaving_saves_the_game(chain_game, said):
    home = chain_game()
    home.say("pass")
    assert "saved" in home.request(said).text


@pytest.mark.parametrize("said", ["dog gate", "dog mat"])
def test_the_same_words_twice_are_believed_and_can_be_allowed(chain_game, said):
    home = chain_game(card="hot dog")
    assert Sound.BUZZ not in home.say(said).speech
    assert Sound.BUZZ in home.say(said).speech
    assert home.say("that counts").table["combination"] == said


@pytest.mark.parametrize("appeal", ["that counts", "dog gate counts"])
def test_what_she_took_for_a_mishearing_can_be_allowed_at_once(chain_game, appeal):
    assert chain_game(card="hot dog").say("dog gate", appeal).table["combination"] == "dog gate"


@pytest.mark.parametrize(
    ("card", "said", "taken_as"),
    [
        ("jump rope", "jumping jacks", "jumping jacks"),
        ("top dog", "doggy bag", "doggy bag"),
        ("half time", "1/2 moon", "half moon"),
        ("hot dog", "snoop dogg", "snoop dogg"),
    ],
)
def test_fair_answers(chain_game, card, said, taken_as):
    assert chain_game(card=card).say(said).table["combination"] == taken_as


def test_a_longer_answer_is_no_repeat_of_the_card(chain_game):
    home = chain_game(card="class room")
    home.say("classroom activity", "that counts")
    assert home.table["turn"] == "Ben"
    assert "activity" in home.table["combination"]


def test_a_masked_word_is_a_free_retry_and_never_a_ruling(chain_game):
    home = chain_game()
    home.say(*["fire s***"] * 4, "that counts")
    assert (home.table["turn"], home.table["links"]) == ("Ann", FULL)
    assert "no rulings" in home.say("our rulings").text


def test_a_challenge_may_come_after_the_next_players_horn(chain_game):
    home = chain_game()
    home.say("truck stop")
    home.stay_silent()
    assert home.say("challenge", "no").table["links"] == {**FULL, "Ann": 4}


def test_thats_not_fair_offers_the_appeal(chain_game):
    home = chain_game()
    assert "fire banana" in home.say("fire banana", "fire banana", "that's not fair").text
    assert home.say("yes").table["links"] == FULL


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("give us ten seconds", "relaxed clock for everyone"),
        ("turn off the timer", "relaxed clock for everyone"),
        ("no repeats of the same word", "same link word"),
        ("forget all about us", "for good"),
        ("what house rules are there", "You can set"),
        ("can you order a pizza", "say help"),
    ],
)
def test_no_request_is_dropped_in_silence(chain_game, said, reply):
    assert reply in chain_game().request(said).text


def test_two_requests_in_one_breath(chain_game):
    home = chain_game("Ann against Alexa with one link each")
    assert home.say("pass", "play again on hard").table["links"] == {"Ann": 1, "Alexa": 1}
    assert "hard" in home.text


def test_a_rematch_from_the_menu(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("pass", "no")
    assert home.start("same as yesterday").table["links"] == {"Ann": 1, "Ben": 1}


@pytest.mark.parametrize(
    "said",
    [
        *("which dog is it", "aw come on man", "I think that's fair", "oh wow", "nice try"),
        *("what kind of ball do you like", "I don't want a hint", "are you okay", "stop it Ann"),
    ],
)
def test_at_a_guess_talk_uses_no_try(solo, said):
    home = solo(chains=SNOW)
    before = home.table
    assert home.say(said).table == before
    assert "spell" in home.say("carburetor").text


def test_a_guess_may_be_a_commands_word(solo):
    assert solo(chains=["world record player piano"]).say("is it record").table["chain"][1]


def test_the_second_try_may_pick_the_other_gap(solo):
    table = solo().say("carburetor", "bottom").table
    assert (table["playable"], table["scores"]) == ([3], {"Player 1": 1000})


def test_a_bare_word_is_right_for_either_gap(solo):
    assert solo(chains=["green tea cup leaf blower"]).say("leaf").table["chain"][3] == "leaf"


@pytest.mark.parametrize("said", ["butterfly", "butter fly", "b u t t e r f l y"])
def test_an_answer_may_hold_the_other_gaps_neighbour(solo, said):
    home = solo(chains=["monarch butterfly wing nut butter"])
    assert home.say(said).table["chain"] == ["monarch", "butterfly", None, None, "butter"]


def test_after_a_miss_it_is_clear_which_gap_was_judged(solo):
    assert "after tree" in solo().say("m o u s e").text


def test_a_guess_that_has_missed_is_free(solo):
    home = solo(chains=["horse power play ground"])
    assert home.say("horse shoe", "shoe", "horse shoes").table["scores"] == {"Player 1": 990}


def test_another_form_of_the_word_is_right(solo):
    assert solo(chains=["deep fried egg cup"]).say("deep fry").table["chain"][1] == "fried"


@pytest.mark.parametrize(("second", "is_right"), [("c r e a m", True), ("bucket", False)])
def test_in_a_bonus_chain_the_second_try_can_only_mend_the_first(chain_words, second, is_right):
    home = chain_words(chains=["tree house boat race", "ice cream cheese", "sun cream cheese"])
    player = home.say("house", "boat").table["turn"]
    assert home.say("dream").text == "Can you spell that?"
    assert home.say(second).table["scores"][player] == 30 + 30 * is_right


def test_a_second_guess_at_a_bonus_chain_does_not_score_even_if_it_is_right(chain_words):
    home = chain_words(chains=["tree house boat race", "ice cream cheese", "sun cream cheese"])
    player = home.say("house", "boat").table["turn"]
    assert home.say("giraffe", "cream").table["scores"][player] == 30


def test_giving_up_in_solo_offers_to_end_the_chain(solo):
    home = solo()
    assert home.say("I give up", "no").table["scores"] == {"Player 1": 1000}
    assert home.say("I give up", "yes").table["scores"] == {
        "Player 1": 1000 - 10 * len("houseboatrace")
    }


@pytest.mark.parametrize(
    ("said", "wager"), [("50%", 15), ("2.5", None), ("hard", None), ("half of mine", 15)]
)
def test_whispered_wagers(chain_words, said, wager):
    home = chain_words(chains=("tree house boat race", "ice cream cheese"))
    assert "hard" not in home.say("house", "boat", said).text
    if wager is None:
        assert home.asking == "wager"
    else:
        assert f"wagered {wager}" in home.say("pass", "pass").text
