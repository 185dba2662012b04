"""A process that waits for another's compilation says so."""

import asyncio
import threading

import pytest
from filelock import FileLock

from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.cli.progress import warm
from tickwright.core.registry import find_game
from tickwright.games.warren.compiler.build import cache_folder

PATIENCE_SECONDS = 60


@pytest.fixture
def other_process(tmp_path, monkeypatch):
    """The lock on a cache, held as by a compiler. To warm the game is only to open that cache."""

    def open_cache(progress):
        with cache_folder("rules", progress) as folder:
            assert folder is not None

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(find_game("warren"), "warm", open_cache)
    with FileLock(tmp_path / "warren/rules.lock", thread_local=False) as lock:
        yield lock


@pytest.fixture
def ends_once_waited_for(other_process, monkeypatch):
    """The other process ends when this one settles down to wait. Each such wait is listed."""
    acquire, waits = FileLock.acquire, []

    def acquire_after_it(lock, *given, **options):
        if options.get("blocking", True):
            waits.append(lock)
            other_process.release()
        return acquire(lock, *given, **options)

    monkeypatch.setattr(FileLock, "acquire", acquire_after_it)
    return waits


def test_a_command_says_that_it_waits(ends_once_waited_for, capsys):
    warm(find_game("warren"))
    assert capsys.readouterr() == ("", "Waiting for another process to finish compiling The Last Warren.\n")


def test_it_says_nothing_of_a_process_that_only_loads_the_cache(other_process, ends_once_waited_for, capsys):
    other_process.release()
    warm(find_game("warren"))
    other_process.acquire(blocking=False)
    warm(find_game("warren"))
    assert len(ends_once_waited_for) == 1
    assert capsys.readouterr() == ("", "")


def test_the_arcade_says_that_it_waits_until_the_game_is_ready(other_process, monkeypatch):
    warming, told = WarmUp([find_game("warren")]), threading.Event()
    state = warming.of["warren"]
    report = state.report
    monkeypatch.setattr(state, "report", lambda share: (report(share), told.set()))
    warming.start()
    assert told.wait(PATIENCE_SECONDS)
    assert (state.is_waiting, state.is_pending) == (True, True)
    other_process.release()
    asyncio.run(warming.finished("warren"))
    assert (state.is_waiting, state.share, state.error) == (False, 1, None)
