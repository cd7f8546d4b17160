"""`chain-game play` with piped text prints a transcript."""

import pytest

TWO = "play the chain game with Ann and Ben"


def transcript(command, *lines):
    out, err = command.run("play", *command.box, lines=lines)
    assert not err
    return out.splitlines()


def test_it_reads_like_a_script(command):
    lines = [
        line.strip() for line in transcript(command, TWO, "@2 truck stop", "", "ready", "", "")
    ]
    assert ["Alexa" if line.startswith("Alexa: ") else line for line in lines] == [
        *["Alexa", f"> {TWO}"],
        *["Alexa", "(links: Ann 5, Ben 5)", "> truck stop"],
        *["Alexa", "> (silence)"],
        *["Alexa", "> ready"],
        *["Alexa", "(links: Ann 5, Ben 4)", "> (silence)"],
        *["Alexa", "> (silence)"],
        *["(links: Ann 5, Ben 3)", "(The session closed in silence.)"],
    ]
    assert sum("[HONK!]" in line for line in lines) == 2


def test_secrets_are_left_out(command):
    opening = ["play chain words with Ann and Ben", "truck", "driver", "seat"]
    text = "\n".join(transcript(command, *opening, "wager seventeen", "pickle"))
    assert text.count("> (in secret)") == 2
    assert text.count("[ticking]") == 1
    assert not any(secret in text for secret in ("seventeen", "17", "pickle"))


@pytest.mark.parametrize(("encoding", "squares"), [("utf-8", "🟨🟩🟩"), ("ascii", "YGG")])
def test_a_solo_chain_ends_on_lines_to_share(command, monkeypatch, encoding, squares):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    lines = transcript(command, "play solo as Ann", "hint", "truck", "driver", "seat", "")
    assert lines.count("  Streak: 1 day") == 1
    assert lines[lines.index(squares) - 1].startswith("990 (par ")


def test_the_words_that_they_got_stuck_on_are_listed(command):
    lines = transcript(command, TWO, "pass", "ready", "pass", "which words did we get stuck on")
    assert lines[lines.index("Stuck on:") + 1] == "  fire truck: 2 times (Ben, Ann)"


def test_no_control_code_is_passed_on(command):
    lines = transcript(command, "play the chain game with A\x1b[2Jnn and B\x9b1men", "\x07\x08hi")
    assert len(lines) >= 5
    assert all(map(str.isprintable, lines))


def test_what_the_output_cannot_encode_is_replaced(command, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert (
        "(links: Zo? 5, Ben 5)" in transcript(command, "play the chain game with Zoë and Ben")[-1]
    )
