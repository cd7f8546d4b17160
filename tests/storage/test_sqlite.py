import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from chain_game.host.saving.store import StoreError
from chain_game.storage.sqlite import FORMAT, SqliteStore
from stores import NOT_SAVING, times_told

ROOT = Path(__file__).parents[2]
OPEN_EACH = """
import sys, pathlib
from chain_game.storage.sqlite import SqliteStore
print("ready", flush=True)
for line in sys.stdin:
    print(SqliteStore(pathlib.Path(line.strip())).save(sys.argv[1], b"record", 0), flush=True)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "chain-game.sqlite3"


def test_several_processes_can_open_a_new_file_at_once(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", OPEN_EACH, it], **pipes) for it in "abcd"]
    assert [process.stdout.readline() for process in processes] == ["ready\n"] * 4
    for attempt in range(15):
        path = tmp_path / f"{attempt}" / "new.sqlite3"
        for process in processes:
            print(path, file=process.stdin, flush=True)
        assert [process.stdout.readline() for process in processes] == ["True\n"] * 4
        assert len(list(SqliteStore(path).records())) == 4
    for process in processes:
        process.communicate()


def write_rubbish(path):
    path.write_bytes(b"This is no database. " * 500)


def write_half(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            "CREATE TABLE households (a); INSERT INTO households VALUES (zeroblob(99999))"
        )
    path.write_bytes(path.read_bytes()[:10_000])


def write_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"CREATE TABLE later (a); PRAGMA user_version = {FORMAT + 1}")


@pytest.mark.parametrize("write", [write_rubbish, write_half, write_newer])
def test_a_damaged_or_newer_database_is_left_as_it_is(family, path, write, caplog):
    write(path)
    before = path.read_bytes()
    home = family(deck=["fire truck"]).start("play the chain game with Ann and Ben")
    home.say("truck stop")
    assert (home.table["turn"], times_told(home)) == ("Ben", 1)
    assert "try again later" in home.say("forget us", "yes").text
    assert path.read_bytes() == before
    assert str(path) in caplog.text


def test_saving_starts_once_a_damaged_file_is_moved_away(family, path):
    write_rubbish(path)
    home = family(deck=["fire truck"]).start("play the chain game with Ann and Ben")
    path.rename(path.with_suffix(".damaged"))
    home.say("truck stop", "pause")
    assert family().start("resume").table["combination"] == "truck stop"


def test_a_home_that_cannot_be_made_still_has_a_game(tmp_path, family):
    (tmp_path / "file").touch()
    home = family(store=SqliteStore(tmp_path / "file" / "games.sqlite3"))
    assert NOT_SAVING in home.launch().text
    assert home.say("play the chain game with Ann and Ben").table["turn"] == "Ann"


def test_a_locked_database_is_given_up_on_and_caught_up_with(family, path):
    home = family(deck=["fire truck"]).start("play the chain game with Ann and Ben")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert NOT_SAVING in home.say("truck stop").text
    home.say("pause")
    assert family().start("resume").table["combination"] == "truck stop"


def test_an_error_quotes_no_row(path):
    store = SqliteStore(path)
    store.save("h", b"record", 0)
    with closing(sqlite3.connect(path)) as db, db:
        row = "'h', CAST(? AS TEXT), 'c', 'title', 1, 1"
        db.execute(f"INSERT INTO results VALUES ({row})", (b"Zelda\xff",))
    with pytest.raises(StoreError, match="damaged") as error:
        store.results("h")
    assert "Zelda" not in str(error.value)


def test_forgetting_leaves_no_name_in_any_file(family, tmp_path):
    def files():
        return b"".join(it.read_bytes() for it in tmp_path.glob("chain-game.sqlite3*"))

    home = family(chains=["tree house boat"]).start("play the chain game with Zelda and Quentin")
    home.say("pause")
    home.start("play solo chain words as Zelda").say("tree house")
    assert home.table["winners"] == ["Zelda"]
    assert b"Zelda" in files()
    assert b"amzn1" not in files()
    home.say("forget us", "yes")
    assert b"Zelda" not in files()
    assert b"Quentin" not in files()
