"""What the store's listing promises, and the package that carries it."""

import json
import re
import struct
import subprocess
import sys

import pytest

from chain_game.alexa.model import LOCALES
from chain_game.name import INVOCATION_NAME
from tools.deploy.build_skill_package import ROOT, manifest
from tools.deploy.last_deployment import Choices

PUBLISHED = manifest(Choices())["manifest"]["publishingInformation"]
# What a new user answers after each phrase, and the game that they are then playing.
OPENINGS = {
    "": (["the chain game", "Ann and Ben"], "chain_game"),
    "play chain words": (["Ann and Ben"], "chain_words"),
    "play against alexa": ([], "chain_game"),
}


@pytest.mark.parametrize("locale", LOCALES)
def test_the_example_phrases_work_for_a_new_user(family, locale):
    phrases = PUBLISHED["locales"][locale]["examplePhrases"]
    assert len(phrases) == len(OPENINGS)
    for phrase in phrases:
        form = rf"alexa, (?:open {INVOCATION_NAME}|ask {INVOCATION_NAME} to (.+))"
        asking = re.fullmatch(form, phrase.lower())[1] or ""
        home = family(user=phrase, locale=locale)
        assert home.launch(asking).listening
        answers, game = OPENINGS[asking]
        home.say(*answers)
        assert home.table["game"] == game
        assert home.table["turn"]


def test_the_testing_instructions_can_be_followed(family):
    home = family()
    home.launch()
    for phrase in re.findall(r'"([^"]+)"', PUBLISHED["testingInstructions"]):
        if not home.echo.listening:
            home.launch()
        home.say(phrase)
        if phrase == "pass":
            assert home.heard.horn
        if phrase == "pause":
            assert home.table["game"] == "solo"
            assert not home.heard.listening
    assert not list(home.settings.open_store().records())


def test_the_listing_does_not_speak_of_children():
    young = r"(?i)\b(child\w*|kids?|famil\w+|young\w*|school\w*|ages)\b"
    assert re.findall(young, json.dumps(PUBLISHED).replace("\\n", " ")) == []


def test_the_package_holds_all_that_its_manifest_names(tmp_path):
    policy, endpoint = "https://games.invalid/privacy", "https://games.invalid/"
    options = ("--out", tmp_path, "--privacy-url", policy, "--endpoint", endpoint)
    command = [sys.executable, "-m", "tools.deploy.build_skill_package", *options]
    subprocess.run(command, cwd=ROOT, check=True)
    skill = json.loads((tmp_path / "skill.json").read_text())["manifest"]

    assert skill["apis"]["custom"]["endpoint"]["uri"] == endpoint
    assert tuple(skill["publishingInformation"]["locales"]) == LOCALES
    for locale, listing in skill["publishingInformation"]["locales"].items():
        assert skill["privacyAndCompliance"]["locales"][locale]["privacyPolicyUrl"] == policy
        assert (tmp_path / f"interactionModels/custom/{locale}.json").exists()
        for icon, size in (("smallIconUri", 108), ("largeIconUri", 512)):
            png = (tmp_path / listing[icon].removeprefix("file://")).read_bytes()
            assert struct.unpack(">x3s12xII", png[:24]) == (b"PNG", size, size)


def test_the_privacy_policys_way_to_delete_works(family):
    policy = (ROOT / "docs/privacy.md").read_text(encoding="utf-8")
    home = family().start("play the chain game with Ann and Ben")
    assert list(home.settings.open_store().records())
    home.launch(re.search(r'"Alexa, ask The Chain Game to (.+?)"', policy)[1])
    home.say("yes")
    assert not list(home.settings.open_store().records())
