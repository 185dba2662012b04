"""`tickwright compare`, `ablate`, `sensitivity` and `ladder`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import Exit, complain, say, show_json, show_table
from tickwright.lab.api.compare import Compare
from tickwright.lab.api.functions import Ablate, Ladder, Sensitivity
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.statistics.estimates import Estimate
    from tickwright.lab.studies.ablating import Ablation
    from tickwright.lab.studies.changes.comparison import Comparison
    from tickwright.lab.studies.comparing import Effect
    from tickwright.lab.studies.dial_sensitivity import DialStep


@command_for(Compare)
def compare(study: Compare, lab: CommandContext, found: Comparison, as_json: bool) -> None:
    """Give the effect of a change of dials, setup or code. `compare DIR_A DIR_B` takes two sweeps."""
    from tickwright.lab.studies.changes import wording

    if as_json:
        by_bot = {each.bot: each.document() for each in found.players}
        show_json(found.players[0].document() if study.names_a_game else by_bot)
        for note in [*found.notes, *found.failures]:
            complain(note)
    else:
        for line in [wording.heading(found), *found.notes]:
            say(line)
        for each in found.players:
            say("")
            show_table(wording.HEADINGS, wording.table_rows(each))
            for line in wording.account(each):
                say(line)
        for line in wording.guard_lines(found):
            say(line)
    if found.failures:
        raise typer.Exit(Exit.CHECK_FAILED)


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
            [(what, *_change(each), each.spoken) for what, each in effects.items()],
        )
        base, player = found[0].effects[metric], lab.spoken_bot(study.bot)
        say(f"With all on, {player} has {figure(base.before)} over {base.n:,} seeds.")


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
            verdict = effect.spoken + ", a cliff" * step.cliff
            rows.append((step.dial, step.was, step.value, *_change(effect), verdict))
        show_table(("Dial", "From", "To", f"Change in {metric}", "95% interval", "Verdict"), rows)
        player = lab.spoken_bot(study.bot)
        say(f"Unchanged, {player} has {figure(effect.before)} over {effect.n:,} seeds.")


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


def _change(effect: Effect) -> tuple[str, str]:
    return figure(effect.delta, signed=True), interval(effect.low, effect.high, signed=True)
