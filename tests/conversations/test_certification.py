"""Amazon's checklist, under every question that the host can ask.

`Family` checks every response: its SSML, its size, and that the microphone is open only after a
prompt.
"""

import pytest

from chain_game.alexa.model import interaction_model
from chain_game.host.game import host_of
from chain_game.host.question import QUESTIONS
from chain_game.host.state.session import KINDS
from scripts import SENTENCES

CHAINS = ("tree house boat race", "ice cream cheese")
GAME = "play the chain game with Ann and Ben"
MATCH = "play chain words with Ann and Ben"
ROUND = (MATCH, "house", "boat")
FINAL = (*ROUND, "ten")
LAUNCH = None
ASIDES = {"confirm", "new_game", "which", "vote", "who_said", "final_first"}
ASIDES |= {"forget_rulings", "forget_us", "one_person", "forget_words"}

# Each question, and the words that lead to it.
ROUTES = [
    ("game", ()),
    ("chain_game", ("yes",)),
    ("players", ("the chain game",)),
    ("more_players", ("the chain game", "Ann")),
    ("lineup", ("the chain game", "Mary Smith and John Smith")),
    ("confirm", (GAME, "stop Grandma")),
    ("name", ("the chain game", "me and Sarah")),
    ("final_first", (MATCH, "finish the game")),
    ("arranged", ("the chain game", {"command": "arrange", "who": {"names": ["Ann", "Ben"]}})),
    ("overheard", ("play solo as Ann", "house", "boat", "this is Ben")),
    ("one_person", ("Ann needs a hand", "Ben needs a hand", "change Ann to Ben")),
    ("count", ("the chain game", "no names")),
    ("same_players", (GAME, "stop", LAUNCH, "chain words")),
    ("resume", (GAME, "stop", LAUNCH)),
    ("resume", (*FINAL, "stop", LAUNCH)),
    ("play_again", (f"{GAME} with one link each", "pass")),
    ("play_again", (*FINAL, "cream", "cream")),
    ("play_again", ("play solo chain words", "house", "boat")),
    ("ready", (GAME, "pass")),
    ("combination", (GAME,)),
    ("combination", ("play against Alexa",)),
    ("link", (MATCH,)),
    ("link", ("play solo chain words",)),
    ("guess", (MATCH, "top")),
    ("guess", (MATCH, "h o u")),
    ("guess", FINAL),
    ("wager", ROUND),
    ("new_game", (GAME, "new game")),
    ("which", (GAME, "start over")),
    ("vote", (GAME, "board game", "challenge")),
    ("who_said", (*FINAL, "cream", "cream", "I said cream")),
    ("forget_rulings", (GAME, "forget our rulings")),
    ("forget_words", ("add the card fire drill", "delete our own words")),
    ("ready", (GAME, "board game", "pass", "ready", "pass")),  # with the offer of a helping hand
    ("forget_us", ("forget us",)),
]
INTENTS = interaction_model("en-US")["interactionModel"]["languageModel"]["intents"]


@pytest.fixture(params=ROUTES, ids=lambda route: route[0])
def asked(request, family):
    question, route = request.param
    home = family(deck=["game over"], chains=CHAINS)
    home.launch()
    for said in route:
        if isinstance(said, dict):
            home.note(home.echo.touch(said))
        else:
            home.launch() if said is LAUNCH else home.say(said)
    assert home.asking == question
    return home


def each_from_here(home, tries):
    """Sends each from the same point in the same session."""
    here = vars(home.echo).copy()
    for attempt in tries:
        vars(home.echo).update(here)
        yield attempt


def test_every_question_is_walked():
    for kind in KINDS:
        host_of(kind)
    shown = {"link", *(name.partition(".")[0] for name in QUESTIONS)} - {"offer"}
    assert {question for question, _ in ROUTES} == shown


@pytest.mark.parametrize(
    "said", ["help", "the rules", "repeat", "what's the score", "whose turn is it"]
)
def test_asking_leaves_the_question_and_the_table_as_they_were(asked, said):
    before = asked.table
    assert asked.say(said).listening
    assert {**asked.table, "dashboard": None} == {**before, "dashboard": None}


@pytest.mark.parametrize("said", ["stop", "pause"])
def test_stopping_closes_the_session(asked, said):
    assert not asked.say(said).listening


def test_cancel_closes_it_too_unless_there_is_a_question_to_call_off(asked):
    is_an_aside = asked.asking in ASIDES
    assert asked.say("cancel").listening is is_an_aside
    assert asked.asking not in ASIDES


def test_silence_gets_a_reprompt_and_then_closes(asked):
    assert asked.stay_silent().text
    assert not asked.stay_silent().listening
    assert asked.launch().listening


@pytest.mark.parametrize("said", ["flibber jabber wock", "?", "<speak> & 日本語 🎉"])
def test_nonsense_costs_nothing_and_keeps_the_session_open(asked, said):
    links = None if asked.asking == "lineup" else asked.table["links"]  # there, they may be names
    assert asked.say(said).listening
    assert links in (None, asked.table["links"])


@pytest.mark.parametrize("said", ["start over", "play again"])
def test_a_game_in_progress_is_never_wiped_without_a_yes(asked, said):
    before = asked.table
    is_confirming = before["asking"] in ("resume", "new_game", "lineup")
    is_in_progress = before["game"] in ("chain_game", "chain_words") and not before["winners"]
    assert asked.say(said).listening
    if is_in_progress and not is_confirming:
        assert asked.asking in ("new_game", "which")


def test_every_intent_is_answered(asked):
    tries = [(intent, value) for intent in INTENTS for value in (None, "peter pan")]
    for intent, value in each_from_here(asked, tries):
        slots = {it["name"]: {"name": it["name"], "value": value} for it in intent.get("slots", [])}
        heard = asked.echo.send("IntentRequest", intent={"name": intent["name"], "slots": slots})
        assert asked.note(heard).text


def test_every_command_is_answered(asked):
    for pattern in each_from_here(asked, SENTENCES):
        assert asked.say(pattern.examples[0]).text
