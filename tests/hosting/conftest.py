import shutil

import pytest

from tools.deploy.build_lambda import ROOT
from tools.stand_ins.alexa import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with every check on. Each test that plays on it is a household of its own."""
    with Server(tmp_path_factory.mktemp("server")).running("--seed=1") as running:
        yield running


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy of what deploying needs, which subprocesses run in and import from."""
    folder = tmp_path / "Ann's games" / "chain game"
    for name in ("skill", "lambda", "tools/deploy"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "Makefile",
        "pyproject.toml",
        "ask-resources.json",
        "LICENSE",
        "tools/__init__.py",
    ):
        shutil.copy(ROOT / name, folder / name)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder / "skill"))
    return folder
