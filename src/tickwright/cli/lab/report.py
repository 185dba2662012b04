"""`tickwright report`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json
from tickwright.lab.api.functions import Report

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.reporting import gathering


@command_for(Report)
def report(study: Report, lab: CommandContext, found: gathering.Report, as_json: bool) -> None:
    """Write one self-contained page on a game's balance."""
    from tickwright.lab.statistics.seeds import spell_seeds

    if as_json:
        verdicts = found.judgement.document() if found.judgement else {}
        show_json({"game": study.game, "out": str(study.out), **verdicts, "left_out": found.left_out})
        return
    say(f"Saved the report in {study.out}")
    if found.left_out:
        more = f"--seeds {spell_seeds(found.seeds)}"
        say(f"Slow targets that were not judged: {len(found.left_out)}. For all of them, add {more}")
