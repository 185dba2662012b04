"""`tickwright sweep`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import bot_label, say, show_json, show_table
from tickwright.lab.api.functions import Sweep
from tickwright.lab.statistics.seeds import spell_seeds
from tickwright.lab.statistics.wording import NEEDS_SEEDS, figure, interval, settings

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.core.game import Fields
    from tickwright.lab.sweeps.plan import Plan
    from tickwright.lab.sweeps.sweeping import Cell, Findings


@command_for(Sweep)
def sweep(study: Sweep, lab: CommandContext, found: tuple[Plan, Findings], as_json: bool) -> None:
    """Let bots play many seeds, and sum up their metrics."""
    plan, findings = found
    sources = {job.bot: job.bot_source for job in plan.by_bot}
    all_seeing = [bot for bot in findings.by_bot() if lab.is_all_seeing(bot, sources[bot])]
    if as_json:
        about = {"game": study.game, "seeds": spell_seeds(plan.shared.seeds), "workers": lab.runner.workers}
        show_json(about | _document(findings) | {"all_seeing": all_seeing})
        return
    for cell in findings.cells:
        say(f"{bot_label(cell.bot, cell.bot in all_seeing)} {settings(cell.point)}".strip())
        _describe(cell, has_repeats=study.repeats > 1)
        say("")
    kept = f", {findings.resumed:,} of them already in {study.out}. The rest" if findings.resumed else ""
    ticks = f" and {findings.ticks_per_second:,.0f} ticks" if findings.ticks_per_second else ""
    say(
        f"{findings.games:,} games{kept} took {findings.seconds:.2f} s: {findings.games_per_second:,.0f} "
        f"games{ticks} a second. Digest: {findings.digest}"
    )


def _document(findings: Findings) -> Fields:
    return vars(findings) | {
        "bots": {
            bot: {metric: asdict(estimate) for metric, estimate in metrics.items()}
            for bot, metrics in findings.by_bot().items()
        },
        "cells": [{"bot": cell.bot, "dials": cell.point, **asdict(cell.summary)} for cell in findings.cells],
    }


def _describe(cell: Cell, *, has_repeats: bool) -> None:
    summary, rows = cell.summary, []
    for metric, found in summary.metrics.items():
        rows.append([metric, figure(found.mean), interval(found.low, found.high), f"{found.n:,}"])
        if has_repeats:
            luck = summary.seed_luck.get(metric)
            rows[-1].append("" if luck is None else f"{luck.mean:.0%} ({luck.low:.0%} to {luck.high:.0%})")
    show_table(["Metric", "Mean", "95% interval", "Seeds", *["Variance from the seed"] * has_repeats], rows)
    if skewed := [metric for metric, found in summary.metrics.items() if found.needs_seeds]:
        say(f"A few runs decide these means, so each {NEEDS_SEEDS}: {', '.join(skewed)}")
    runs = sum(summary.outcomes.values())
    say("Endings: " + ", ".join(f"{name} {count / runs:.1%}" for name, count in summary.outcomes.items()))
    if (use := summary.actions) is not None:
        say(f"Choices a turn: {figure(use.choices_a_turn)}, of {figure(use.kinds_a_turn)} kinds")
        say("Actions: " + ", ".join(f"{kind} {share:.1%}" for kind, share in use.shares.items() if share))
        say(f"Never taken: {', '.join(use.never_taken) or 'none'}")
