"""Comparing the rows of two sweeps, whatever code played them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl

from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import AnyGame, Fields
from tickwright.lab.statistics.rows import Column, Rows
from tickwright.lab.statistics.seeds import spell_seeds
from tickwright.lab.statistics.wording import counted
from tickwright.lab.studies.changes.comparison import ChangedRuns, Comparison, PlayerComparison
from tickwright.lab.studies.changes.places import located
from tickwright.lab.studies.changes.steps import steps_of
from tickwright.lab.studies.changes.wording import settings_that_differ
from tickwright.lab.studies.comparing import paired_effect, unpaired_effect
from tickwright.lab.sweeps.parts import label_of, parts_of, read_part
from tickwright.lab.sweeps.plan import SIMULATED
from tickwright.lab.sweeps.replaying import replay_row

Steps = Callable[[Fields], Iterator[str]]
"""Gives the steps of a row's run."""
LEAST_SHARED = 0.5
"""Of the smaller side's seeds. To pair fewer would throw away most of the runs."""


@dataclass(frozen=True)
class Sweep:
    name: str
    label: Fields
    rows: pl.DataFrame

    @classmethod
    def read(cls, folder: Path, name: str | None = None) -> Self:
        if not (parts := list(parts_of(folder).values())):
            fault = "holds no rows of a sweep" if folder.is_dir() else "is not a folder"
            raise BadInput(f"{folder}: {fault}. Make one with: tickwright sweep GAME --out DIR")
        label, *others = (label_of(part) | {"read": None} for part in parts)
        if any(other != label for other in others):
            raise BadInput(f"{folder}: holds parts of more than one sweep.")
        frames = [read_part(part).drop("actions", strict=False) for part in parts]
        return cls(name or str(folder), label, pl.concat(frames))

    @property
    def grid(self) -> Fields:
        return self.label.get("grid") or {}

    @property
    def point_columns(self) -> list[str]:
        return [f"dial.{name}" if f"dial.{name}" in self.rows.columns else name for name in sorted(self.grid)]

    @property
    def metrics(self) -> dict[str, str]:
        """The column of each."""
        floats = [name for name, kind in self.rows.schema.items() if kind == pl.Float64]
        return {name.removeprefix("metric."): name for name in floats if name not in self.point_columns}

    @property
    def bots(self) -> list[str]:
        return self.rows["bot"].unique(maintain_order=True).to_list()


def compare_folders(
    first: Path, second: Path, bot: str | None, seeds: range | None, warm: Callable[[AnyGame], None]
) -> Comparison:
    before, after = (_within(Sweep.read(folder), seeds) for folder in (first, second))
    require_alike(before, after)

    def steps_in(folder: Path) -> Steps:
        def steps(row: Fields) -> Iterator[str]:
            try:
                run = replay_row(folder, row["row"], None, bot if bot == row["bot"] else None, warm)
            except BadInput as error:
                raise BadInput(f"{folder} cannot be played again: {error}") from None
            yield from steps_of(run)

        return steps

    steps = None if before.label["game"] == SIMULATED else (steps_in(first), steps_in(second))
    pairs = _pairs_of_bots(before, after, bot)
    notes = settings_that_differ(before.label, after.label) + lone_metrics(before, after)
    if before.label.get("fingerprint") != after.label.get("fingerprint"):
        notes.insert(0, "They were played by different code.")
    for side, compared in zip((before, after), zip(*pairs, strict=True), strict=True):
        if bot is None and (left_out := [name for name in side.bots if name not in compared]):
            notes.append(f"Left out, since only {side.name} has them: {', '.join(left_out)}.")
    players = [compare_bots(before, after, old, new, steps) for old, new in pairs]
    return Comparison(before.name, after.name, players, notes)


def lone_metrics(before: Sweep, after: Sweep) -> list[str]:
    return [
        f"Only {side.name} measures {', '.join(lone)}."
        for side, other in ((before, after), (after, before))
        if (lone := [name for name in side.metrics if name not in other.metrics])
    ]


def compare_bots(
    before: Sweep, after: Sweep, old_bot: str, new_bot: str, steps: tuple[Steps, Steps] | None
) -> PlayerComparison:
    name = old_bot if old_bot == new_bot else f"{old_bot} vs {new_bot}"
    metrics = {metric: column for metric, column in before.metrics.items() if metric in after.metrics}
    old, new = before.rows.filter(bot=old_bot), after.rows.filter(bot=new_bot)
    keys = ["seed", *before.point_columns]
    old_shared, new_shared = (
        ours.join(theirs, keys, "semi").sort(*keys, "row") for ours, theirs in ((old, new), (new, old))
    )
    shared, old_seeds, new_seeds = (frame["seed"].n_unique() for frame in (old_shared, old, new))
    if shared < LEAST_SHARED * min(old_seeds, new_seeds):
        return _unpaired(name, old, new, metrics, shared)
    old_means, new_means = (_means(frame, metrics) for frame in (old_shared, new_shared))
    effects = {metric: paired_effect(old_means[metric], new_means[metric]) for metric in metrics}
    sample = f"{name}: paired on {counted(shared, 'seed')}"
    if shared < max(old_seeds, new_seeds):
        sample += f", of {old_seeds:,} in {before.name} and {new_seeds:,} in {after.name}"
    if shared < max(old_shared.height, new_shared.height):
        sample += ", with each seed's runs averaged"

    # A seed's first run is set beside the other side's first, its second beside the second, and so on.
    old, new = (
        each.with_columns(_nth=pl.int_range(pl.len()).over(keys)) for each in (old_shared, new_shared)
    )
    old, new = (
        a.join(b, [*keys, "_nth"], "semi", maintain_order="left") for a, b in ((old, new), (new, old))
    )
    changed, first = ChangedRuns(), None
    changed.add(_as_rows(old, metrics), _as_rows(new, metrics))
    if changed.first is not None:
        old_row, new_row = (frame.row(changed.first[0], named=True) for frame in (old, new))
        first = located(old_row["seed"], changed.first[1], steps and (steps[0](old_row), steps[1](new_row)))
    return PlayerComparison(name, effects, sample + ".", first_difference=first, **changed.counts())


def _unpaired(
    name: str, old: pl.DataFrame, new: pl.DataFrame, metrics: dict[str, str], shared: int
) -> PlayerComparison:
    """A seed's runs are not independent, so each seed counts once."""
    means = [_means(frame.sort("seed", "row"), metrics) for frame in (old, new)]
    sizes = [counted(frame["seed"].n_unique(), "seed") for frame in (old, new)]
    effects = {metric: unpaired_effect(means[0][metric], means[1][metric]) for metric in metrics}
    sharing = f"only {counted(shared, 'seed')}" if shared else "no seed"
    sample = f"{name}: not paired, since the two share {sharing}. It is {sizes[0]} against {sizes[1]}."
    return PlayerComparison(name, effects, sample)


def _means(frame: pl.DataFrame, metrics: dict[str, str]) -> dict[str, Column]:
    """Of rows sorted by seed. NumPy adds in a fixed order, so equal rows give exactly equal means."""
    starts = np.flatnonzero(frame["seed"].is_first_distinct().to_numpy())
    sizes = np.diff(starts, append=frame.height)
    return {
        name: np.add.reduceat(frame[column].to_numpy(), starts) / sizes for name, column in metrics.items()
    }


def _as_rows(frame: pl.DataFrame, metrics: dict[str, str]) -> Rows:
    values = {name: frame[column].to_numpy() for name, column in metrics.items()}
    return Rows(range(frame.height), values, frame["outcome"].to_list(), frame["state_hash"].to_list(), [])


def _within(sweep: Sweep, seeds: range | None) -> Sweep:
    if seeds is None:
        return sweep
    if (rows := sweep.rows.filter(pl.col("seed").is_between(seeds.start, seeds.stop - 1))).is_empty():
        raise BadInput(f"{sweep.name}: has no run on the seeds {spell_seeds(seeds)}.")
    return replace(sweep, rows=rows)


def require_alike(before: Sweep, after: Sweep) -> None:
    both = f"{before.name} and {after.name}"
    if (games := [side.label["game"] for side in (before, after)])[0] != games[1]:
        raise BadInput(f"{both} are of different games: {games[0]} and {games[1]}.")
    grids = [{name: set(values) for name, values in side.grid.items()} for side in (before, after)]
    if grids[0] != grids[1]:
        raise BadInput(
            f"{both} have different grids, so their rows do not pair. Sweep both with the same --grid."
        )
    if before.metrics.keys().isdisjoint(after.metrics):
        raise BadInput(f"{both} have no metric in common.")


def _pairs_of_bots(before: Sweep, after: Sweep, wanted: str | None) -> list[tuple[str, str]]:
    """By name. If they share none, a folder's only bot is set beside each of the other's."""
    if wanted is not None and wanted not in (known := dict.fromkeys([*before.bots, *after.bots])):
        raise unknown("bot in these sweeps is called", wanted, known)
    old, new = ([wanted] if wanted in side.bots and wanted else side.bots for side in (before, after))
    if shared := [name for name in old if name in new]:
        return [(name, name) for name in shared]
    if len(old) > 1 and len(new) > 1:
        raise BadInput(
            f"{before.name} ({', '.join(old)}) and {after.name} ({', '.join(new)}) have no bot in common. "
            "Name one with --bot, to set it beside each of the other folder's."
        )
    return [(first, second) for first in old for second in new]
