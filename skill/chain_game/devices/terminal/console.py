"""A screen with a keyboard."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import Output, create_output

from chain_game.devices.terminal import drawing
from chain_game.devices.terminal.countdown import Countdown
from chain_game.devices.terminal.drawing import STYLE
from chain_game.devices.terminal.screen import Canvas, joined
from chain_game.host.view import Table

_TICK_SECONDS = 0.1


class Console(Canvas):
    def __init__(self, keyboard: Input, output: Output) -> None:
        super().__init__(output)
        self._keyboard = keyboard

    def ring_bell(self) -> None:
        self.output.bell()

    def ask(self, table: Table, countdown: Countdown | None) -> str:
        """Raises TimeoutError when time runs out, and KeyboardInterrupt or EOFError to leave."""
        # Each question has its own session, so that no history can recall a secret.
        session: PromptSession[str] = PromptSession(
            lambda: joined([*drawing.table(table, self.width), drawing.prompt(table, countdown)]),
            style=STYLE,
            key_bindings=_enter_needs_words(),
            input_processors=[_Unseen()] if table.secret else None,
            erase_when_done=True,
            input=self._keyboard,
            output=self.output,
        )
        if countdown is None:
            return session.prompt()

        def start_ticking() -> None:
            session.app.create_background_task(_tick(session.app, countdown))

        session.default_buffer.on_text_changed += lambda _: countdown.stop()
        return session.prompt(pre_run=start_ticking)


@contextmanager
def open_console() -> Iterator[Console]:
    # Nothing here needs to ask the terminal where its cursor is, and not all of them answer.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    keyboard = create_input()
    # Raw between questions too: keys typed early are not echoed, and Ctrl-C waits for the save.
    with keyboard.raw_mode():
        yield Console(keyboard, create_output())


class _Unseen(Processor):
    """Shows nothing at all, since a row of stars would give away the size of a wager."""

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        return Transformation([], source_to_display=lambda _: 0, display_to_source=lambda _: 0)


def _enter_needs_words() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("enter")
    def enter(event: KeyPressEvent) -> None:
        if event.current_buffer.text.strip():
            event.current_buffer.validate_and_handle()

    return bindings


async def _tick(app: Application[str], countdown: Countdown) -> None:
    while not countdown.has_run_out:
        app.invalidate()
        await asyncio.sleep(_TICK_SECONDS)
    if not app.is_done:
        app.exit(exception=TimeoutError)
