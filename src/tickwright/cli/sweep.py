"""`tickwright sweep`."""

from __future__ import annotations

import sys
from contextlib import ExitStack, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tickwright.cli import options
from tickwright.cli.output import bot_label, say, show_json, show_table
from tickwright.cli.progress import progress_bar, warm

if TYPE_CHECKING:
    from tickwright.lab.sweep import Findings

MAX_WORKERS = 256


def sweep(
    game: options.GameId,
    bot: Annotated[
        list[str], Option("--bot", metavar="BOT...", help="One or more of the game's bots, or file.py:name.")
    ],
    more_bots: Annotated[list[str] | None, Argument(hidden=True, metavar="BOT")] = None,
    seeds: Annotated[
        str, Option("--seeds", metavar="A:B", help="From A up to, not including, B.")
    ] = "0:1000",
    workers: Annotated[
        int | None,
        Option("--workers", metavar="N", min=1, max=MAX_WORKERS, help="Processes; by default one a core."),
    ] = None,
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Write a Parquet row a run here.")
    ] = None,
    setup_file: options.SetupFile = None,
    preset: options.Preset = None,
    dial_files: options.DialFiles = None,
    assignments: options.Assignments = None,
    as_json: options.AsJson = False,
) -> None:
    """Let bots play many seeds, and sum up their metrics."""
    from tickwright.core.bots import find_bot
    from tickwright.core.files import blaming
    from tickwright.lab import extras
    from tickwright.lab.parts import parts_in
    from tickwright.lab.plan import Plan
    from tickwright.lab.sweep import run_sweep
    from tickwright.lab.workers import local_workers, usable_cores

    rules = options.chosen_rules(game, preset, dial_files, assignments)
    names = list(dict.fromkeys(bot + (more_bots or [])))
    plan = Plan.of(rules, options.chosen_setup(rules, setup_file), names, options.chosen_seeds(seeds))
    workers = min(workers or usable_cores(), plan.games)
    extras.require("scipy")
    with ExitStack() as held:
        # What a designer's bot prints is not part of the result.
        held.enter_context(redirect_stdout(sys.stderr))
        with blaming("--bot"):
            all_seeing = [name for name in names if find_bot(rules.game, name).all_seeing]
        keep = None if out is None else held.enter_context(parts_in(out, plan))
        warm(rules.game)
        executor = held.enter_context(local_workers(plan, workers))
        progress = held.enter_context(progress_bar(f"Playing {plan.games:,} games"))
        findings = run_sweep(plan, executor, workers, keep=keep, progress=progress)
    if as_json:
        about = {"game": game, "seeds": f"{plan.seeds.start}:{plan.seeds.stop}", "workers": workers}
        speeds = {
            "games_per_second": findings.games_per_second,
            "ticks_per_second": findings.ticks_per_second,
        }
        show_json({**about, **speeds, **asdict(findings), "all_seeing": all_seeing})
    else:
        _describe(findings, all_seeing)


def _describe(findings: Findings, all_seeing: list[str]) -> None:
    show_table(
        ("Bot", "Metric", "Mean", "95% interval", "Runs"),
        [
            (
                bot_label(bot, bot in all_seeing),
                metric,
                f"{estimate.mean:,.3f}",
                "needs two runs" if estimate.low is None else f"{estimate.low:,.3f} to {estimate.high:,.3f}",
                f"{estimate.n:,}",
            )
            for bot, estimates in findings.bots.items()
            for metric, estimate in estimates.items()
        ],
    )
    say(
        f"{findings.games:,} games in {findings.seconds:.2f} s: {findings.games_per_second:,.0f} games and "
        f"{findings.ticks_per_second:,.0f} ticks a second. Digest: {findings.digest}"
    )
