"""Finding and opening the database, keeping its schema current, and its two kinds of transaction."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from tickwright.arcade.errors import Conflict, Unavailable
from tickwright.arcade.schema import VERSION
from tickwright.core.errors import BadInput, quoted
from tickwright.core.home import data_folder

FILE_NAME = "arcade.sqlite3"
BUSY_SECONDS = 5.0
FIRST_WITH_BOARDS = 4


def configured_url() -> URL:
    if given := os.environ.get("TICKWRIGHT_DATABASE_URL"):
        try:
            return make_url(given)
        except (ArgumentError, ValueError):
            raise BadInput("TICKWRIGHT_DATABASE_URL: expected a URL such as sqlite:///arcade.db.") from None
    return file_url(data_folder() / FILE_NAME)


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


class Database:
    def __init__(self, url: URL) -> None:
        self._is_sqlite = url.get_backend_name() == "sqlite"
        if self._is_sqlite and url.database in (None, "", ":memory:"):
            raise BadInput("TICKWRIGHT_DATABASE_URL: name a file. A database in memory would lose every run.")
        # SQLite makes a second writer sleep and poll, so this process's writers queue here instead.
        self._writer = threading.Lock()
        name = url.database if self._is_sqlite else url.render_as_string(hide_password=True)
        try:
            # Parameters are kept out of errors and logs because they hold secret seeds.
            self._engine = create_engine(url, hide_parameters=True)
        except (ArgumentError, ImportError, ValueError) as error:
            raise BadInput(f"TICKWRIGHT_DATABASE_URL: cannot use {name} ({error}).") from None
        if self._is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)
        try:
            self._make_current()
        except BadInput as error:
            self.close()
            raise BadInput(
                f"{name}: {error} TICKWRIGHT_HOME or TICKWRIGHT_DATABASE_URL chooses another store."
            ) from None

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent snapshot, which blocks no writer."""
        with _explaining_failures(), self._engine.connect() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with _explaining_failures(), self._writer, self._engine.begin() as connection:
            if self._is_sqlite:
                # A read that turns into a write fails at once if another process has written meanwhile.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _make_current(self) -> None:
        with self.reading() as connection:
            found = _version(connection)
        if found == str(VERSION):
            return
        if found is not None and not (found.isdecimal() and int(found) < VERSION):
            raise BadInput(
                f"the store is at schema version {quoted(found)}, from a newer Tickwright; this one knows "
                f"up to {VERSION}. Upgrade Tickwright."
            )
        # Imported here because it is slow, and most starts have nothing to migrate.
        from alembic import command
        from alembic.config import Config

        from tickwright.arcade.boards import enter_all

        with self.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "tickwright.arcade:migrations")
            command.upgrade(config, "head")
            if found is not None and int(found) < FIRST_WITH_BOARDS:
                enter_all(connection)


def inserting(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def _prepare_sqlite(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # We begin each transaction ourselves.
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # The switch to WAL ignores the time-out when two processes open a new file together.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict("the store already holds that.") from error
    except SQLAlchemyError as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise Unavailable(f"the store cannot be used ({cause}).") from error
    except json.JSONDecodeError:
        raise Conflict("a stored run is damaged: it holds text that is not JSON.") from None
