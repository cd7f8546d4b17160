"""`chain-game play --json`, as docs/command-line.md promises it."""

import json
import re
import time
from datetime import datetime
from pathlib import Path

import pytest

from certification import every_question

TWO = "play the chain game with Ann and Ben"
MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


def stamp(line):
    return datetime.fromisoformat(line["request"]["request"]["timestamp"]).timestamp()


def test_the_launch_is_one_line_with_real_envelopes_at_the_real_time(command):
    before = time.time()
    (launch,) = command.play()
    assert set(launch) == {"speech", "horn", "listening", "request", "response", "table"}
    assert launch["request"]["request"]["type"] == "LaunchRequest"
    assert int(before) <= stamp(launch) <= time.time()
    assert launch["table"] == launch["response"]["sessionAttributes"]["table"]
    assert launch["speech"] and "<" not in launch["speech"]
    assert (launch["horn"], launch["listening"]) == (False, True)
    assert (launch["table"]["turn"], launch["table"]["winners"]) == (None, [])


def test_the_manual_names_every_key(command):
    (launch,) = command.play()
    first_cells = re.findall(r"^\|(.*?)\|", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    documented = re.findall(r"`(\w+)`", "".join(first_cells))
    assert {*launch, *launch["table"], *launch["table"]["lobby"]} <= set(documented)


def test_the_manual_names_every_question_and_what_it_expects():
    section = MANUAL.read_text(encoding="utf-8").partition("### Questions")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?`) \| `(\w+)` \|", section, re.MULTILINE)
    documented = {name: kind for names, kind in rows for name in re.findall(r"\w+", names)}
    asked = {name.partition(".")[0]: it.kind for name, it in every_question().items()}
    del asked["offer"]  # it is shown as "ready"
    assert documented == {"asking": "expects", "link": asked["guess"], **asked}


def test_each_line_is_answered_before_the_next_is_sent(command):
    with command.start("play", "--json") as process:
        assert json.loads(process.stdout.readline())["listening"]
        process.stdin.write(b"stop\n")
        process.stdin.flush()
        assert not json.loads(process.stdout.readline())["listening"]
        assert process.wait() == 0  # with its input still open


def test_a_whole_chain_game(command):
    _, card, answer, *_, last = command.play(
        "play the chain game with Cy, Ann and Ben", "truck stop", *["pass", "ready"] * 10, "pass"
    )
    assert card["table"]["asking"] == "combination"
    assert list(card["table"]["links"].items()) == [("Cy", 5), ("Ann", 5), ("Ben", 5)]
    assert (card["table"]["turn"], card["table"]["combination"]) == ("Cy", "fire truck")
    assert (answer["table"]["turn"], answer["table"]["combination"]) == ("Ann", "truck stop")
    assert last["horn"]
    assert last["table"]["links"] == {"Cy": 2, "Ann": 0, "Ben": 2}
    *_, end = command.play("resume", "pass")
    assert end["table"]["winners"] in (["Cy"], ["Ben"])


def test_a_compound_is_given_as_its_words(command):
    assert command.play(TWO, "campfire")[-1]["table"]["combination"] == "camp fire"


def test_a_silence_is_the_reprompt_and_sends_nothing(command):
    _, card, silence, ready = command.play(TWO, "", "ready")
    assert silence["horn"] and silence["listening"] and silence["speech"]
    assert (silence["request"], silence["response"]) == (None, None)
    assert silence["table"] == card["table"]
    assert ready["table"]["links"] == {"Ann": 4, "Ben": 5}


def test_a_second_silence_ends_the_session(command):
    _, _, _, closed = command.play(TWO, "", "  ", "never read")
    assert (closed["speech"], closed["horn"], closed["listening"]) == ("", False, False)
    assert closed["request"]["request"]["reason"] == "EXCEEDED_MAX_REPROMPTS"
    assert command.play("resume")[-1]["table"]["links"] == {"Ann": 4, "Ben": 5}


@pytest.mark.parametrize(
    ("line", "horn", "listening", "bens_links"),
    [
        ("@0 stop sign", False, True, 5),
        ("@4.5\tstop sign", False, True, 5),
        ("@7.9 stop sign", True, True, 4),
        ("@10 stop sign", True, True, 4),
        ("@12345678 stop sign", True, False, 4),
    ],
)
def test_a_line_can_be_said_late(command, line, horn, listening, bens_links):
    last = command.play(TWO, "truck stop", line)[-1]
    assert (last["horn"], last["listening"]) == (horn, listening)
    assert last["table"]["links"] == {"Ann": 5, "Ben": bens_links}


def test_a_match_of_chain_words(command):
    lines = command.play(
        "play chain words with Ann and Ben", "top", "hint", "truck", "driver", "seat"
    )
    _, first, picked, missed, solved, *_ = (line["table"] for line in lines)
    assert (first["asking"], picked["asking"]) == ("link", "guess")
    assert first["chain"] == ["fire", None, None, None, "belt"]
    assert first["scores"] == {"Ann": 0, "Ben": 0}
    assert missed["turn"] != first["turn"]
    assert missed["hints"][1] in set("truck")
    assert solved["chain"][1] == "truck"
    assert solved["hints"] == [None] * 5
    assert solved["scores"] == {first["turn"]: 0, missed["turn"]: 10}


def test_the_final_chain_is_hidden_while_wagers_are_taken(command):
    opening = ["play chain words with Ann and Ben", "truck", "driver", "seat"]
    *_, wagers, final, _, end = command.play(*opening, "wager twenty", "butter", "butter")
    leader = wagers["table"]["turn"]
    assert (wagers["table"]["asking"], wagers["table"]["chain"]) == ("wager", [None] * 3)
    assert final["table"]["chain"] == ["peanut", None, "knife"]
    assert end["table"]["winners"] == [leader]
    assert end["table"]["scores"][leader] == wagers["table"]["scores"][leader] + 20


@pytest.mark.parametrize(
    ("phrase", "asking", "seats"),
    [
        ("play the chain game with Ann, Ben and Cy", "combination", 3),
        ("play the chain game against Alexa", "combination", 2),
        ("play chain words with Ann and Ben", "link", 2),
        ("play solo chain words as Ann", "link", 1),
        ("resume", "combination", 2),
    ],
)
def test_these_lead_to_a_turn_even_with_a_game_on_offer(command, phrase, asking, seats):
    command.play(TWO)
    table = command.play(phrase)[-1]["table"]
    assert table["asking"] == asking
    assert len(table["links"] or table["scores"]) == seats


def test_each_user_is_a_household(command):
    command.play(TWO, options=["--user", "Müller"])
    assert command.play(options=["--user", "Müller"])[0]["table"]["asking"] == "resume"
    assert command.play()[0]["table"]["asking"] == "game"


def test_a_seed_repeats_the_shuffle(command):
    def cards(seed, user):
        lines = command.json("play", "--seed", seed, "--user", user, lines=[TWO, "pass", "ready"])
        return [line["table"]["combination"] for line in lines]

    assert cards("7", "a") == cards("7", "b") != cards("-8", "c")


def test_only_a_screen_is_sent_a_display(command):
    def directives(*options):
        return command.play(options=options)[0]["response"]["response"].get("directives")

    assert directives("--screen")
    assert not directives()


def test_the_locale_is_sent(command):
    (launch,) = command.play(options=["--locale", "en-GB"])
    assert launch["request"]["request"]["locale"] == "en-GB"


@pytest.mark.parametrize(
    "odd",
    [
        b"\xff\xfe\x80 \xc3",
        b"\x00\x1b[2J\x07",
        b"@ @x @-1",
        b"one\rtwo",
        "\N{LINE SEPARATOR}🔥".encode(),
        b"la " * 2_000,
        b"a" + b" " * 2_000 + b"b",
        b"x" * 2_500_000,
    ],
    ids=lambda odd: repr(odd[:12]),
)
def test_an_odd_line_gets_one_answer_and_costs_nothing(command, odd):
    _, _, answer, last = command.play("truck stop", raw=TWO.encode() + b"\n" + odd + b"\n")
    assert not answer["horn"]
    assert (last["table"]["combination"], last["table"]["links"]) == (
        "truck stop",
        {"Ann": 5, "Ben": 5},
    )


def test_a_windows_file_with_no_last_line_end_is_played(command):
    *_, silence, ready = command.play(raw=f"\N{BYTE ORDER MARK}{TWO}\r\n\r\nready".encode())
    assert silence["horn"]
    assert ready["table"]["links"] == {"Ann": 4, "Ben": 5}
