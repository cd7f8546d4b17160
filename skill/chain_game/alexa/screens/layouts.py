"""The APL layouts and graphics that documents share. `@u` is one unit on this display."""

from typing import Any

from chain_game.alexa.screens.lettering import LINE_HEIGHT
from chain_game.alexa.screens.parts import Colour

Apl = dict[str, Any]

LINKS_HEIGHT = 6
ENTRY_GAP = 0.6
JOINT_HEIGHT = 4.6
EMBLEM_SHAPE = 2.5  # its width over its height
_FULL = {"width": "100%", "height": "100%"}

RESOURCES = [
    {
        "numbers": {"u": "${Math.min(viewport.width/160,viewport.height/100)}"},
        "booleans": {
            "round": "${viewport.shape=='round'}",
            "upright": "${viewport.width<viewport.height}",
        },
    },
    {
        "when": "${@upright}",
        "numbers": {"u": "${Math.min(viewport.width/100,viewport.height/200)}"},
    },
    {"when": "${@round}", "numbers": {"u": "${viewport.height/100}"}},
]


def units(length: str | float) -> str:
    return f"${{{length}*@u}}"


def _layout(parameters: str, item: Apl, **defaults: object) -> Apl:
    optional = ({"name": name, "default": default} for name, default in defaults.items())
    return {"parameters": [*parameters.split(), *optional], "item": item}


def _words(text: str, size: str | float, colour: str, **more: object) -> Apl:
    return {"type": "Words", "text": text, "size": size, "color": colour, **more}


def _sides(padding: str | float) -> Apl:
    return {"paddingLeft": units(padding), "paddingRight": units(padding)}


def _across(**more: object) -> Apl:
    return {"type": "Container", "direction": "row", **more}


def _centred(*items: Apl, **more: object) -> Apl:
    return {"type": "Container", **_FULL, "justifyContent": "center", "items": list(items), **more}


_WORDS = {
    "type": "Text",
    "fontSize": units("size"),
    "fontWeight": "700",
    "lineHeight": LINE_HEIGHT,
    "textAlign": "center",
    "textAlignVertical": "center",
}

# APL 1.4 has no coloured spans, so each word is a text of its own.
_LINK = {
    "type": "Frame",
    "position": "absolute",
    **_FULL,
    "borderRadius": units("bend"),
    "borderWidth": units("rim"),
    "item": _centred(
        _across(
            wrap="wrap",
            justifyContent="center",
            data="${words}",
            item=_words("${data[0]}", "${size}", "${data[1]}", shrink=1, **_sides("size*0.17")),
        ),
        **_sides("bend*0.25"),
    ),
}

_EMBLEM = {"type": "VectorGraphic", "position": "absolute", "source": "emblem", "scale": "best-fit"}

_JOINT = {
    "type": "Frame",
    "position": "absolute",
    "width": units(3),
    "height": units(JOINT_HEIGHT),
    "borderRadius": units(1.5),
    "borderWidth": units(0.5),
    "borderColor": Colour.INK,
    "backgroundColor": Colour.CREAM,
}

_BARS = _across(
    position="absolute",
    alignItems="end",
    data="${bars}",
    item={
        "type": "Frame",
        "grow": 1,
        "spacing": units(1),
        "height": "${data[0]+'%'}",
        "backgroundColor": "${data[1]}",
    },
)

_DAYS = _across(
    position="absolute",
    height=units(10),
    data="${days}",
    item={
        "type": "Frame",
        "width": units(1),
        "height": "100%",
        "grow": 1,
        "spacing": units(1),
        "borderRadius": units(2),
        "backgroundColor": f"${{data[1]?'{Colour.GOLD}':'{Colour.PANEL}'}}",
        "item": _words("${data[0]}", 5, f"${{data[1]?'{Colour.INK}':'{Colour.MIST}'}}", **_FULL),
    },
)

_HELD_LINKS = _across(
    when="${held.length}",
    height=units(LINKS_HEIGHT),
    data="${held}",
    item={
        "type": "Frame",
        "position": "absolute",
        "left": units("index*6"),
        "width": units(8.4),
        "height": units(4.6),
        "borderRadius": units(2.3),
        "borderWidth": units(0.9),
        "borderColor": "${trim}",
    },
)


def _entry(*second_line: Apl) -> Apl:
    """The panel binds `tall`, `small`, `large` and `fine` once for all its entries."""
    first_line = _across(
        alignItems="center",
        items=[
            _words("${name}", "${small}", "${ink}", textAlign="left", width=0, grow=1),
            _words("${figure}", "${large}", "${ink}", when="${figure}"),
        ],
    )
    return {
        "type": "Frame",
        "width": "100%",
        "height": units("tall"),
        "borderRadius": units(3),
        "spacing": units(ENTRY_GAP),
        "item": _centred(first_line, *second_line, **_sides(2)),
    }


_NOTE = _words("${note}", "${fine}", "${trim}", textAlign="left", when="${note}")

LAYOUTS = {
    "Words": _layout("size", _WORDS),
    "Line": _layout("size", {"type": "Words", "size": "${size}", "position": "absolute"}),
    "Emblem": _layout("", _EMBLEM),
    "Link": _layout("words size bend rim", _LINK),
    "Joint": _layout("", _JOINT),
    "Bars": _layout("bars", _BARS),
    "Days": _layout("days", _DAYS),
    "Item": _layout("name figure", _entry(), ink=Colour.CREAM),
    "TallEntry": _layout(
        "name figure note held trim", _entry(_NOTE, _HELD_LINKS), ink=Colour.CREAM
    ),
}


def _stroke(path: str, colour: str, width: int = 7) -> Apl:
    return {
        "type": "path",
        "pathData": path,
        "stroke": colour,
        "strokeWidth": width,
        "strokeLineCap": "round",
    }


def emblem(colour: Colour, broken: bool) -> Apl:
    """Two links, with the one between them whole or snapped."""
    links = "M22 12h26a18 18 0 0 1 0 36h-26a18 18 0 0 1 0-36z"
    links += "M102 12h26a18 18 0 0 1 0 36h-26a18 18 0 0 1 0-36z"
    between = "M48 30l20-5M82 35l20-5" if broken else "M48 30h54"
    strokes = [
        _stroke(links, colour),
        _stroke(between, Colour.INK, 13),
        _stroke(between, Colour.CREAM),
    ]
    if broken:
        strokes.append(_stroke("M73 14l-2-11M81 16l6-10M77 46l2 11M69 44l-6 10", Colour.GOLD, 3))
    return {"type": "AVG", "version": "1.1", "width": 150, "height": 60, "items": strokes}
