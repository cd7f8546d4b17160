"""SSML as a device would play it: words, sounds and pauses."""

from collections.abc import Iterator
from xml.etree import ElementTree

from chain_game.language.en.aloud import respelling_of
from chain_game.language.speech import Part, Pause, Pronounced, Sound, Speech, aloud

# What Amazon's catalogue says of each clip. The skill has its own figures, which may be wrong.
_CATALOGUE = {
    "alarms/air_horns/air_horn_01": (Sound.HORN, 1.57),
    "ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01": (Sound.BUZZ, 0.58),
    "alarms/beeps_and_bloops/bell_01": (Sound.DING, 0.57),
    "ui/gameshow/amzn_ui_sfx_gameshow_bridge_01": (Sound.OPENING, 2.66),
    "musical/amzn_sfx_trumpet_bugle_03": (Sound.FANFARE, 2.11),
    "clocks/ticks/ticks_01": (Sound.TICKING, 6.48),
}
_LIBRARY = "soundbank://soundlibrary/"
_SECONDS = dict(_CATALOGUE.values())
_CHARACTERS_A_SECOND = 17


def seconds_to_play(speech: Speech, speech_rate: float = 1) -> float:
    sounds = sum(_SECONDS[part] for part in speech if isinstance(part, Sound))
    pauses = sum(part.seconds for part in speech if isinstance(part, Pause))
    return sounds + pauses + len(aloud(speech)) / _CHARACTERS_A_SECOND / speech_rate


def played(ssml: str) -> Speech:
    """Raises ParseError if it is not well formed."""
    speech: list[Part] = []
    for part in _parts(ElementTree.fromstring(ssml)):
        if isinstance(part, str) and speech and isinstance(speech[-1], str):
            speech[-1] += part
        else:
            speech.append(part)
    # A space may be all that stands between two marked words.
    return tuple(
        part
        for before, part in zip((None, *speech), speech, strict=False)
        if not isinstance(part, str) or part.strip() or (isinstance(before, Pronounced) and part)
    )


def _parts(element: ElementTree.Element) -> Iterator[Part]:
    if element.tag in ("sub", "phoneme"):
        said = element.get("alias") or respelling_of(element.attrib["ph"])
        yield Pronounced(element.text or "", said)
        return
    if element.tag == "audio":
        yield _CATALOGUE[element.attrib["src"].removeprefix(_LIBRARY)][0]
    elif element.tag == "break":
        yield Pause(int(element.attrib["time"].removesuffix("ms")) / 1000)
    yield element.text or ""
    for child in element:
        yield from _parts(child)
        yield child.tail or ""
