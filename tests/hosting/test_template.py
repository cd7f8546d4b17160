import json

from cfnlint.decode import cfn_yaml

from chain_game.storage.dynamodb import DynamoStore
from scripts import CHAINS, solve
from tools.deploy.build_lambda import ROOT
from tools.stand_ins.dynamodb import local_dynamodb

PROFILE = json.loads((ROOT / "ask-resources.json").read_text())["profiles"]["default"]
CONFIG = PROFILE["skillInfrastructure"]["userConfig"]
TEMPLATE = cfn_yaml.load(ROOT / CONFIG["templatePath"])
RESOURCES = {name: it["Properties"] for name, it in TEMPLATE["Resources"].items()}


def test_it_takes_what_ask_deploy_passes_and_gives_what_it_reads():
    parameters = TEMPLATE["Parameters"]
    passed = {"SkillId", "LambdaRuntime", "LambdaHandler", "CodeBucket", "CodeKey", "CodeVersion"}
    assert {it for it in parameters if "Default" not in parameters[it]} <= passed <= set(parameters)
    assert CONFIG["runtime"] in parameters["LambdaRuntime"]["AllowedValues"]
    assert "SkillEndpoint" in TEMPLATE["Outputs"]


def test_it_grants_little():
    assert RESOURCES["AlexaMayCall"]["EventSourceToken"] == {"Ref": "SkillId"}
    assert "ManagedPolicyArns" not in RESOURCES["Role"]
    granted = json.dumps(RESOURCES["Role"]["Policies"])
    assert "*" not in granted
    assert "Scan" not in granted


def test_its_table_and_role_are_enough_for_play(family, monkeypatch):
    with local_dynamodb() as dynamo:
        for name, value in dynamo.environment.items():
            monkeypatch.setenv(name, value)
        dynamo.client.create_table(TableName="from-template", **RESOURCES["Table"])
        called = set()
        dynamo.meddle = called.add
        home = family(chains=CHAINS, store=DynamoStore("from-template")).start(
            "play solo chain words"
        )
        solve(home, links=5)
        home.say("yes", "forget us", "yes")

    assert {"PutItem", "TransactWriteItems", "DeleteItem"} <= called
    # IAM knows a transaction only by the actions inside it.
    needed = called - {"TransactWriteItems"} | {"UpdateItem"}
    on_table, _ = RESOURCES["Role"]["Policies"][0]["PolicyDocument"]["Statement"]
    assert {f"dynamodb:{action}" for action in needed} <= set(on_table["Action"])
