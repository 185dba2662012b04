"""`tickwright ladder`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Ladder
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.statistics.estimates import Estimate


@command_for(Ladder)
def ladder(study: Ladder, lab: CommandContext, curve: dict[int, Estimate], as_json: bool) -> None:
    """Give the curve of skill against thinking budget, with the rollout bot."""
    metric = lab.metric(study.metric)
    if as_json:
        show_json([{"budget": budget, "metric": metric, **asdict(each)} for budget, each in curve.items()])
        return
    show_table(
        ("Playouts a choice", metric, "95% interval", "Seeds"),
        [
            (budget, figure(each.mean), interval(each.low, each.high), each.n)
            for budget, each in curve.items()
        ],
    )
    say("The rollout bot is all-seeing, but it never sees the real dice.")
