"""Keeping a report that was given no seeds to a few minutes, whatever a run of its game costs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.targets.target_file import Targets

SECONDS_A_STUDY = 60.0
"""Of one core."""
PILOT_SEEDS = 3
PILOT_BUDGET = 2
FEWEST_PAIRED = 10


@dataclass(frozen=True)
class TimeBudget:
    variant: Variant
    runner: Runner
    is_brief: bool
    """Otherwise nothing is cut, and no clock has a say in the page."""

    def paired_seeds(self, bot: str, seeds: range, variants: int) -> range:
        if not self.is_brief:
            return seeds
        return _within(seeds, FEWEST_PAIRED, (variants + 1) * self._cost(bot, seeds[:PILOT_SEEDS]))

    def ablated_seeds(self, bot: str, seeds: range, changes: Iterable[Mapping[str, object]]) -> range:
        """Each is timed, since a game without the mechanic that ends it can last far longer."""
        if not self.is_brief or len(seeds) <= FEWEST_PAIRED:
            return seeds
        jobs = [self.variant.changed(each).job(bot, seeds[:1]) for each in changes]
        plain = self._cost(bot, seeds[:PILOT_SEEDS])
        return _within(seeds, FEWEST_PAIRED, plain + sum(map(self.runner.seconds_a_run, jobs)))

    def thinking_seeds(self, budgets: Sequence[int], seeds: range) -> range:
        if not self.is_brief or len(seeds) <= PILOT_SEEDS:
            return seeds
        a_playout = self._cost(f"rollout:budget={PILOT_BUDGET}", seeds[:1]) / PILOT_BUDGET
        return _within(seeds, PILOT_SEEDS, a_playout * sum(set(budgets)))

    def affordable(self, targets: Targets, seeds: range) -> Targets:
        """Targets over many starts are judged in full or not at all, since a few seeds would miss them."""
        if not self.is_brief:
            return targets
        jobs = [job for job in targets.jobs(self.variant, seeds) if job.label]
        costs = {bot: self._cost(bot, seeds[:PILOT_SEEDS]) for bot in dict.fromkeys(job.bot for job in jobs)}
        if sum(costs[job.bot] * len(job.seeds) for job in jobs) <= SECONDS_A_STUDY:
            return targets
        plain = [each for each in targets.each if not any(group.starts for group in each.formula.reads)]
        return replace(targets, each=plain)

    def _cost(self, bot: str, seeds: range) -> float:
        return self.runner.seconds_a_run(self.variant.job(bot, seeds))


def _within(seeds: range, fewest: int, seconds_a_seed: float) -> range:
    return seeds[: max(fewest, int(SECONDS_A_STUDY / max(seconds_a_seed, 1e-6)))]
