"""Whether the arcade can take a player's next input."""

import math
import time

from sqlalchemy import func, select

from tickwright.arcade.common.errors import Unavailable
from tickwright.arcade.common.overruns import Overruns
from tickwright.arcade.database.schema import runs
from tickwright.arcade.database.transactions import Database

FULL_SECONDS = 5
"""How long a write that found no room counts. The probe's own is too small to tell."""
PROBE_SECONDS = 1
"""Anyone may ask, and must not be able to keep the store writing."""


class Readiness:
    def __init__(self, database: Database, overruns: Overruns) -> None:
        self._database, self._overruns = database, overruns
        self._wrote_at = -math.inf

    def problem(self) -> str | None:
        database, now = self._database, time.monotonic()
        if self._overruns.is_stuck:
            return "a game's code is stuck, and cannot be interrupted."
        was_full = database.was_full_at is not None and now < database.was_full_at + FULL_SECONDS
        try:
            if was_full or (database.files is not None and database.files.is_nearly_full()):
                return "the store's disk is full."
            with database.reading() as connection:
                connection.execute(select(runs.c.id).limit(1))
            if now >= self._wrote_at + PROBE_SECONDS:
                self._write_nothing()
                self._wrote_at = now
        except (Unavailable, OSError):
            return "the store cannot be used."
        return None

    def _write_nothing(self) -> None:
        """A commit that has to reach the disk, and changes no row."""
        with self._database.writing() as connection:
            if self._database.files is None:
                connection.execute(select(func.txid_current()))
            else:
                connection.exec_driver_sql("PRAGMA user_version = 0")
