"""Taking what has been deleted out of SQLite's files, where it would otherwise stay readable."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from sqlalchemy import Connection

from tickwright.arcade.common.errors import Unavailable

PATIENCE_SECONDS = 1.0


class Scrubber:
    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]]) -> None:
        """`connect` holds the writers' turn, and begins no transaction."""
        self._connect = connect
        self._closed = threading.Event()
        self._waiting = threading.Lock()

    def close(self) -> None:
        self._closed.set()

    def empty_wal(self) -> None:
        """Now, or as soon as no reader needs it."""
        if not self._try_for(PATIENCE_SECONDS) and self._waiting.acquire(blocking=False):
            threading.Thread(target=self._try_until_done, name="scrubbing", daemon=True).start()

    def vacuum(self) -> None:
        """For what was deleted before deleting meant overwriting."""
        with suppress(Unavailable), self._connect() as connection:
            connection.exec_driver_sql("VACUUM")
        self.empty_wal()

    def _try_until_done(self) -> None:
        while not self._closed.wait(PATIENCE_SECONDS) and not self._try_for(0):
            pass
        self._waiting.release()

    def _try_for(self, seconds: float) -> bool:
        """The turn is let go between tries, so that a long reader holds up no player."""
        deadline = time.monotonic() + seconds
        while True:
            with suppress(Unavailable), self._connect() as connection:
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    return True
            if time.monotonic() >= deadline:
                return False
            time.sleep(PATIENCE_SECONDS / 100)
