import pytest

from tests.llm.stand_in import StandIn
from tickwright.llm import client


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF_SECONDS", (0, 0))
    with StandIn() as server:
        yield server
