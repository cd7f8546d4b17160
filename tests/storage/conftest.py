import os
from functools import partial
from uuid import uuid4

import pytest

from chain_game.alexa.settings import Settings
from family import Family
from stores import Unreliable
from tools.stand_ins.dynamodb import local_dynamodb


@pytest.fixture(scope="package")
def dynamo_server():
    with local_dynamodb() as dynamo:
        yield dynamo


@pytest.fixture
def dynamo(dynamo_server, monkeypatch):
    """An empty table on loopback, named in the environment as it would be on Lambda."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    dynamo_server.table = dynamo_server.create_table(f"games-{uuid4()}")
    for name, value in {
        **dynamo_server.environment,
        "CHAIN_GAME_TABLE": dynamo_server.table,
    }.items():
        monkeypatch.setenv(name, value)
    yield dynamo_server
    dynamo_server.meddle = lambda operation: None
    dynamo_server.client.delete_table(TableName=dynamo_server.table)


@pytest.fixture(params=["sqlite", "dynamodb"])
def store(request, monkeypatch):
    if request.param == "dynamodb":
        request.getfixturevalue("dynamo")
        # moto on a busy machine is far slower than DynamoDB. Deadlines have tests of their own.
        monkeypatch.setattr("chain_game.storage.dynamodb.LONGEST_CALL_SECONDS", 60)
        monkeypatch.setattr("chain_game.host.saving.repository.PATIENCE_SECONDS", 60)
    return Settings.from_environment().open_store()


@pytest.fixture
def storage(store):
    return Unreliable(store)


@pytest.fixture
def home(tmp_path, storage):
    """Makes families that share `storage`, with one card and three solo chains."""
    chains = ("tree house boat race", "snow ball park bench", "peanut butter knife edge")
    return partial(Family, tmp_path, store=storage, deck=["fire truck"], chains=chains)
