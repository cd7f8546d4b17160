"""A backup is taken and restored as docs/storage.md says, after each way of stopping a command."""

import json
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
import requests

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Skill
from chain_game.cli import main
from chain_game.devices.echo import Device, Echo
from chain_game.storage.sqlite import make_whole

DATABASE = "chain-game.sqlite3"
GAME = "play the chain game with Ann and Ben"
# A terminal signals a whole group of processes, and `kill` signals only the first of them.
STOPS = {
    "Ctrl+C": (os.killpg, signal.SIGINT),
    "closing the terminal": (os.killpg, signal.SIGHUP),
    "kill": (os.kill, signal.SIGTERM),
    "kill -9": (os.kill, signal.SIGKILL),
    "kill -9 of every process": (os.killpg, signal.SIGKILL),
}
COMMANDS = {
    "play": ("play", "--json"),
    "table": ("table", "--port=0", "--no-browser", "--browser-speech"),
    "serve": ("serve", "--port=0", "--dev"),
}
DIE_WHILE_SAVING = """
import os, pathlib, sys
from chain_game.storage.sqlite import SqliteStore
store = SqliteStore(pathlib.Path(sys.argv[1]))
store.save(sys.argv[2], b"record", 0)
os._exit(0)
"""


def usual_signals():
    for it in (signal.SIGINT, signal.SIGHUP):
        signal.signal(it, signal.SIG_DFL)


@contextmanager
def running(command, name, stop):
    """Gives a way to say something to it."""
    options = {"text": True, "umask": 0o022, "start_new_session": True, "preexec_fn": usual_signals}
    with command.start(*COMMANDS[name], **options) as process:
        try:
            yield talker(name, process)
            send, number = STOPS[stop]
            send(process.pid, number)
            process.wait(60)
            _, complaints = process.communicate(timeout=60)  # a worker would hold the pipes open
            assert "Traceback" not in complaints
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def talker(name, process):
    greeting = process.stdout.readline()

    def to_play(words):
        print(words, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())["table"]

    def post(path, body):
        return requests.post(re.search(r"http://\S+", greeting)[0] + path, json=body).json()

    def to_table(words):
        scene.update(post("api/say", {"step": scene["step"], "text": words}))
        return scene["table"]

    def to_serve(words):
        return (echo.launch if words == GAME else echo.say)(words).table

    scene, echo = {"step": 0}, Echo(lambda envelope: post("", envelope), Device())
    return {"play": to_play, "table": to_table, "serve": to_serve}[name]


def files(home):
    return {it.name: stat.S_IMODE(it.stat().st_mode) for it in home.glob(f"{DATABASE}*")}


def saved_links(home):
    settings = Settings(home=home)
    store = settings.open_store()
    links = Echo(Skill(settings, store).invoke, Device()).launch("resume").table["links"]
    make_whole(store)
    return links


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("name", COMMANDS)
def test_a_stopped_command_leaves_one_private_file_to_copy_or_replace(
    command, tmp_path, name, stop
):
    with running(command, name, stop) as say:
        say(GAME)
        say("pass")
        (early := tmp_path / "early").mkdir()
        shutil.copy(tmp_path / DATABASE, early)
        say("ready")
        assert say("pass")["links"] == {"Ann": 4, "Ben": 4}
    assert files(tmp_path) == {DATABASE: 0o600}

    assert main(["results"]) == 0
    (backup := tmp_path / "backup").mkdir()
    shutil.copy(tmp_path / DATABASE, backup)
    assert saved_links(backup) == {"Ann": 4, "Ben": 4}

    (early / DATABASE).chmod(0o644)
    shutil.copy(early / DATABASE, tmp_path)
    assert saved_links(tmp_path) == {"Ann": 4, "Ben": 5}
    assert files(tmp_path) == {DATABASE: 0o600}


def test_the_log_of_a_process_that_died_while_saving_is_folded_in_by_results(command, tmp_path):
    def die_while_saving(household):
        script = [sys.executable, "-c", DIE_WHILE_SAVING, tmp_path / DATABASE, household]
        subprocess.run(script, check=True, umask=0o022)
        assert files(tmp_path) == {DATABASE + it: 0o600 for it in ("", "-wal", "-shm")}
        command.run("results")
        assert files(tmp_path) == {DATABASE: 0o600}

    die_while_saving("before")
    shutil.copy(tmp_path / DATABASE, tmp_path / "backup")
    die_while_saving("after")
    shutil.copy(tmp_path / "backup", tmp_path / DATABASE)

    store = Settings(home=tmp_path).open_store()
    assert (store.load("before"), store.load("after")) == ((b"record", 1), None)


def test_a_server_too_busy_to_close_the_file_does_so_as_it_stops(command, tmp_path):
    with running(command, "serve", "closing the terminal") as say:
        say(GAME)
        for _ in range(150):
            say("repeat")
    assert files(tmp_path) == {DATABASE: 0o600}
