from contextlib import closing

import pytest
from sqlalchemy import make_url

import tickwright
from tests.arcade.client import Client
from tests.postgres import Postgres
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.store.run_store import Store

# These test rules and pages more than SQL.
MOSTLY_ON_SQLITE = ("test_lab", "test_pages", "test_realtime", "test_film", "test_ticking")
ALWAYS_ON_BOTH = ("snapshot", "replaced", "resent", "opens_paused")


@pytest.fixture(scope="session")
def rules():
    """Starting a run also fills the compile cache, which the servers then share."""
    return tickwright.start("warren").rules


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames:
        is_heavy = metafunc.module.__name__.rpartition(".")[2] in MOSTLY_ON_SQLITE
        on_both = not is_heavy or any(word in metafunc.function.__name__ for word in ALWAYS_ON_BOTH)
        metafunc.parametrize("backend", ["sqlite", "postgresql"] if on_both else ["sqlite"])


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database_url(backend, tmp_path, request):
    """Of an empty database, as a host would write it."""
    if backend == "sqlite":
        return f"sqlite:///{tmp_path / FILE_NAME}"
    return request.getfixturevalue("postgres").fresh_url()


@pytest.fixture
def store(database_url):
    with closing(Store(make_url(database_url))) as store:
        yield store


@pytest.fixture(scope="session")
def arcade(tmp_path_factory, rules):
    """One server for all the tests that do not stop it."""
    with Arcade(tmp_path_factory.mktemp("arcade")) as arcade:
        yield arcade
    assert "Traceback" not in arcade.log.read_text()


@pytest.fixture(scope="session")
def client(arcade):
    with Client(arcade.url) as client:
        yield client


@pytest.fixture(scope="session")
def served_store(arcade):
    """The shared server's store, as a second process sees it."""
    with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
        yield store
