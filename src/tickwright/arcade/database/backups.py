"""Copying a whole store to a file, and back. Tables are read as they are, so any schema's version will do."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import JSON, URL, Connection, MetaData, Table, Text, cast, column, select, table
from sqlalchemy.exc import IntegrityError
from sqlalchemy.schema import AddConstraint, DropConstraint

from tickwright.arcade.database import backup_file
from tickwright.arcade.database.backup_file import Counts, Rows
from tickwright.arcade.database.engines import SETTING, name_of
from tickwright.arcade.database.migrating import migrate, schema_version
from tickwright.arcade.database.schema import metadata
from tickwright.arcade.database.sqlite_files import SqliteFiles
from tickwright.arcade.database.transactions import Database
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming

BATCH_ROWS = 200


def back_up(url: URL, path: Path) -> Counts:
    """One moment of the store, which is not changed, not even migrated. Players can play on."""
    absent = BadInput(f"{name_of(url)}: there is no store here. TICKWRIGHT_HOME or {SETTING} names one.")
    if url.get_backend_name() == "sqlite" and url.database and not Path(url.database).exists():
        raise absent
    with closing(Database(url, as_found=True)) as database, database.reading(patient=True) as connection:
        if (version := schema_version(connection)) is None:
            raise absent
        if database.files is not None and database.files.includes(path):
            raise BadInput(f"{path}: is one of the store's own files. Name another file.")
        with closing(_batches(connection, database.files)) as batches:
            return backup_file.write(path, version, batches)


def restore(url: URL, path: Path, *, replace: bool) -> Counts:
    """In one transaction: the tables as the backup knew them, then its rows, then the migrations since."""
    with blaming(path):
        version = backup_file.checked_schema(path)
    with closing(Database(url, as_found=True)) as database, database.replacing() as connection:
        if schema_version(connection) is not None:
            _clear(connection, database.name, replace=replace)
        migrate(connection, to=version)
        with blaming(path):
            counts = _fill(connection, backup_file.read(path))
        migrate(connection)
    return counts


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to. The database may hold other programs' tables too."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables, resolve_fks=False)
    return found.sorted_tables


def _batches(connection: Connection, files: SqliteFiles | None) -> Generator[Rows, None, None]:
    # With no WAL, a read-only store is read under no lock.
    unlocked = files.path if files and files.is_read_only and not files.wal.exists() else None
    changed_at = unlocked and unlocked.stat().st_mtime_ns
    for each in _tables(connection):
        # JSON stays as the text that was stored, so even a damaged row is copied exactly.
        columns = [cast(c, Text) if isinstance(c.type, JSON) else c for c in each.c]
        with connection.execute(select(*columns).execution_options(yield_per=BATCH_ROWS)) as result:
            for rows in result.partitions():
                yield Rows(each.name, each.c.keys(), list(map(list, rows)))
    if unlocked and unlocked.stat().st_mtime_ns != changed_at:
        raise BadInput(f"{unlocked}: was changed while it was read. Back it up again.")


def _clear(connection: Connection, name: str, *, replace: bool) -> None:
    tables = _tables(connection)
    if not replace and any(connection.execute(select(each).limit(1)).first() for each in tables):
        raise BadInput(f"{name}: already holds data. To erase that and restore the backup, add --replace.")
    for each in reversed(tables):
        each.drop(connection)
    connection.exec_driver_sql("DROP TABLE alembic_version")


def _fill(connection: Connection, batches: Iterator[Rows]) -> Counts:
    tables, counts = {each.name: each for each in _tables(connection)}, Counter[str]()
    try:
        with _in_any_order(connection, list(tables.values())):
            for batch in batches:
                if batch.table not in tables or set(batch.columns) != set(tables[batch.table].c.keys()):
                    raise BadInput(f"is damaged: its schema has no such table as its {quoted(batch.table)}.")
                rows = (
                    batch.values if connection.dialect.name == "sqlite" else map(_without_nul, batch.values)
                )
                # With no types, so that JSON's text goes in as it is.
                insert = table(batch.table, *map(column, batch.columns)).insert()
                connection.execute(insert, [dict(zip(batch.columns, row, strict=True)) for row in rows])
                counts[batch.table] += len(batch.values)
    except IntegrityError:
        raise _inconsistent() from None
    return dict(counts)


@contextmanager
def _in_any_order(connection: Connection, tables: list[Table]) -> Iterator[None]:
    """A sequel may come before its parent, so references are checked at the end."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        yield
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise _inconsistent()
        return
    references = [key for each in tables for key in each.foreign_key_constraints]
    for key in references:
        connection.execute(DropConstraint(key))
    yield
    for key in references:
        connection.execute(AddConstraint(key))


def _without_nul(row: list[object]) -> list[object]:
    """SQLite's text can hold one, and PostgreSQL's cannot. In JSON it is escaped, and so is kept."""
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in row]


def _inconsistent() -> BadInput:
    return BadInput("is damaged: its rows do not fit together.")
