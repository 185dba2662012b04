"""`tickwright replay`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli import options
from tickwright.cli.arcade.watch import show
from tickwright.cli.output import say
from tickwright.cli.progress import warm


def replay(
    folder: Annotated[Path, Argument(metavar="DIR", help="A sweep's folder.")],
    row: Annotated[int | None, Option("--row", metavar="N", min=0, help="From the row column.")] = None,
    seed: Annotated[str | None, Option("--seed", metavar="N", help="Or the run with this seed.")] = None,
    bot: Annotated[str | None, Option("--bot", metavar="BOT", help="And this bot.")] = None,
    out: Annotated[
        Path | None, Option("--out", metavar="FILE", help="Save the replay here, and open nothing.")
    ] = None,
    host: options.Host = options.LOOPBACK,
    port: options.Port = 0,
    no_browser: options.NoBrowser = False,
) -> None:
    """Watch one row of a sweep, or save it as a replay."""
    from tickwright.core.system.outputs import output_to
    from tickwright.lab.sweeps.replaying import replay_row

    with output_to(out) as output:
        with redirect_stdout(sys.stderr):
            run = replay_row(folder, row, None if seed is None else options.chosen_seed(seed), bot, warm)
        if out is not None:
            output.write(run.replay().text())
    if out is None:
        show(run.replay(), host, port, no_browser)
    else:
        say(f"Saved the replay of {run.bot or 'a person'} on seed {run.seed} in {out}")
