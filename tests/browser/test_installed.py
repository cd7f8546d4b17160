"""The command and its page, from a wheel."""

import os
import re
import subprocess
import sys
from pathlib import Path

from browser.games import CHAIN_GAME

PROJECT = Path(__file__).parents[2]


def test_the_page_works_from_an_installed_wheel(visit, tmp_path):
    site = tmp_path / "site"
    environment = os.environ | {"PYTHONPATH": str(site)}

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=PROJECT, env=environment, text=True)

    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel)
    assert python("-c", "import chain_game; print(chain_game.__file__)").startswith(str(site))

    command = [site / "bin" / "chain-game", "table", "--port", "0", "--no-browser"]
    command.append("--browser-speech")
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as table:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", table.stdout.readline())[0]
            tablet = visit(address).type(CHAIN_GAME).stay_silent(5)
            assert tablet.counts == {"Ann": 4, "Ben": 5}
            assert tablet.page.evaluate("[...document.styleSheets].every(it => it.cssRules.length)")
        finally:
            table.terminate()
