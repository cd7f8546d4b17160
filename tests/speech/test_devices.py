"""The speaker on real audio devices: PulseAudio's virtual ones, and plain ALSA's."""

import pytest

from family import need_program
from tools.stand_ins.room import open_room, spoken, wait_until
from tools.stand_ins.speaker import run_speaker


@pytest.fixture
def room(monkeypatch):
    need_program("pulseaudio")
    with open_room() as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.mark.room
def test_she_hears_and_is_heard_until_the_microphone_is_unplugged(room, command, monkeypatch):
    monkeypatch.chdir(command.folder)
    command.play("play the chain game with Ann and Ben")
    with run_speaker(room, *command.box) as at:
        room.play(spoken("Alexa, start The Chain Game"))
        wait_until(lambda: room.her.sounds(0))
        room.unplug_microphone()
        wait_until(lambda: at.status is not None)

    assert at.status == 2 and "Plug it in" in at.notices[-1]
    assert not any(line["horn"] for line in at.lines)


def test_devices_are_listed_and_chosen(room, command):
    listed, _ = command.run("speaker", "--list-devices")
    microphones, _, loudspeakers = listed.partition("Loudspeakers:")
    assert "microphone\n" in microphones and "speaker\n" in loudspeakers
    _, complaint = command.run("speaker", "--microphone", "headset", status=2)
    assert 'No microphone fits "headset"' in complaint
    _, complaint = command.run("speaker", "--microphone", "monitor", status=2)
    assert "More than one" in complaint
