"""The speaker on real audio devices: PulseAudio's virtual ones, and plain ALSA's."""

from contextlib import contextmanager
from ctypes.util import find_library

import pytest

from chain_game.devices.listening.call import CallListener
from chain_game.speech import hardware
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.trouble import SpeechTrouble
from family import need_program
from tools.stand_ins.room import open_room, spoken, wait_until
from tools.stand_ins.speaker import run_speaker

# The ninety-ninth card is not there.
MISSING = 'pcm.{} {{ type hw; card 99; hint.description "Broken" }}\n'
WORKING = 'pcm.working { type null; hint.description "Working" }\n'


@pytest.fixture
def alsa(tmp_path, monkeypatch):
    """A machine with no sound server, and only the devices that are given."""
    if not find_library("asound"):
        need_program("aplay")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", tmp_path.name)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    return (tmp_path / "alsa.conf").write_text


@pytest.fixture
def room(monkeypatch):
    need_program("pulseaudio")
    with open_room() as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        yield room


@contextmanager
def told_on_timeout(speaker):
    """She prints no talk but a call, so the room's own recording is put through her ears."""
    try:
        yield
    except TimeoutError:
        ears = Ears(Recogniser())
        ears.listen(CallListener())
        print("The room's recording is heard as:", ears.feed(speaker.room.air.samples))
        print(*speaker.notices, *(line["speech"] for line in speaker.lines), sep="\n")
        raise


@pytest.mark.room
def test_she_hears_and_is_heard_until_the_microphone_is_unplugged(room, command, monkeypatch):
    """Luck decides only where the call falls in a frame, and test_call tries that."""
    monkeypatch.chdir(command.folder)
    command.play("play the chain game with Ann and Ben")
    with run_speaker(room, *command.box) as at, told_on_timeout(at):
        room.play(spoken("Alexa, ask The Chain Game to resume"))
        wait_until(lambda: room.her.sounds(0))
        room.unplug_microphone()
        wait_until(lambda: at.status is not None)

    assert at.status == 2 and "Plug it in" in at.notices[-1], at.notices


def test_devices_are_listed_and_chosen(room, command):
    listed, _ = command.run("speaker", "--list-devices")
    microphones, _, loudspeakers = listed.partition("Loudspeakers:")
    assert "microphone\n" in microphones and "speaker\n" in loudspeakers
    _, complaint = command.run("speaker", "--microphone", "headset", status=2)
    assert 'No microphone fits "headset"' in complaint
    _, complaint = command.run("speaker", "--microphone", "monitor", status=2)
    assert "More than one" in complaint


@pytest.mark.parametrize("chosen", [None, "microphone"])
def test_only_the_microphone_in_use_is_missed(room, chosen):
    unplug_headset = room.plug_in_headset()
    with hardware.open_microphone(chosen) as microphone:
        assert "boom" in hardware.device_names("microphone")
        unplug_headset()
        assert "boom" not in hardware.device_names("microphone")
        microphone.check()

        room.unplug_microphone()
        with pytest.raises(SpeechTrouble, match="unplugged"):
            microphone.check()


def test_a_device_that_cannot_be_opened_hides_no_other(alsa, command):
    alsa(MISSING.format("broken") + WORKING)

    listed, complaint = command.run("speaker", "--list-devices")

    assert listed.count("Working") == 2
    assert complaint == ""


def test_with_no_sound_card_there_is_one_message(alsa, command):
    alsa(MISSING.format("default"))

    _, complaint = command.run("speaker", status=2)

    assert len(complaint.splitlines()) == 1 and "No microphone could be opened" in complaint
