"""Plays the table's lines of a transcript, and writes out what she does after each.

    # What it covers.
    deck: fire truck, bus stop        options: `deck`, `chains`, `seed`, and `clock: own`

    * launch                          a step, from STEPS
    > truck stop                      words, said after a second
    > @7.5 truck stop                 words, said after 7.5 seconds
        [ding] Ben: truck stop.       what she said
        = asking combination | ...    the public view, if it has changed

The indented lines are written by record.py, and the rest by hand.
"""

import re
import time
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap
from unittest.mock import patch

from house import House

TRANSCRIPTS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.txt"))}
STEPS = {
    r"launch": lambda: ["launch"],
    r"launch (\d+) minutes later": lambda minutes: ["launch", "", int(minutes)],
    r"ask her to (.+)": lambda words: ["launch", words],
    r"silence": lambda: ["silence"],
    r"time up": lambda: ["time_up"],
    r"close": lambda: ["close"],
    r"device (\w+)": lambda name: ["device", name],
    r"device (\w+) of the (\w+)": lambda name, user: ["device", name, user],
    r"storage (up|down)": lambda health: ["storage", health],
}
INDENT = "    "


def play(transcript):
    """The transcript as it goes now."""
    script = [line for line in transcript.splitlines() if not line.startswith(INDENT)]
    options = dict(re.findall(r"^(\w+): (.*)", transcript, re.MULTILINE))
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        house = House(
            Path(home),
            deck=options["deck"].split(", "),
            chains=options["chains"].split(", "),
            seed=int(options["seed"]),
        )
        lines, shown = [], None
        for line in script:
            lines.append(line)
            if not line.startswith((">", "*")):
                continue
            try:
                heard = _take(house, line, own_clock=options.get("clock") == "own")
            except Exception as error:
                error.add_note("\n".join(lines[-12:]))
                raise
            if heard:
                lines += wrap(_speech(heard), 100, initial_indent=INDENT, subsequent_indent=INDENT)
                if shown != (shown := _view(heard)):
                    lines.append(f"{INDENT}= {shown}")
            elif line.startswith(">"):
                lines.append(f"{INDENT}(nobody is listening)")
    return "\n".join([*lines, ""])


def difference(name, recorded, now):
    lines = recorded.splitlines(keepends=True), now.splitlines(keepends=True)
    return "".join(unified_diff(*lines, f"{name}, as recorded", f"{name}, now", n=6))


def _take(house, line, own_clock):
    """What the table hears, if anything."""
    if own_clock:
        house.family.echo.keep_time()
    so_far = len(house.family.transcript)
    # A device with its own clock reads the machine's time and zone.
    with patch("time.time", lambda: house.family.echo.now), patch("time.localtime", time.gmtime):
        house.take(_step(line))
    return house.family.heard if len(house.family.transcript) > so_far else None


def _step(line):
    if said := re.fullmatch(r"> (?:@([\d.]+) )?(.+)", line):
        return ["say", said[2], float(said[1] or 1)]
    for pattern, step in STEPS.items():
        if found := re.fullmatch(rf"\* {pattern}", line):
            return step(*found.groups())
    raise ValueError(f"no such step: {line}")


def _speech(heard):
    return " ".join("".join(map(_part, heard.speech)).split())


def _part(part):
    if hasattr(part, "seconds"):  # a pause
        return " "
    return f" [{part.value}] " if hasattr(part, "value") else str(part)


def _view(heard):
    if not heard.listening:
        return "closed"
    table = heard.table
    seats = table["links"] or table["scores"] or {}
    words = zip(table["chain"] or (), table["hints"] or (), strict=True)
    parts = (
        f"asking {table['asking']}",
        table["turn"] and f"turn {table['turn']}",
        ", ".join(f"{name} {number}" for name, number in seats.items()),
        " ".join(word or f"_{hint or ''}_" for word, hint in words),
        table["winners"] and f"won by {', '.join(table['winners'])}",
    )
    return " | ".join(filter(None, parts))
