"""A database that the first release made must always open whole. See docs/storage.md."""

import shutil
from pathlib import Path

import pytest

from chain_game.cli import main
from stores import finish_solo, times_told
from tools.checks.make_saved_games import CARD, CHAINS, EVENING


@pytest.fixture
def path(tmp_path):
    fixture = Path(__file__).with_name("format_1.sqlite3")
    return shutil.copy(fixture, tmp_path / "chain-game.sqlite3")


@pytest.fixture
def home(family, path):
    home = family(deck=[CARD], chains=CHAINS, now=EVENING + 3600)
    home.launch()
    yield home
    assert times_told(home) == 0


def test_the_chain_game_goes_on(home):
    table = home.say("resume").table
    assert (table["combination"], table["links"]) == ("truck banana", {"Ann": 4, "Ben": 3, "Cy": 4})
    assert home.say("banana split").table["length"] == 3


def test_the_match_goes_on(home):
    table = home.say("resume chain words").table
    assert (table["game"], table["chain"].count(None)) == ("chain_words", 1)
    assert sorted(table["scores"]) == ["Team Ann", "Team Cy"]
    assert sorted(table["scores"].values()) == [0, 10]
    assert [len(hint) for hint in table["hints"] if hint] == [1]


def test_the_solo_chain_goes_on_and_is_ranked_among_the_results(home):
    assert home.say("play solo chain words").table["scores"] == {"Ben": 990}
    finish_solo(home)
    assert home.table["dashboard"]["chains"][0]["spread"] == [[990, 2], [980, 1]]


def test_rules_rulings_and_records_are_remembered(home):
    rules = home.say("what are the house rules").text
    assert all(rule in rules for rule in ("No repeats", "relaxed clock for Cy", "brief"))
    assert "truck banana" in home.say("what are our rulings").text
    assert "Ben 1" in home.say("what are our records").text


def test_the_commands_read_it(path, capsys):
    assert main(["results"]) == main(["rulings"]) == 0
    printed = capsys.readouterr().out
    assert "990, 1st of 2, 100%" in printed
    assert "1\tallowed\ttruck banana" in printed
