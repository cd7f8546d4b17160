"""Works a virtual Echo for the page. The page keeps the time (T7), so a reload, a hidden tab or a
long laugh costs nobody anything."""

import threading

from msgspec import UNSET

from chain_game.alexa.skill import Json
from chain_game.devices.browser.scene import Scene, TranscriptLine
from chain_game.devices.cues import Cue, cues_of
from chain_game.devices.echo import Echo, Heard
from chain_game.devices.text import sayable
from chain_game.games.frozen import replace
from chain_game.language.speech import Sound

MOST_LINES = 100

# The other sounds are verdicts, and nobody should hear one twice.
_REPEATED = (Sound.OPENING, Sound.TICKING)


class MovedOn(Exception):
    """The page is answering a question that is no longer being asked."""


class StandIn:
    def __init__(self, echo: Echo) -> None:
        echo.keep_time()
        self.scene = Scene(echo.device.locale)
        self._echo = echo
        self._last_words: tuple[Cue, ...] = ()
        self._lock = threading.Lock()

    def scene_at(self, step: int) -> Scene:
        scene = self.scene
        if step != scene.step:
            raise MovedOn
        return scene

    def open(self, step: int) -> Scene:
        """Opens the skill, or says its last words again. Any other page is then a step behind."""
        with self._lock:
            if not self.scene_at(step).listening:
                return self._show(self._echo.launch())
            cues = self._last_words
            self.scene = replace(self.scene, step=step + 1, cues=cues, clock_runs_on=UNSET)
            return self.scene

    def say(self, step: int, text: str, after: float, *, typed: bool = False) -> Scene:
        """While the skill is closed, this is "Alexa, ask The Chain Game to" the words."""
        with self._lock:
            table = self.scene_at(step).table or {}
            echo, is_open = self._echo, self.scene.listening
            heard = echo.say(text, after, typed=typed) if is_open else echo.launch(text)
            return self._show(heard, _line(step, table, text))

    def touch(self, step: int, act: Json, label: str) -> Scene:
        """`label` is what the transcript shows for it, if anything."""
        with self._lock:
            table = self.scene_at(step).table or {}
            if not self.scene.listening:
                raise MovedOn
            return self._show(self._echo.touch(act), *[_line(step, table, label)] * bool(label))

    def stay_silent(self, step: int) -> Scene:
        """The visible clock has run out. Without a clock, silence costs nothing."""
        with self._lock:
            table = self.scene_at(step).table
            if not table or not (table["seconds"] or table["patience"]):
                raise MovedOn
            return self._show(self._echo.time_up())

    def _show(self, heard: Heard, *lines: TranscriptLine) -> Scene:
        scene, cues = self.scene, cues_of(heard.speech)
        if cues:
            lines += (TranscriptLine(2 * scene.step + 1, "alexa", heard.text, horn=heard.horn),)
        if any(cue.words for cue in cues):
            self._last_words = tuple(it for it in cues if it.words or it.sound in _REPEATED)
        before, table = scene.table or {}, heard.table or {}
        # What was said in one game may give away the next: two people can play one solo chain.
        is_clean = table.get("forgotten") or table.get("sitting") != before.get("sitting")
        transcript = lines if is_clean else (*scene.transcript, *lines)
        if table.get("forgotten"):
            transcript = tuple(it for it in transcript if it.by == "alexa")
        self.scene = replace(
            scene,
            step=scene.step + 1,
            listening=heard.listening,
            cues=cues,
            table={**table, "secret": True} if _is_left_secret(before, table) else heard.table,
            transcript=transcript[-MOST_LINES:],
            clock_runs_on=heard.clock_runs_on or UNSET,
        )
        return self.scene


def _line(step: int, table: Json, text: str) -> TranscriptLine:
    return TranscriptLine(
        2 * step, "table", None if table.get("secret") else sayable(text), table.get("turn")
    )


def _is_left_secret(before: Json, table: Json) -> bool:
    """The page can be typed at while the skill is closed, and that too may be a wager."""
    is_paused = bool(table.get("game")) and table["asking"] is None and not table["winners"]
    return is_paused and bool(before.get("secret"))
