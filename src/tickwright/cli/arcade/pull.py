"""`tickwright pull`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli.output import say
from tickwright.core.errors import BadInput


def pull(
    out: Annotated[Path, Option("--out", metavar="FILE", help="Save the replay here.")],
    run: Annotated[str | None, Argument(metavar="[RUN]", help="A stored run's id, as in /watch/RUN.")] = None,
    game: Annotated[
        str | None,
        Option("--game", metavar="GAME", help="Or every person's run of this game, into the folder --out."),
    ] = None,
) -> None:
    """Save any run in the arcade's store as a replay."""
    from tickwright.arcade.runs.pulling import pull_people
    from tickwright.arcade.runs.replay_index_cache import replay_of
    from tickwright.arcade.store.run_store import Store
    from tickwright.core.system.outputs import output_to

    if game is not None and run is None:
        with closing(Store.open()) as store:
            for line in pull_people(store, game, out):
                say(line)
        return
    if run is None or game is not None:
        raise BadInput("name either one run, or a game with --game.")
    with output_to(out) as output, closing(Store.open()) as store:
        output.write(replay_of(store, run).text())
        is_secret = store.info(run)["seed"] is None
    say(f"Saved the replay of run {run} in {out}")
    if is_secret:
        say("It holds a seed that is still secret. Keep it to yourself until the run, or its day, is over.")
