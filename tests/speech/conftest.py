from contextlib import ExitStack

import pytest

from tools.stand_ins.simulated_room import SimulatedRoom
from tools.stand_ins.speaker import simulate_speaker


@pytest.fixture
def speaker(command, monkeypatch):
    """Starts the speaker in a simulated room, which takes the keywords."""
    monkeypatch.chdir(command.folder)

    def start(mode="--json", **how):
        room = SimulatedRoom(**how)
        running = stack.enter_context(simulate_speaker(room, mode, *command.box))
        stack.callback(print_transcript, running)
        return running

    with ExitStack() as stack:
        yield start


def print_transcript(speaker):
    """pytest shows it if the test fails."""
    if speaker.printed and speaker.printed[0].startswith("{"):
        for line in speaker.lines:
            print(line["request"]["request"].get("intent"), "->", line["speech"])
