"""How each kind of database is connected to."""

import sqlite3
import time
from functools import partial
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError

from tickwright.core.errors import BadInput
from tickwright.core.system import extras

SETTING = "TICKWRIGHT_DATABASE_URL"
BUSY_SECONDS = 5.0
"""The longest wait for a lock or a connection."""
RETRY_SECONDS = 0.0005
STATEMENT_SECONDS = 60
POOLED = 15
"""In each process. PostgreSQL takes 100 connections unless it is told otherwise."""
# A database that vanishes without a word is given up within 20 s. The URL can say otherwise.
LIBPQ_DEFAULTS = {
    "application_name": "tickwright",
    "client_encoding": "utf8",
    "connect_timeout": f"{BUSY_SECONDS:.0f}",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}


def name_of(url: URL) -> str:
    """Fit to show. The query is left out, since it too can hold a password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(query={}).render_as_string(hide_password=True)


def engine_for(url: URL) -> Engine:
    """Parameters are kept out of its errors, because they hold secret seeds."""
    try:
        if url.get_backend_name() == "sqlite":
            return _sqlite(url)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return _postgresql(url)
        reason = "expected postgresql:// or sqlite://"
    except (ArgumentError, ImportError, ValueError) as error:
        reason = str(error)
    raise BadInput(f"{SETTING}: cannot use {name_of(url)} ({reason}).")


def sqlite_writing_engine(url: URL) -> Engine:
    """It leaves the wait for a lock to `begin_sqlite_write`.

    SQLite's own wait naps for ever longer, up to 100 ms, while other workers take the lock again and again.
    """
    engine = _sqlite(url)
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA busy_timeout = 0"))
    return engine


def sqlite_reading_engine(path: Path, *, has_wal: bool) -> Engine:
    """For a folder that cannot be written to, where SQLite could not make the files that a WAL needs."""
    address = f"{path.as_uri()}?{'mode=ro' if has_wal else 'immutable=1'}"
    connect = partial(sqlite3.connect, address, uri=True, isolation_level=None, check_same_thread=False)
    return create_engine(URL.create("sqlite", database=str(path)), creator=connect, hide_parameters=True)


def begin_sqlite_write(connection: Connection) -> None:
    """It locks at once: a read that turns into a write fails if another process has written meanwhile."""
    insist(cast(sqlite3.Connection, connection.connection.driver_connection), "BEGIN IMMEDIATE")


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise ValueError("name a file: a database in memory would lose every run")
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _postgresql(url: URL) -> Engine:
    extras.require("psycopg", extra="postgres")
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**LIBPQ_DEFAULTS, **url.query}),
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        # After the database restarts, every pooled connection is dead.
        pool_pre_ping=True,
        pool_size=POOLED,
        max_overflow=0,
        pool_timeout=BUSY_SECONDS,
    )
    event.listen(engine, "connect", _prepare_postgresql)
    return engine


def _prepare_postgresql(connection: Any, record: object) -> None:  # noqa: ANN401
    connection.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
    connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    # An input is acknowledged when its commit returns, so the commit must have reached the disk.
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # We begin each transaction ourselves.
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")
    # The switch to WAL ignores the time-out when two processes open a new file together.
    insist(connection, "PRAGMA journal_mode = WAL")


def insist(connection: sqlite3.Connection, statement: str) -> None:
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            # The low byte is the kind of error, and the rest its detail.
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)
