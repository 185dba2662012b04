"""`tickwright judge`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import Exit, bot_label, say, show_json, show_table
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.lab.targets.judging import Judgement


def judge(
    game: options.GameOrSimulation,
    seeds: lab_flags.JudgedSeeds = None,
    targets_file: lab_flags.TargetsFile = None,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Check a game against its targets. Exit 1 if any is missed."""
    from tickwright.lab.targets import judging
    from tickwright.lab.targets.target_file import Targets

    variant = flags.variant(game)
    with flags.runner() as runner:
        targets = Targets.read(variant.game, targets_file)
        numbers = targets.seeds if seeds is None else lab_flags.chosen_seeds(seeds)
        judgement = judging.judge(variant, targets, numbers, runner)
    if as_json:
        show_json({"game": game, **judgement.document()})
    else:
        describe(judgement)
    if judgement.met < len(judgement.verdicts):
        raise typer.Exit(Exit.CHECK_FAILED)


def describe(judgement: Judgement) -> None:
    from tickwright.lab.statistics.seeds import spell_seeds

    show_table(
        ("Target", "Wanted", "Value", "95% interval", "Seeds", "Verdict"),
        [
            (each.name, each.wanted, figure(each.value), interval(each.low, each.high), each.n, each.word)
            for each in judgement.verdicts
        ],
    )
    for name, bot in judgement.best.items():
        say(f"{name} is {bot_label(bot, bot in judgement.all_seeing)}.")
    if judgement.all_seeing:
        say(f"All-seeing: {', '.join(judgement.all_seeing)}.")
    which = "held out from tuning" if judgement.held_out else "which tuning may have seen"
    say(f"Met {judgement.met} of {len(judgement.verdicts)} on seeds {spell_seeds(judgement.seeds)}, {which}.")
    if judgement.close:
        say(f"Too close to call: {judgement.close}. Four times the seeds would halve the intervals.")
