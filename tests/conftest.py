"""What every test can count on: a data folder of its own, and no deadline on a busy machine."""

import os
from importlib.metadata import EntryPoint
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from tickwright.core import registry

BROWSER_TESTS = Path(__file__).parent / "browser"

settings.register_profile("tickwright", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("tickwright")


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_data(tmp_path_factory):
    """Covers the fixtures that outlive one test, too."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("TICKWRIGHT_")]:
            if name != "TICKWRIGHT_CHROMIUM":
                patch.delenv(name)
        patch.setenv("TICKWRIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    # To number each folder would mean listing the thousands before it.
    home = tmp_path_factory.mktemp(f"home-{uuid4().hex}", numbered=False)
    monkeypatch.setenv("TICKWRIGHT_HOME", str(home))


@pytest.fixture
def drip(monkeypatch):
    """The toy game, registered in this process as a plug-in would be."""
    point = EntryPoint("drip", "tests.core.toy.game:GAME", registry.GROUP)
    monkeypatch.setitem(registry._registered(), "drip", point)
    return registry.find_game("drip")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """What needs a browser or a database server is slow, whether or not it says so."""
    for item in items:
        if "postgres" in item.fixturenames:
            item.add_marker(pytest.mark.postgres)
        if item.get_closest_marker("postgres") or BROWSER_TESTS in item.path.parents:
            item.add_marker(pytest.mark.slow)
