"""The real command under a pseudo-terminal, read off an emulated screen.

Only the countdown's clock is replaced, by a file that the test winds on: so nothing waits five
seconds, and a slow machine can never run out of time.
"""

import re
import sys
import termios
import time
import wave

import pexpect
import pyte
import pytest

from chain_game.alexa import clock

TWO = "play the chain game with Ann and Ben"
PATIENCE_SECONDS = 120
WITH_A_WOUND_CLOCK = """
import pathlib, runpy
from chain_game.devices.terminal import countdown
countdown.monotonic = lambda: float(pathlib.Path("clock").read_text())
runpy.run_module("chain_game", run_name="__main__")
"""
ROWS = 100  # so that nothing scrolls away
COUNTDOWN = r"[█░]{10} \ds"


class Terminal:
    def __init__(self, command, columns=80):
        self.folder = command.folder
        self.now = 0
        self.wind(0)
        self.screen = pyte.Screen(columns, ROWS)
        self.stream = pyte.Stream(self.screen)
        self.output = ""
        self.has_ended = False
        self.process = pexpect.spawn(
            sys.executable,
            ["-c", WITH_A_WOUND_CLOCK, "play", *command.box],
            cwd=self.folder,
            dimensions=(ROWS, columns),
            encoding="utf-8",
        )
        self.wait_for(r">\Z")

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    @property
    def prompt(self):
        return self.text.splitlines()[-1]

    @property
    def drawn(self):
        """What stands under the last thing that Alexa said."""
        return self.text.rpartition("Alexa  ")[2].partition("\n\n")[2]

    def wind(self, seconds):
        self.now += seconds
        (self.folder / "winding").write_text(str(self.now))
        (self.folder / "winding").replace(self.folder / "clock")

    def read(self):
        try:
            output = self.process.read_nonblocking(100_000, timeout=0.05)
        except pexpect.TIMEOUT:
            return
        except pexpect.EOF:
            self.has_ended = True
            return
        self.output += output
        self.stream.feed(output)

    def wait_until(self, has_happened):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            assert not self.has_ended and time.monotonic() < deadline, self.text
            self.read()

    def wait_for(self, pattern):
        self.wait_until(lambda: re.search(pattern, self.text))

    def wait_for_reply(self, action):
        replies = self.text.count("Alexa  ")
        action()
        self.wait_until(lambda: self.text.count("Alexa  ") > replies and self.is_asking)

    @property
    def is_asking(self):
        return bool(self.drawn) and self.prompt.endswith(">")

    def say(self, *lines):
        for line in lines:
            self.wait_for_reply(lambda line=line: self.process.send(f"{line}\r"))

    def remark(self, keys):
        """Waits to be asked afresh, since Alexa will not reply."""
        lines = self.text.count("    >  ")
        self.process.send(f"{keys}\r")
        self.wait_until(lambda: self.text.count("    >  ") > lines and self.is_asking)

    def stay_silent(self):
        self.wait_for_reply(lambda: self.wind(100))

    def leave(self, keys):
        self.process.send(keys)
        self.wait_until(lambda: self.has_ended)
        self.modes = termios.tcgetattr(self.process.child_fd)[3]
        return self.process.wait()


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    """Installs a sound player that runs a line of shell. No other is on the PATH."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(script):
        (folder / "aplay").write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        (folder / "aplay").chmod(0o755)

    return install


@pytest.fixture
def terminal(command, speaker, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("PROMPT_TOOLKIT_COLOR_DEPTH", raising=False)
    opened = []

    def open_one(**size):
        opened.append(Terminal(command, **size))
        return opened[-1]

    yield open_one
    for it in opened:
        it.process.close(force=True)


def links_of(player, drawn):
    return re.search(rf"{player}  .*", drawn)[0].count("●")


def test_a_whole_game_is_drawn(terminal):
    at = terminal()
    assert '"play chain words"' in at.drawn
    at.say(TWO, "truck stop", "stop sign")
    assert "fire truck → TRUCK stop → STOP sign" in at.drawn
    assert "▸ Ann" in at.drawn
    assert re.fullmatch(r"█{10} 5s Ann >", at.prompt)

    at.say("pass")
    assert (links_of("Ann", at.drawn), links_of("Ben", at.drawn)) == (4, 5)
    assert at.prompt == ">"
    at.say(*["ready", "pass"] * 8)
    assert re.search("Ben .* winner", at.drawn)
    assert at.leave("stop\r") == 0


def test_the_countdown_falls_once_there_has_been_time_to_read(terminal, family):
    reading = clock.duration(family(deck=["fire truck"], user="twin").start(TWO).heard.speech)
    at = terminal()
    at.say(TWO)
    at.wind(reading + 1.1)
    at.wait_for(r"█{8}░{2} 4s Ann >\Z")
    at.wind(3.8)
    at.wait_for(r"█░{9} 1s Ann >\Z")
    at.say("truck stop")
    assert "HONK" not in at.text
    assert "TRUCK stop" in at.drawn


def test_remarks_and_wrong_tries_cost_only_the_time_that_they_took(terminal, family):
    reading = clock.duration(family(deck=["fire truck"], user="twin").start(TWO).heard.speech)
    at = terminal()
    at.say(TWO)
    at.wind(reading + 2.1)
    replies = at.text.count("Alexa  ")
    at.remark("oh this is so hard isn't it")
    assert at.text.count("Alexa  ") == replies
    assert at.prompt.endswith(" 3s Ann >")

    at.say("ice cream", "hot dog", "banana split")
    assert (at.text.count("[buzz]"), links_of("Ann", at.drawn)) == (3, 5)
    assert at.prompt.endswith(" 3s Ann >")
    at.stay_silent()
    assert (at.text.count("[HONK!]"), links_of("Ann", at.drawn)) == (1, 4)


def test_typing_time_is_not_thinking_time(terminal):
    at = terminal()
    at.say(TWO)
    at.process.send("tr")
    at.wait_for(r"> tr\Z")
    at.wind(100)
    at.say("uck stop")
    assert "HONK" not in at.text
    assert "TRUCK stop" in at.drawn


def test_typed_words_are_not_mended_by_sound_as_piped_ones_are(terminal, command):
    piped = command.play(TWO, "fire plaice", options=("--user", "next door"))
    assert piped[-1]["table"]["combination"] == "fire place"
    at = terminal()
    at.say(TWO, "fire plaice")
    assert "[buzz]" in at.text
    assert at.prompt.endswith("Ann >")


def test_a_silence_brings_the_horn_and_then_there_is_no_hurry(terminal):
    at = terminal()
    at.say(TWO)
    at.process.send("\r")  # Enter alone is no answer, and does not stop the clock
    at.stay_silent()
    assert "[HONK!]" in at.text
    assert (links_of("Ann", at.drawn), at.prompt) == (4, ">")
    at.wait_until(lambda: "\a" in at.output)
    at.wind(1000)
    at.say("ready")
    assert at.text.count("[HONK!]") == 1
    assert (links_of("Ann", at.drawn), links_of("Ben", at.drawn)) == (4, 5)


def test_a_relaxed_player_has_no_countdown(terminal):
    at = terminal()
    at.say(TWO, "give Ann more time")
    assert at.prompt == "Ann >"
    at.wind(1000)
    at.say("truck stop")
    assert re.match(COUNTDOWN, at.prompt)
    assert links_of("Ann", at.drawn) == 5


def test_a_helped_player_is_encouraged_and_shown_no_clock(terminal):
    at = terminal()
    at.say(TWO, "Ann is six")
    assert re.search("▸ Ann .* helping hand", at.drawn)
    assert at.prompt == "Ann >"
    at.stay_silent()
    assert at.prompt == "Ann >"
    at.stay_silent()  # she offers to wait
    assert at.prompt == ">"
    assert "HONK" not in at.text
    assert links_of("Ann", at.drawn) == 5


def test_a_quick_game_tightens_and_its_clock_shortens(terminal):
    at = terminal()
    at.say("play a quick game with Ann and Ben", "truck stop", "stop sign", "sign language")
    assert ": quick game ─" in at.drawn
    assert "Use " not in at.drawn
    at.say("body language")
    assert "Use BODY. 5 seconds an answer." in at.drawn
    at.say("body guard", "guard dog", "dog house", "house boat")
    assert "Use BOAT. 4 seconds an answer." in at.drawn
    assert at.prompt.endswith(" 4s Ann >")


def test_a_saved_game_is_shown_at_the_launch(terminal, command):
    command.play(TWO, "pass", "stop")
    at = terminal()
    assert "── The Chain Game (saved) ─" in at.drawn
    assert links_of("Ann", at.drawn) == 4
    at.say("resume")
    assert "saved" not in at.drawn


def test_those_who_play_together_share_a_seat_and_chase_their_record(terminal):
    at = terminal()
    at.say("play the chain game together with Ann, Ben and Cy", "truck stop")
    assert re.search(r"▸ The team  ● ● ● +3\n  1 answer\n\n  The team: Ann, ▸Ben, Cy\n", at.drawn)
    assert at.prompt.endswith("Ben >")
    at.say("pass", "ready", "pass", "ready", "pass")
    assert "winner" not in at.drawn and "1 answer" in at.drawn
    at.say("yes", "fire drill")
    assert "1 answer  record 1" in at.drawn
    at.say("drill bit")
    assert "2 answers  ★ a record" in at.drawn


def test_the_players_so_far_and_the_house_rules_are_shown(terminal):
    at = terminal()
    at.say("play the chain game", "Ann", "Max", "Max is six")
    assert "Players: Ann, Max\nHouse rules: A helping hand for Max." in at.drawn


def test_a_clue_stays_in_view_until_its_word_is_found(terminal):
    at = terminal(columns=40)
    at.say("play chain words with Ann and Ben", "top", "give me a clue")
    assert "\n  FIRE ______: It's the big red vehicle\n    that carries" in at.drawn
    at.say("truck")
    assert "vehicle" not in at.drawn


def test_the_horn_goes_to_a_sound_player(terminal, speaker, tmp_path):
    speaker('cp "$1" heard.wav')
    at = terminal()
    at.say(TWO, "pass")
    at.leave("stop\r")
    with wave.open(str(tmp_path / "heard.wav")) as horn:
        assert 0.5 < horn.getnframes() / horn.getframerate() < 2
        assert any(horn.readframes(1000))
    assert "\a" not in at.output


def test_the_bell_stands_in_for_a_player_that_fails(terminal, speaker):
    speaker("echo no sound card >&2; exit 1")
    at = terminal()
    at.say(TWO, "pass")
    at.leave("stop\r")
    assert at.output.count("\a") == 1
    assert "sound card" not in at.output


def test_chain_words_is_a_column_with_gaps_and_hints(terminal):
    at = terminal()
    at.say("play chain words with Ann and Ben", "truck", "hint")
    column = r"FIRE .*\n +TRUCK .*\n +\? _+  [DRIVE]\n +\? _+\n +BELT\n"
    assert re.search(column, at.drawn)
    assert sorted(re.findall(r"(?:Ann|Ben) +(\d+)", at.drawn)) == ["0", "10"]

    at.stay_silent()  # a link is picked, and the guess is still to come
    assert "TRUCK" in at.drawn
    assert at.drawn.count("? _") == 1
    assert re.fullmatch(r"█{10} 8s Ann >", at.prompt)


def test_secrets_are_typed_unseen_until_the_reveal(terminal):
    at = terminal()
    at.say("play chain words with Ann and Ben", "truck", "driver", "seat")
    assert "Clue: " in at.drawn
    assert "hidden" in at.prompt
    at.say("seventeen", "pickle")
    at.process.send("\x1b[A")  # there is no history to go back through
    assert not re.search(r"seventeen|pickle|\*", at.output, re.IGNORECASE)
    at.say("butter")
    assert "PICKLE, wrong" in at.drawn
    assert "BUTTER, right" in at.drawn
    assert re.search(r"[+-]17\b", at.drawn)


def test_a_secret_typed_too_late_is_still_unseen(terminal):
    at = terminal()
    at.say("play chain words with Ann and Ben", "truck", "driver", "seat")
    at.stay_silent()
    at.remark("seventeen")
    assert "seventeen" not in at.output


def test_a_solo_chain_ends_on_the_dashboard(terminal):
    at = terminal()
    at.say("play solo chain words", "hint", "truck", "driver", "seat")
    assert re.search(r"FIRE to BELT: 990 \(par \d+\)", at.text)
    assert "winner" not in at.text
    assert "\n  Streak: 1 day\n" in at.text
    assert "\n🟨" in at.text  # with no margin to copy


def test_a_wager_of_nothing_has_no_sign(terminal):
    at = terminal()
    at.say("play chain words with Ann and Ben", "truck", "driver", "seat", "zero", "pickle")
    at.say("butter")
    assert "PICKLE, wrong, no wager" in at.drawn
    assert "BUTTER, right, no wager" in at.drawn


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_leaving_saves_the_game_and_restores_the_terminal(terminal, command, key):
    at = terminal()
    at.say(TWO, "truck stop")
    assert at.leave(key) == 0
    assert at.modes & termios.ECHO and at.modes & termios.ICANON and at.modes & termios.ISIG
    assert not at.screen.cursor.hidden
    assert "Traceback" not in at.output
    table = command.play("resume")[-1]["table"]
    assert (table["turn"], table["combination"]) == ("Ben", "truck stop")
    assert table["links"] == {"Ann": 5, "Ben": 5}


def test_leaving_after_a_horn_still_pays_for_it(terminal, command):
    at = terminal()
    at.say(TWO)
    at.stay_silent()
    assert at.leave("\x03") == 0
    assert command.play("resume")[-1]["table"]["links"] == {"Ann": 4, "Ben": 5}


@pytest.mark.parametrize("no_color", [False, True])
def test_no_color(terminal, monkeypatch, no_color):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    at = terminal()
    at.say(TWO, "truck stop", "pass")
    colours = {cell.fg for row in at.screen.buffer.values() for cell in row.values()}
    assert (colours == {"default"}) == no_color


def test_pasted_control_codes_stay_text(terminal):
    at = terminal()
    at.say(TWO)
    at.remark("\x1b[200~\x1b]0;owned\x07\x9b2J\N{RIGHT-TO-LEFT OVERRIDE}\nhello\x1b[201~")
    assert not any(code in at.output for code in ("\x1b]", "\x07", "\x9b"))
    assert "\N{RIGHT-TO-LEFT OVERRIDE}" not in at.text
    assert "hello" in at.text


def test_a_narrow_screen_keeps_the_end_of_the_chain(terminal):
    at = terminal(columns=32)
    at.say(TWO, "truck stop", "stop sign", "sign language")
    assert "\n  STOP sign → SIGN language\n" in at.drawn
