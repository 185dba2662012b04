"""`tickwright ablate`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Ablate
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.studies.ablating import Ablation


@command_for(Ablate)
def ablate(study: Ablate, lab: CommandContext, found: list[Ablation], as_json: bool) -> None:
    """Turn each mechanic off in turn, and give what it was worth."""
    metric = lab.metric(study.metric)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("No switch is on, and the targets name no [ablations].")
    else:
        effects = {each.name: each.effects[metric] for each in found}
        show_table(
            ("Ablation", f"Change in {metric}", "95% interval", "Verdict"),
            [
                (
                    what,
                    figure(each.delta, signed=True),
                    interval(each.low, each.high, signed=True),
                    each.spoken,
                )
                for what, each in effects.items()
            ],
        )
        base, player = found[0].effects[metric], lab.spoken_bot(study.bot)
        say(f"With all on, {player} has {figure(base.before)} over {base.n:,} seeds.")
