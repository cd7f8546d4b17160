"""The local ears and voice cost the skill nothing: neither room in its zip, nor time to start."""

import subprocess
import sys
import zipfile

from chain_game.alexa.settings import Settings
from hosting.voice_extra import VOICE_LIBRARIES, VOICE_MODULES, name_of
from tools.deploy import build_lambda
from tools.deploy.build_lambda import ROOT

START_A_GAME = """
import lambda_function
from chain_game.devices.echo import Device, Echo
echo = Echo(lambda event: lambda_function.lambda_handler(event, None), Device())
assert echo.launch("play the chain game with Ann and Ben").table["turn"]
"""


def test_the_zip_has_no_speech_and_asks_for_none_of_its_libraries(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(build_lambda, "lambda_python", lambda: None)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    build_lambda.build(tmp_path / "lambda.zip", "x86_64", Settings.from_environment())

    (pip,) = commands
    asked_for = set(map(name_of, pip))
    assert "msgspec" in asked_for and not asked_for & VOICE_LIBRARIES
    with zipfile.ZipFile(tmp_path / "lambda.zip") as archive:
        folders = {name.rpartition("/")[0] for name in archive.namelist()}
    assert "chain_game/host" in folders and "chain_game/speech" not in folders


def modules_after(code):
    command = [sys.executable, "-B", "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, cwd=ROOT / "lambda", text=True).split())


def test_the_skill_starts_a_game_without_importing_speech():
    assert {"numpy", "onnxruntime", "piper"} <= VOICE_MODULES
    assert not {"chain_game.speech", *VOICE_MODULES} & modules_after(START_A_GAME)


def test_the_terminal_imports_none_of_its_libraries():
    loaded = modules_after("import chain_game.cli, chain_game.devices.terminal")
    assert not VOICE_MODULES & loaded
