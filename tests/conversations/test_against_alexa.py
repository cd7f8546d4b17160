import pytest

from chain_game.words import familiar
from chain_game.words.judge import Verdict, judge
from scripts import good_answers


@pytest.mark.parametrize(
    "said", ["just me and you", "play against Alexa", "play the chain game against Alexa"]
)
def test_one_person_starts_at_once(family, said):
    home = family().start(said)
    assert (list(home.table["links"]), home.table["turn"]) == (["Player 1", "Alexa"], "Player 1")


def test_she_can_join_any_table(chain_game, chain_words):
    assert "Alexa" in chain_game().say("Alexa, join in").table["links"]
    assert "Alexa" in chain_words().say("add Alexa").table["scores"]


def test_she_links_fairly_from_the_familiar_list_and_sometimes_honks_at_herself(family):
    home = family().start("play the chain game against Alexa on easy with 18 links each")
    known = {entry.combination for entry in familiar.everything() if entry.grade == 1}
    used, hers = [], 0
    for _ in range(30):
        if home.asking == "ready":
            home.say("ready")
            continue
        used.append(next(good_answers(home.table, used)))
        if not home.say(used[-1]).horn:
            answer, hers = home.table["combination"], hers + 1
            assert home.text.endswith(f"{answer}.")
            assert answer in known
            assert judge(used[-1], answer).verdict is Verdict.ACCEPTED
            used.append(answer)
    assert hers > 5
    assert home.table["links"]["Alexa"] < home.table["links"]["Player 1"] == 18


def test_her_answer_can_be_challenged(chain_game):
    home = chain_game("Ann against Alexa on hard", seed=2)
    assert not home.say("fire drill").horn
    assert home.say("challenge", "no").table["links"] == {"Ann": 5, "Alexa": 4}


def test_her_level_is_remembered(family):
    family().start("play on hard")
    assert "hard" in family().start("house rules").text


def test_she_cannot_guess_what_only_the_answer_would_tell_her(chain_words):
    home = chain_words("Ann against Alexa on hard", chains=["tree zorp boat quib track"])
    while not home.table["winners"]:
        home.say("pass")
    assert home.table["scores"] == {"Ann": 0, "Alexa": 0}


def test_she_plays_a_whole_match(family):
    home = family().start("play chain words against Alexa on hard")
    while not home.table["winners"]:
        assert home.table["turn"] == "Player 1"
        home.say("pass")
    assert home.table["scores"]["Alexa"] > 0
    assert "I wagered" in home.text
