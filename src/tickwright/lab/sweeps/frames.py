"""A sweep's rows as a data frame, and back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.seeds import size_of
from tickwright.lab.sweeps.plan import Plan

if TYPE_CHECKING:
    import polars as pl

OWN_COLUMNS = ("row", "seed", "bot", "repeat", "outcome", "state_hash", "actions")


def frame_of(plan: Plan, first_row: int, rows: Rows) -> pl.DataFrame:
    """Every metric is a float, so that all parts have one schema whatever values each happens to hold."""
    import polars as pl

    (job, point), count = plan.cell_of(first_row), len(rows)
    seeds = np.repeat(np.fromiter(rows.seeds, np.int64), job.repeats)
    columns = [
        pl.Series("row", np.arange(count) + first_row, pl.Int64),
        pl.Series("seed", seeds, pl.Int64),
        pl.Series("bot", [job.bot] * count, pl.String),
        *([pl.Series("repeat", np.arange(count) % job.repeats, pl.Int64)] if job.repeats > 1 else []),
        *(pl.Series(_column_of(name), values, pl.Float64) for name, values in rows.values.items()),
        pl.Series("outcome", rows.outcomes, pl.String),
        pl.Series("state_hash", rows.hashes, pl.String),
    ]
    if job.actions:
        counts = pl.List(pl.Struct({"kind": pl.String, "offered": pl.Int64, "taken": pl.Int64}))
        lists = [
            [{"kind": kind, "offered": offered, "taken": taken} for kind, (offered, taken) in usage.items()]
            for usage in rows.usage
        ]
        columns.append(pl.Series("actions", lists, counts))
    names = {*OWN_COLUMNS, *rows.values}
    dials = [pl.Series(f"dial.{name}" if name in names else name, [point[name]] * count) for name in point]
    return pl.DataFrame([*columns[:3], *dials, *columns[3:]])


def rows_in(plan: Plan, first_row: int, frame: pl.DataFrame) -> Iterator[Rows]:
    """The rows of each cell that a frame holds."""
    for job in plan.jobs(range(first_row, first_row + frame.height)):
        count = size_of(job.seeds) * job.repeats
        piece, frame = frame[:count], frame[count:]
        lists = piece["actions"].to_list() if job.actions else []
        yield Rows(
            job.seeds,
            {name: piece[_column_of(name)].to_numpy() for name in job.columns()},
            piece["outcome"].to_list(),
            piece["state_hash"].to_list(),
            [{each["kind"]: (each["offered"], each["taken"]) for each in counts} for counts in lists],
        )


def _column_of(metric: str) -> str:
    return f"metric.{metric}" if metric in OWN_COLUMNS else metric
