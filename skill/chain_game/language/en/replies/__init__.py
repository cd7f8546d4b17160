"""All that Alexa says, as data.

A line is a template, or several to take turns with. `{horn}` and the other sounds' names play
them. A key ending in `@brief` or `@chatty` is for that style of hosting, one ending in
`@alexa` for when the player named is Alexa herself, and one in `@own clock` for a device that keeps
its own time.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from string import Formatter

from chain_game.language.en.replies import (
    chain_game,
    chain_words,
    guidance,
    habit,
    hosting,
    house,
    table,
)
from chain_game.language.speech import Letters, Part, Sound, Speech

LINES = (
    table.LINES
    | chain_game.LINES
    | chain_words.LINES
    | house.LINES
    | guidance.LINES
    | hosting.LINES
    | habit.LINES
)
_FRAGMENTS = chain_words.FRAGMENTS | habit.FRAGMENTS
_MOST_TIMES = 3
_VARIED = {key.partition("@")[0] for key, it in LINES.items() if not isinstance(it, str)}
_SOUNDS = {sound.value: sound for sound in Sound}


def line(key: str, voices: Sequence[str], times_said: int, values: Mapping[str, object]) -> Speech:
    """Values go in after the template is parsed, so a player's text can never be a sound."""
    wording = next((LINES[it] for voice in voices if (it := f"{key}@{voice}") in LINES), LINES[key])
    if (
        not isinstance(wording, str)
        and times_said >= _MOST_TIMES * len(wording)
        and "alexa" not in voices
    ):
        wording = LINES.get(
            f"{key}@brief", wording
        )  # they have heard every way of saying it enough
    template = wording if isinstance(wording, str) else wording[times_said % len(wording)]
    parts: list[Part] = []
    for text, field in _parsed(template):
        parts += [text] if text else []
        if field:
            parts += _spoken(_SOUNDS.get(field) or values[field])
    return (
        _as_sentence(parts)
        if key not in _FRAGMENTS and not key.startswith("award.")
        else tuple(parts)
    )


def has_variants(key: str) -> bool:
    return key in _VARIED


@cache
def _parsed(template: str) -> list[tuple[str, str | None]]:
    return [(text, field) for text, field, _, _ in Formatter().parse(template)]


def _spoken(value: object) -> Speech:
    if isinstance(value, tuple):
        return value
    return (value if isinstance(value, Sound | Letters) else str(value),)


def _as_sentence(parts: list[Part]) -> Speech:
    for at, part in enumerate(parts):
        if isinstance(part, str) and (text := part.lstrip()):
            parts[at] = text[0].upper() + text[1:]
            break
    return (*parts, " ") if parts else ()


def for_game(key: str, kind: str | None) -> str:
    """A game may have its own wording of a shared line."""
    return own if (own := f"{key}.{kind}") in LINES else key
