"""`chain-game speaker --check`, in simulated rooms with something wrong, or nothing."""

import re

import pytest

from tools.stand_ins import noises
from tools.stand_ins.room import spoken


@pytest.fixture
def check(speaker):
    """Says what she asks for, so loudly, and gives her report."""

    def check(loudness, instead=None, **room):
        at = speaker("--check", **room)
        while at.status is None:
            at.room.let_pass(0.5)
            asked = at.notices[-1].removeprefix("Please say: ")
            at.room.play(loudness * spoken(instead or asked))
            at.hear_her_out()
        assert at.status == 0
        return "\n".join(at.printed), at.room

    return check


def figure(name, report):
    return float(re.search(rf"{name}: +(\S+)", report)[1])


def test_a_good_room_with_a_late_loudspeaker(check):
    report, room = check(0.3, delay=1.7, hiss=0.001)

    assert figure("Delay", report) == pytest.approx(1.7, abs=0.03)
    assert figure("Noise", report) == -60
    assert -30 < figure("Your voice", report) < -15
    assert report.count("Right:") == 4 and "nothing to change" in report
    assert "1.7 seconds late" in report
    assert room.now < 60


@pytest.mark.parametrize(
    ("how", "advice"),
    [
        ({"loudness": 0.3, "background": noises.fan(9)}, "The room is noisy"),
        ({"loudness": 0.01}, "Your voice is faint"),
        ({"loudness": 6}, "overloads the microphone"),
        ({"loudness": 0}, "I heard nobody speak"),
        ({"loudness": 0, "echo": 0, "hiss": 0}, "not muted"),
        ({"loudness": 0.3, "echo": 0}, "fine with headphones"),
        ({"loudness": 0.3, "instead": "Swimming pool"}, "I understood 0 of the 4"),
    ],
    ids=["noisy", "faint", "loud", "unanswered", "muted", "headphones", "misheard"],
)
def test_she_says_what_is_wrong(check, how, advice):
    report, _ = check(**how)

    assert advice in report
    assert ("nothing to change" in report) == ("headphones" in advice)
