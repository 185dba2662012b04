"""The playtest's tables as CSV or Parquet. Memory holds one batch of rows at a time."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Boolean, Column, Float, Integer, Select, literal, select, tuple_

from tickwright.arcade.common.secrecy import keeps_secrets
from tickwright.arcade.database.schema import (
    assignments,
    errors,
    feedback,
    hours,
    notes,
    plays,
    runs,
    signups,
    splits,
    visits,
)
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.split_results import TOTALS, measured
from tickwright.core.game import Fields
from tickwright.core.registry import all_games
from tickwright.core.sheets.writing import BYTE_ORDER_MARK, csv_lines
from tickwright.core.system import extras

BATCH_ROWS = 2000
CHUNK_BYTES = 2**16


@dataclass(frozen=True)
class Sheet:
    query: Select[Any]
    key: Sequence[Column[str]]
    finished: Callable[[Fields], Fields] = dict
    figures: Callable[[], Sequence[str]] = tuple
    """Columns of numbers that `finished` adds or replaces, where a row has them."""

    def columns(self) -> dict[str, object]:
        """Each with its SQL type."""
        selected: dict[str, object] = {name: each.type for name, each in self.query.selected_columns.items()}
        return selected | dict.fromkeys(self.figures(), Float())

    def batches(self, database: Database) -> Iterator[list[Fields]]:
        """Each has its own transaction, so that a slow download holds nothing up."""
        query = first = self.query.order_by(*self.key).limit(BATCH_ROWS)
        names = self.columns()
        while True:
            with database.reading() as connection:
                rows = [row._asdict() for row in connection.execute(query)]
            yield [{name: row.get(name) for name in names} for row in map(self.finished, rows)]
            if len(rows) < BATCH_ROWS:
                return
            query = first.where(tuple_(*self.key) > tuple(rows[-1][column.name] for column in self.key))


def _finished_run(run: Fields) -> Fields:
    is_secret = keeps_secrets(ranked=run["ranked"], over=run["ended"], day=run["day"])
    result = run["metrics"] or {}
    metrics = None if run["ranked"] and not run["ended"] else result.get("metrics")
    return (
        run
        | {f"metric_{name}": value for name, value in (metrics or {}).items()}
        | {
            "seed": None if is_secret else run["seed"],
            "time": result.get("time"),
            "metrics": _json(metrics),
            "picks": _json(run["picks"]),
        }
    )


def _metric_columns() -> list[str]:
    return list(dict.fromkeys(f"metric_{name}" for game in all_games() for name in game.manifest.metrics))


def _json(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False)


_RUNS = select(
    *runs.c["id", "game", "preset", "rule_set", "origin", "bot", "ranked", "day", "player", "parent", "seed"],
    *runs.c["created", "touched", "input_count", "ended", "outcome"],
    literal(0).label("time"),
    runs.c.result.label("metrics"),
    *plays.c["device_kind", "number", "reached", "picks"],
).outerjoin_from(runs, plays, plays.c.run == runs.c.id)
SHEETS = {
    "runs": Sheet(_RUNS, [runs.c.id], _finished_run, _metric_columns),
    "assignments": Sheet(TOTALS, list(assignments.primary_key), measured, lambda: ["minutes_played"]),
} | {
    table.name: Sheet(select(table), list(table.primary_key))
    for table in (visits, hours, splits, feedback, errors, signups, notes)
}


def as_csv(database: Database, sheet: Sheet) -> Iterator[bytes]:
    yield BYTE_ORDER_MARK + csv_lines([sheet.columns()])
    for batch in sheet.batches(database):
        yield csv_lines(row.values() for row in batch)


def as_parquet(database: Database, sheet: Sheet) -> Iterator[bytes]:
    extras.require("polars")
    return _parquet_chunks(database, sheet)


def _parquet_chunks(database: Database, sheet: Sheet) -> Iterator[bytes]:
    import polars as pl

    kinds = {Boolean: pl.Boolean, Integer: pl.Int64, Float: pl.Float64}
    schema = {
        name: next((kind for sql, kind in kinds.items() if isinstance(sql_type, sql)), pl.String)
        for name, sql_type in sheet.columns().items()
    }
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
