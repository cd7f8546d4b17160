"""Stacks a screen's rows on the square stage, or inside the circle of a round display."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from chain_game.alexa.screens.layouts import EMBLEM_SHAPE, JOINT_HEIGHT, Apl, emblem
from chain_game.alexa.screens.lettering import (
    LINE_HEIGHT,
    SMALL_PRINT,
    cut_to_fit,
    ems,
    escaped,
    lines_of,
    size_to_fit,
)
from chain_game.alexa.screens.parts import Bars, Colour, Days, Emblem, Line, Link, Notes, Row

_STAGE_ROOM = 94
_DISC_ROOM = 84
_RADIUS = 48.5  # a little inside the bezel
_GAP = 1.4
_THINNEST_RIM = 0.7
_THICKEST_RIM = 1.2
_WIDEST_BEND = 11
_AXIS_HEIGHT = 6
_LARGEST_NOTE = 5.5


class _Box(NamedTuple):
    top: float
    height: float
    width: float


def stacked(rows: Sequence[Row], *, is_round: bool) -> list[Apl]:
    """The rows' components, centred, and shrunk alike if they are too many for the height."""
    gaps, heights = _GAP * (len(rows) - 1), sum(row.height for row in rows)
    scale = min(1, ((_DISC_ROOM if is_round else _STAGE_ROOM) - gaps) / heights)
    top = (100 - heights * scale - gaps) / 2
    placed = []
    for row in rows:
        height = row.height * scale
        placed.append((row, _Box(top, height, _chord(top, height) if is_round else _STAGE_ROOM)))
        top += height + _GAP
    joints = [
        {"type": "Joint", "top": f"{box.top - (_GAP + JOINT_HEIGHT) / 2:.1f}%"}
        for (above, _), (row, box) in pairwise(placed)
        if isinstance(above, Link) and isinstance(row, Link)
    ]
    return [component for row, box in placed for component in _drawn(row, box)] + joints


def graphics(rows: Sequence[Row]) -> dict[str, Apl]:
    found = next((row for row in rows if isinstance(row, Emblem)), None)
    return {"emblem": emblem(found.colour, found.broken)} if found else {}


def _chord(top: float, height: float) -> float:
    furthest = max(50 - top, top + height - 50)
    return 2 * sqrt(_RADIUS**2 - furthest**2)


def _at(box: _Box, **properties: object) -> Apl:
    return {
        "top": f"{box.top:.1f}%",
        "height": f"{box.height:.1f}%",
        "width": f"{box.width:.0f}%",
        **properties,
    }


def _drawn(row: Row, box: _Box) -> list[Apl]:
    match row:
        case Line():
            return [_line(row, box)]
        case Notes():
            return _notes(row, box)
        case Link():
            return [_link(row, box._replace(width=min(box.width, row.width)))]
        case Emblem():
            box = box._replace(width=min(box.width, box.height * EMBLEM_SHAPE))
            return [_at(box, type="Emblem")]
        case Bars():
            return _bars(row, box._replace(width=min(box.width, 84)))
        case Days():
            return [_at(box._replace(width=min(box.width, 76)), type="Days", days=row.days)]


def _line(line: Line, box: _Box) -> Apl:
    size = size_to_fit(line.text, box.width - 1, box.height)
    return _at(box, type="Line", text=escaped(line.text), size=size, color=line.colour)


def _notes(notes: Notes, box: _Box) -> list[Apl]:
    width = box.width - 1
    texts = [cut_to_fit(text, width, box.height) for text in notes.texts]

    def heights(size: float) -> list[float]:
        return [lines_of(text, width, size) * size * LINE_HEIGHT for text in texts]

    if sum(heights(SMALL_PRINT)) > box.height:
        texts = [cut_to_fit(text, width, box.height / len(texts)) for text in notes.texts]
    widest = max(ems(word) for text in texts for word in text.split(" "))
    size = min(_LARGEST_NOTE, int(10 * width / widest) / 10)
    while size > SMALL_PRINT and sum(heights(size)) > box.height:
        size = round(size - 0.1, 1)
    spare = (box.height - sum(heights(size))) / len(texts)
    drawn, top = [], box.top
    for text, height in zip(texts, heights(size), strict=True):
        own = _Box(top, height + spare, box.width)
        drawn.append(_at(own, type="Line", text=escaped(text), size=size, color=notes.colour))
        top += own.height
    return drawn


def _link(link: Link, box: _Box) -> Apl:
    rim = max(_THINNEST_RIM, min(_THICKEST_RIM, box.height / 14))
    bend = min(box.height / 2, _WIDEST_BEND)
    size = size_to_fit(link.text, box.width - bend - 3, box.height * 0.94 - 2 * rim - 1)
    plain = Colour.INK if link.solid else Colour.CREAM
    drawn = {
        "type": "Link",
        "words": _runs(link, plain),
        "size": size,
        "rim": round(rim, 1),
        "bend": round(bend, 1),
        "borderColor": link.colour,
    }
    if link.solid:
        drawn["backgroundColor"] = link.colour
    if link.touch is None:
        return _at(box, **drawn)
    return _at(
        box,
        type="TouchWrapper",
        position="absolute",
        accessibilityLabel=f"Pick the {link.touch} link",
        onPress=[{"type": "SendEvent", "arguments": [{"command": link.touch}]}],
        item=drawn,
    )


def _runs(link: Link, plain: Colour) -> list[list[str]]:
    if not link.picked_out:
        return [[escaped(link.text), plain]]
    words = link.text.split()
    return [[escaped(word), (Colour.GOLD if word in link.picked_out else plain)] for word in words]


def _bars(bars: Bars, box: _Box) -> list[Apl]:
    most = max(bars.counts)
    drawn = [
        # Even one player in a thousand shows above the empty ranges.
        [
            8 + 92 * count // most if count else 2,
            (Colour.GOLD if at == bars.own else Colour.SLATE),
        ]
        for at, count in enumerate(bars.counts)
    ]
    plot = box._replace(height=box.height - _AXIS_HEIGHT)
    axis = _Box(plot.top + plot.height, _AXIS_HEIGHT, box.width)
    labels = [
        _line(Line(end, axis.height, Colour.MIST), axis) | {"textAlign": side}
        for end, side in zip(bars.ends, ("left", "right"), strict=True)
    ]
    return [_at(plot, type="Bars", bars=drawn), *labels]
