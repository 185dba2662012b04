"""Under load, no crash of the server or the database loses an acknowledged input or ranks a run twice."""

import os
import subprocess
import sys
from itertools import count

import pytest
from sqlalchemy import make_url

from tests.arcade.client import Client
from tests.arcade.crowd import GAMES, Crowd
from tests.arcade.playing import verified
from tests.arcade.respawning import Respawning
from tests.arcade.stores import opened
from tests.postgres import Postgres
from tests.serving import Arcade
from tickwright.arcade.database import schema
from tickwright.arcade.database.backups import restore
from tickwright.arcade.database.board_entries import position
from tickwright.arcade.database.schema import entries, inputs
from tickwright.core.registry import find_game

pytestmark = pytest.mark.slow

KILLS = 20


def check_store(url, runs):
    """It holds all that was acknowledged, every run verifies, and just each player's best has an entry."""
    with opened(url) as store:
        replays = {run: replay for run in store.run_ids() if (replay := store.replay(run))}
        with store.database.reading() as connection:
            entered = [row.run for row in connection.execute(entries.select())]
            ended = connection.execute(schema.runs.select().where(schema.runs.c.ended)).all()
    for run, receipts in runs.items():
        log = replays[run].inputs
        assert len(log) >= receipts.inputs, "an acknowledged input was lost"
        assert {seq: log[seq].action for seq in receipts.actions} == receipts.actions
    finished = [run for run, replay in replays.items() if verified(replay).over]
    assert {run for run, receipts in runs.items() if receipts.over} <= set(finished)
    ended.sort(key=lambda run: position(find_game(run.game).manifest, run.result["metrics"], run.touched))
    best = {(run.game, run.player): run.id for run in reversed(ended) if run.id in finished}
    assert sorted(entered) == sorted(best.values()), "the boards are wrong"
    return set(entered)


def on_boards(client, game):
    for page in count(1):
        boards = client.read(f"/api/boards/{game}", page=page, limit=100)["boards"]
        yield from (run["id"] for board in boards for run in board["runs"])
        if not any(board["more"] for board in boards):
            return


def check_arcade(arcade, url, crowd):
    best = check_store(url, crowd.runs)
    with Client(arcade.url) as client:
        for game in GAMES:
            played = [run for run, receipts in crowd.runs.items() if receipts.game == game and run in best]
            assert played
            assert sorted(on_boards(client, game)) == sorted(played)
    assert "Traceback" not in arcade.log.read_text()


def test_twenty_kills_of_the_server(tmp_path, database_url, rules):
    with Respawning(tmp_path, database_url=database_url) as arcade:
        with Crowd(arcade.url) as crowd:
            for kill in range(KILLS):
                crowd.play_on(1 + kill % 3)
                arcade.crash()
        check_arcade(arcade, database_url, crowd)


def test_a_backup_under_load_and_kills_among_workers(tmp_path, database_url, postgres, rules):
    command = [sys.executable, "-m", "tickwright", "backup", "--out", tmp_path / "live.backup"]
    with Arcade(tmp_path, arguments=["--workers", "2"], database_url=database_url) as arcade:
        with Crowd(arcade.url) as crowd:
            crowd.play_on(5)
            arcade.workers()[0].kill()
            crowd.play_on(5)
            arcade.kill()
            arcade.start()
            crowd.play_on(5)
            before, busy = crowd.receipts_so_far(), crowd.acknowledged.total()
            subprocess.run(command, env=os.environ | {"TICKWRIGHT_DATABASE_URL": database_url}, check=True)
            assert crowd.acknowledged.total() > busy
        check_arcade(arcade, database_url, crowd)
    copy = postgres.fresh_url() if database_url.startswith("sqlite") else f"sqlite:///{tmp_path / 'copy.db'}"
    restore(make_url(copy), tmp_path / "live.backup", replace=False)
    check_store(copy, before)


@pytest.mark.postgres
def test_a_restart_and_a_kill_of_postgresql(tmp_path, rules):
    with Postgres() as postgres:
        url = postgres.fresh_url()
        with Arcade(tmp_path, database_url=url) as arcade, Client(arcade.url) as client:
            with Crowd(arcade.url) as crowd:
                for crash in (lambda: postgres.stop(immediate=True), postgres.kill):
                    crowd.play_on(20)
                    crash()
                    assert [client.get(path).status_code for path in ("/healthz", "/healthz/ready")] == [
                        200,
                        503,
                    ]
                    assert str(postgres.port) not in client.get("/api/runs").json()["error"]
                    postgres.start()
                crowd.play_on(20)
            assert client.read("/healthz/ready") == {"ok": True}
            check_arcade(arcade, url, crowd)
        log = arcade.log.read_text()
        assert ("The store failed" in log, postgres.password in log) == (True, False)


def test_the_checks_notice_a_lost_input_and_a_lost_entry(tmp_path, rules):
    url = f"sqlite:///{tmp_path / 'store.db'}"
    with Arcade(tmp_path, database_url=url) as arcade, Crowd(arcade.url, ["warren"]) as crowd:
        crowd.play_on(1)
    check_store(url, crowd.runs)
    for loss, words in (
        (entries.delete(), "boards are wrong"),
        (inputs.delete().where(inputs.c.seq > 2), "lost"),
    ):
        with opened(url) as store, store.database.writing() as connection:
            connection.execute(loss)
        with pytest.raises(AssertionError, match=words):
            check_store(url, crowd.runs)
