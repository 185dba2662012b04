"""Pages and places, against a plain sort, with stretches so short that nearly every change cuts one."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import closing
from functools import cache
from random import Random

import pytest
from sqlalchemy import event, func, make_url, select

from tests.arcade.stores import opened
from tickwright.arcade.database import board_entries, rank_index
from tickwright.arcade.database.backups import back_up, restore
from tickwright.arcade.database.migrating import migrate
from tickwright.arcade.database.schema import entries, metadata, runs, shifts
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.store.boards import Boards
from tickwright.arcade.store.personal_data import erase
from tickwright.arcade.store.players import Players
from tickwright.core.registry import find_game

SHORT = 2
PLAYERS = "ann", "bo", "cy", "di", "ed", "flo"


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr(rank_index, "SIZE", SHORT)


@cache
def ranking():
    return find_game("knight").manifest.ranking


def stored(connection, run, player, score, *, second=0, board="one", day=None):
    when = f"2026-01-01T00:00:{second:02}+00:00"
    row = {"id": run, "origin": "player", "player": player, "game": "knight", "revision": 1, "seed": "1"}
    row |= {
        "setup": {},
        "tracks": {},
        "fence": 0,
        "input_count": 0,
        "ranked": True,
        "ended": True,
        "day": day,
    }
    row |= {"result": {"metrics": dict.fromkeys(ranking(), score)}, "summary": {"board": board}}
    return connection.execute(runs.insert().returning(runs), row | {"touched": when, "created": when}).one()


def enter(connection, *facts, **more):
    board_entries.enter(connection, stored(connection, *facts, **more))


def check(database):
    """Gives the number of entries. The order expected comes from the runs alone."""
    with database.reading() as connection:
        ranked = connection.execute(select(runs).where(runs.c.ranked)).all()
        known = connection.execute(select(metadata.tables["boards"])).all()
    ranked = sorted(ranked, key=lambda run: (-run.result["metrics"][ranking()[0]], run.touched, run.id))
    best = {(run.player, run.summary["board"], run.day): run for run in reversed(ranked)}
    ranked = [run for run in ranked if run in best.values()]
    shown, checked = Boards(database), 0
    for board in known:
        expected = [run for run in ranked if (run.summary["board"], run.day) == (board.label, board.day)]
        for skipped in range(len(expected) + 2):
            page = shown.page(board.id, skipped, 3)
            assert [run.id for run in page] == [run.id for run in expected[skipped : skipped + 3]]
        owners = [run.player for run in expected]
        for player in {"nobody", *owners}:
            place = owners.index(player) + 1 if player in owners else None
            assert shown.best_place(board.id, player) == place
        checked += len(expected)
    assert checked == len(ranked)
    return checked


def sizes(database):
    with database.reading() as connection:
        return connection.scalars(select(metadata.tables["stretches"].c.size)).all()


def unsettled(database):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(shifts))


def churn(store, seed, rounds):
    """Runs end, several to a transaction and on boards in any order. Players join, and are erased."""
    luck, players = Random(seed), Players(store.database)
    names = [f"p{name}x{seed}" for name in range(30)]
    for turn in range(rounds):
        with store.database.writing() as connection:
            for each in range(luck.randint(1, 4)):
                where = luck.choice([{"board": "one"}, {"board": "two"}, {"day": "2026-01-01"}])
                facts = f"{seed}x{turn}x{each}", luck.choice(names), luck.randrange(6)
                has_tried = select(runs).filter_by(player=facts[1], day="2026-01-01")
                if "day" not in where or not connection.execute(has_tried).first():
                    enter(connection, *facts, second=luck.randrange(8), **where)
        if turn % 9 == 8:
            erase(store, luck.choice(names))
        if turn % 13 == 12:
            players.join(names[0], players.new_code(names[1]))
            names[0] = f"new{seed}x{turn}"


def churn_elsewhere(url, seed, start):
    rank_index.SIZE = SHORT
    with opened(url) as store:
        ranking()
        start.wait()
        churn(store, seed, 30)


@pytest.mark.slow
def test_places_stay_true_through_ties_erasures_joins_and_a_backup(store, database_url, tmp_path):
    churn(store, 1, 50)
    entered = check(store.database)
    assert entered > 40
    assert len(sizes(store.database)) > 12
    assert unsettled(store.database) == 0
    back_up(make_url(database_url), tmp_path / "backup")
    for name in range(5):
        erase(store, f"p{name}x1")
    assert check(store.database) < entered
    restore(make_url(database_url), tmp_path / "backup", replace=True)
    with opened(database_url) as again:
        assert check(again.database) == entered
        churn(again, 2, 10)
        check(again.database)


@pytest.mark.parametrize("step", [1, -1, 0], ids=["rising", "falling", "all equal"])
def test_no_stretch_grows_long_unless_its_positions_are_equal(store, step):
    with store.database.writing() as connection:
        for number in range(20):
            run = stored(connection, f"r{number:02}", f"p{number}", number * step)
            board_entries.enter(connection, run)
            board_entries.enter(connection, run)
    assert check(store.database) == 20
    assert (max(sizes(store.database)) <= 2 * SHORT) == bool(step)


@pytest.mark.slow
def test_processes_change_the_same_boards_at_once(store, database_url):
    with store.database.writing() as connection:
        for number, where in enumerate([{"board": "one"}, {"board": "two"}, {"day": "2026-01-01"}]):
            enter(connection, f"first{number}", "first", 3, **where)
    spawn = multiprocessing.get_context("spawn")
    with spawn.Manager() as manager, ProcessPoolExecutor(3, spawn) as pool:
        start = manager.Barrier(3, timeout=300)
        jobs = [pool.submit(churn_elsewhere, database_url, seed, start) for seed in range(3)]
        while wait(jobs, timeout=0.05).not_done:
            check_one_snapshot(store.database)
        for job in jobs:
            job.result()
    assert check(store.database) > 80


def check_one_snapshot(database):
    with database.reading() as connection:
        rows = connection.execute(select(entries)).all()
        counted = {board: rank_index.RankIndex(connection, board) for board in {row.board for row in rows}}
    for row in rows:
        start, ahead = counted[row.board].at_position(row.position)
        assert ahead == sum(other.board == row.board and other.position < start for other in rows)


def test_rivals_on_postgresql_take_boards_in_opposite_orders_and_neither_waits(postgres):
    with opened(postgres.fresh_url()) as store:
        database = store.database
        with database.writing() as connection:
            for number in range(16):
                enter(connection, f"r{number}", f"p{number // 2}", number, board=["one", "two"][number % 2])
        # One thread, so any wait would end in a time-out.
        with database.writing() as first, database.writing() as second:
            enter(first, "a", "di", 5, board="one")
            enter(second, "b", "ed", 6, board="two")
            enter(first, "c", "di", 7, board="two")
            enter(second, "d", "ed", 8, board="one")
            erase(store, "p1")
            assert check(database) == 14
        assert (check(database), unsettled(database)) == (18, 4)
        with database.writing() as connection:
            enter(connection, "e", "flo", -1, board="one")
            enter(connection, "f", "flo", -1, board="two")
        assert (check(database), unsettled(database)) == (20, 0)


def test_a_rival_on_postgresql_commits_before_every_statement_of_a_cut(postgres):
    with opened(postgres.fresh_url()) as store:
        database, rivals = store.database, []
        with database.writing() as connection:
            for number in range(2 * SHORT):
                enter(connection, f"r{number}", PLAYERS[number], 100 * number)

        def interrupt(*_):
            rivals.append(len(rivals))
            # Until the board is taken, a rival would do the cutting.
            if any(is_taken):
                with database.writing() as rival:
                    enter(rival, f"rival{len(rivals)}", f"p{len(rivals)}", 37 * len(rivals) % 300)
                if len(rivals) % 3 == 0:
                    erase(store, PLAYERS[len(rivals) // 3 % 4])

        with database.writing() as connection:
            is_taken = []
            event.listen(connection, "before_cursor_execute", interrupt)
            event.listen(
                connection, "after_cursor_execute", lambda *call: is_taken.append("SKIP LOCKED" in call[2])
            )
            enter(connection, "cutter", "flo", 150)
        assert len(sizes(database)) > 1
        assert unsettled(database) > 3
        check(database)


def test_an_older_store_is_left_with_one_row_a_player(database_url):
    with closing(Database(make_url(database_url), as_found=True)) as old, old.rebuilding() as connection:
        migrate(connection, to=5)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(board_entries, "keep_best", lambda *_: None)
            for number in range(12):
                enter(connection, f"r{number}", PLAYERS[number % 6], number)
    with opened(database_url) as store:
        assert check(store.database) == sum(sizes(store.database)) == 6
        assert len(store.run_ids()) == 12
