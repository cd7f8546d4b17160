"""What families say when nobody has told them the commands."""

import pytest


@pytest.mark.parametrize(
    ("said", "asking"),
    [
        ("the chain game please", "players"),
        ("chain words I guess", "players"),
        ("quick chain words match", "players"),
        ("chain words with the same people", "players"),
        ("the one with the horn", "players"),
        ("you choose", "players"),
        ("okay let's do the first one", "players"),
        ("I'd like to do a word puzzle on my own", "link"),
        ("chain words but I want to do the solo one", "link"),
        ("can I play something on my own", "link"),
    ],
)
def test_choosing_a_game_seats_no_stray_word(family, said, asking):
    assert family().start(said).asking == asking


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("just the two of us", ["Player 1", "Player 2"]),
        ("hi i'm dan and this is my wife priya", ["Dan", "Priya"]),
        ("mummy and lily she's only four", ["Mummy", "Lily"]),
        ("um dan priya and uh grandma", ["Dan", "Priya", "Grandma"]),
        ("anna and mark and can we have a short one", ["Anna", "Mark"]),
        ("two teams the boys and the girls", ["The Boys", "The Girls"]),
        ("i told you on my own", ["Player 1", "Alexa"]),
        ("grandma grandpa and link", ["Grandma", "Grandpa", "Link"]),
        ("two of us tonight", ["Player 1", "Player 2"]),
        ("me and my wife", ["Player 1", "Player 2"]),
        ("no it's ann and ben", ["Ann", "Ben"]),
    ],
)
def test_saying_who_is_playing(family, said, players):
    assert list(family().start("the chain game").say(said).table["links"]) == players


@pytest.mark.parametrize(
    "said", ["yep same two", "same as last time", "yes but we only have ten minutes"]
)
def test_the_same_players_again(chain_game, said):
    home = chain_game()
    home.say("stop")
    assert sorted(home.start("chain words").say(said).table["scores"]) == ["Ann", "Ben", "Cy"]


def test_teams_are_as_they_were_named_and_stay_so(family):
    home = family().start("play chain words with mum and dad against amy, ben and cy")
    assert "Team Mum is Mum and Dad. Team Amy is Amy, Ben and Cy." in home.text
    assert "Mum and Dad." in home.say("start over", "yes").text


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("how many rounds are there", "round 1 of 3"),
        ("can we make this the last round", "last round"),
        ("just tell us the answer", "can't tell"),
        ("how many letters is it", "can't tell"),
        ("does it start with an o", "can't tell"),
        ("what letters have we got", "No letters yet"),
        ("what was the chain so far", "5 blanks"),
        ("ugh this is hard", "didn't catch"),
        ("reveal the word", "can't tell"),
        ("can we turn the sounds off", "didn't follow"),
    ],
)
def test_a_question_is_never_a_guess(chain_words, said, reply):
    home = chain_words()
    before = home.table
    assert reply in home.say(said).text
    assert home.say(said).table == before


@pytest.mark.parametrize(
    "said",
    [
        "could it be house",
        "can I guess house",
        "how about house",
        "I don't know maybe house",
        "yes it's house",
    ],
)
def test_a_guess_may_sound_like_a_question(solo, said):
    assert solo().say(said).table["chain"][1] == "house"


def test_the_gaps_are_read_again_after_a_spelling_was_asked_for(solo):
    assert "Tree blank" in solo().say("mouse", "what's the score").text


def test_the_last_round_can_be_called(chain_words):
    home = chain_words()
    home.say("last round")
    while home.table["stage"] == "main":
        assert home.say("pass").table["round"] == 1


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("cy's only four can she have more time", "relaxed clock for Cy"),
        ("can she have more time", "relaxed clock for Ann"),
        ("give cy a relaxed clock", "relaxed clock for Cy"),
        ("cy is only five can you make it easier for her", "helping hand for Cy"),
        ("give cy some more time please", "relaxed clock for Cy"),
        ("can cy have three extra lives", "3 extra links for Cy"),
        ("how do you play chain words", "missing word"),
        ("how many games has ben won", "No records"),
        ("can we just play to three links", "3 links each"),
        ("how many has everyone got left", "Ann 5"),
        ("hmm let me think", "say pause"),
        ("you misheard me", "say undo"),
        ("take ben out", "Bye, Ben"),
        ("ben's got to go to bed", "Bye, Ben"),
        ("emma's little brother sam wants to join", "Sam joins"),
        ("my name's anne", "Got it: Anne"),
    ],
)
def test_asking_in_a_timed_turn(chain_game, said, reply):
    home = chain_game()
    assert reply in home.say(said).text
    assert home.asking == "combination"


@pytest.mark.parametrize(
    "said", ["I can't", "I've got nothing", "I don't know mummy", "I haven't the foggiest"]
)
def test_passing(chain_game, said):
    assert chain_game().request(said).horn


def test_an_answer_beats_a_command_in_the_same_breath(chain_game):
    assert chain_game().say("I don't know um firefly").table["combination"] == "fire fly"


@pytest.mark.parametrize(
    "said",
    [
        "let him have it",
        "oh come on that is totally a thing",
        "I said fire banana",
        "that should totally count",
        "give her another go",
    ],
)
def test_taking_a_horn_back(chain_game, said):
    assert chain_game().say("fire banana", "fire banana", said).table["links"]["Ann"] == 5


def test_a_story_about_what_somebody_said_is_no_appeal(chain_game):
    home = chain_game()
    home.say("fire banana", "fire banana", "and then grandma said to put the dog out")
    assert home.table["links"]["Ann"] == 4


@pytest.mark.parametrize(
    "said", ["yes we're back", "go for it", "fine whatever next", "sorry we got snacks carry on"]
)
def test_going_on(chain_game, said):
    assert chain_game().say("pass", said).table["asking"] == "combination"


@pytest.mark.parametrize(
    "said", ["okay that's not fair", "we're not ready yet", "it's okay sweetheart"]
)
def test_not_going_on(chain_game, said):
    assert chain_game().say("pass", said).table["asking"] == "ready"


@pytest.mark.parametrize(
    "said",
    [
        "no that's enough for tonight thanks",
        "not tonight",
        "nah I'm good",
        "that'll do for now",
        "bye bye",
    ],
)
def test_having_had_enough(chain_game, said):
    assert not chain_game("Ann and Ben with one link each").say("pass", said).listening


@pytest.mark.parametrize(
    ("said", "links"), [("well I think it does", 5), ("three of us say no", 4)]
)
def test_voting(chain_game, said, links):
    home = chain_game()
    assert home.say("truck stop", "challenge", said).table["links"]["Ann"] == links
    assert home.asking != "vote"


def test_an_interruption_stops_the_clock(chain_game):
    home = chain_game()
    home.say("hang on someone's at the door")
    assert not home.stay_silent().horn
    assert home.say("right off we go").text == "Ann: fire truck."


def test_a_second_try_may_be_at_the_other_end(solo):
    assert solo().say("tree carburetor", "race track").table["chain"][3] == "race"


def test_a_pair_that_is_solved_already_is_no_guess(solo):
    assert solo().say("house", "tree house", "tree house").table["scores"] == {"Player 1": 1000}


@pytest.mark.parametrize(
    "said",
    [
        ["a quick game of chain words", "Ann and Ben"],
        ["chain words", "can we make it a short game", "Ann and Ben"],
    ],
)
def test_asking_for_a_short_match(family, said):
    assert len(family().start("repeat").say(*said).table["chain"]) == 5


def test_asking_twice_to_switch_games_is_a_yes(chain_game):
    home = chain_game()
    assert home.say("switch to chain words", "switch to chain words", "yes").table["scores"]


def test_somebody_joins_between_games(chain_game):
    home = chain_game("Ann and Ben with one link each")
    assert list(home.say("pass", "add Max", "go on one more").table["links"]) == [
        "Ann",
        "Ben",
        "Max",
    ]


def test_extra_links_can_be_taken_away(chain_game):
    home = chain_game()
    home.say("give Cy an extra link", "give Cy an extra link")
    assert home.table["links"]["Cy"] == 7
    assert home.say("give Cy no extra links").table["links"]["Cy"] == 5


def test_numbered_players_can_give_their_names(family):
    home = family().start("two players")
    home.say("call player one dad", "I'm player two and my name is zoe")
    assert list(home.table["links"]) == ["Dad", "Zoe"]
