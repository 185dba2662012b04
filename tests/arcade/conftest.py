import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

import tickwright
from tests.arcade.client import Client
from tests.postgres import Postgres
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.store.run_store import Store


@pytest.fixture(scope="session")
def rules():
    """Starting a run also fills the compile cache, which the servers then share."""
    return tickwright.start("warren").rules


def pytest_generate_tests(metafunc):
    """A test of the store runs on both databases, unless its nearest `databases` marker names fewer."""
    if "backend" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("databases")
        names = marker.args if marker else ("sqlite", "postgresql")
        marks = {"sqlite": (), "postgresql": pytest.mark.postgres}
        metafunc.parametrize("backend", [pytest.param(name, marks=marks[name]) for name in names])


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


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    Store(file_url(path := tmp_path_factory.mktemp("migrated") / FILE_NAME)).close()
    return path


@pytest.fixture
def store(database_url, _migrated_file):
    url = make_url(database_url)
    if url.get_backend_name() == "sqlite" and not Path(url.database).exists():
        shutil.copy(_migrated_file, url.database)  # The migrations take longer than most tests.
    with closing(Store(url)) as store:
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
