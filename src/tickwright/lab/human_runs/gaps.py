"""Where people and a bot differ, on the same seeds and setups."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from tickwright.core.manifest import Manifest
from tickwright.lab.human_runs.clusters import Clusters, Figure, Ranged
from tickwright.lab.human_runs.folders import Side
from tickwright.lab.statistics.rows import Column
from tickwright.lab.statistics.wording import figure

Kind = Literal["metric", "ending", "stage", "move", "pick"]
MOST_STAGES = 10
FEWEST_AT_A_STAGE = 3
WORDING: dict[Kind, tuple[str, str, str]] = {
    "stage": ("Where runs end", "Stage", "Of the runs that got this far, the share that ended here."),
    "ending": ("How runs end", "Ending", "The share of runs that end each way."),
    "move": ("Moves", "Move", "Each kind's share of all the moves made."),
    "pick": ("Picks", "Pick", "The share of its offers that were taken."),
    "metric": ("Metrics", "Metric", "The mean of each."),
}
"""For each kind, a heading, the name of a row, and what its figures are."""


@dataclass(frozen=True)
class Gap:
    kind: Kind
    name: str
    people: float
    bot: float
    delta: float
    low: float | None
    high: float | None
    verdict: Literal["more", "less", "same", "unclear"]
    ending: str | None
    """At a stage, how most of the people's runs that ended there did."""
    row: int | None
    """A run of the people's that shows the difference, if there surely is one."""

    @property
    def is_sure(self) -> bool:
        return self.verdict in ("more", "less")

    def figures(self) -> tuple[str, ...]:
        """The people's, the bot's, the difference and its interval, as they are shown."""
        is_share = self.kind != "metric"
        levels = (f"{each:.1%}" if is_share else figure(each) for each in (self.people, self.bot))
        return *levels, *Ranged(self.delta, self.low, self.high).figures(is_share=is_share)


class Question(NamedTuple):
    kind: Kind
    name: str
    people: Figure
    bot: Figure
    excess: Column
    """For each run of the people's, how far it goes beyond the bot's."""
    ending: str | None = None

    def gap(self, side: Side, risk: float) -> Gap:
        change = (self.people - self.bot).ranged(risk)
        verdict: Literal["more", "less", "same", "unclear"] = "unclear"
        row = None
        if change.sign:
            verdict, row = "more" if change.sign > 0 else "less", self._example(side, change.sign)
        elif not (self.excess.any() or change.value):
            verdict = "same"
        values = self.people.value, self.bot.value, change.value
        return Gap(self.kind, self.name, *values, change.low, change.high, verdict, self.ending, row)

    def _example(self, side: Side, sign: int) -> int:
        """The middle one of the runs that lean this way, since the extreme one may be a freak."""
        leaning = self.excess * sign
        if self.ending is not None and (typical := leaning * side.ended(self.ending)).max() > 0:
            leaning = typical
        order = np.argsort(-leaning, kind="stable")
        return int(side.rows["row"][int(order[(leaning > 0).sum() // 2])])


def questions(people: Side, bots: Side, metrics: list[str], manifest: Manifest) -> list[Question]:
    """All that is looked at. It leaves out what no run on either side varied in."""
    asking = _Asking(people, bots)
    return [
        *asking.metrics(metrics),
        *asking.endings(),
        # Where less is better, the score does not say how far a run got.
        *asking.stages(manifest.score if manifest.signs[0] > 0 else "game_time"),
        *asking.moves(),
        *asking.picks(),
    ]


class _Asking:
    def __init__(self, people: Side, bots: Side) -> None:
        self._sides = people, bots
        self._clusters = Clusters(people.rows)

    def metrics(self, names: list[str]) -> Iterator[Question]:
        for name in names:
            ours, theirs = (side.metric(name) for side in self._sides)
            if name != "hit_limit" and np.ptp([ours, theirs]):
                yield Question(
                    "metric", name, self._clusters.mean(ours), self._clusters.mean(theirs), ours - theirs
                )

    def endings(self) -> Iterator[Question]:
        outcomes = sorted({outcome for side in self._sides for outcome in side.rows["outcome"].unique()})
        every = np.ones(len(self._sides[0].rows))
        for outcome in outcomes if len(outcomes) > 1 else ():
            yield from self._shares("ending", outcome, [(side.ended(outcome), every) for side in self._sides])

    def stages(self, metric: str) -> Iterator[Question]:
        """The last is left out, since every run that gets there ends there."""
        reached = [side.metric(metric) for side in self._sides]
        for start, stop in pairwise(_stage_edges(np.concatenate(reached))):
            arrived = [(start <= each).astype(np.float64) for each in reached]
            counts = [(got * (each < stop), got) for got, each in zip(arrived, reached, strict=True)]
            if min(got.sum() for got in arrived) < FEWEST_AT_A_STAGE:
                return
            is_one_value = stop - start == 1 and not any((each % 1).any() for each in reached)
            name = f"{metric} {start:,.10g}" + f" to under {stop:,.10g}" * (not is_one_value)
            commonest = self._sides[0].rows["outcome"].filter(counts[0][0] > 0).mode().min()
            for question in self._shares("stage", name, counts):
                yield question._replace(ending=None if commonest is None else str(commonest))

    def moves(self) -> Iterator[Question]:
        kinds, totals = self._names("moves"), [side.counts("moves", "taken") for side in self._sides]
        for kind in kinds if len(kinds) > 1 else ():
            taken = [side.counts("moves", "taken", kind) for side in self._sides]
            yield from self._shares("move", kind, list(zip(taken, totals, strict=True)))

    def picks(self) -> Iterator[Question]:
        for name in self._names("picks"):
            yield from self._shares("pick", name, [side.takes_and_offers(name) for side in self._sides])

    def _names(self, column: str) -> list[str]:
        return sorted({name for side in self._sides for name in side.names(column)})

    def _shares(self, kind: Kind, name: str, counts: list[tuple[Column, Column]]) -> Iterator[Question]:
        """Of each side's hits and chances. There is nothing to ask unless both had a chance."""
        if all(chances.any() for _, chances in counts):
            ours, theirs = (self._clusters.share(*each) for each in counts)
            (hits, chances), (bots_hits, bots_chances) = counts
            bots_share = np.divide(
                bots_hits, bots_chances, out=np.full(len(hits), theirs.value), where=bots_chances > 0
            )
            yield Question(kind, name, ours, theirs, (hits - chances * bots_share).round(9))


def _stage_edges(values: Column) -> list[float]:
    """Each value if there are few, or else round numbers with about as many runs between each two."""
    if len(distinct := np.unique(values)) <= MOST_STAGES + 1:
        return list(distinct.tolist())
    marks = np.quantile(values, np.arange(1, MOST_STAGES) / MOST_STAGES, method="higher")
    rounded = {float(f"{mark:.2g}") for mark in marks}
    return [float(distinct[0]), *sorted(mark for mark in rounded if mark > distinct[0])]
