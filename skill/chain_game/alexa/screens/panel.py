"""The list beside the stage of a rectangular display."""

from typing import NamedTuple

from chain_game.alexa.screens.layouts import ENTRY_GAP, LINKS_HEIGHT, Apl, units
from chain_game.alexa.screens.lettering import (
    LINE_HEIGHT,
    cut_to_fit,
    ems,
    escaped,
    lines_of,
    nicknames,
    size_to_fit,
)
from chain_game.alexa.screens.parts import Colour, Item, Panel

_WIDTH = 60
_TEXT_WIDTH = 51
_TITLE_HEIGHT = 11
_ENTRIES_HEIGHT = 86
_USUAL_ENTRY = 22
_FIRST_LINE = 10.4
_ONE_NOTE = 5.6
_TALLEST_NOTE = 24
_LARGEST_NOTE = 4.6
_TWO_LINES = 14  # the least height with room for a note or links under the name
_WIDEST_FIGURE = 21
_LARGEST = 8
_LARGE_ENOUGH = 5.5
_SMALLEST_NAME = 4.4
_MOST_LINKS_DRAWN = 8


class _Under(NamedTuple):
    """What stands under a name."""

    note: str = ""
    links: int = 0
    size: float = _LARGEST_NOTE  # the largest that suits the note

    def height(self, size: float) -> float:
        lines = lines_of(self.note, _TEXT_WIDTH, size) if self.note else 0
        return lines * size * LINE_HEIGHT + (LINKS_HEIGHT if self.links else 0)


def listed(panel: Panel) -> Apl:
    most = int(_ENTRIES_HEIGHT / len(panel.entries) - ENTRY_GAP)
    sizes, entries = _entries(panel, most)
    title = {
        "type": "Words",
        "text": escaped(panel.title),
        "size": min(6, size_to_fit(panel.title, _TEXT_WIDTH, _TITLE_HEIGHT)),
        "color": Colour.MIST,
        "height": units(_TITLE_HEIGHT),
        "textAlign": "left",
        "paddingLeft": units(2),
    }
    return {
        "type": "Frame",
        "when": "${!@round}",
        "width": f"${{@upright?'100vw':{_WIDTH}*@u}}",
        "height": "${@upright?100*@u:'100vh'}",
        "grow": 1,
        "backgroundColor": Colour.PANEL,
        "item": {
            "type": "Container",
            "width": "100%",
            "height": "100%",
            "justifyContent": "center",
            "paddingLeft": units(2),
            "paddingRight": units(2),
            "bind": [{"name": name, "value": size} for name, size in sizes.items()],
            "items": [title, *entries],
        },
    }


def _entries(panel: Panel, most: int) -> tuple[dict[str, float], list[Apl]]:
    """Every name is set in one size: the largest that suits the longest, within reason."""
    entries = panel.entries
    unders = [_under(entry, most) for entry in entries]
    fine = min(it.size for it in unders)
    below = max(it.height(fine) for it in unders)
    height = min(most, max(_USUAL_ENTRY, round(_FIRST_LINE + below + 2)))
    figure_ems = max(ems(entry.figure) for entry in entries)
    largest = min(_LARGEST, height * 0.75)
    large = round(min(largest, _WIDEST_FIGURE / max(1, figure_ems)), 1)
    name_height = height - below - (2 if below else 1)
    room = _TEXT_WIDTH - 1 - large * figure_ems
    names = [entry.name for entry in entries]
    size = min(largest, _size_for(names, room, name_height))
    if size < _SMALLEST_NAME and panel.is_of_names:
        names = nicknames(names, room / _SMALLEST_NAME)
        size = min(largest, _size_for(names, room, name_height))
    drawn = []
    for entry, name, under in zip(entries, names, unders, strict=True):
        component: Apl = {
            "type": "Item",
            "name": escaped(name),
            "figure": entry.figure,
        }
        if entry.lit:
            component |= {"ink": Colour.INK, "backgroundColor": entry.colour}
        elif entry.colour is not Colour.CREAM:
            component["ink"] = entry.colour
        drawn.append(component | _second_line(entry, under) if below else component)
    return {"tall": height, "small": size, "large": large, "fine": fine}, drawn


def _size_for(names: list[str], room: float, height: float) -> float:
    """On one line where that is large enough, since a broken name reads as two."""
    unbroken = int(10 * room / max(map(ems, names))) / 10
    if unbroken >= _LARGE_ENOUGH:
        return unbroken
    return min(_LARGE_ENOUGH, *(size_to_fit(name, room, height) for name in names))


def _under(entry: Item, most: int) -> _Under:
    """Where there is room for only one, the note stays: the figure already counts the links."""
    if most < _TWO_LINES:
        return _Under()
    links = entry.links if entry.links <= _MOST_LINKS_DRAWN else 0
    if not entry.note:
        return _Under(links=links)
    room = most - _FIRST_LINE
    if links and room >= LINKS_HEIGHT + _ONE_NOTE:
        room -= LINKS_HEIGHT
    else:
        links = 0
    room = min(_TALLEST_NOTE, room)
    note = cut_to_fit(entry.note, _TEXT_WIDTH, room)
    return _Under(note, links, min(_LARGEST_NOTE, size_to_fit(note, _TEXT_WIDTH, room)))


def _second_line(entry: Item, under: _Under) -> Apl:
    return {
        "type": "TallEntry",
        "held": [0] * under.links,
        "note": escaped(under.note),
        "trim": Colour.INK if entry.lit else entry.trim,
    }
