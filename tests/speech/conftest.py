from contextlib import ExitStack

import pytest

from family import need_program
from tools.stand_ins.room import open_room
from tools.stand_ins.speaker import run_speaker


@pytest.fixture
def room():
    """Opens a room. It is closed after whatever is running in it."""
    need_program("pulseaudio")
    with ExitStack() as stack:
        yield lambda **how: stack.enter_context(open_room(**how))


@pytest.fixture
def speaker(room, command, monkeypatch):
    monkeypatch.chdir(command.folder)

    def start(**how):
        running = stack.enter_context(run_speaker(room(**how), *command.box))
        stack.callback(print_transcript, running)
        return running

    with ExitStack() as stack:
        yield start


def print_transcript(speaker):
    """pytest shows it if the test fails."""
    for line in speaker.lines:
        print(line["request"]["request"].get("intent"), "->", line["speech"])
