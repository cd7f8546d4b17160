"""Amazon's schemas check the interaction models and the manifest, and cfn-lint the template."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft4Validator

from chain_game.alexa.model import LOCALES
from tools.deploy.build_skill_package import ROOT, manifest
from tools.deploy.last_deployment import Choices

MODEL = "v1.skill.interactionModel.InteractionModelData"
MANIFEST = "v1.skill.Manifest.SkillManifestEnvelope"


@pytest.fixture(scope="module")
def faults(node_package):
    spec = (node_package("ask-smapi-model") / "spec.json").read_text(encoding="utf-8")
    definitions = json.loads(spec)["definitions"]
    # The schema demands synonyms, though Alexa does not.
    definitions["v1.skill.interactionModel.TypeValueObject"]["required"].remove("synonyms")

    def faults(document, name):
        schema = {"$ref": f"#/definitions/{name}", "definitions": definitions}
        return [error.message for error in Draft4Validator(schema).iter_errors(document)]

    return faults


@pytest.mark.parametrize("locale", LOCALES)
def test_the_interaction_model(faults, locale):
    model = json.loads((ROOT / f"interaction_model/{locale}.json").read_text(encoding="utf-8"))
    assert faults(model, MODEL) == []


@pytest.mark.parametrize("url", [None, "https://games.invalid/"])
def test_the_manifest(faults, url):
    envelope = manifest(Choices(url, url), "arn:aws:lambda:us-east-1:123456789012:function:skill")
    assert faults(envelope, MANIFEST) == []
    # JSON Schema does not follow Swagger's discriminators.
    (screens,) = envelope["manifest"]["apis"]["custom"]["interfaces"]
    assert faults(screens, "v1.skill.Manifest.AlexaPresentationAplInterface") == []


def test_the_schemas_can_find_fault(faults):
    assert faults({"manifest": {"publishingInformation": {"locales": {"en-US": {}}}}}, MANIFEST)
    assert faults({"interactionModel": {"languageModel": {"intents": [{"samples": 1}]}}}, MODEL)


def test_the_template():
    command = [Path(sys.executable).with_name("cfn-lint"), ROOT / "lambda/template.yaml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
