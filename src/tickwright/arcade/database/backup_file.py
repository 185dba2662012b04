"""A backup's format, the same for every database: JSON lines in gzip.

The first line names the format and the schema's version. A table is a line that names it and its columns,
then a list for each row. The last line counts the rows.
"""

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import OLDEST_VERSION, VERSION
from tickwright.core.errors import BadInput

NAME, FORMAT = "tickwright-backup", 1
START = b'{"format": "%b"' % NAME.encode()
MAX_LINE_BYTES = 256 * 1024 * 1024
BATCH_BYTES = 1024 * 1024
Counts = dict[str, int]


@dataclass
class Rows:
    table: str
    columns: list[str]
    values: list[list[Any]]


def write(path: Path, schema: int, batches: Iterator[Rows]) -> Counts:
    """Whole or not at all, and for its owner's eyes only. A table's batches come together."""
    counts: Counts = {}
    with _replacing(path) as file:
        file.write(_lines([{"format": NAME, "version": FORMAT, "schema": schema, "made": days.now()}]))
        for batch in batches:
            if batch.table not in counts:
                file.write(_lines([{"table": batch.table, "columns": batch.columns}]))
            file.write(_lines(batch.values))
            counts[batch.table] = counts.get(batch.table, 0) + len(batch.values)
        file.write(_lines([{"rows": counts}]))
    return counts


def checked_schema(path: Path) -> int:
    """The version of its schema, once the whole file has matched its checksum."""
    with _opened(path) as file:
        if not (line := file.readline(1000)).startswith(START):
            raise _not_a_backup() if line else _damaged()
        while file.read(BATCH_BYTES):
            pass
        head = json.loads(line)
        if head["version"] > FORMAT or head["schema"] > VERSION:
            raise BadInput("is a backup from a newer Tickwright. Upgrade Tickwright.")
        if head["schema"] not in range(OLDEST_VERSION, VERSION + 1):
            raise _damaged()
        return int(head["schema"])


def read(path: Path) -> Iterator[Rows]:
    counts: Counts = {}
    with _opened(path) as file:
        file.readline()
        batch, size = Rows("", [], []), 0
        while isinstance(entry := json.loads(line := file.readline(MAX_LINE_BYTES)), list | dict):
            if batch.values and (size > BATCH_BYTES or isinstance(entry, dict)):
                counts[batch.table] = counts.get(batch.table, 0) + len(batch.values)
                yield batch
                batch, size = Rows(batch.table, batch.columns, []), 0
            if isinstance(entry, list) and len(entry) == len(batch.columns):
                batch.values.append(entry)
                size += len(line)
            elif isinstance(entry, dict) and "table" in entry:
                batch = Rows(str(entry["table"]), list(map(str, entry["columns"])), [])
            elif entry == {"rows": counts} and not file.read(1):
                return
            else:
                break
    raise _damaged()


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        with path.open("rb") as raw:
            if raw.read(2) != b"\x1f\x8b":
                raise _not_a_backup()
            raw.seek(0)
            with gzip.GzipFile(fileobj=raw) as file:
                yield file
    except BadInput:
        raise
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, KeyError, TypeError, RecursionError):
        raise _damaged() from None
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}).") from None


@contextmanager
def _replacing(path: Path) -> Iterator[gzip.GzipFile]:
    target = Path(os.path.realpath(path))
    try:
        # It could be the store itself.
        if target.exists() and not _may_be_replaced(target):
            raise BadInput(f"{path}: is already there, and is not a backup. Name another file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = mkstemp(".part", ".", target.parent)
        try:
            with os.fdopen(descriptor, "wb") as raw:
                with gzip.GzipFile("", "wb", 3, raw) as file:
                    yield file
                raw.flush()
                os.fsync(descriptor)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror}).") from None


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size == 0:
        return path.is_file()
    try:
        with _opened(path) as file:
            return file.read(len(START)) == START
    except BadInput:
        return False


def _lines(entries: list[Any]) -> bytes:
    return "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()


def _not_a_backup() -> BadInput:
    return BadInput("is not a backup. Name a file as `tickwright backup` wrote it.")


def _damaged() -> BadInput:
    return BadInput("is cut short or damaged.")
