import pytest

from tools.stand_ins.alexa import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with every check on. Each test that plays on it is a household of its own."""
    with Server(tmp_path_factory.mktemp("server")).running("--seed=1") as running:
        yield running
