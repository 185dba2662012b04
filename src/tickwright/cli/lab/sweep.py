"""`tickwright sweep`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import bot_label, say, show_json, show_table
from tickwright.lab.statistics.wording import NEEDS_SEEDS, figure, interval, settings

if TYPE_CHECKING:
    from tickwright.core.game import Fields
    from tickwright.lab.sweeps.sweeping import Cell, Findings


def sweep(
    game: options.GameOrSimulation,
    bot: Annotated[
        list[str] | None,
        Option(
            "--bot", metavar="BOT...", help="One or more bots, or file.py:name. By default the usual one."
        ),
    ] = None,
    more_bots: Annotated[list[str] | None, Argument(hidden=True, metavar="BOT")] = None,
    seeds: lab_flags.Seeds = "0:1000",
    grid: Annotated[
        list[str] | None,
        Option("--grid", metavar="NAME=VALUES", help="Try a dial at a,b,c or LOW:HIGH:STEP. Repeatable."),
    ] = None,
    repeats: Annotated[
        int, Option("--repeats", metavar="N", help="Play each seed N times, with other dice for the bot.")
    ] = 1,
    actions: Annotated[bool, Option("--actions", help="Count choices and kinds of action. Slower.")] = False,
    probes: Annotated[bool, Option("--probes", help="Take the game's slow metrics too.")] = False,
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Write a Parquet row a run here, or go on doing so.")
    ] = None,
    resume: lab_flags.Resume = False,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Let bots play many seeds, and sum up their metrics."""
    from tickwright.core.bots.names import find_bot
    from tickwright.core.files import blaming
    from tickwright.lab.statistics.seeds import spell_seeds
    from tickwright.lab.sweeps.grid import parse_grid
    from tickwright.lab.sweeps.plan import Plan
    from tickwright.lab.sweeps.sweeping import run_sweep

    variant = flags.variant(game)
    names = list(dict.fromkeys((bot or []) + (more_bots or []))) or [lab_flags.chosen_bot(variant, None)]
    numbers = lab_flags.chosen_seeds(seeds)
    with blaming("--grid"):
        axes = parse_grid(variant.game.dials, grid or [])
    with flags.runner() as runner:
        plan = Plan.of(variant, names, numbers, axes, repeats=repeats, probes=probes, actions=actions)
        all_seeing = [name for name in names if find_bot(variant.game, name).all_seeing]
        findings = run_sweep(plan, runner, out, resume=resume)
    findings.cells.sort(key=lambda cell: names.index(cell.bot))
    if as_json:
        about = {"game": game, "seeds": spell_seeds(numbers), "workers": runner.workers}
        show_json(about | _document(findings) | {"all_seeing": all_seeing})
        return
    for cell in findings.cells:
        say(f"{bot_label(cell.bot, cell.bot in all_seeing)} {settings(cell.point)}".strip())
        _describe(cell, has_repeats=repeats > 1)
        say("")
    kept = f", {findings.resumed:,} of them already in {out}. The rest" if findings.resumed else ""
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
