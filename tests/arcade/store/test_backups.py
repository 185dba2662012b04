"""Backups, and the stored fixtures that every version must open on both databases."""

import gzip
import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url

from tests.arcade.playing import verified
from tests.arcade.stored_newest import FOLDER
from tests.arcade.stores import contents, load, opened
from tickwright.arcade.database import backup_file, backups
from tickwright.arcade.database.backups import back_up, restore
from tickwright.arcade.database.migrating import schema_version
from tickwright.arcade.database.schema import VERSION, metadata, runs
from tickwright.arcade.database.transactions import Database
from tickwright.core.errors import BadInput

NEWEST = FOLDER / f"stored_v{VERSION}.backup"
STORED = sorted(FOLDER.glob("stored_v*.backup"))


def restored(url, path=NEWEST, *, replace=False):
    return restore(make_url(url), path, replace=replace)


def edited(change):
    return gzip.compress(b"".join(change(gzip.decompress(NEWEST.read_bytes()).splitlines(keepends=True))))


def with_head(**fields):
    return edited(lambda lines: [json.dumps(json.loads(lines[0]) | fields).encode() + b"\n", *lines[1:]])


def test_the_newest_fixture_has_rows_in_every_table(tmp_path):
    assert restored(f"sqlite:///{tmp_path}/store.db").keys() == metadata.tables.keys()


@pytest.mark.parametrize("backup", STORED, ids=lambda path: path.stem)
def test_a_stored_backup_restores_to_what_its_store_migrates_to(database_url, tmp_path, backup):
    counts, found = restored(database_url, backup), contents(database_url)
    assert found == contents(load(backup.with_suffix(".sql"), tmp_path / "dumped.db"))
    assert {name: len(found[name]) for name in counts} == counts
    with opened(database_url) as store, store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        games = {verified(replay).rules.game for replay in map(store.replay, store.run_ids()) if replay}
    assert len(games) == 4


def test_an_older_store_is_backed_up_as_it_is_and_migrated_on_restoring(database_url, tmp_path):
    old = load(FOLDER / "stored_v5.sql", tmp_path / "old.db")
    back_up(make_url(old), tmp_path / "old.backup")
    with closing(Database(make_url(old), as_found=True)) as database, database.reading() as connection:
        assert schema_version(connection) == 5
    restored(database_url, tmp_path / "old.backup")
    assert contents(database_url) == contents(old)


@pytest.mark.slow
def test_a_backup_is_private_and_comes_back_whole_in_small_batches(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "BATCH_ROWS", 2)
    monkeypatch.setattr(backup_file, "BATCH_BYTES", 1)
    restored(database_url)
    with opened(database_url) as store, store.database.writing() as connection:
        first, *_, last = connection.scalars(runs.select().with_only_columns(runs.c.id))
        # Each is the other's parent, so no order of rows would do.
        for child, parent in (first, last), (last, first):
            connection.execute(runs.update().filter_by(id=child).values(parent=parent))
    before = contents(database_url)
    back_up(make_url(database_url), tmp_path / "new" / "b")
    assert [path.stat().st_mode & 0o777 for path in (tmp_path / "new").iterdir()] == [0o600]

    with pytest.raises(BadInput, match=r"already holds data.*--replace"):
        restored(database_url)
    assert contents(database_url) == before
    restored(database_url, replace=True)
    assert contents(database_url) != before
    restored(database_url, tmp_path / "new" / "b", replace=True)
    assert contents(database_url) == before


def test_a_backup_is_of_one_moment(database_url, tmp_path):
    counts, write = restored(database_url), backup_file.write

    def with_a_loss_midway(batches):
        yield next(batches)
        with opened(database_url) as store, store.database.writing() as connection:
            connection.execute(metadata.tables["inputs"].delete())
        yield from batches

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backup_file, "write", lambda *given: write(*given[:2], with_a_loss_midway(given[2])))
        assert back_up(make_url(database_url), tmp_path / "b") == counts


@pytest.mark.slow
def test_a_bad_file_is_refused_and_the_store_stays_as_it_was(database_url, tmp_path):
    restored(database_url)
    before, good = contents(database_url), NEWEST.read_bytes()
    flipped = good[:900] + bytes([good[900] ^ 1]) + good[901:]
    for data, words in [
        (b"", "not a backup"),
        (gzip.compress(b"Something else."), "not a backup"),
        (good[: len(good) // 2], "cut short"),
        (good[:-1], "cut short"),
        (flipped, "damaged"),
        (good + good, "damaged"),
        (edited(lambda lines: lines[:-1]), "cut short"),
        (edited(lambda lines: lines[:-2] + lines[-1:]), "damaged"),
        (edited(lambda lines: lines[:3] + lines[2:]), "damaged"),
        (with_head(schema=1), "damaged"),
        (with_head(schema=5), "damaged"),
        (with_head(schema="five"), "damaged"),
        (with_head(schema=VERSION + 1), "newer Tickwright"),
        (with_head(version=2), "newer Tickwright"),
    ]:
        (tmp_path / "bad").write_bytes(data)
        with pytest.raises(BadInput, match=f"bad: .*{words}"):
            restored(database_url, tmp_path / "bad", replace=True)
    assert contents(database_url) == before


def test_there_is_no_backup_of_no_store(database_url, tmp_path):
    with pytest.raises(BadInput, match="there is no store here"):
        back_up(make_url(database_url), tmp_path / "b")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_the_commands_replace_a_backup_and_no_other_file(tmp_path):
    def command(*words):
        line, home = [sys.executable, "-m", "tickwright", *words], {"TICKWRIGHT_HOME": str(tmp_path)}
        return subprocess.run(line, env=os.environ | home, cwd=tmp_path, capture_output=True, text=True)

    rows = json.loads(command("restore", NEWEST, "--json").stdout)["rows"]
    assert f"Runs: {rows['runs']}." in command("backup", "b").stdout
    assert command("backup", "arcade.sqlite3").returncode == 2
    assert json.loads(command("backup", "--out", "b", "--json").stdout)["rows"] == rows
