"""`tickwright judge` and `report`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import Exit, bot_label, say, show_json, show_table
from tickwright.lab.api.functions import Judge, Report
from tickwright.lab.statistics.seeds import spell_seeds
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.reporting import gathering
    from tickwright.lab.targets.judging import Judgement


@command_for(Judge)
def judge(study: Judge, lab: CommandContext, judgement: Judgement, as_json: bool) -> None:
    """Check a game against its targets. Exit 1 if any is missed."""
    if as_json:
        show_json({"game": study.game, **judgement.document()})
    else:
        describe(judgement)
    if judgement.met < len(judgement.verdicts):
        raise typer.Exit(Exit.CHECK_FAILED)


def describe(judgement: Judgement) -> None:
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


@command_for(Report)
def report(study: Report, lab: CommandContext, found: gathering.Report, as_json: bool) -> None:
    """Write one self-contained page on a game's balance."""
    if as_json:
        verdicts = found.judgement.document() if found.judgement else {}
        show_json({"game": study.game, "out": str(study.out), **verdicts, "left_out": found.left_out})
        return
    say(f"Saved the report in {study.out}")
    if found.left_out:
        more = f"--seeds {spell_seeds(found.seeds)}"
        say(f"Slow targets that were not judged: {len(found.left_out)}. For all of them, add {more}")
