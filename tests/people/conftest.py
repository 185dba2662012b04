from importlib.metadata import EntryPoint

import pytest

from tests.cli.conftest import cli  # noqa: F401
from tickwright.core import registry


@pytest.fixture(autouse=True)
def trail(monkeypatch):
    point = EntryPoint("trail", "tests.people.trail.game:GAME", registry.GROUP)
    monkeypatch.setitem(registry._registered(), "trail", point)
    return registry.find_game("trail")
