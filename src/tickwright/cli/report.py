"""`tickwright report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tickwright.cli import lab_options, options
from tickwright.cli.output import say, show_json


def report(
    game: options.GameOrSimulation,
    out: Annotated[Path, Option("--out", metavar="FILE", help="Write the HTML page here.")],
    bot: lab_options.Bot = None,
    seeds: lab_options.JudgedSeeds = None,
    dials: Annotated[
        list[str] | None, Option("--dial", metavar="NAME", help="Try this dial's sensitivity. Repeatable.")
    ] = None,
    budgets: lab_options.Budgets = None,
    targets_file: lab_options.TargetsFile = None,
    *,
    flags: lab_options.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Write one self-contained page on a game's balance."""
    from tickwright.core.outputs import output_to
    from tickwright.lab.reporting.gathering import BUDGETS, gather
    from tickwright.lab.reporting.page import render
    from tickwright.lab.seeds import spell_seeds
    from tickwright.lab.subjects import has_unseen_inputs
    from tickwright.lab.targets import Targets

    with output_to(out) as output, flags.bench() as bench:
        variant = flags.variant(game)
        name, targets = lab_options.chosen_bot(variant, bot), Targets.if_any(variant.game, targets_file)
        numbers = None if seeds is None else lab_options.chosen_seeds(seeds)
        output.check()
        found = gather(variant, targets, name, numbers, dials or [], budgets or BUDGETS, bench)
        output.write(render(found, flags.preset), may_be_unseen_input=has_unseen_inputs(variant.game))
    if as_json:
        verdicts = found.judgement.document() if found.judgement else {}
        show_json({"game": game, "out": str(out), **verdicts, "left_out": found.left_out})
        return
    say(f"Saved the report in {out}")
    if found.left_out:
        more = f"--seeds {spell_seeds(found.seeds)}"
        say(f"Slow targets that were not judged: {len(found.left_out)}. For all of them, add {more}")
