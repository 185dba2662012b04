"""What a change does, from playing the same seeds with it and without."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tickwright.core.dials import DialValue
from tickwright.core.game import AnyGame
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.shared_runs import Runs
from tickwright.lab.statistics.estimates import Sample
from tickwright.lab.statistics.rows import Column, Rows
from tickwright.lab.statistics.seeds import size_of
from tickwright.lab.statistics.wording import NEEDS_SEEDS

SEEDS_AT_A_TIME = 5000


@dataclass(frozen=True)
class Effect:
    before: float
    after: float
    delta: float
    low: float | None
    high: float | None
    n: int
    pairing_gain: float | None
    """How many times the games it would take to be as sure with other seeds on each side."""
    needs_seeds: bool = False

    @property
    def surely(self) -> float:
        """The least that the change can be said to do, in either direction."""
        return 0.0 if self.low is None or self.high is None else max(self.low, -self.high, 0.0)

    @property
    def word(self) -> str:
        if self.surely:
            return "up" if self.delta > 0 else "down"
        has_no_seed_changed = self.n > 1 and self.delta == 0 and self.pairing_gain is None
        return "no effect" if has_no_seed_changed else "unclear"

    @property
    def spoken(self) -> str:
        if self.word == "no effect":
            return "no effect on these seeds"
        return self.word + f", {NEEDS_SEEDS}" * self.needs_seeds


Effects = dict[str, Effect]


def usual_bot(game: AnyGame) -> str:
    return game.manifest.usual_bot or next(iter(game.bots), "random")


def compare(
    variant: Variant, changes: Sequence[Mapping[str, DialValue]], bot: str, seeds: range, runner: Runs
) -> list[Effects]:
    return paired(
        variant.job(bot, seeds), [variant.changed(each).job(bot, seeds) for each in changes], runner
    )


def paired(
    base: Job, others: Sequence[Job], runner: Runs, onlooker: Callable[[Rows, Rows], None] | None = None
) -> list[Effects]:
    """`onlooker` is shown the rows of each side, a stretch of seeds at a time."""
    pairs: list[dict[str, _Pair]] = [defaultdict(_Pair) for _ in others]
    games = size_of(base.seeds) * (1 + len(others))
    runner.ready(base)
    with runner.bar(f"Comparing: {games:,} games") as progress:
        tables = runner.stream(_in_turn([base, *others]), lambda count: progress(count / games))
        for before in tables:
            for metrics in pairs:
                for name, column in (after := next(tables)).values.items():
                    metrics[name].add(before.values[name], column)
                if onlooker is not None:
                    onlooker(before, after)
    return [{name: pair.effect() for name, pair in metrics.items()} for metrics in pairs]


def effects_between(before: Rows, after: Rows) -> Effects:
    """On the first seeds, which both have played."""
    shared = min(len(before), len(after))
    return {
        name: paired_effect(column[:shared], after.values[name][:shared])
        for name, column in before.values.items()
        if name in after.values
    }


def paired_effect(before: Column, after: Column) -> Effect:
    pair = _Pair()
    pair.add(before, after)
    return pair.effect()


def unpaired_effect(before: Column, after: Column) -> Effect:
    """Newcombe's rule joins the two means' own intervals, and keeps their skew. `n` is the smaller."""
    old, new = Sample.of(before).estimate(), Sample.of(after).estimate()
    delta, low, high = new.mean - old.mean, None, None
    if not (old.low is None or old.high is None or new.low is None or new.high is None):
        low = delta - math.hypot(new.mean - new.low, old.high - old.mean)
        high = delta + math.hypot(new.high - new.mean, old.mean - old.low)
    return Effect(
        old.mean, new.mean, delta, low, high, min(old.n, new.n), 1.0, old.needs_seeds or new.needs_seeds
    )


def _in_turn(jobs: Sequence[Job]) -> Iterator[Job]:
    left = jobs[0].seeds
    while left:
        yield from (replace(job, seeds=left[:SEEDS_AT_A_TIME]) for job in jobs)
        left = left[SEEDS_AT_A_TIME:]


class _Pair:
    def __init__(self) -> None:
        self._before, self._after, self._differences = Sample(), Sample(), Sample()

    def add(self, before: Column, after: Column) -> None:
        self._before.add(before)
        self._after.add(after)
        self._differences.add(after - before)

    def effect(self) -> Effect:
        found = self._differences.estimate(may_be_share=False, step=self._unseen_step())
        scatter = self._differences.scatter
        gain = float((self._before.scatter + self._after.scatter) / scatter) if scatter else None
        before, after = (float(side.sum / side.count) for side in (self._before, self._after))
        # A win or a loss has no long tail to hide.
        needs_seeds = found.needs_seeds and not (self._before.is_yes_or_no and self._after.is_yes_or_no)
        return Effect(before, after, found.mean, found.low, found.high, found.n, gain, needs_seeds)

    def _unseen_step(self) -> float:
        """A seed that a change does turn would differ from its old self as two seeds differ."""
        before = self._before
        if self._differences.sum or before.is_yes_or_no:
            return 0.0
        return (2 * before.variance) ** 0.5 if before.scatter else abs(float(before.sum / before.count))
