"""How far skill gets: the game's own bots in order, and the rollout bot at growing budgets."""

from collections.abc import Sequence
from dataclasses import dataclass

from tickwright.core.bots.names import find_bot
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.tally import Summary, summarise


@dataclass(frozen=True)
class BotResult:
    bot: str
    all_seeing: bool
    rows: Rows
    summary: Summary


def results_of(variant: Variant, jobs: Sequence[Job], tables: Sequence[Rows]) -> list[BotResult]:
    return [
        BotResult(job.bot, find_bot(variant.game, job.bot, job.bot_source).all_seeing, rows, summarise(rows))
        for job, rows in zip(jobs, tables, strict=True)
    ]


def skill_curve(
    variant: Variant, budgets: Sequence[int], seeds: range, runner: Runner
) -> dict[int, BotResult]:
    jobs = {budget: variant.job(f"rollout:budget={budget}", seeds) for budget in sorted(set(budgets))}
    tables = runner.tables(list(jobs.values()), "Thinking on a budget")
    return dict(zip(jobs, results_of(variant, list(jobs.values()), tables), strict=True))
