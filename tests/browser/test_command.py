"""`chain-game table` in a process of its own, with its models and without them."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
import requests
from werkzeug import Response
from werkzeug.serving import make_server

from browser.games import CHAIN_GAME, CHAIN_WORDS, CHAINS, FULL_LINKS, top_link
from chain_game.speech.audio import as_pcm
from chain_game.speech.models import RECOGNISER
from tools.stand_ins.room import spoken


class RunningTable:
    def __init__(self, process):
        self.process = process
        self.address = re.search(r"http://\S+", process.stdout.readline())[0]
        self.answers = []
        self.scene = self.ask("GET", "scene")

    def ask(self, method, path, **how):
        answer = requests.request(method, f"{self.address}api/{path}", timeout=120, **how)
        answer.raise_for_status()
        self.answers.append(answer.text)
        return answer.json()

    def move(self, path, **fields):
        self.scene = self.ask("POST", path, json={"step": self.scene["step"], **fields})
        return self.scene["table"]

    def hear(self, pcm):
        path = f"hear?step={self.scene['step']}&overheard=0&last=true"
        return self.ask("POST", path, data=pcm, headers={"Content-Type": "audio/pcm"})


@contextmanager
def run_table(folder, *options, **environment):
    """What it complains of goes to log.txt."""
    with (
        (folder / "log.txt").open("w") as log,
        subprocess.Popen(
            [sys.executable, "-m", "chain_game", "table", "--port", "0", "--no-browser", *options],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(folder)} | environment,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process,
    ):
        try:
            yield RunningTable(process)
        finally:
            process.terminate()


def sizes_in(folder):
    return {it: it.stat().st_size for it in folder.rglob("*")}


def test_a_whispered_wager_counts_but_is_not_returned_logged_or_kept(tmp_path):
    (tmp_path / "chains.txt").write_text("\n".join(CHAINS))
    pcm = as_pcm(spoken("I wager seventeen."))
    with run_table(tmp_path, "--seed", "1", "--chains", "chains.txt") as table:
        view = table.move("say", text=CHAIN_WORDS)
        while view["asking"] != "wager":
            view = table.move("say", text=top_link(view["chain"]))
        player, before = view["turn"], view["scores"][view["turn"]]
        files = sizes_in(tmp_path)
        table.answers.clear()

        secret = {"hearing": False, "words": None, "whispered": True, "late": False}
        assert table.hear(pcm) == secret
        assert sizes_in(tmp_path) == files
        table.move("whisper")
        table.move("open")
        table.ask("GET", "scene")
        told = "".join(table.answers) + (tmp_path / "log.txt").read_text()
        assert not re.search(r"seventeen|(?<!number\":)\b17\b", told, re.IGNORECASE)
        assert sizes_in(tmp_path).keys() == files.keys()

        while table.scene["table"]["asking"] == "wager":
            table.move("say", text="half")
        table.move("say", text="flower")
        view = table.move("say", text="flower")
        assert view["scores"][player] == before + 17


def assert_plays_without_models(table, folder, advice):
    assert table.ask("GET", "speech") == {"local": False}
    assert table.move("say", text=CHAIN_GAME)["links"] == FULL_LINKS
    log = (folder / "log.txt").read_text()
    assert advice in log and "browser's own speech" in log and "Traceback" not in log


def test_a_damaged_model_is_reported(tmp_path):
    for name in RECOGNISER.names:
        (tmp_path / name.rpartition("/")[2]).write_bytes(b"half a model")

    with run_table(tmp_path, "--models", ".") as table:
        assert_plays_without_models(table, tmp_path, "Delete that file")


@pytest.fixture
def empty_hub():
    server = make_server("127.0.0.1", 0, Response(status=404))
    threading.Thread(target=server.serve_forever, args=(0.02,)).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


def test_a_failed_download_is_reported(tmp_path, empty_hub):
    with run_table(tmp_path, HF_ENDPOINT=empty_hub, HF_HUB_CACHE=str(tmp_path)) as table:
        assert_plays_without_models(table, tmp_path, "Check the connection")


def test_browser_speech_needs_no_models(tmp_path):
    with run_table(tmp_path, "--browser-speech", "--models", ".") as table:
        assert table.ask("GET", "speech") == {"local": False}
    assert (tmp_path / "log.txt").read_text() == ""
