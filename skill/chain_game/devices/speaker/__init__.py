"""This computer as the speaker: its microphone, its loudspeaker, and a clock of its own."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from chain_game.devices.echo import Echo
from chain_game.devices.speaker.conversation import Speaker
from chain_game.devices.speaker.display import open_display
from chain_game.devices.text import printable
from chain_game.speech import hardware
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.voice import Voice


def play(
    echo: Echo, microphone: str | None, loudspeaker: str | None, models: Path | None, as_json: bool
) -> None:
    """Until it is interrupted. A missing device is reported before anything is downloaded."""
    with (
        hardware.open_microphone(microphone) as room,
        hardware.open_loudspeaker(loudspeaker) as out,
    ):
        ears, voice = Ears(Recogniser(models)), Voice(models)
        Speaker(echo, room, out, ears, voice, open_display(as_json)).run()


def device_lines() -> Iterator[str]:
    for kind in get_args(hardware.Kind):
        names = hardware.device_names(kind)
        yield f"{kind.title()}s:{'' if names else ' none was found. Plug one in.'}"
        yield from (f"  {number}  {printable(name)}" for number, name in enumerate(names, 1))
