"""This computer as the speaker: its microphone, its loudspeaker, and a clock of its own."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import get_args

from chain_game.devices.echo import Echo
from chain_game.devices.speaker.check import Check
from chain_game.devices.speaker.conversation import Speaker
from chain_game.devices.speaker.display import open_display
from chain_game.devices.speaker.senses import Senses
from chain_game.devices.text import printable
from chain_game.speech import hardware
from chain_game.speech.late_ears import LateEars
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.voice import Voice


def play(
    echo: Echo, microphone: str | None, loudspeaker: str | None, models: Path | None, as_json: bool
) -> None:
    """Until it is interrupted."""
    with _open_senses(microphone, loudspeaker, models) as senses:
        Speaker(echo, senses, open_display(as_json)).run()


def check_sound(microphone: str | None, loudspeaker: str | None, models: Path | None) -> None:
    """Only the report goes to standard output, so that it can be saved."""
    with _open_senses(microphone, loudspeaker, models) as senses:
        check = Check(senses, show=partial(print, file=sys.stderr))
        findings = check.run()
        print(*findings.report(), sep="\n")
        check.tell(" ".join(findings.summary()))


@contextmanager
def _open_senses(
    microphone: str | None, loudspeaker: str | None, models: Path | None
) -> Iterator[Senses]:
    """A missing device is reported before anything is downloaded."""
    with (
        hardware.open_microphone(microphone) as room,
        hardware.open_loudspeaker(loudspeaker) as out,
    ):
        yield Senses(room, out, LateEars(Recogniser(models)), Voice(models))


def device_lines() -> Iterator[str]:
    for kind in get_args(hardware.Kind):
        names = hardware.device_names(kind)
        yield f"{kind.title()}s:{'' if names else ' none was found. Plug one in.'}"
        yield from (f"  {number}  {printable(name)}" for number, name in enumerate(names, 1))
