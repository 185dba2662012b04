"""`tickwright sensitivity`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Sensitivity
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.studies.dial_sensitivity import DialStep


@command_for(Sensitivity)
def sensitivity(study: Sensitivity, lab: CommandContext, found: list[DialStep], as_json: bool) -> None:
    """Move each dial down and up, and flag the cliffs."""
    metric = lab.metric(study.metric)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("There is no dial to move.")
    else:
        rows = []
        for step in found:
            effect = step.effects[metric]
            change = figure(effect.delta, signed=True), interval(effect.low, effect.high, signed=True)
            rows.append((step.dial, step.was, step.value, *change, effect.spoken + ", a cliff" * step.cliff))
        show_table(("Dial", "From", "To", f"Change in {metric}", "95% interval", "Verdict"), rows)
        player = lab.spoken_bot(study.bot)
        say(f"Unchanged, {player} has {figure(effect.before)} over {effect.n:,} seeds.")
