"""One edit gives the skill another name."""

import json
import subprocess
import sys

import pytest

from chain_game.name import NAME
from tools.deploy.naming import fault_in

OTHER = "The Tinker's Word-Race"
BUILD = ("-m", "tools.deploy.build_skill_package")
CALLING = """
import json, sys
from chain_game.devices.listening.call import PHRASE, CallListener
print(json.dumps([PHRASE, *(CallListener().request_in(it) for it in (PHRASE, *sys.argv[1:]))]))
"""


@pytest.fixture
def rename(checkout):
    def rename(name):
        file = checkout / "skill/chain_game/name.py"
        file.write_text(file.read_text().replace(f'"{NAME}"', f'"{name}"'))

    return rename


def run(*arguments, typed=""):
    command = [sys.executable, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


def test_the_package_follows(rename, checkout):
    rename(OTHER)
    run(*BUILD)
    text = (checkout / "build/skill-package/skill.json").read_text()
    assert "chain game" not in text.lower()
    assert "$" not in text
    for locale, listing in json.loads(text)["manifest"]["publishingInformation"]["locales"].items():
        assert listing["name"] == OTHER
        assert all(OTHER in phrase for phrase in listing["examplePhrases"])
        file = checkout / f"build/skill-package/interactionModels/custom/{locale}.json"
        model = json.loads(file.read_text())["interactionModel"]["languageModel"]
        assert model["invocationName"] == "the tinker's word race"


def test_alexa_and_her_screen_follow(rename):
    rename(OTHER)
    played = run("-m", "chain_game", "play", typed="play with Ann and Ben\npause\n")
    assert f"Welcome to {OTHER}!" in played
    assert f"start {OTHER}." in played
    options = ("--json", "--screen", "--user", "next door")
    offer = json.loads(run("-m", "chain_game", "play", *options, typed="yes\n").splitlines()[-1])
    assert offer["table"]["asking"] == "chain_game"
    assert "Word-Race" in json.dumps(offer["response"]["response"]["directives"])


def test_the_speakers_launch_phrase_follows(rename):
    rename(OTHER)
    said = ("Alexa, ask tinkers word race to play chain words", "Alexa, start the chain game")
    heard = json.loads(run("-c", CALLING, *said))
    assert heard == [f"Alexa, start {OTHER}", "", "play chain words", None]


def test_a_name_that_amazon_would_refuse_stops_the_build(rename, checkout):
    rename("Links 4 All")
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run(*BUILD)
    assert "name.py" in failure.value.stderr
    assert not (checkout / "build").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("links", "two words"),
        ("the links", "two words"),
        ("echo links", '"echo"'),
        ("a & b", "only"),
        ("link up", "two words"),
        ("alexa's word links", "waking"),
        ("word play party", '"play" for launching'),
        ("links and chains", '"and" for joining'),
        ("fun with words", '"with" for joining'),
        ("mr. link game", "full stop"),
        ("a.b.c. links", "full stop"),
    ],
)
def test_each_rule_is_explained(name, cause):
    assert cause in fault_in(name)


@pytest.mark.parametrize("name", ["a. b. c. links", "chain of words", "sandy's playful links"])
def test_a_name_within_the_rules_passes(name):
    assert fault_in(name) is None
