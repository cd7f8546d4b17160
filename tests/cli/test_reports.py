"""`judge`, `guess`, `results` and `rulings`."""

import json
import re
import sqlite3
import time
from contextlib import closing

import pytest

from screens.scenes import play_the_day_s_chain

DAY = 24 * 60 * 60
SOLO = ["play solo chain words", "truck", "driver", "seat"]


def test_judge_gives_each_verdict_in_json(command):
    asked = [
        ("fire truck", "um truck stop", "accepted"),
        ("fire", "campfire", "accepted"),
        ("fire truck", "truck", "unsure"),
        ("fire truck", "ice cream", "no_link"),
        ("fire truck", "fire truck", "repeated"),
        ("fire truck", "truck banana", "unknown"),
        ("", "", "unsure"),
        ("\ud800", "\x00\ud800", "unsure"),
        ("fire truck", "truck " * 50_000, "unsure"),
    ]
    lines = [json.dumps({"previous": it, "heard": heard, "id": 1}) for it, heard, _ in asked]
    answers = command.json("judge", lines=lines)
    assert [answer["verdict"] for answer in answers] == [verdict for *_, verdict in asked]
    assert answers[0] == {"verdict": "accepted", "combination": "truck stop"}
    assert answers[1]["combination"] == "camp fire"
    assert answers[2]["combination"] is None


def test_guess_gives_each_verdict_in_json(command):
    asked = {
        "h o u s e": "right",
        "house": "right",
        "mouse": "wrong",
        "h o u": "unsure",
        "": "unsure",
        "\ud800": "unsure",
        "house " * 50_000: "unsure",
    }
    lines = [json.dumps({"answer": "house", "heard": heard}) for heard in asked]
    assert command.json("guess", lines=lines) == [{"verdict": it} for it in asked.values()]


def test_arguments_can_be_answered_in_json(command):
    assert command.json("judge", "fire truck", "tow truck")[0]["combination"] == "tow truck"
    assert command.json("guess", "house", "house") == [{"verdict": "right"}]


@pytest.mark.parametrize(("name", "key"), [("judge", "previous"), ("guess", "answer")])
def test_a_bad_line_gets_an_error_in_its_place(command, name, key):
    good = json.dumps({key: "house", "heard": "house"})
    bad = [
        "{",
        "[]",
        '{"heard": "x"}',
        f'{{"{key}": 1, "heard": "x"}}',
        "[" * 100_000,
        good * 99_999,
    ]
    out, err = command.run(name, "--json", raw=b"\xff\n", lines=[*bad, "", good], status=1)
    *errors, last = map(json.loads, out.splitlines())
    assert [it["error"].split(":")[0] for it in errors] == [f"line {n}" for n in range(1, 8)]
    assert "longer than 1,000,000" in errors[-1]["error"]
    assert len(err.splitlines()) == len(errors)
    assert "verdict" in last


@pytest.mark.parametrize(("name", "key"), [("judge", "previous"), ("guess", "answer")])
def test_each_line_is_answered_before_the_next_is_sent(command, name, key):
    with command.start(name, "--json") as process:
        process.stdin.write(json.dumps({key: "house", "heard": "house"}).encode() + b"\n")
        process.stdin.flush()
        assert "verdict" in json.loads(process.stdout.readline())


def explained(command, *arguments):
    out, _ = command.run(*arguments)
    return {label: fact.strip() for label, fact in (it.split(":", 1) for it in out.splitlines())}


def test_judge_explains(command):
    facts = explained(command, "judge", "fire truck", "um, truck stop")
    assert facts.pop("Known from")
    assert facts == {"Verdict": "accepted", "Taken as": "truck stop", "Link word": "truck"}
    assert "link word" in explained(command, "judge", "fire truck", "truck")["Because"]


def test_guess_explains(command):
    facts = explained(command, "guess", "house", "h o u s e")
    assert facts == {"Verdict": "right", "Heard as": "a spelling of HOUSE"}


def test_results_change_as_others_play_and_never_name_them(command):
    assert "No solo results" in command.run("results")[0]
    command.play("this is Ann", *SOLO)
    assert "FIRE to BELT: 1000, the first to play it" in command.run("results")[0]

    command.play("this is Zed", SOLO[0], "hint", *SOLO[1:], options=["--user", "next door"])
    out, _ = command.run("results")
    assert out.startswith("Ann: 1 chain, 100% on average")
    assert "1000, 1st of 2, 100%" in out
    assert [line.split()[0] for line in out.splitlines() if "#" in line] == ["1000", "990"]
    assert "Zed" not in out
    assert "990, 2nd of 2, 0%" in command.run("results", "--user", "next door")[0]


def test_results_give_a_record_a_calendar_and_a_spread_of_scores(command, family):
    now = time.time()
    home = family(user="default", now=now - now % DAY - 4 * DAY, zone="UTC")
    for hints, days_later in [(0, 0), (1, 2), (1, 1), (1, 1)]:
        play_the_day_s_chain(home, "Ann", hints, days_later).say("stop")
    play_the_day_s_chain(home, "Ben", 2).say("stop")
    record, calendar, scores, *_ = command.run("results")[0].split("\n\n")
    assert "\n  Streak: 3 days\n" in record
    assert re.search(r"Best score: 1000\n  This week: Ann \d+, Ben 980$", record)
    days = [it for row in calendar.splitlines()[1:] for it in row.split()[2:]]
    assert days[-5:] == ["1000", ".", "990", "990", "990"]
    assert scores.splitlines()[1:] == ["    1000 = 1", "     990 === 3"]


def test_results_give_the_par_that_she_gave(command, monkeypatch):
    par = command.play("this is Ann", *SOLO)[-1]["table"]["par"]
    monkeypatch.setenv("CHAIN_GAME_CHAINS", str(command.folder / "chains.txt"))
    assert f"FIRE to BELT: 1000 (par {par}), the first" in command.run("results")[0]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE spreads SET score = 'ten'",
        "UPDATE spreads SET players = 0",
        "UPDATE spreads SET players = x'ff'",
        "UPDATE results SET score = 'ten'",
        "UPDATE results SET title = CAST(x'416e6eff' AS TEXT)",
        "UPDATE households SET record = '{'",
        "DROP TABLE spreads",
    ],
)
def test_results_from_a_damaged_store_are_refused_plainly(command, damage):
    command.play("this is Ann", *SOLO)
    with closing(sqlite3.connect(command.folder / "chain-game.sqlite3")) as db, db:
        db.execute(damage)
    out, err = command.run("results", status=2)
    (complaint,) = err.splitlines()
    assert not out
    assert "damaged" in complaint or "no such table" in complaint
    assert "Ann" not in complaint


def rule(command, user, combination):
    lines = ["play the chain game with Ann and Ben", combination, "that counts"]
    command.play(*lines, options=["--user", user])


def test_rulings_are_counted_over_households(command):
    assert command.run("rulings")[0] == "No rulings yet.\n"
    rule(command, "a", "truck banana")
    rule(command, "b", "truck pillow")
    rule(command, "c", "truck pillow")
    assert command.run("rulings")[0].splitlines() == [
        "households\truling\tcombination",
        "2\tallowed\ttruck pillow",
        "1\tallowed\ttruck banana",
    ]
    assert command.run("rulings", "--user", "a")[0].splitlines()[1:] == ["1\tallowed\ttruck banana"]


def test_a_damaged_record_does_not_hide_other_rulings(command):
    rule(command, "a", "truck banana")
    with closing(sqlite3.connect(command.folder / "chain-game.sqlite3")) as db, db:
        db.execute("INSERT INTO households VALUES ('other', 1, ?)", (b"{",))
    out, err = command.run("rulings", status=1)
    assert "truck banana" in out
    assert "damaged" in err
