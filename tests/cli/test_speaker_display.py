"""What the speaker leaves on a terminal, read off an emulated screen. No sound is needed."""

import io

import pyte
import pytest
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from chain_game.devices.speaker import display

ROWS, COLUMNS = 100, 50


@pytest.fixture
def shown(family, monkeypatch):
    """Plays the lines, and gives the screen."""
    written = io.StringIO()
    output = Vt100_Output(written, lambda: Size(ROWS, COLUMNS), term="xterm")
    monkeypatch.setattr(display, "create_output", lambda: output)
    monkeypatch.setattr(display.os, "isatty", lambda _: True)
    monkeypatch.setenv("TERM", "xterm")

    def play(*lines):
        home = family(deck=["fire truck"], chains=["fire truck driver seat belt"])
        home.echo.keep_time()
        it = display.open_display(as_json=False)
        it.show_reply(home.launch())
        for line in lines:
            it.show_listening()
            it.show_heard(line)
            it.show_reply(home.say(line))
        screen = pyte.Screen(COLUMNS, ROWS)
        screen.set_mode(pyte.modes.LNM)
        pyte.Stream(screen).feed(written.getvalue())
        return "\n".join(row.rstrip() for row in screen.display)

    return play


def test_one_drawing_shows_the_team_its_score_and_whose_turn_it_is(shown):
    team = "play the chain game together with Alexandra, Benjamin, Christopher and Max"
    text = shown(team, "Max is six", "truck stop")
    assert "1 answer\n" in text
    assert "Alexandra, ▸Benjamin, Christopher, Max (helping hand)" in " ".join(text.split())
    assert text.count("── The Chain Game") == 1
    assert "Listening" not in text
    assert ">  truck stop" in text


def test_the_pressure_is_written_since_there_is_no_countdown(shown):
    chain = ["truck stop", "stop sign", "sign language", "body language", "body guard"]
    text = shown(
        "play a quick game with Ann and Ben", *chain, "guard dog", "dog house", "house boat"
    )
    assert "Use BOAT. 4 seconds an answer." in text


def test_a_solo_chain_ends_on_its_par_and_has_no_winner(shown):
    text = shown("play solo chain words as Ann", "truck", "driver", "seat")
    assert "game over" in text
    assert "  par " in text
    assert "win" not in text
