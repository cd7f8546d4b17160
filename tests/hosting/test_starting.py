import os
import re
import signal
import socket
import subprocess
import sys

from chain_game.devices.echo import Device, Echo
from tools.stand_ins.alexa import Server


def refusal(*options):
    command = [sys.executable, "-m", "chain_game", "serve", "--port=0", *options]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_no_skill_id():
    assert "CHAIN_GAME_SKILL_ID" in refusal()


def test_a_bad_deck(tmp_path, monkeypatch):
    (tmp_path / "deck.txt").write_text("fire truck\nbanana\n")
    monkeypatch.setenv("CHAIN_GAME_DECK", str(tmp_path / "deck.txt"))
    assert "line 2" in refusal("--dev")


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal("--dev", f"--port={taken.getsockname()[1]}")


def test_a_worker_that_dies_is_replaced(tmp_path):
    def worker():
        return int(re.findall(r"\[(\d+)\] INFO", server.log())[-1])

    with Server(tmp_path).running("--workers=1") as server:
        echo = Echo(server.ask, Device())
        echo.launch("play the chain game with Ann and Ben")
        os.kill(first := worker(), signal.SIGKILL)
        assert echo.say("pass").table["links"] == {"Ann": 4, "Ben": 5}
        assert worker() != first
