"""A plain `pip install`, far from the checkout, gives every command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from family import need, need_program

ROOT = Path(__file__).parents[2]
LEARNED = "could you run through the scores for us"  # no pattern has it, so it needs the weights
GAME = ["play the chain game with Ann and Ben", LEARNED, *["pass", "ready"] * 12]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of its own, so that the test sees the files as they are now."""
    git = (
        need_program("git"),
        "-C",
        folder,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=t@t.invalid",
    )
    shutil.copytree(ROOT / "skill", folder / "skill")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Test")):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_it_plays_a_whole_game_and_serves(tmp_path, monkeypatch, source):
    need(os.environ.get("CI"), "downloads packages, so runs only with CI=1")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    install = (sys.executable, "-m", "pip", "--python", "venv/bin/python", "install")
    run(*install, "--no-compile", source(tmp_path / "source"))
    command = tmp_path / "venv/bin/chain-game"

    played = run(command, "play", "--json", "--screen", input="\n".join(GAME))
    assert "Ann 5, Ben 5" in json.loads(played.splitlines()[2])["speech"]
    tables = [json.loads(line)["table"] for line in played.splitlines()]
    last = next(table for table in tables if table["winners"])
    assert (last["winners"], last["links"]["Ann"]) == (["Ben"], 0)
    assert "accepted" in run(command, "judge", "fire truck", "truck stop").lower()

    for options in (("serve", "--dev"), ("table", "--no-browser")):
        with subprocess.Popen([command, *options, "--port=0"], stdout=subprocess.PIPE) as server:
            try:
                greeting = server.stdout.readline().decode()
                address = next(word for word in greeting.split() if word.startswith("http://"))
                with urlopen(address, timeout=60) as page:
                    assert page.read()
            finally:
                server.terminate()
