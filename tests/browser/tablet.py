"""A family's tablet: the page in Chromium, where time passes only when a test says so."""

import time
from pathlib import Path

from playwright.sync_api import expect

SPEECH = Path(__file__).with_name("speech.js")
SIZES = {
    "small phone": (360, 640),
    "phone": (390, 780),
    "tablet": (1180, 820),
    "laptop": (1280, 720),
    "television": (1920, 1080),
}
PATIENCE_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

expect.set_options(timeout=PATIENCE_MS)

SETTLING_SECONDS = 0.6  # for which a page that has changed takes a press for a slip

_LONGEST_SPEECH_SECONDS = 120
_SET_HIDDEN = """value => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Tablet:
    stand_ins = SPEECH.read_text(encoding="utf-8")

    def __init__(self, context, address, script=""):
        self.page = page = context.new_page()
        self.address, self.errors, self.requested = address, [], []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", self._note_policy_breach)
        page.on("request", lambda request: self.requested.append(request.url))
        page.add_init_script(f"{self.stand_ins}\n{script}")
        self.load()

    def load(self):
        self.page.goto(self.address)
        self.wait_for("waiting")

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def check_behaviour(self):
        assert self.errors == []
        assert [url for url in self.requested if not url.startswith(self.address)] == []

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def texts(self, selector):
        return self[selector].all_text_contents()

    def room(self, expression):
        return self.page.evaluate(f"room.{expression}")

    @property
    def phase(self):
        return self["body"].get_attribute("data-phase")

    @property
    def step(self):
        return int(self["body"].get_attribute("data-step"))

    @property
    def headline(self):
        return self["#headline"].text_content()

    @property
    def notice(self):
        return self["#notice"].text_content()

    @property
    def player(self):
        return self[".seat.turn .name"].text_content()

    @property
    def counts(self):
        """Everyone's links or score."""
        counts = map(int, self.texts(".seat .count"))
        return dict(zip(self.texts(".seat .name"), counts, strict=True))

    @property
    def suggestions(self):
        return self.texts(".chip")

    @property
    def seconds(self):
        """On the clock, if there is one to be seen."""
        return int(self["#clock"].text_content()) if self["#clock"].is_visible() else None

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.ariaLabel")

    def wait_for(self, phase):
        expect(self["body"]).to_have_attribute("data-phase", phase)

    def answered(self, action):
        """Does something that makes a request, and waits for the scene that answers it."""
        step = self.step
        action()
        expect(self["body"]).to_have_attribute("data-step", str(step + 1))
        return self

    def settle(self):
        return self.think(SETTLING_SECONDS)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def touch(self, name):
        """Presses a button that she need not answer."""
        self.settle().button(name).click()
        return self

    def press(self, name):
        return self.answered(lambda: self.touch(name))

    def add_player(self, *names):
        for name in names:
            self.page.get_by_label("Add a player").fill(name)
            self.answered(lambda: self.page.keyboard.press("Enter"))
        return self

    def choose(self, menu, option):
        return self.answered(lambda: self.page.get_by_label(menu).select_option(label=option))

    def type(self, *lines):
        for line in lines:
            self["#words"].fill(line)
            self.answered(lambda: self.page.keyboard.press("Enter"))
        return self

    def say(self, *lines):
        for line in lines:
            self.hear_alexa_out()
            self.answered(lambda line=line: self.page.evaluate("it => room.say(it)", line))
        return self

    def think(self, seconds):
        self.page.clock.run_for(round(1000 * seconds))
        return self

    def hear_alexa_out(self):
        """Lets time pass until she stops, which takes at most half a second from the clock."""
        for _ in range(2 * _LONGEST_SPEECH_SECONDS):
            if self.phase != "speaking":
                return self
            self.think(0.5)
        raise AssertionError("Alexa never stopped speaking")

    def skip(self):
        """Cuts Alexa short, so that the clock starts at exactly this moment."""
        if self.phase == "speaking":
            self.settle()["#words"].press("Enter")
        assert self.phase != "speaking"
        return self

    def stay_silent(self, seconds):
        return self.answered(lambda: self.skip().think(seconds + 0.1))

    def wait_until(self, has_happened):
        """Lets time pass in steps, for what the page finds out by asking now and then."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not has_happened():
            assert time.monotonic() < deadline, "it never happened"
            self.think(1)
        return self

    def set_hidden(self, is_hidden):
        self.page.evaluate(_SET_HIDDEN, is_hidden)
        return self

    def reload(self):
        self.page.reload()
        self.wait_for("waiting")
        return self
