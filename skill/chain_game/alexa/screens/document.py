"""A screen as an APL 1.4 document that imports nothing."""

from chain_game.alexa.screens.layouts import LAYOUTS, RESOURCES, Apl, units
from chain_game.alexa.screens.panel import listed
from chain_game.alexa.screens.parts import Colour, Screen
from chain_game.alexa.screens.stage import graphics, stacked


def document(screen: Screen) -> Apl:
    stage, disc = stacked(screen.stage, is_round=False), stacked(screen.disc, is_round=True)
    squares = [_square(disc) | {"when": "${@round}"}, _square(stage) | {"when": "${!@round}"}]
    items: list[Apl] = [
        {
            "type": "Container",
            "grow": 1,
            "alignItems": "center",
            "justifyContent": "center",
            "items": squares,
        }
    ]
    used = {"Words"} | {it.get("item", it)["type"] for it in stage + disc}
    if screen.panel and screen.panel.entries:
        panel = listed(screen.panel)
        items.append(panel)
        used |= {it["type"] for it in panel["item"]["items"]}
    root = {
        "type": "Container",
        "width": "100vw",
        "height": "100vh",
        "direction": "${@upright?'column':'row'}",
        "items": items,
    }
    return {
        "type": "APL",
        "version": "1.4",
        "background": Colour.INK,
        "resources": RESOURCES,
        "graphics": graphics([*screen.stage, *screen.disc]),
        "layouts": {name: layout for name, layout in LAYOUTS.items() if name in used},
        "mainTemplate": {"item": root},
    }


def _square(items: list[Apl]) -> Apl:
    return {
        "type": "Container",
        "width": units(100),
        "height": units(100),
        "alignItems": "center",
        "items": items,
    }
