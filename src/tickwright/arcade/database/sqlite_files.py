"""The files of a SQLite store: who may read them, whose turn it is to write, and who is serving them."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from tickwright.arcade.database.engines import insist
from tickwright.core.system.home import STORE_SIDE_FILES

PRIVATE = 0o600
LEAST_FREE_BYTES = 8 * 2**20
"""Room for a full WAL, and for its pages in the main file."""


class SqliteFiles:
    def __init__(self, name: str) -> None:
        self.path = Path(os.path.realpath(name))
        self.wal = self._beside("wal")
        # A second writer must sleep and poll, so this process's writers queue here instead.
        self._writer = threading.Lock()
        self._turn: sqlite3.Connection | None = None

    def close(self) -> None:
        with self._writer:
            if self._turn is not None:
                self._turn.close()
            self._turn = None

    @property
    def is_read_only(self) -> bool:
        return self.path.exists() and not (
            os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)
        )

    def make_if_missing(self) -> None:
        """SQLite gives its other files the mode of the main one. It reports by itself what fails here."""
        # Never opened if it exists: to close it would drop the locks of this process's connections.
        with suppress(OSError):
            self.path.touch(PRIVATE, exist_ok=False)

    def keep_private(self) -> None:
        """Call it once the file has proved to be a database."""
        for path in self.path, self.wal, self._beside("shm"):
            with suppress(OSError):
                path.chmod(path.stat().st_mode & 0o700)
        for path in self._beside("turn"), self._beside("serving"):
            with suppress(OSError):
                path.touch(PRIVATE, exist_ok=False)
                # Or a command that root ran would lock the store's owner out.
                if os.name == "posix":
                    os.chown(path, self.path.stat().st_uid, -1)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Held from before a write until after the checkpoint that its commit may run.

        SQLite lets its own lock go between the two. Before 3.51.3, a commit from another process that
        resets the WAL just then can lose pages.
        """
        with self._writer:
            # An empty database's lock costs a tenth of a lock file's, and every commit takes it.
            if self._turn is None:
                self._turn = sqlite3.connect(
                    self._beside("turn"), 0, isolation_level=None, check_same_thread=False
                )
                insist(self._turn, "PRAGMA journal_mode = MEMORY")
            insist(self._turn, "BEGIN IMMEDIATE")
            try:
                yield
            finally:
                self._turn.rollback()

    @contextmanager
    def presence(self, *, alone: bool) -> Iterator[bool]:
        """Any number of servers may hold it, or one restore. Gives whether it was got."""
        with closing(ReadWriteLock(self._beside("serving"), is_singleton=False)) as lock:
            try:
                (lock.acquire_write if alone else lock.acquire_read)(blocking=False)
            except Timeout:
                is_held = False
            else:
                is_held = True
            yield is_held

    def includes(self, path: Path) -> bool:
        """Some of them are empty or missing at times, and so look free to be written over."""
        return Path(os.path.realpath(path)) in map(self._beside, STORE_SIDE_FILES)

    def is_nearly_full(self) -> bool:
        return shutil.disk_usage(self.path.parent).free < LEAST_FREE_BYTES

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(f"{self.path.name}-{suffix}")
