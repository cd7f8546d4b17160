"""SSML as a device would play it: words, sounds and pauses."""

from collections.abc import Iterator
from xml.etree import ElementTree

from chain_game.alexa.ssml import SOUND_SOURCES
from chain_game.language.speech import Part, Pause, Sound, Speech

_SOUNDS = {source: sound for sound, source in SOUND_SOURCES.items()}


def played(ssml: str) -> Speech:
    """Raises ParseError if it is not well formed."""
    speech: list[Part] = []
    for part in _parts(ElementTree.fromstring(ssml)):
        if isinstance(part, str) and speech and isinstance(speech[-1], str):
            speech[-1] += part
        else:
            speech.append(part)
    return tuple(part for part in speech if not isinstance(part, str) or part.strip())


def _parts(element: ElementTree.Element) -> Iterator[str | Sound | Pause]:
    if element.tag == "audio":
        yield _SOUNDS[element.attrib["src"]]
    elif element.tag == "break":
        yield Pause(int(element.attrib["time"].removesuffix("ms")) / 1000)
    yield element.text or ""
    for child in element:
        yield from _parts(child)
        yield child.tail or ""
