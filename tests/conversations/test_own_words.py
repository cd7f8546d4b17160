"""Families who do not use the manual's words: line-ups, seats, sayings, endings and undo."""

import pytest

from scripts import solve

FINAL = ("tree house boat race", "ice cream cheese")


def seats(home):
    return list(home.table["links"] or home.table["scores"])


@pytest.mark.parametrize(
    ("said", "links"),
    [
        ("no, that isn't right, it's false", 4),
        ("i'd have to say that is definitely false", 4),
        ("that's not true", 4),
        ("no way", 4),
        ("that's not false at all", 5),
        ("yes that is a true statement", 5),
    ],
)
def test_a_vote_goes_by_the_whole_sentence(chain_game, said, links):
    home = chain_game()
    home.say("truck stop", "challenge", said)
    assert (home.table["links"]["Ann"], home.asking == "vote") == (links, False)


def test_a_child_named_in_passing_gets_a_seat_and_a_hand(family):
    home = family().start("the chain game")
    home.say("Mum, Dad, Alfie who's only six, and Grandpa")
    assert (seats(home), home.table["helped"]) == (["Mum", "Dad", "Alfie", "Grandpa"], ["Alfie"])


@pytest.mark.parametrize(
    "said", ["no you forgot Alfie", "you missed out Alfie", "Alfie is playing too"]
)
def test_a_correction_edits_the_line_up(family, said):
    home = family().start("the chain game")
    home.say("Mary Smith and John Smith")
    home.request(said)
    assert seats(home) == ["Mary Smith", "John Smith", "Alfie"]


def test_one_person_on_their_own_plays_solo_under_their_name(family):
    home = family().start("chain words")
    home.say("no just me on my own, I'm Nadia")
    assert (home.table["game"], seats(home)) == ("solo", ["Nadia"])


@pytest.mark.parametrize(
    ("said", "reply", "players"),
    [
        ("me and my daughter lily", "Jo", ["Jo", "Lily"]),
        ("it's me and my dad", "I'm Jo", ["Jo", "Dad"]),
        ("there's three of us me mum and grandad", "no names", ["Player 1", "Mum", "Grandad"]),
    ],
)
def test_she_asks_who_me_is(family, said, reply, players):
    home = family().start("the chain game")
    assert home.say(said).table["asking"] == "name"
    home.say(reply)
    assert seats(home) == players


def test_me_keeps_its_place_in_a_team(family):
    home = family().start("chain words")
    home.say("me and Sarah against Tom and Grandad", "Jo")
    assert sorted(home.table["teams"].values()) == [["Jo", "Sarah"], ["Tom", "Grandad"]]


def test_too_many_players_hear_the_limit_and_are_offered_teams(family):
    home = family().start("the chain game")
    heard = home.say("twenty eight children")
    assert ("10" in heard.text, "teams" in heard.text, home.asking) == (True, True, "players")
    home.say("four teams")
    assert seats(home) == ["Team 1", "Team 2", "Team 3", "Team 4"]


def test_a_match_says_why_it_cannot_seat_four_teams(family):
    home = family().start("chain words")
    assert "3" in home.say("four teams").text
    assert home.asking == "players"


def test_the_opening_question_takes_other_answers(family):
    home = family().start("what's the difference")
    assert ("the clock" in home.text, "missing words" in home.text) == (True, True)
    assert family(user="b").start("got anything for one person").table["game"] == "solo"
    assert family(user="c").start("just me").table["game"] == "solo"
    party = family(user="d").start("something fast, there's six of us")
    assert (party.table["quick"], len(seats(party))) == (True, 6)


@pytest.mark.parametrize(
    ("card", "saying"),
    [
        ("orange juice", "Orange is the New Black"),
        ("bike shed", "riding a bike"),
        ("jam jar", "Jar Jar Binks"),
    ],
)
def test_a_title_or_a_saying_can_be_allowed(chain_game, card, saying):
    home = chain_game(card=card)
    home.say(saying)
    if home.table["turn"] == "Ann":
        home.say(saying, "that counts")
    assert (home.table["turn"], home.table["links"]["Ann"]) == ("Ben", 5)


def test_a_saying_that_does_not_link_is_never_offered(chain_game):
    home = chain_game()
    home.say("orange is the new black", "orange is the new black", "that counts")
    assert home.table["combination"] == "fire truck"


@pytest.mark.parametrize(
    ("said", "players"),
    [("swap Ben and Cy", ["Ann", "Cy", "Ben"]), ("replace Cy with Ed", ["Ann", "Ben", "Ed"])],
)
def test_seats_change_in_a_game_without_teams(chain_game, said, players):
    home = chain_game()
    home.say(said)
    assert seats(home) == players


def test_a_replacement_in_a_match_makes_no_team(chain_words):
    home = chain_words("Ann and Cy")
    assert "Team" not in home.say("replace Cy with José").text
    assert (sorted(seats(home)), home.table["teams"]) == (["Ann", "José"], {})


@pytest.mark.parametrize(
    ("said", "done"),
    [
        ("deal Sam in", "Sam joins"),
        ("count Ben out", "Ben"),
        ("slow down a bit", "relaxed clock"),
        ("take away Ben's extra link", "Ben"),
        ("stop auntie", "saved"),
        ("let's call it a night", "saved"),
    ],
)
def test_a_request_in_other_words_is_done_or_asked_about(chain_game, said, done):
    home = chain_game()
    before = home.say("give Ben an extra link").table
    assert done in home.request(said).text
    assert home.table != before


def test_a_whispered_wager_and_guess_may_come_in_a_sentence(chain_words):
    home = chain_words(chains=FINAL)
    player = home.say("house", "boat").table["turn"]
    home.say("yeah sod it the whole lot", "I am going with cream", "I am going with peace")
    reveal = {it["player"]: it for it in home.table["reveal"]}
    assert reveal[player]["wager"] == 30
    assert sorted(it["guess"] for it in reveal.values()) == ["cream", "peace"]


def test_finishing_early_records_the_leaders_win(chain_game):
    home = chain_game("Ann and Ben")
    home.say("pass", "finish the game")
    assert (home.table["winners"], home.asking) == (["Ben"], "play_again")
    assert "Ben 1" in home.say("what are our records").text


def test_finishing_in_a_tie_goes_to_a_tiebreak_unless_it_is_called_a_draw(chain_game):
    home = chain_game()
    home.say("pass", "finish the game")
    assert (home.table["contenders"], home.table["winners"]) == (["Ben", "Cy"], [])
    assert home.say("let's call it a draw").table["winners"] == ["Ben", "Cy"]


def test_an_early_finish_can_be_undone(chain_game):
    home = chain_game("Ann and Ben")
    home.say("pass", "finish the game", "undo")
    assert (home.table["winners"], home.table["links"]) == ([], {"Ann": 4, "Ben": 5})
    assert "Ben 1" not in home.say("what are our records").text


@pytest.mark.parametrize(("reply", "asking"), [("yes", "wager"), ("no", "play_again")])
def test_a_match_offers_its_final_first(chain_words, reply, asking):
    home = chain_words()
    leader = solve(home).table["turn"]
    assert home.say("finish the game").table["asking"] == "final_first"
    assert home.say(reply).table["asking"] == asking
    assert home.table["winners"] == ([leader] if reply == "no" else [])


@pytest.mark.parametrize("said", ["not tonight it's bedtime", "no we've got school tomorrow"])
def test_a_reason_not_to_play_again_is_a_goodbye(chain_game, said):
    assert not chain_game("Ann and Ben with one link each").say("pass", said).listening


def test_undo_takes_back_only_the_last_house_rule(chain_game):
    home = chain_game()
    home.say("no repeats", "use the easy deck", "Cy needs a hand", "more time for Ben", "be brief")
    assert "talk less" in home.say("undo").text
    rules = home.say("house rules").text
    assert all(it in rules for it in ("Easy", "Cy", "Ben", "repeats"))


def test_undo_after_a_rule_leaves_the_answer_before_it(chain_game):
    home = chain_game()
    assert "repeats" in home.say("truck stop", "no repeats", "undo").text
    assert home.table["combination"] == "truck stop"
    assert "No house rules" in home.say("house rules").text


def test_undo_in_a_resumed_game_leaves_the_rules_that_were_set_since(chain_game):
    home = chain_game()
    home.say("no repeats", "stop")
    home.start("chain words").say("yes", "use the easy deck", "resume the chain game", "undo")
    rules = home.say("house rules").text
    assert ("Easy" in rules, "repeats" in rules) == (True, False)


def test_an_answer_that_is_voted_down_earns_no_award(chain_game):
    home = chain_game("Ann and Ben with two links each")
    home.say("fire extinguisher", "challenge", "no", "ready", "fire drill", "pass")
    assert home.table["winners"] == ["Ben"]
    assert "extinguisher" not in " ".join((home.text, *home.table["awards"].values()))


def test_a_horn_that_is_taken_back_breaks_no_run(chain_game):
    home = chain_game("Ann and Ben with one link each")
    home.say("truck stop", "stop sign")
    home.stay_silent()
    home.say("I said it", "sign post", "pass")
    assert "never broke" in home.table["awards"]["Ann"]


def test_talk_and_a_refusal_get_different_replies(chain_game):
    home = chain_game()
    assert "didn't hear an answer" in home.say("pass me the crisps would you").text
    assert "don't know that one" in home.say("fire banana").text


@pytest.mark.parametrize(
    "said",
    ["Fire drill. We had one on Monday", "Thank you Tyler, that will do. Fire drill"],
)
def test_an_answer_may_be_one_clause_among_talk(chain_game, said):
    assert chain_game().say(said).table["combination"] == "fire drill"


@pytest.mark.parametrize("said", ["Tree house, like in the garden", "House, I should think"])
def test_so_may_a_guess(solo, said):
    assert solo().say(said).table["chain"][1] == "house"


@pytest.mark.parametrize(
    ("before", "said", "done"),
    [
        ("fire banana", "It's a pudding, you galah! That counts", "Ben: fire banana"),
        ("truck stop", "No no, that's not what I meant, undo that", "Taken back"),
        ("pass", "You beauty! Keep going", "fire truck"),
        ("pass", "Cy's taxi is here, Cy's got to go", "Bye, Cy"),
        ("pass", "Ben wants to swap with Ann's husband Alan", "Alan takes over from Ben"),
    ],
)
def test_so_may_a_request(chain_game, before, said, done):
    home = chain_game()
    home.say(before)
    assert done in home.request(said).text


@pytest.mark.parametrize("said", ["Honestly, I give him everything", "Stop, Ben, that tickles"])
def test_a_clause_of_talk_costs_nothing(chain_game, said):
    heard = chain_game().say(said)
    assert (heard.listening, heard.table["links"]["Ann"]) == (True, 5)


def test_a_word_that_only_begins_with_the_link_is_put_to_the_table(chain_game):
    home = chain_game(card="sand castle")
    assert home.say("sandwich", "sandwich").text == "Shall I allow sandwich?"
    assert home.say("yes").table["turn"] == "Ben"


@pytest.mark.parametrize(
    ("said", "players"),
    [
        (["Jayden, Maya and Zach with an h"], ["Jayden", "Maya", "Zach"]),
        (["Shaz and Davo, and we wanna take you on"], ["The team", "Alexa"]),
        (["me and Davo, I'm Bec"], ["Bec", "Davo"]),
        (["two teams the red team and the blue team"], ["The Red Team", "The Blue Team"]),
        (["Me, Karen, and Phil", "Karen"], ["Karen", "Phil"]),
        (["Two teams: red table and blue table"], ["Red Table", "Blue Table"]),
    ],
)
def test_what_comes_along_with_the_names_is_no_name(family, said, players):
    home = family().start("the chain game")
    home.say(*said)
    assert seats(home) == players


def test_she_says_who_she_takes_her_to_be_before_acting(chain_game):
    assert chain_game().say("make it easier for her").text == "Shall I give Ann a helping hand?"


def test_she_names_the_game_that_would_replace_this_one(chain_game):
    assert chain_game().say("play solo").text.endswith("Leave it and start a solo chain?")


def test_she_says_why_there_are_no_teams(chain_game):
    assert "Teams are for Chain Words" in chain_game("Ann and Ben against Cy and Di").text


@pytest.mark.parametrize("said", ["yeah go for it", "go ahead", "haan"])
def test_going_ahead_is_a_yes(chain_game, said):
    assert chain_game().say("skip Dad", said).horn


@pytest.mark.parametrize("said", ["is it a giraffe", "could it be pickle", "how about tomato"])
def test_a_guess_that_fits_nothing_may_come_in_a_sentence_too(solo, said):
    assert "spell" in solo().say(said).text


def test_teams_may_be_described(family):
    home = family().start("chain words")
    home.say("Papa and Anya are one team, and Mummy, Rohan and Dadi are the other team")
    assert sorted(home.table["teams"].values()) == [["Mummy", "Rohan", "Dadi"], ["Papa", "Anya"]]
