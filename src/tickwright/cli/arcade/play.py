"""`tickwright play`."""

import sys
from contextlib import closing
from typing import Annotated

from typer import Argument, Option

from tickwright.cli import options
from tickwright.core.errors import BadInput

PORT = 8642
MAX_WORKERS = 61 if sys.platform == "win32" else 64
"""Windows can wait for no more processes at once."""


def play(
    game: Annotated[str | None, Argument(metavar="GAME", help="Skip the launcher.")] = None,
    host: options.Host = options.LOOPBACK,
    port: options.Port = PORT,
    no_browser: options.NoBrowser = False,
    workers: Annotated[
        int, Option("--workers", metavar="N", min=1, max=MAX_WORKERS, help="Server processes.")
    ] = 1,
    seed: Annotated[str | None, Option("--seed", metavar="N", help="From 0 to 2^63 - 1.")] = None,
    setup_file: options.SetupFile = None,
    preset: options.Preset = None,
    dial_files: options.DialFiles = None,
    assignments: options.Assignments = None,
    reload: Annotated[
        bool, Option("--reload", help="Follow edits to games' rules, dials and web files.")
    ] = False,
) -> None:
    """Serve the arcade and open it in a browser.

    With a seed, a setup or any dial flag, it opens a new unranked run of GAME.
    """
    from tickwright.arcade.runs.starting import create_run
    from tickwright.arcade.server.serve import bind, serve
    from tickwright.arcade.store.run_store import Store
    from tickwright.core.registry import game_ids

    if reload and workers > 1:
        raise BadInput("--reload runs one server process, and so takes no --workers.")
    is_custom = any(flag is not None for flag in (seed, setup_file, preset, dial_files, assignments))
    if game is None and is_custom:
        raise BadInput("--seed, --setup and the dial flags need a game: tickwright play GAME --seed 7")
    path = "/" if game is None else f"/play/{game}"
    # Under --reload, a broken game waits for its fix.
    if game is not None and (is_custom or not (reload and game in game_ids())):
        rules = options.chosen_rules(game, options.DialFlags(preset, dial_files, assignments))
        setup = rules.new_setup(setup_file)
        number = None if seed is None else options.chosen_seed(seed)
    # Bound first, so that a busy port leaves no run behind.
    with bind(host, port) as sock, closing(Store.open()) as store:
        if is_custom:
            path += f"?run={create_run(store, rules, preset=preset, seed=number, setup=setup, ranked=False)}"
        if reload:
            from tickwright.arcade.server.reloading import serve_reloading

            serve_reloading(sock, game=game, path=path, open_browser=not no_browser)
        elif workers > 1:
            from tickwright.arcade.server.workers import serve_in_workers

            store.close()
            serve_in_workers(sock, workers, path=path, open_browser=not no_browser)
        else:
            serve(store, sock, path=path, open_browser=not no_browser)
