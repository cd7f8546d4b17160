"""`make deploy`, in a folder with spaces in its name, with stand-ins for the ASK CLI and pip."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from family import need_program
from hosting import ask

POLICY, SERVER = "https://games.invalid/privacy", "https://games.invalid/"


def script(path, *command):
    path.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    path.chmod(0o755)


@pytest.fixture
def deploy(checkout, monkeypatch):
    make = need_program("make")
    (programs := checkout / ".venv/bin").mkdir(parents=True)
    script(programs / "python", sys.executable)
    script(programs / "ask", sys.executable, ask.__file__)
    (checkout / ".venv/.python").touch()
    (checkout / ".venv/.play").touch()
    (checkout / "pip.py").touch()
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")

    def deploy(*variables):
        command = [make, "deploy", *variables]
        subprocess.run(command, capture_output=True, text=True, check=True, umask=0o077)
        return json.loads((checkout / "sent.json").read_text())

    return deploy


def endpoint(sent):
    return sent["manifest"]["apis"]["custom"].get("endpoint")


def test_the_code_is_ready_for_the_cli_to_zip(deploy):
    code = deploy()["code"]
    assert {"lambda_function.py", "chain_game/alexa/skill.py"} <= set(code)
    assert all(mode & 0o004 for mode in code.values())


def test_a_redeployment_keeps_the_function_and_the_privacy_policy(deploy, checkout):
    assert endpoint(deploy(f"PRIVACY_URL={POLICY}")) is None
    shutil.rmtree(checkout / "build")
    sent = deploy()
    assert endpoint(sent) == {"uri": ask.ARN}
    assert sent["manifest"]["privacyAndCompliance"]["locales"]["en-GB"] == {
        "privacyPolicyUrl": POLICY
    }


def test_a_redeployment_keeps_ones_own_server_until_told_otherwise(deploy):
    first = deploy(f"ENDPOINT={SERVER}", "CERTIFICATE=Wildcard")
    assert (endpoint(first), first["code"]) == (
        {"uri": SERVER, "sslCertificateType": "Wildcard"},
        None,
    )
    assert deploy() == first
    back = deploy("ENDPOINT=lambda")
    assert (endpoint(back), bool(back["code"])) == (None, True)


def test_a_bad_deck_stops_it_before_anything_is_sent(deploy, checkout):
    (checkout / "our cards.txt").write_text("fire truck\nbanana\n")
    with pytest.raises(subprocess.CalledProcessError) as failure:
        deploy("CHAIN_GAME_DECK=our cards.txt")
    assert "our cards.txt, line 2" in failure.value.stderr
    assert not (checkout / "sent.json").exists()
