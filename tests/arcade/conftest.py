from contextlib import closing

import pytest

import tickwright
from tests.arcade.client import Client
from tests.serving import Arcade
from tickwright.arcade.database import FILE_NAME, file_url
from tickwright.arcade.store import Store


@pytest.fixture(scope="session")
def rules():
    """Starting a run also fills the compile cache, which the servers then share."""
    return tickwright.start("warren").rules


@pytest.fixture
def store(tmp_path):
    with closing(Store(file_url(tmp_path / FILE_NAME))) as store:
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
