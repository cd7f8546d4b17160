"""H10: how a pasted list or a file would be read. Nothing is kept, and no other page is told."""

from typing import Literal

from msgspec import Struct
from werkzeug.exceptions import BadRequest

from chain_game.content import own_files

MOST_LIST_BYTES = own_files.MOST_BYTES
TOO_LONG = f"That list is too large. The limit is {MOST_LIST_BYTES:,} bytes."

Contents = Literal["cards", "chains"]


class PreviewLine(Struct, frozen=True):
    number: int
    fate: str
    text: str
    written: str


class Preview(Struct, frozen=True):
    text: str  # so that a file's lines can be mended on the page
    lines: list[PreviewLine]


def preview(saved: bytes, contents: Contents) -> Preview:
    try:
        text = own_files.text_of(saved)
    except own_files.BadFile as error:
        cause = str(error)
        raise BadRequest(cause[:1].upper() + cause[1:]) from error
    written = text.splitlines()
    lines = own_files.read_lines(text, contents)
    return Preview(text, [PreviewLine(*it, written[it.number - 1]) for it in lines])
