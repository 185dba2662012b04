"""`tickwright tune`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.lab.judge import describe
from tickwright.cli.output import say, show_json, show_table


def tune(
    game: options.GameOrSimulation,
    out: Annotated[Path, Option("--out", metavar="FILE", help="Write the fitted dials here, as TOML.")],
    dials: lab_flags.SearchDials = None,
    trials: lab_flags.Trials = None,
    seeds: lab_flags.SearchSeeds = None,
    held_out: lab_flags.HeldOut = None,
    targets_file: lab_flags.TargetsFile = None,
    resume: lab_flags.Resume = False,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Fit dials to the targets, changing them as little as will do. Run it again to go on."""
    from tickwright.core.system.outputs import output_to
    from tickwright.lab.execution.subjects import has_unseen_inputs
    from tickwright.lab.search import tuning
    from tickwright.lab.targets.target_file import Targets

    with output_to(out) as output, flags.runner() as runner:
        variant = flags.variant(game)
        targets = Targets.read(variant.game, targets_file)
        output.check()
        ranges = lab_flags.chosen_ranges(targets, seeds, held_out)
        count = tuning.TRIALS if trials is None else trials
        found = tuning.tune(variant, targets, dials or [], count, *ranges, runner, resume=resume)
        output.write(tuning.dial_file(found), may_be_unseen_input=has_unseen_inputs(variant.game))
    document = found.document()
    if as_json:
        show_json(document)
        return
    describe(found.held_out)
    say("")
    if found.changes:
        was = variant.rules.values
        show_table(
            ("Dial", "From", "To"), [(name, was[name], value) for name, value in found.changes.items()]
        )
    else:
        say("No trial did better than the dials as they are.")
    before, after = document["before"], document["after"]
    say(
        f"On the tuning seeds {before['seeds']}, {before['met']} of {before['total']} were met before and "
        f"{after['met']} after. Trials: {len(found.search.trials)}, {found.search.resumed} from earlier runs."
    )
    if found.changes and before["met"] == after["met"]:
        say("The change meets no more targets. It widens a thin margin, or narrows a miss.")
    say(f"Saved the dials in {out}")
