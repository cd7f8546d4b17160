"""The zip, run alone in an otherwise empty Python 3.13."""

import json
import os
import platform
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pytest

from chain_game.devices.echo import Device, Echo
from chain_game.devices.identity import LOCAL_SKILL_ID
from family import need
from hosting.voice_extra import VOICE_MODULES
from tools.deploy.build_lambda import ROOT, lambda_python
from tools.stand_ins.dynamodb import local_dynamodb

ARCHITECTURE = {"x86_64": "x86_64", "aarch64": "arm64"}.get(platform.machine())
MODELS = ("commands", "offers")
RUNTIME = """
import json, sys
sys.path.insert(0, ".")
compiled = []
sys.addaudithook(lambda event, it: event == "compile" and compiled.append(str(it[1])))
from lambda_function import lambda_handler
for line in sys.stdin:
    try:
        answer = lambda_handler(json.loads(line), None)
    except ValueError as error:
        answer = {"response": {}, "error": str(error)}
    print(json.dumps(answer | {"compiled": compiled}), flush=True)
"""


def build(*options, **settings):
    command = [sys.executable, "-m", "tools.deploy.build_lambda", *options]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )


@contextmanager
def function(folder, **settings):
    with subprocess.Popen(
        [lambda_python(), "-I", "-S", "-B", "-c", RUNTIME],
        cwd=folder,
        env={"CHAIN_GAME_SKILL_ID": LOCAL_SKILL_ID, **settings},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def invoke(event):
            print(json.dumps(event), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield invoke


def test_the_zip_alone_plays_with_either_store_and_a_familys_files(tmp_path):
    need(os.environ.get("CI"), "downloads packages, so runs only with CI=1")
    need(sys.platform == "linux" and ARCHITECTURE, "needs Linux, as Lambda has")
    need(lambda_python(), "needs python3.13 on the PATH")
    (tmp_path / "cards.csv").write_text("fire,truck\n")
    (tmp_path / "puzzles.txt").write_text("apple tree house boat race track suit\n")
    done = build(
        *("--out", tmp_path / "lambda.zip", "--architecture", ARCHITECTURE),
        *("--chains", tmp_path / "puzzles.txt"),
        CHAIN_GAME_DECK=str(tmp_path / "cards.csv"),
    )
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "lambda.zip").stat().st_size < 50e6  # Lambda's limit for an upload
    task = tmp_path / "task"
    with zipfile.ZipFile(tmp_path / "lambda.zip") as archive:
        archive.extractall(task)
        names = archive.namelist()
    assert not any(name.startswith(("flask", "cryptography", "ask_sdk_web")) for name in names)
    assert not any(name.startswith(("chain_game/speech/", *VOICE_MODULES)) for name in names)
    assert any("botocore/data/dynamodb/2012-08-10/paginators-1" in name for name in names)
    assert {f"chain_game/language/en/learned/{it}.weights" for it in MODELS} <= set(names)
    assert all("cpython-313" in name for name in names if ".cpython-" in name)

    with local_dynamodb() as dynamo:
        on_aws = dynamo.environment | {"CHAIN_GAME_TABLE": dynamo.create_table("from-zip")}
        for settings in ({"CHAIN_GAME_HOME": str(tmp_path)}, on_aws):
            with function(task, **settings) as skill:
                echo = Echo(skill, Device(screen=True))
                assert "fire truck" in echo.launch("play the chain game with Ann and Ben").text
                heard = echo.say("truck stop")
                assert (heard.table["combination"], heard.table["turn"]) == ("truck stop", "Ben")
                heard = echo.say("could you run through the scores for us")  # a learned wording
                assert "Ann 5, Ben 5" in heard.text
                assert not [it for it in heard.response["compiled"] if it.endswith(".py")]

            with function(task, **settings) as skill:
                echo = Echo(skill, Device(), echo.now)
                assert echo.launch("resume").table["turn"] == "Ben"
                solo = Echo(skill, Device(user="next door")).launch("play solo chain words")
                assert solo.table["chain"][0] == "apple"
                stranger = Echo(skill, Device(skill_id="amzn1.ask.skill.another"))
                assert "another skill" in stranger.launch().response["error"]


@pytest.mark.parametrize(("option", "line"), [("--deck", "banana"), ("--chains", "two words")])
def test_a_bad_file_is_refused_before_anything_is_built(tmp_path, option, line):
    (tmp_path / "own.txt").write_text(f"fire truck stop\n{line}\n")
    done = build("--out", tmp_path / "lambda.zip", option, tmp_path / "own.txt", PIP_NO_INDEX="1")
    assert done.returncode == 1
    assert "own.txt, line 2" in done.stderr
    assert not (tmp_path / "lambda.zip").exists()
