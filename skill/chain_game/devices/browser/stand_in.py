"""Works a virtual Echo for the page. The page keeps the time (T7), so a reload, a hidden tab or a
long laugh costs nobody anything."""

import threading
from collections.abc import Callable

from msgspec import UNSET

from chain_game.alexa.skill import Json
from chain_game.devices.browser.keys import new_key
from chain_game.devices.browser.scene import Scene, TranscriptLine
from chain_game.devices.cues import Cue, cues_of
from chain_game.devices.echo import Echo, Heard
from chain_game.devices.text import sayable
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.message import Phones
from chain_game.language.speech import Sound
from chain_game.web.pushing import Changes

MOST_LINES = 100

# The other sounds are verdicts, and nobody should hear one twice.
_REPEATED = (Sound.OPENING, Sound.TICKING)


class MovedOn(Exception):
    """The page is answering a question that is no longer being asked."""


class StandIn:
    def __init__(self, echo: Echo, forgettings: Callable[[], int]) -> None:
        echo.keep_time()
        self.echo = echo
        self.scene = Scene(echo.device.locale, new_key(), forgettings=forgettings())
        self.lock = threading.RLock()  # moves are made one at a time
        self.changes = Changes()
        self.complete: Callable[[Scene], Scene] = lambda it: it  # each one, before it is shown
        self._forgettings = forgettings
        self._last_words: tuple[Cue, ...] = ()

    def scene_at(self, step: int) -> Scene:
        scene = self.scene
        if step != scene.step:
            raise MovedOn
        return scene

    def look(self) -> Scene:
        """If "forget us" has been said on another device, the table first starts afresh."""
        with self.lock:
            if self.scene.step and self._forgettings() > self.scene.forgettings:
                echo = self.echo
                self._show(echo.seat_phones(()) if echo.listening else echo.launch(), afresh=True)
            return self.scene

    def arrive(self) -> Scene:
        """Whoever has opened the page may not have played the solo chain that is on it."""
        with self.lock:
            if (self.look().table or {}).get("game") == Solo.kind:
                self._show(self.echo.launch(), is_clean=True)
            return self.scene

    def open(self, step: int) -> Scene:
        """Opens the skill, or says its last words again. Any other page is then a step behind."""
        with self.lock:
            if not self.scene_at(step).listening:
                return self._launch(step)
            scene = replace(self.scene, step=step + 1, lead=step + 1, cues=self._last_words)
            table = scene.table and scene.table | {"forgotten": False}  # which is no longer news
            return self.publish(replace(scene, table=table, clock_runs_on=UNSET, is_typing=False))

    def say(self, step: int, text: str, after: float, *, typed: bool = False) -> Scene:
        """While the skill is closed, this is "Alexa, ask The Chain Game to" the words."""
        with self.lock:
            line = _line(step, self.scene_at(step).table or {}, text)
            if not self.scene.listening:
                return self._launch(step, text, line)
            return self._show(self.echo.say(text, after, typed=typed), line)

    def touch(self, step: int, act: Json, label: str) -> Scene:
        """`label` is what the transcript shows for it, if anything."""
        with self.lock:
            table = self.scene_at(step).table or {}
            if not self.scene.listening:
                raise MovedOn
            return self._show(self.echo.touch(act), *[_line(step, table, label)] * bool(label))

    def stay_silent(self, step: int) -> Scene:
        """The visible clock has run out. Without a clock, silence costs nothing."""
        with self.lock:
            table = self.scene_at(step).table
            if not table or not (table["seconds"] or table["patience"]):
                raise MovedOn
            return self._show(self.echo.time_up())

    def follow(self, heard: Heard, *lines: TranscriptLine) -> None:
        """Shows what a phone brought about. If she says nothing of it, the step stands."""
        before, table = self.scene.table or {}, heard.table or {}
        if heard.speech or table["forgotten"] or table["lobby"] != before.get("lobby"):
            self._show(heard, *lines, by_phone=True)
        else:
            kept = {it: before.get(it) for it in ("dashboard", "stuck", "forgotten")}
            self.publish(replace(self.scene, table=table | kept))

    def publish(self, scene: Scene) -> Scene:
        self.scene = self.complete(replace(scene, revision=self.scene.revision + 1))
        self.changes.announce()
        return self.scene

    def _launch(self, step: int, text: str = "", *lines: TranscriptLine) -> Scene:
        self.look()  # a new session is not told that the last one's household has gone
        self.scene_at(step)
        self.scene = replace(self.scene, forgettings=self._counted())
        return self._show(self.echo.launch(text), *lines)

    def _counted(self) -> int:
        return max(self.scene.forgettings, self._forgettings())

    def _show(
        self,
        heard: Heard,
        *lines: TranscriptLine,
        afresh: bool = False,
        is_clean: bool = False,
        by_phone: bool = False,
    ) -> Scene:
        scene, cues = self.scene, cues_of(heard.speech)
        before, table = scene.table or {}, heard.table or {}
        if afresh or table.get("forgotten"):
            table, lines, is_clean = {**table, "forgotten": True}, (), True
            scene, self.echo.phones = replace(scene, forgettings=self._counted()), Phones()
        elif _is_left_secret(before, table):
            table = {**table, "secret": True}
        if cues:
            lines += (TranscriptLine(2 * scene.step + 1, "alexa", heard.text, horn=heard.horn),)
        if any(cue.words for cue in cues):
            self._last_words = tuple(it for it in cues if it.words or it.sound in _REPEATED)
        # What was said in one game may give away the next: two people can play one solo chain.
        is_clean |= table.get("game") == Solo.kind and table["chain"] is None  # it is put away
        if not is_clean and table.get("sitting") == before.get("sitting"):
            lines = (*scene.transcript, *lines)
        return self.publish(
            replace(
                scene,
                step=scene.step + 1,
                lead=scene.lead if by_phone else scene.step + 1,
                listening=heard.listening,
                cues=cues,
                table=table or None,
                transcript=lines[-MOST_LINES:],
                clock_runs_on=heard.clock_runs_on or UNSET,
                is_typing=scene.is_typing and heard.clock_runs_on,
            )
        )


def _line(step: int, table: Json, text: str) -> TranscriptLine:
    return TranscriptLine(
        2 * step, "table", None if table.get("secret") else sayable(text), table.get("turn")
    )


def _is_left_secret(before: Json, table: Json) -> bool:
    """The page can be typed at while the skill is closed, and that too may be a wager."""
    is_paused = bool(table.get("game")) and table["asking"] is None and not table["winners"]
    return is_paused and bool(before.get("secret"))
