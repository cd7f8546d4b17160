"""Echo displays, drawn by apl-viewhost-web in Chromium."""

import json
import re
from html import unescape
from itertools import combinations, product
from math import hypot
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
NODE_MODULES = HERE.parent / "node_modules"
VIEWHOST = NODE_MODULES / "apl-viewhost-web" / "index.js"


class Viewport(NamedTuple):
    width: int
    height: int
    shape: str = "RECTANGLE"
    dpi: int = 160


VIEWPORTS = {
    "round": Viewport(480, 480, "ROUND"),
    "small": Viewport(960, 480),
    "large": Viewport(1280, 800),
    "television": Viewport(1920, 1080, dpi=320),
    "upright": Viewport(1080, 1920),
}


class Display:
    def __init__(self, browser):
        self.page = browser.new_page(has_touch=True, viewport={"width": 960, "height": 800})
        self.complaints = []
        self.page.on("pageerror", self.complaints.append)
        self.page.on("console", self._note)
        self.page.route("**", lambda route: route.abort())
        # One script, so that the engine is awaited before it can report that it is ready.
        script = "\n".join(it.read_text("utf-8") for it in (VIEWHOST, HERE / "display.js"))
        self.page.add_script_tag(content=script)

    def draw(self, document, size):
        """Every piece of text on the screen, with its colour, size and place."""
        viewport = VIEWPORTS[size]
        self.complaints.clear()
        both = [json.dumps(document), viewport._asdict()]
        return self.page.evaluate("(both) => draw(...both)", both)

    def touch(self, text):
        """The arguments of each event that a touch on the text sends to the skill."""
        left, top, right, bottom = text["words"][0]
        self.page.touchscreen.tap((left + right) / 2, (top + bottom) / 2)
        return self.page.evaluate(
            "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);"
            " return sent.splice(0) }"
        )

    def _note(self, message):
        if message.type in ("warning", "error") and not _is_rounding(message.text):
            self.complaints.append(message.text)


def _is_rounding(complaint):
    """The renderer warns whenever it trims a component, even by the pixel that rounding adds."""
    trims = re.findall(r"(\d+) => (\d+)", complaint)
    return bool(trims) and all(int(before) - int(after) <= 1 for before, after in trims)


def words_in(texts):
    return [word for it in texts for word in it["text"].split()]


def words_meant(document, size):
    """The words in the part of a screen's document that is for this display."""
    squares, *panel = document["mainTemplate"]["item"]["items"]
    disc, stage = squares["items"]
    return [
        word
        for text in _texts_of(disc if size == "round" else [stage, *panel])
        for word in unescape(text).split()
    ]


def _texts_of(part):
    if isinstance(part, list):
        return [text for component in part for text in _texts_of(component)]
    own = [part[key] for key in ("text", "name", "figure", "note") if key in part]
    own += [text for text, _ in part.get("words", part.get("days", ()))]
    return own + _texts_of([part[key] for key in ("item", "items") if key in part])


def misplaced(texts, size):
    """Texts that spill out of their components, leave a round display, or cover one another."""
    viewport, faults = VIEWPORTS[size], []
    words = [(it, _inked(word, it["size"])) for it in texts for word in it["words"]]
    for it, (left, top, right, bottom) in words:
        room = it["room"]
        if min(left - room[0], top - room[1], room[2] - right, room[3] - bottom) < -1:
            faults.append(f"{it['text']!r} spills out")
        radius = viewport.width / 2
        corners = product((left - radius, right - radius), (top - radius, bottom - radius))
        if viewport.shape == "ROUND" and max(hypot(*corner) for corner in corners) > radius:
            faults.append(f"{it['text']!r} leaves the circle")
    for (one, a), (other, b) in combinations(words, 2):
        if min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1:
            faults.append(f"{one['text']!r} covers {other['text']!r}")
    return faults


def _inked(word, size):
    """A word's box without the leading above and below its letters."""
    left, top, right, bottom = word
    middle = (top + bottom) / 2
    return left, middle - size / 2, right, middle + size / 2
