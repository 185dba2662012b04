"""The playtest's tables as CSV or Parquet. Memory holds one batch of rows at a time."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Boolean, Column, Integer, Select, literal, select, tuple_

from tickwright.arcade.common.secrecy import keeps_secrets
from tickwright.arcade.database.schema import errors, feedback, notes, plays, runs, signups, visits
from tickwright.arcade.database.transactions import Database
from tickwright.core.game import Fields
from tickwright.core.system import extras

BATCH_ROWS = 2000
CHUNK_BYTES = 2**16
# Where a cell could start, even in a spreadsheet that splits at semicolons or tabs and so ignores the quotes.
FORMULA = re.compile(r"""(^|[;\t\n])(?=[^\S\t\n]*+"*+[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# A spreadsheet would round a seed, or read an id as a power of ten.
FALSE_NUMBER = re.compile(r"\d{16,}|\d+[eE]\d+")


@dataclass(frozen=True)
class Sheet:
    query: Select[Any]
    key: Sequence[Column[str]]
    finished: Callable[[Fields], Fields] = dict

    def batches(self, database: Database) -> Iterator[list[Fields]]:
        """Each has its own transaction, so that a slow download holds nothing up."""
        query = first = self.query.order_by(*self.key).limit(BATCH_ROWS)
        while True:
            with database.reading() as connection:
                rows = [row._asdict() for row in connection.execute(query)]
            yield list(map(self.finished, rows))
            if len(rows) < BATCH_ROWS:
                return
            query = first.where(tuple_(*self.key) > tuple(rows[-1][column.name] for column in self.key))


def _finished_run(run: Fields) -> Fields:
    is_secret = keeps_secrets(ranked=run["ranked"], over=run["ended"], day=run["day"])
    result = run["metrics"] or {}
    return run | {
        "seed": None if is_secret else run["seed"],
        "time": result.get("time"),
        "metrics": _json(None if run["ranked"] and not run["ended"] else result.get("metrics")),
        "picks": _json(run["picks"]),
    }


def _json(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False)


_RUNS = select(
    *runs.c["id", "game", "preset", "rule_set", "origin", "bot", "ranked", "day", "player", "parent", "seed"],
    *runs.c["created", "touched", "input_count", "ended", "outcome"],
    literal(0).label("time"),
    runs.c.result.label("metrics"),
    *plays.c["device_kind", "number", "reached", "picks"],
).outerjoin_from(runs, plays, plays.c.run == runs.c.id)
SHEETS = {"runs": Sheet(_RUNS, [runs.c.id], _finished_run)} | {
    table.name: Sheet(select(table), list(table.primary_key))
    for table in (visits, feedback, errors, signups, notes)
}


def as_csv(database: Database, sheet: Sheet) -> Iterator[bytes]:
    # The byte-order mark tells Excel that the text is UTF-8.
    yield "\ufeff".encode() + _lines([sheet.query.selected_columns.keys()])
    for batch in sheet.batches(database):
        yield _lines([list(map(_cell, row.values())) for row in batch])


def _lines(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return f"'{value}" if FALSE_NUMBER.fullmatch(value) else FORMULA.sub(r"\1'", value)


def as_parquet(database: Database, sheet: Sheet) -> Iterator[bytes]:
    extras.require("polars")
    return _parquet_chunks(database, sheet)


def _parquet_chunks(database: Database, sheet: Sheet) -> Iterator[bytes]:
    import polars as pl

    def kind(sql_type: object) -> type[pl.DataType]:
        return (
            pl.Boolean
            if isinstance(sql_type, Boolean)
            else pl.Int64
            if isinstance(sql_type, Integer)
            else pl.String
        )

    schema = {name: kind(column.type) for name, column in sheet.query.selected_columns.items()}
    with TemporaryDirectory() as folder:
        parts, whole = [], Path(folder, "whole")
        for number, batch in enumerate(sheet.batches(database)):
            parts.append(Path(folder, str(number)))
            pl.DataFrame(batch, schema=schema).write_parquet(parts[-1], compression="lz4")
            # Nothing to send yet, but a caller who has left is noticed here.
            yield b""
        pl.scan_parquet(parts, glob=False).sink_parquet(whole, row_group_size=10 * BATCH_ROWS)
        with whole.open("rb") as file:
            yield from iter(lambda: file.read(CHUNK_BYTES), b"")
