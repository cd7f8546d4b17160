import json
from pathlib import Path
from string import Formatter

import pytest

from certification import every_question
from chain_game.alexa import intents
from chain_game.alexa.model import LOCALES, interaction_model
from chain_game.devices.recogniser import BUILT_IN_PHRASES, fill_slots
from chain_game.host.question import YesOrNo
from chain_game.language.en.replies import LINES
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.grammar import bare

FOLDER = Path(__file__).parents[1] / "interaction_model"
MODEL = interaction_model("en-US")["interactionModel"]["languageModel"]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_generated_model_is_fresh_and_within_amazons_limits(locale):
    file = FOLDER / f"{locale}.json"
    assert json.loads(file.read_text()) == interaction_model(locale), "run: make models"
    assert file.stat().st_size < 1_000_000

    model = interaction_model(locale)["interactionModel"]["languageModel"]
    values = [it["name"]["value"] for kind in model["types"] for it in kind["values"]]
    assert len(values) <= 50_000
    assert max(map(len, values)) <= 140
    assert {"stop sign", "help desk", "next door"} <= set(values)
    samples = [sample for intent in model["intents"] for sample in intent["samples"]]
    assert not any(char.isdigit() for sample in samples for char in sample)


def test_no_sample_matches_two_intents_but_for_the_catch_all():
    samples = [
        (intent["name"], [bare(word) for word in sample.split()])
        for intent in MODEL["intents"]
        for sample in (*intent["samples"], *BUILT_IN_PHRASES.get(intent["name"], ()))
        if intent["name"] != intents.ANSWER_INTENT
    ]
    for name, sample in samples:
        sentence = " ".join(sample).format(details="ann and ben").split()
        assert {other for other, it in samples if fill_slots(it, sentence) is not None} == {name}


def test_every_question_has_help_and_suggestions():
    questions = every_question()
    shown = {"link", *(name.partition(".")[0] for name in questions)} - {"offer"}
    # A yes-or-no question needs neither, since it has the general ones.
    in_need = shown - {name for name, it in questions.items() if isinstance(it, YesOrNo)}
    suggested = {key.partition(".")[0] for key in SUGGESTIONS} - {"after"}
    assert in_need <= suggested <= shown
    assert {f"help.{name}" for name in (*in_need, "yes or no")} <= set(LINES)


def test_a_style_of_wording_needs_no_value_that_the_usual_one_is_not_given():
    def fields(key):
        wording = LINES[key]
        templates = [wording] if isinstance(wording, str) else wording
        return {field for it in templates for _, field, _, _ in Formatter().parse(it) if field}

    sounds = {"horn", "buzz", "ding", "fanfare"}
    for key in LINES:
        assert fields(key) <= fields(key.partition("@")[0]) | sounds, key
