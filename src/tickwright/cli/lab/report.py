"""`tickwright report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import say, show_json


def report(
    game: options.GameOrSimulation,
    out: Annotated[Path, Option("--out", metavar="FILE", help="Write the HTML page here.")],
    bot: lab_flags.Bot = None,
    seeds: lab_flags.JudgedSeeds = None,
    dials: Annotated[
        list[str] | None, Option("--dial", metavar="NAME", help="Try this dial's sensitivity. Repeatable.")
    ] = None,
    budgets: lab_flags.Budgets = None,
    targets_file: lab_flags.TargetsFile = None,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Write one self-contained page on a game's balance."""
    from tickwright.core.system.outputs import output_to
    from tickwright.lab.execution.subjects import has_unseen_inputs
    from tickwright.lab.reporting.gathering import BUDGETS, gather
    from tickwright.lab.reporting.page import render
    from tickwright.lab.statistics.seeds import spell_seeds
    from tickwright.lab.targets.target_file import Targets

    with output_to(out) as output, flags.runner() as runner:
        variant = flags.variant(game)
        name, targets = lab_flags.chosen_bot(variant, bot), Targets.if_any(variant.game, targets_file)
        numbers = None if seeds is None else lab_flags.chosen_seeds(seeds)
        output.check()
        found = gather(variant, targets, name, numbers, dials or [], budgets or BUDGETS, runner)
        output.write(render(found, flags.preset), may_be_unseen_input=has_unseen_inputs(variant.game))
    if as_json:
        verdicts = found.judgement.document() if found.judgement else {}
        show_json({"game": game, "out": str(out), **verdicts, "left_out": found.left_out})
        return
    say(f"Saved the report in {out}")
    if found.left_out:
        more = f"--seeds {spell_seeds(found.seeds)}"
        say(f"Slow targets that were not judged: {len(found.left_out)}. For all of them, add {more}")
