"""The store's files: who can read them, what stays in them, and who may write them at once."""

import os
import shutil
import stat
import subprocess
import sys
import time
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import event, make_url
from sqlalchemy.exc import OperationalError

from tests.arcade.client import Client
from tests.arcade.playing import finished
from tests.arcade.playtesting import Playtest
from tests.arcade.stores import contents, opened
from tests.serving import Arcade
from tickwright.arcade.common.errors import Unavailable
from tickwright.arcade.database.backups import back_up, restore
from tickwright.arcade.playtest import news
from tickwright.arcade.store.personal_data import erase
from tickwright.core.errors import BadInput

ADDRESS = "somebody.unusual@example.org"


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'store.db'}"


def holds(folder, text):
    # In another process: to close one of these files here would drop SQLite's locks.
    return subprocess.run(["grep", "-rqF", text, folder], check=False).returncode == 0


@pytest.mark.parametrize("way", ["withdraw", "replace", "erase"])
def test_an_address_that_is_taken_back_is_in_no_file(url, tmp_path, way):
    with opened(url) as store:
        news.sign_up(store.database, "ann", ADDRESS)
        assert holds(tmp_path, ADDRESS)
        {
            "withdraw": lambda: news.withdraw(store.database, "ann"),
            "replace": lambda: news.sign_up(store.database, "ann", "other@example.org"),
            "erase": lambda: erase(store, "ann"),
        }[way]()
        assert not holds(tmp_path, ADDRESS)


@pytest.mark.slow
def test_no_copy_stays_where_a_page_was_split_or_merged(url, tmp_path):
    dice, players = Random(1), list(range(600))
    with opened(url) as store:
        for player in players:
            news.sign_up(store.database, str(player), f"{'x' * dice.randrange(60)}gone{player}@example.org")
        dice.shuffle(players)
        for player in players[:500]:
            news.withdraw(store.database, str(player))
        assert not holds(tmp_path, "\n".join(f"gone{player}@" for player in players[:500]))


@pytest.mark.slow
def test_an_address_goes_as_soon_as_a_long_reader_has_finished(url, tmp_path):
    with opened(url) as store:
        news.sign_up(store.database, "ann", ADDRESS)
        with store.database.reading() as reader:
            reader.exec_driver_sql("SELECT * FROM signups").all()
            news.withdraw(store.database, "ann")
            finished(store, "bo")
        deadline = time.monotonic() + 60
        while holds(tmp_path, ADDRESS):
            assert time.monotonic() < deadline
            time.sleep(0.1)


@pytest.mark.parametrize("is_new", [True, False])
def test_only_their_owner_can_read_the_files(url, tmp_path, is_new):
    if not is_new:
        with opened(url):
            (tmp_path / "store.db").chmod(0o644)
    with opened(url) as store, store.database.serving():
        finished(store, "ann")
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert {"store.db", "store.db-wal", "store.db-shm"} <= modes.keys()
    assert set(modes.values()) == {0o600}


def test_no_other_process_writes_between_a_commit_and_the_end_of_its_checkpoint(url, monkeypatch):
    """SQLite's own lock is free by then, which is the opening that its WAL-reset bug needs."""
    monkeypatch.setattr("tickwright.arcade.database.engines.BUSY_SECONDS", 0.05)
    with opened(url) as first, opened(url) as second:
        refusals = []

        def write_after_the_commit(*_):
            try:
                with second.database.writing():
                    refusals.append(None)
            except Unavailable as error:
                refusals.append(str(error))

        event.listen(first.database._writing_engine, "checkin", write_after_the_commit)
        with first.database.writing():
            pass
        assert refusals == ["the store cannot be used (database is locked)."]


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.slow
def test_a_restore_is_refused_while_a_server_runs(database_url, tmp_path, workers):
    with Arcade(tmp_path, database_url=database_url, arguments=["--workers", workers]) as arcade:
        back_up(make_url(database_url), tmp_path / "empty.backup")
        with Client(arcade.url) as client:
            client.new_run("knight")
        with pytest.raises(BadInput, match="a server is using it"):
            restore(make_url(database_url), tmp_path / "empty.backup", replace=True)
        assert len(contents(database_url)["runs"]) == 1
        arcade.kill()
    restore(make_url(database_url), tmp_path / "empty.backup", replace=True)
    assert contents(database_url)["runs"] == []


# Root may write anywhere, unless it gives that up.
BOUND_BY_MODES = ["setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override"] * (os.geteuid() == 0)


@pytest.mark.parametrize("is_open", [False, True], ids=["stopped", "running"])
@pytest.mark.slow
def test_a_backup_is_made_from_a_read_only_folder_and_explained_into_one(tmp_path, is_open):
    (home := tmp_path / "home").mkdir()

    def backup(file):
        command = [*BOUND_BY_MODES, sys.executable, "-m", "tickwright", "backup", file]
        env = os.environ | {"TICKWRIGHT_HOME": str(home)}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    with opened(f"sqlite:///{home}/arcade.sqlite3") as store:
        finished(store, "ann")
        if not is_open:
            store.close()
        subprocess.run(["chmod", "-R", "a-w", home], check=True)
        assert "Runs: 1." in (made := backup(tmp_path / "out.backup")).stdout, made.stderr
        assert "cannot be written (Permission denied)" in backup(home / "out.backup").stderr
        subprocess.run(["chmod", "-R", "u+w", home], check=True)


def test_the_arcade_is_not_ready_on_a_full_disk(url, monkeypatch):
    with opened(url) as store:
        visitor = Playtest(store, monkeypatch).person()
        assert visitor.get("/healthz/ready").status_code == 200
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
            assert visitor.get("/healthz/ready").json() == {"ok": False, "error": "the store's disk is full."}
        assert visitor.get("/healthz/ready").status_code == 200
        with store.database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        with pytest.raises(Unavailable, match="full"), store.database.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE large AS SELECT zeroblob(1000000)")
        assert visitor.get("/healthz/ready").status_code == 503


def test_the_arcade_is_not_ready_if_it_can_read_and_not_write(store, monkeypatch):
    visitor = Playtest(store, monkeypatch).person()

    def fail(connection):
        raise OperationalError("COMMIT", None, OSError("read-only"))

    event.listen(store.database._writing_engine, "commit", fail)
    assert visitor.get("/healthz/ready").status_code == 503


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm", "-serving"])
def test_a_backup_is_not_written_over_a_file_of_the_store(url, tmp_path, suffix):
    with opened(url) as store:
        finished(store, "ann")
    with pytest.raises(BadInput, match="Name another file"):
        back_up(make_url(url), tmp_path / f"store.db{suffix}")


def test_what_is_named_by_mistake_keeps_its_mode(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    folder.chmod(0o755)
    with pytest.raises(BadInput, match="cannot be used"):
        opened(f"sqlite:///{folder}")
    assert stat.S_IMODE(folder.stat().st_mode) == 0o755
