"""A laptop in the virtual room: Chromium with its own microphone and loudspeaker, in real time."""

import os
from contextlib import closing, contextmanager

from browser.tablet import QUIET, SETTLING_SECONDS, Tablet
from family import need_program
from tools.stand_ins.room import spoken


class Laptop(Tablet):
    # Nothing is scripted. These only note any use of the browser's own speech.
    stand_ins = """
      window.touched = [];
      for (const name of ["SpeechRecognition", "webkitSpeechRecognition"]) {
        window[name] = function () { touched.push(name); };
      }
      Object.defineProperty(window, "speechSynthesis", { get: () => void touched.push("voice") });
    """

    def __init__(self, context, address, room, script=""):
        self.around = room
        super().__init__(context, address, script)

    @property
    def table(self):
        return self.page.request.get(f"{self.address}api/scene").json()["table"]

    def settle(self):
        self.page.wait_for_timeout(1000 * SETTLING_SECONDS)
        return self

    def hear_alexa_out(self):
        self["body[data-phase=listening]:not([data-ears=opening])"].wait_for()
        return self

    def say(self, words):
        """Speaks once she has stopped."""
        sound = spoken(words)
        step = self.hear_alexa_out().step
        self.around.play(sound)
        self._after(step).wait_for()
        return self

    def _after(self, step):
        return self[f"body:not([data-step='{step}'])"]


@contextmanager
def open_laptop(playwright, room, address, allowed=True, script=""):
    with closing(
        playwright.chromium.launch(
            executable_path=need_program("chromium"),
            args=[*QUIET, *([] if allowed else ["--deny-permission-prompts"])],
            ignore_default_args=["--mute-audio"],
            env=os.environ | room.environment,
        )
    ) as chromium:
        context = chromium.new_context(
            permissions=["microphone"] if allowed else None, reduced_motion="reduce"
        )
        laptop = Laptop(context, address, room, script)
        yield laptop
        laptop.check_behaviour()
