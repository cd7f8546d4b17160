from functools import partial

import pytest
from hypothesis import settings

from commands import Command
from family import Family

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the settings, or touches the saved games, of whoever runs it."""
    for setting in ("SKILL_ID", "TABLE", "DECK", "CHAINS", "TIME_ZONE"):
        monkeypatch.delenv(f"CHAIN_GAME_{setting}", raising=False)
    monkeypatch.setenv("CHAIN_GAME_HOME", str(tmp_path))


@pytest.fixture
def family(tmp_path):
    """Makes families that share one store."""
    return partial(Family, tmp_path)


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "deck.txt").write_text("fire truck\n")
    (tmp_path / "chains.txt").write_text("fire truck driver seat belt\npeanut butter knife\n")
    return Command(tmp_path)
