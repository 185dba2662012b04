"""A folder of people's rows. Each run of theirs is followed by the bot's from the same seed and setup."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np
import polars as pl

from tickwright.core.errors import BadInput, printable, quoted
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame, Fields
from tickwright.core.rules import Rules
from tickwright.core.system.writing import write_atomically
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.human_runs.reading import Verified
from tickwright.lab.human_runs.runs import Played, Start
from tickwright.lab.statistics.rows import Column
from tickwright.lab.sweeps.parts import LABEL_KEY, claimed, label_of, part_at, parts_of, read_part

RUNS_A_PART = 500
BEFORE = {"row": pl.Int64(), "seed": pl.Int64(), "bot": pl.String(), "player": pl.String()}
AFTER = {
    "outcome": pl.String(),
    "state_hash": pl.String(),
    "picks": pl.List(pl.Struct({"name": pl.String, "offered": pl.Int64, "taken": pl.Int64})),
    "moves": pl.List(pl.Struct({"name": pl.String, "taken": pl.Int64})),
    "setup": pl.String(),
    "repeat": pl.Int64(),
    "source": pl.String(),
    "place": pl.Int64(),
}


@dataclass(frozen=True)
class Side:
    """The rows of the people, or those of the bot."""

    rows: pl.DataFrame

    def metric(self, name: str) -> Column:
        return self.rows[_column_of(name)].to_numpy()

    def ended(self, outcome: str) -> Column:
        return (self.rows["outcome"] == outcome).cast(pl.Float64).to_numpy()

    def names(self, column: str) -> set[str]:
        """Of the picks, or of the kinds of move."""
        listed = self.rows[column].list.eval(pl.element().struct["name"])
        return set(listed.explode().drop_nulls().unique())

    def counts(self, column: str, field: str, name: str | None = None) -> Column:
        """For each run, of one pick or kind of move, or of all."""
        entry = pl.element().struct
        counted = entry[field] if name is None else entry[field] * (entry["name"] == name)
        return self.rows[column].list.eval(counted).list.sum().cast(pl.Float64).to_numpy()

    def takes_and_offers(self, pick: str | None = None) -> tuple[Column, Column]:
        takes = self.counts("picks", "taken", pick)
        return takes, np.maximum(takes, self.counts("picks", "offered", pick))

    def starts(self) -> list[Start]:
        rows = self.rows.select("seed", "setup", "repeat").iter_rows()
        return [Start(seed, json.loads(setup), repeat) for seed, setup, repeat in rows]


@dataclass(frozen=True)
class Folder:
    path: Path
    label: Fields
    people: Side
    bots: Side

    @classmethod
    def read(cls, path: Path) -> Self:
        if not holds_people(path):
            raise BadInput(
                f"{path}: holds no rows of people. Make some with: tickwright people GAME REPLAYS --out DIR"
            )
        parts = parts_of(path).values()
        label, *others = map(label_of, parts)
        frames = list(map(read_part, parts))
        if any(other != label for other in others) or sum(map(len, frames)) != 2 * label["people"]["runs"]:
            raise BadInput(f"{path}: some of its rows are missing, or are of other runs. Write it again.")
        rows = pl.concat(frames)
        return cls(path, label, Side(rows.gather_every(2)), Side(rows.gather_every(2, offset=1)))

    @property
    def about(self) -> Fields:
        """What became of the replays."""
        about: Fields = self.label["people"]
        return about

    def variant(self, game: AnyGame) -> Variant:
        """What they played."""
        with blaming(self.path):
            if self.label["game"] != game.manifest.id:
                raise BadInput(
                    f"holds runs of {quoted(self.label['game'])}, not of {quoted(game.manifest.id)}."
                )
            rules = Rules.recorded(game, self.label["revision"], self.label["dials"])
        return Variant(rules, self.label["setup"], self.label["tick_limit"])


def holds_people(folder: Path) -> bool:
    return any("people" in label_of(part) for part in islice(parts_of(folder).values(), 1))


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives a place to write parts in. They take the place of earlier ones only once all are written."""
    with claimed(folder):
        earlier = parts_of(folder).values()
        if any("people" not in label_of(part) for part in earlier):
            raise BadInput(f"{folder}: holds the rows of a sweep. Give --out a new folder.")
        with TemporaryDirectory() as draft:
            yield Path(draft)
            for part in earlier:
                part.unlink()
            for part in parts_of(Path(draft)).values():
                write_atomically(folder / part.name, part.read_bytes())


def write_rows(
    draft: Path, folder: Path, label: Fields, pairs: Iterator[tuple[Verified, Start, Played]]
) -> None:
    about, first = label["people"], 0
    while batch := list(islice(pairs, RUNS_A_PART)):
        rows = []
        for run, start, bots in batch:
            shared = {"seed": run.seed, "player": run.player, "setup": json.dumps(run.setup)}
            source = {"source": printable(_seen_from(folder, run.path)), "place": run.place}
            rows.append(shared | source | {"bot": about["who"]} | fields_of(run.played))
            rows.append(shared | {"bot": about["bot"], "repeat": start.repeat} | fields_of(bots))
        frame = frame_of(rows, about["metrics"]).with_columns(row=pl.int_range(first, first + len(rows)))
        frame.write_parquet(part_at(draft, first), metadata={LABEL_KEY: json.dumps(label)})
        first += len(rows)


def fields_of(played: Played) -> Fields:
    return {_column_of(name): float(value) for name, value in played.metrics.items()} | {
        "outcome": played.outcome,
        "state_hash": played.state_hash,
        "picks": [
            {"name": name, "offered": offered, "taken": taken}
            for name, (offered, taken) in played.picks.items()
        ],
        "moves": [{"name": kind, "taken": count} for kind, count in played.moves.items()],
    }


def frame_of(rows: list[Fields], metrics: Iterable[str]) -> pl.DataFrame:
    return pl.DataFrame(rows, {**BEFORE, **dict.fromkeys(map(_column_of, metrics), pl.Float64()), **AFTER})


def _seen_from(folder: Path, path: str) -> str:
    """So that the rows and the replays can be moved together."""
    with suppress(ValueError):  # On Windows, no path leads to another drive.
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    return os.path.realpath(path)


def _column_of(metric: str) -> str:
    return f"metric.{metric}" if metric in BEFORE or metric in AFTER else metric
