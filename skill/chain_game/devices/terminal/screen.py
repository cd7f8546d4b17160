"""What has been said, scrolling up a terminal."""

import re
import textwrap
from collections.abc import Iterable

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import Output

from chain_game.devices.terminal.drawing import STYLE
from chain_game.devices.terminal.lines import Line
from chain_game.devices.text import CAPTIONS, SECRET, captioned, printable, report_lines
from chain_game.host.view import Table
from chain_game.language.speech import Speech

_WIDEST = 100
_MARGIN = 7  # room for a speaker's name
_SOUND_STYLES = {caption: f"class:{sound.value}" for sound, caption in CAPTIONS.items()}
_CAPTION = re.compile(f"({'|'.join(map(re.escape, _SOUND_STYLES))})")


class Canvas:
    def __init__(self, output: Output) -> None:
        self.output = output

    @property
    def width(self) -> int:
        return min(self.output.get_size().columns - 1, _WIDEST)

    def show_reply(self, speech: Speech, table: Table) -> None:
        """A report comes first, since a long one would push her words off the screen."""
        self.show([("", line)] for line in report_lines(table))
        self._show_said("Alexa", captioned(speech), "class:alexa")

    def show_answer(self, words: str, table: Table) -> None:
        self._show_said(">", SECRET if table.secret else printable(words), "class:player")

    def show(self, lines: Iterable[Line]) -> None:
        if text := joined(lines):
            print_formatted_text(text, style=STYLE, output=self.output)

    def _show_said(self, speaker: str, words: str, style: str) -> None:
        rows = textwrap.wrap(words, max(1, self.width - _MARGIN))
        self.show(
            [
                (style, f"{'' if number else speaker:>{_MARGIN - 2}}  "),
                *((_SOUND_STYLES.get(piece, ""), piece) for piece in _CAPTION.split(row)),
            ]
            for number, row in enumerate(rows)
        )


def joined(lines: Iterable[Line]) -> FormattedText:
    pieces: Line = []
    for line in lines:
        pieces += [*((style, printable(text)) for style, text in line), ("", "\n")]
    return FormattedText(pieces[:-1])
