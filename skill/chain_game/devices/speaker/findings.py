"""What a sound check found, and what to change. Levels are in decibels below full scale."""

import platform
from collections.abc import Iterator
from importlib.metadata import version
from statistics import median
from typing import NamedTuple

from chain_game.devices.text import printable, sayable
from chain_game.speech.hardware import MUTE

_NO_SOUND = -110
_FAINT = -45
_STANDS_OUT = 6  # above the room, or else nobody spoke
_CLEAR = 20
_LATE = 0.5  # seconds
_UNSTEADY = 0.3


class Trial(NamedTuple):
    asked: str
    heard: str
    is_right: bool
    level: float  # at its loudest
    is_clipped: bool


class Findings(NamedTuple):
    microphone: str
    loudspeaker: str
    noise: float
    delays: list[float]  # in seconds, for each time that she heard herself
    trials: list[Trial]

    def summary(self) -> list[str]:
        """It is spoken as well as printed."""
        right = sum(it.is_right for it in self.trials)
        said = [f"I understood {right} of the {len(self.trials)} things that I asked for."]
        said += list(self._changes()) or ["There is nothing to change."]
        if not self.delays and self._voice > _NO_SOUND:
            said.append(
                "I could not hear my own voice. That is fine with headphones. Otherwise turn the "
                "loudspeaker up, or choose another."
            )
        elif self.delays and (delay := median(self.delays)) > _LATE:
            said.append(
                f"The loudspeaker is {delay:.1f} seconds late. I allow for that, but a wired one "
                "would make play quicker."
            )
        return said

    def report(self) -> Iterator[str]:
        system = f"{platform.platform(terse=True)} {platform.machine()}"
        facts = [
            ("Version", f"{version('chain-game')}, Python {platform.python_version()}, {system}"),
            ("Microphone", printable(self.microphone)),
            ("Loudspeaker", printable(self.loudspeaker)),
            ("Delay", f"{median(self.delays):.2f} s" if self.delays else "not measured"),
            ("Noise", f"{self.noise:.0f} dBFS"),
            ("Your voice", f"{self._voice:.0f} dBFS, {self._margin:.0f} dB above the noise"),
        ]
        for it in self.trials:
            heard = f'"{sayable(it.heard)}"' if any(map(str.isalnum, it.heard)) else "no words"
            facts.append(("Right" if it.is_right else "Missed", f'"{it.asked}": heard {heard}'))
        yield from (f"{name + ':':13}{fact}" for name, fact in facts)
        yield ""
        yield from self.summary()

    @property
    def _voice(self) -> float:
        """A try that nobody answered says nothing of the voice."""
        return median(it.level for it in [it for it in self.trials if it.heard] or self.trials)

    @property
    def _margin(self) -> float:
        return max(0, self._voice - self.noise)

    def _changes(self) -> Iterator[str]:
        if self._voice <= _NO_SOUND:
            yield MUTE
        elif self._margin < _STANDS_OUT and not any(it.heard for it in self.trials):
            yield "I heard nobody speak. Come nearer, quieten the room, or try another microphone."
        elif any(it.is_clipped for it in self.trials):
            yield "Your voice overloads the microphone. Turn its level down, or sit further back."
        elif self._voice < _FAINT:
            yield "Your voice is faint. Turn the microphone's level up, or sit nearer."
        elif self._margin < _CLEAR:
            yield "The room is noisy. Turn down any television, music or fan, or sit nearer."
        elif sum(not it.is_right for it in self.trials) > 1:  # one may be missed in any room
            yield "The sound is good. Wait until I have finished, and speak towards the microphone."
        if self.delays and max(self.delays) - min(self.delays) > _UNSTEADY:
            yield "The loudspeaker's delay keeps changing. Use a wired one, or the computer's own."
