"""The store, its schema, and the ways that runs get into it."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url

from tests.arcade.host import Host
from tests.arcade.playing import actions_of, bot_run, verified
from tests.arcade.stored_newest import FOLDER
from tests.arcade.stores import load, opened
from tickwright.arcade.common.errors import Conflict, Unavailable
from tickwright.arcade.database import engines
from tickwright.arcade.database.schema import VERSION, metadata
from tickwright.arcade.database.transactions import FILE_NAME, Database, file_url
from tickwright.arcade.live.records import Entry, Progress, Standing
from tickwright.arcade.runs import starting
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput


def played(store, twin, actions):
    run = starting.create_run(store, twin.rules, preset=None, seed=twin.seed, setup={}, ranked=False)
    live = Host(store, run)
    for seq, action in enumerate(actions):
        assert live.send(type="act", seq=seq, action=action)["type"] == "state"
    return run


def test_a_new_store_has_the_declared_schema(store):
    with store.database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == str(VERSION)


def test_the_runs_of_a_released_store_go_on(tmp_path):
    with opened(load(FOLDER / "stored_v5.sql", tmp_path / FILE_NAME)) as store:
        infos = [store.info(run) for run in store.run_ids()]
        greetings = [Host(store, info["id"]).greeting() for info in infos]
    assert [each["run"]["inputs"] for each in greetings] == [info["inputs"] for info in infos]
    assert len({info["game"] for info in infos if not info["over"]}) == 4


@pytest.mark.slow
def test_a_current_store_opens_without_importing_alembic(store, database_url):
    script = "import sys, tickwright.arcade.server.serve as s; s.Store.open().close(); print(*sys.modules)"
    environment = os.environ | {"TICKWRIGHT_DATABASE_URL": database_url}
    imported = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split()
    assert "sqlalchemy" in imported
    assert "alembic" not in imported


@pytest.mark.parametrize(("version", "words"), [(VERSION + 1, "from a newer Tickwright"), (4, "no release")])
def test_a_store_of_an_unknown_version_is_refused(store, database_url, version, words):
    with store.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{version}'")
    with pytest.raises(BadInput, match=words):
        Store(make_url(database_url))


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("TICKWRIGHT_HOME", "{folder}/notes.txt", "cannot be the data folder"),
        ("TICKWRIGHT_DATABASE_URL", "sqlite:///{folder}/notes.txt", "not a database"),
        ("TICKWRIGHT_DATABASE_URL", "sqlite:///{folder}/missing/store.db", "unable to open"),
        ("TICKWRIGHT_DATABASE_URL", "sqlite://", "name a file"),
        ("TICKWRIGHT_DATABASE_URL", "store.db", "expected a URL"),
        ("TICKWRIGHT_DATABASE_URL", "nosuchsql://me:hunter2@/runs", "cannot use"),
    ],
)
def test_an_unusable_store_is_explained_and_left_alone(tmp_path, monkeypatch, name, value, reason):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    monkeypatch.setenv(name, value.format(folder=tmp_path))
    with pytest.raises(BadInput, match=reason) as refusal:
        Store.open()
    assert name in str(refusal.value)
    assert "hunter2" not in str(refusal.value)
    assert notes.read_text() == "Not a database. " * 20


@pytest.mark.slow
def test_two_writers_and_an_export_work_at_once(store, database_url):
    twins = [bot_run(seed) for seed in (1, 2)]

    def write(twin):
        # A store of its own shares no lock with the others, just as another process would not.
        with closing(Store(make_url(database_url))) as own:
            return played(own, twin, actions_of(twin))

    with ThreadPoolExecutor(2) as pool:
        writers = [pool.submit(write, twin) for twin in twins]
        while not all(writer.done() for writer in writers):
            for replay in filter(None, map(store.replay, store.run_ids())):
                verified(replay)
    for writer, twin in zip(writers, twins, strict=True):
        assert verified(store.replay(writer.result())).state_hash == twin.state_hash


def test_a_writer_holds_the_lock_from_its_first_read(tmp_path):
    with (
        closing(Database(file_url(tmp_path / FILE_NAME))) as database,
        closing(sqlite3.connect(tmp_path / FILE_NAME, timeout=0)) as rival,
        database.writing(),
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        rival.execute("BEGIN IMMEDIATE")


def test_a_writer_looks_often_for_a_rivals_lock_to_end(tmp_path, monkeypatch):
    naps = []

    def nap(seconds):
        naps.append(seconds)
        if len(naps) == 50:
            rival.rollback()

    with (
        closing(Store(file_url(tmp_path / FILE_NAME))) as store,
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as rival,
    ):
        rival.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(engines, "time", SimpleNamespace(monotonic=time.monotonic, sleep=nap))
        with store.database.writing() as connection:
            assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 0
    assert naps == [engines.RETRY_SECONDS] * 50


def test_a_writer_gives_up_on_a_lock_that_stays_and_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 0.05)
    twin = bot_run(1)
    with (
        closing(Store(file_url(tmp_path / FILE_NAME))) as store,
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as rival,
    ):
        run = played(store, twin, actions_of(twin)[:1])
        fence = store.claim(run)
        rival.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable, match="database is locked"):
            store.claim(run)
        assert store.run_ids() == [run]
        rival.rollback()
        assert store.claim(run) == fence + 1


@pytest.mark.slow
def test_sqlite_keeps_a_write_ahead_log(tmp_path):
    with closing(Database(file_url(tmp_path / FILE_NAME))) as database, database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.slow
def test_processes_that_start_together_share_one_new_store(database_url):
    script = "from tickwright.arcade.store.run_store import Store; Store.open().close()"
    environment = os.environ | {"TICKWRIGHT_DATABASE_URL": database_url}
    starts = [subprocess.Popen([sys.executable, "-c", script], env=environment) for _ in range(3)]
    assert [start.wait() for start in starts] == [0, 0, 0]


def test_a_sequence_number_is_stored_once(store):
    twin = bot_run(1)
    run = played(store, twin, actions_of(twin)[:1])
    before = store.replay(run)
    with pytest.raises(Conflict):
        store.write(Progress(run, store.claim(run), Standing.of(twin), (Entry(0, twin.inputs[1], None),)))
    assert store.replay(run) == before


def test_a_run_has_no_replay_until_it_is_opened(store, rules):
    run = starting.create_run(store, rules, preset=None, seed=4, setup={"night": 2}, ranked=False)
    assert (store.replay(run), store.info(run)["summary"]) == (None, None)
    Host(store, run).greeting()
    assert verified(store.replay(run)).setup.night == 2


def test_a_ranked_run_cannot_choose_its_seed(store, rules):
    with pytest.raises(BadInput, match="chosen seed"):
        starting.create_run(store, rules, preset=None, seed=4, setup={}, ranked=True)


def test_a_fault_in_the_game_leaves_the_run_where_its_log_is(store, rules, monkeypatch):
    live = Host(store, starting.create_run(store, rules, preset=None, seed=4, setup={}, ranked=False))
    before = live.greeting()
    with monkeypatch.context() as patch:
        patch.setattr(Standing, "of", lambda run: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            live.reply(json.dumps({"type": "act", "seq": 0, "action": "stay"}))
    assert Host(store, before["run"]["id"]).greeting() == before


def test_the_same_file_is_imported_once_and_comes_back_whole(store):
    replay = bot_run(6).replay().model_copy(update={"tracks": {"cursor": [1, 2]}})
    run = starting.import_replay(store, replay)
    assert starting.import_replay(store, replay) == run
    assert (store.run_ids(), store.replay(run)) == ([run], replay)
    assert (store.info(run)["origin"], store.info(run)["ranked"]) == ("file", False)


def test_a_bot_that_never_ends_is_stopped(store, rules, monkeypatch):
    monkeypatch.setattr(starting, "MAX_BOT_INPUTS", 2)
    with pytest.raises(BadInput, match="still playing after 2 inputs"):
        starting.create_bot_run(store, rules, "stay", preset=None, seed=1, setup={})
    assert store.run_ids() == []
