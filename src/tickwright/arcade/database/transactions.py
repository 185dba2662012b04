"""Finding and opening the database, and its kinds of transaction."""

import json
import logging
import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, func, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, SQLAlchemyError

from tickwright.arcade.common import metrics
from tickwright.arcade.common.errors import Conflict, Unavailable
from tickwright.arcade.database.engines import (
    SETTING,
    begin_sqlite_write,
    engine_for,
    name_of,
    sqlite_reading_engine,
    sqlite_writing_engine,
)
from tickwright.arcade.database.migrating import migrate, schema_version
from tickwright.arcade.database.schema import VERSION
from tickwright.arcade.database.scrubbing import Scrubber
from tickwright.arcade.database.sqlite_files import SqliteFiles
from tickwright.core.errors import BadInput
from tickwright.core.system.home import data_folder

FILE_NAME = "arcade.sqlite3"
FIRST_SCRUBBED = 6
SCHEMA_LOCK = int.from_bytes(b"tickwrig")
"""The key of PostgreSQL's advisory lock. Any number would do."""
SERVING_LOCK = SCHEMA_LOCK + 1


logger = logging.getLogger(__name__)


def configured_url() -> URL:
    if not (given := os.environ.get(SETTING, "").strip()):
        return file_url(data_folder() / FILE_NAME)
    # The rest of such a password would be taken for the host's name, and shown.
    if given.startswith("postgres") and given.count("@") > 1:
        raise BadInput(f"{SETTING}: write an @ in the user's name or the password as %40.")
    try:
        return make_url(given)
    except (ArgumentError, ValueError):
        raise BadInput(
            f"{SETTING}: expected a URL such as postgresql://USER:PASSWORD@HOST/NAME or sqlite:///arcade.db."
        ) from None


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


class Database:
    def __init__(self, url: URL, *, as_found: bool = False) -> None:
        """It is made or migrated if need be, unless it is wanted `as_found`."""
        self.name = name_of(url)
        self._engine = engine_for(url)
        self._is_sqlite = self._engine.name == "sqlite"
        self._writing_engine = sqlite_writing_engine(url) if self._is_sqlite else self._engine
        self.files = SqliteFiles(self.name) if self._is_sqlite else None
        self.was_full_at: float | None = None
        """When a write last failed for want of room."""
        self._is_for_players = False
        self._scrubber = Scrubber(self._outside_a_transaction)
        try:
            if self.files is not None and as_found and self.files.is_read_only:
                self._engine = sqlite_reading_engine(self.files.path, has_wal=self.files.wal.exists())
            elif self.files is not None:
                self.files.make_if_missing()
            with self.reading() as connection:
                found = schema_version(connection)
            if self.files is not None and not self.files.is_read_only:
                self.files.keep_private()
            if found != VERSION and not as_found:
                with self.rebuilding() as connection:
                    migrate(connection)
                if self._is_sqlite and found is not None and found < FIRST_SCRUBBED:
                    self._scrubber.vacuum()
        except BadInput as error:
            self.close()
            advice = f"TICKWRIGHT_HOME or {SETTING} chooses another store."
            if self.files is not None and self.files.is_read_only:
                advice = "It or its folder is read-only: copy it, with any -wal file, to one that is not."
            raise BadInput(f"{self.name}: {error} {advice}") from None
        self._is_for_players = not as_found

    def close(self) -> None:
        self._scrubber.close()
        self._writing_engine.dispose()
        self._engine.dispose()
        if self.files is not None:
            self.files.close()

    @contextmanager
    def reading(self, *, patient: bool = False) -> Iterator[Connection]:
        """One consistent snapshot, which blocks no writer. A `patient` one has no time limit."""
        with self._explaining_failures(), self._engine.connect() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
                if patient:
                    _lift_time_limits(connection)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """On PostgreSQL writers run side by side, so one that changes several runs takes them in id order."""
        with self._explaining_failures(), self._turn(), self._writing_engine.begin() as connection:
            if self._is_sqlite:
                begin_sqlite_write(connection)
            yield connection

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """For changing the tables themselves: one process at a time, for as long as it takes."""
        with self.writing() as connection:
            if not self._is_sqlite:
                _lift_time_limits(connection)
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})")
            yield connection

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Keeps a restore out."""
        with ExitStack() as held:
            with self._explaining_failures():
                if self.files is None:
                    # On every connection, so that the lock is back as soon as they are after a restart.
                    event.listen(self._engine, "connect", _join_servers)
                    self._engine.dispose()
                    self._engine.connect().close()
                elif not held.enter_context(self.files.presence(alone=False)):
                    raise BadInput(f"{self.name}: is being restored. Start the server once that is done.")
            yield

    @contextmanager
    def replacing(self) -> Iterator[Connection]:
        """As `rebuilding`, but refused while a server runs."""
        if self.files is not None and self.files.is_read_only:
            raise BadInput(f"{self.name}: it or its folder is read-only.")
        in_use = BadInput(f"{self.name}: a server is using it. Stop the server, and then restore.")
        with ExitStack() as held:
            with self._explaining_failures():
                if self.files is not None and not held.enter_context(self.files.presence(alone=True)):
                    raise in_use
            with self.rebuilding() as connection:
                if self.files is None and not connection.scalar(func.pg_try_advisory_xact_lock(SERVING_LOCK)):
                    raise in_use
                yield connection

    def scrub(self) -> None:
        """Call it after deleting what is personal."""
        if self._is_sqlite:
            self._scrubber.empty_wal()

    @contextmanager
    def _outside_a_transaction(self) -> Iterator[Connection]:
        with self._explaining_failures(), self._turn(), self._writing_engine.connect() as connection:
            yield connection

    def _turn(self) -> AbstractContextManager[None]:
        return nullcontext() if self.files is None else self.files.turn()

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise Conflict("the store already holds that.") from error
        except (DataError, OverflowError, UnicodeEncodeError):
            raise BadInput("the store cannot hold a NUL, broken Unicode or so large a number.") from None
        except (SQLAlchemyError, sqlite3.Error) as error:
            # Later lines quote rows.
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            if re.search("disk is full|disk I/O error|No space left|could not extend", cause):
                self.was_full_at = time.monotonic()
            if self._is_for_players:
                metrics.STORE_FAILURES.inc()
                logger.warning("The store failed: %s", cause)
                # PostgreSQL's own words name its host and user.
                cause = cause if self._is_sqlite else "the server's log says why"
            raise Unavailable(f"the store cannot be used ({cause}).") from None
        except json.JSONDecodeError:
            raise Conflict("a stored run is damaged: it holds text that is not JSON.") from None


def _join_servers(connection: Any, record: object) -> None:  # noqa: ANN401
    connection.execute(f"SELECT pg_advisory_lock_shared({SERVING_LOCK})")
    connection.commit()


def _lift_time_limits(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
