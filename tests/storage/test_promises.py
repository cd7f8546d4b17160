"""Nothing is lost in silence, nothing forgotten comes back, and damage is never a fault."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from chain_game.cli import main
from scripts import CHAINS, MAIN_CHAINS, solve
from stores import HOUSEHOLD, NOT_SAVING, finish_solo, memory_in, times_told

GAME = "play the chain game with Zelda and Quentin"
DATABASE = "chain-game.sqlite3"
on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


def test_the_table_is_told_of_every_outage_and_of_leaving_during_one(home, storage):
    family = home().start(GAME)
    for is_down, words in ((True, "truck stop"), (False, "stop sign"), (True, "no repeats")):
        storage.is_down = is_down
        assert (NOT_SAVING in family.say(words).text) is is_down
    family.say("sign post")
    assert times_told(family) == 2
    assert family.say("pause").text.startswith("I couldn't save")


def test_saved_is_true_even_after_the_data_folder_is_deleted(family, tmp_path):
    (folder := tmp_path / "data").mkdir()
    home = type(family())(folder).start("no repeats")
    card = home.say(GAME).table["combination"]
    shutil.rmtree(folder)
    assert "saved" in home.say("pause").text
    again = type(home)(folder).start("resume")
    assert again.table["combination"] == card
    assert "No repeats" in again.say("house rules").text


def test_a_match_ends_without_what_its_file_now_lacks(family):
    family(chains=(MAIN_CHAINS[0], *CHAINS[3:])).start("play chain words with Ann and Ben").say(
        "stop"
    )
    home = family(chains=MAIN_CHAINS[:1]).start("resume")
    assert solve(home, 5).table["winners"]


@on_sqlite
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"links":{"Quentin"', '"links":{"Quintin"'),
        ('"turn":"Zelda"', '"turn":"Zelma"'),
        ('"length":1', '"length":0'),
        ('"plan":{}', '"plan":{"kind":"chess"}'),
    ],
)
def test_a_game_whose_parts_disagree_is_damage(home, storage, old, new):
    home().start(GAME).say("repeat", "stop")
    record, revision = storage.load(HOUSEHOLD)
    assert old.encode() in record
    storage.save(HOUSEHOLD, record.replace(old.encode(), new.encode()), revision)
    family = home()
    assert NOT_SAVING in family.launch().text
    assert "forgotten" in family.say("forget us", "yes").text


@on_sqlite
@pytest.mark.parametrize(
    "column", ["spreads SET score", "spreads SET players", "results SET score"]
)
def test_text_in_place_of_a_number_is_damage(home, tmp_path, column, capsys):
    family = home().start("play solo chain words")
    finish_solo(family)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db, db:
        db.execute(f"UPDATE {column} = 'lots'")
    assert "can't reach the results" in family.say("how am I doing").text
    assert main(["results"]) == 2
    assert "damaged" in capsys.readouterr().err


@on_sqlite
def test_the_oldest_goes_first_and_is_read_first(home, storage, monkeypatch):
    monkeypatch.setattr("chain_game.host.table.limits.MOST_SOLOS", 3)
    names = ["Zoe", "Wes", "Sue", "Al"]
    family = home().start("repeat")
    assert "drop the one for Zoe" in family.say(*(f"play solo as {it}" for it in names)).text
    family.say("yes")
    assert [it.turn for it in memory_in(storage).solos] == names[1:]
    family.say(GAME, "fire zebra", "that counts", "aardvark zebra", "aardvark zebra", "that counts")
    assert "fire zebra and aardvark zebra" in family.say("our rulings").text


def test_a_session_left_open_long_ago_cannot_bring_the_names_back(home, storage):
    den, kitchen = home(name="den").start(GAME), home(name="kitchen")
    den.say("pass")
    for _ in range(7):
        kitchen.start("stop")
    kitchen.start("forget us").say("yes")
    kitchen.start("stop")
    den.say("ready", "truck stop", "stop")
    assert b"Zelda" not in b"".join(storage.records())
    assert den.start(GAME).say("stop").text.startswith("Your game is saved")


def test_nor_can_one_that_opened_during_an_outage(home, storage):
    storage.is_down = True
    den = home(name="den").start(GAME)
    storage.is_down = False
    home(name="kitchen", now=den.echo.now).start("forget us").say("yes")
    den.say("truck stop")
    assert b"Zelda" not in b"".join(storage.records())


@on_sqlite
def test_names_are_not_called_forgotten_while_a_backup_holds_them(home, tmp_path, monkeypatch):
    def is_on_disk():
        return any(b"Zelda" in it.read_bytes() for it in tmp_path.glob(f"{DATABASE}*"))

    monkeypatch.setattr("chain_game.storage.sqlite._BUSY_SECONDS", 0.05)
    family = home().start(GAME)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM households").fetchall()
        assert "try again later" in family.say("forget us", "yes").text
        assert is_on_disk()
    home(user="next door").launch()
    assert not is_on_disk()


def test_a_household_counts_for_at_most_twelve_on_a_chain(family):
    chain = ["tree house boat"]
    cheats = family(chains=chain).start("repeat")
    for number in range(30):
        if cheats.say(f"play solo as Al {number + 1}").table["asking"] == "overheard":
            cheats.say("no")
        if cheats.table["turn"]:
            cheats.say("house")
    assert (
        "13th of 13" in family(chains=chain, user="b").start("play solo").say("hint", "house").text
    )


def test_misses_stand_when_a_solo_chain_is_finished_on_a_second_device(home, storage):
    kitchen = home(name="kitchen").start("play solo chain words")
    den = home(name="den").start("resume")
    kitchen.say("hint", "hint")
    finish_solo(den)
    assert [result.score for result in storage.results(HOUSEHOLD)] == [980]


def test_or_begun_on_one_that_was_already_open(home):
    den = home(name="den").start("repeat")
    home(name="kitchen").start("play solo chain words").say("hint")
    assert den.say("play solo chain words").table["scores"] == {"Player 1": 990}


@on_sqlite
def test_or_when_the_player_takes_their_old_name_back(home):
    family = home().start("play solo as Ann")
    table = family.say("hint", "change Ann to Bo", "change Bo to Cy", "this is Bo").table
    assert list(table["scores"].values()) == [990]


@on_sqlite
def test_a_large_session_is_compressed_and_comes_back_whole(home):
    family = home().start("repeat")
    for number in range(12):
        family.say(f"play solo as {'Zoë' * 9} {number + 1}", "hint")
    assert "squeezed" in family.heard.response["sessionAttributes"]["state"]
    assert len(json.dumps(family.heard.response)) < 12_000
    assert list(family.say("hint").table["scores"].values()) == [980]
